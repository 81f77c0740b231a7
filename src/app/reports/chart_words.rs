//! The words for a chart's places and plays.

use itertools::Itertools;

use crate::app::records::{Shape, Situation, Stage};
use crate::app::text::Locale;
use crate::language::say;
use crate::maths::counting::{Index, Subject};
use crate::maths::strategy::{
    Cell, Column, Difference, Exception, Layout, Row, Sheet, Suits, When,
};
use crate::model::Card;
use crate::rule::Action;

impl Locale {
    pub fn row(self, row: Row) -> String {
        match row {
            Row::Hard(total) => say!(self.language, "hard {total}", "하드 {total}"),
            Row::Soft(total) => say!(self.language, "soft {total}", "소프트 {total}"),
            Row::Pair(rank) => say!(self.language, "{rank},{rank}", "{rank} 페어"),
        }
    }

    /// The heading over rows like `row`.
    pub fn section(self, row: Row) -> String {
        match row {
            Row::Hard(_) => say!(self.language, "Hard", "하드"),
            Row::Soft(_) => say!(self.language, "Soft", "소프트"),
            Row::Pair(_) => say!(self.language, "Pairs", "페어"),
        }
    }

    /// The title of any sheet but the main one.
    pub fn sheet(self, Sheet { doubles, is_free }: Sheet) -> Option<String> {
        let free = is_free.then(|| say!(self.language, "On a free stake", "무료 베팅 핸드"));
        let doubled = match doubles {
            0 => return free,
            1 => say!(self.language, "After a double", "더블한 뒤"),
            _ => say!(
                self.language,
                "After {doubles} doubles",
                "{doubles}번 더블한 뒤"
            ),
        };
        Some(free.map_or(doubled.clone(), |free| {
            format!("{free}, {}", doubled.to_lowercase())
        }))
    }

    /// As in "hard 16 against 10".
    pub fn place(self, layout: &Layout, row: Row, column: Column) -> String {
        let row = self.row(layout.spoken_row(row));
        let column = layout.spoken_column(column);
        if column == Column::NO_CARD {
            row
        } else {
            say!(
                self.language,
                "{row} against {column}",
                "{row} 대 딜러 {column}"
            )
        }
    }

    pub fn cell_place(self, layout: &Layout, cell: &Cell) -> String {
        self.place(layout, cell.row(), cell.column())
    }

    pub fn cell(self, cell: &Cell) -> String {
        self.play(cell.best(), cell.otherwise())
    }

    /// As in "with 4 or more cards, stand".
    pub fn exception(self, exception: &Exception) -> String {
        let condition = self.condition(exception.when);
        let play = self.play(exception.ranking[0], exception.otherwise());
        say!(self.language, "{condition}, {play}", "{condition} {play}")
    }

    /// As in "with 4 or more cards".
    fn condition(self, when: When) -> String {
        let language = self.language;
        match when {
            When::Cards(cards) => {
                say!(language, "with {cards} or more cards", "{cards}장 이상이면")
            }
            When::Holding([low, high], Suits::Any) => {
                say!(language, "with {low},{high}", "{low},{high} 조합이면")
            }
            When::Holding([low, high], Suits::Same) => say!(
                language,
                "with {low},{high} suited",
                "같은 무늬 {low},{high} 조합이면"
            ),
            When::Holding(ranks, Suits::Both(suit)) => {
                let cards = self.cards(&ranks.map(|rank| Card::new(rank, suit)));
                say!(language, "with {cards}", "{cards} 조합이면")
            }
        }
    }

    /// As in "hard 16 against 10", or "hard 14 against 4 (with 4 or more cards)".
    pub fn difference_place(self, layout: &Layout, cell: &Difference) -> String {
        let mut place = self.place(layout, cell.row, cell.column);
        if let Some(sheet) = self.sheet(cell.sheet) {
            place = format!("{sheet}: {place}");
        }
        if let Some(when) = cell.when {
            let mut hands = self.condition(when);
            if cell.is_among_others {
                hands = say!(
                    self.language,
                    "{hands}, among others",
                    "{hands}, 다른 예외 포함"
                );
            }
            place = format!("{place} ({hands})");
        }
        place
    }

    /// Totals in the chart's order, with neighbours as one range: "hard 4-8, soft 12".
    pub fn runs_of_rows(self, rows: &[Row]) -> String {
        let are_neighbours = |row: &Row, next: &Row| match (*row, *next) {
            (Row::Hard(total), Row::Hard(next)) => total + 1 == next,
            _ => false,
        };
        let name = |run: &[Row]| match run {
            [_, .., last] => format!("{}-{last}", self.row(run[0])),
            _ => self.row(run[0]),
        };
        rows.chunk_by(are_neighbours).map(name).join(", ")
    }

    /// One move, or two as in "double, else hit".
    pub fn moves(self, moves: &[Action]) -> String {
        self.play(moves[0], moves.get(1).copied())
    }

    pub fn subject(self, layout: &Layout, subject: Subject) -> String {
        match subject {
            Subject::Insurance => say!(self.language, "insurance", "인슈어런스"),
            Subject::Cell(row, column) => self.place(layout, row, column),
        }
    }

    pub fn index_place(self, layout: &Layout, index: &Index) -> String {
        let place = self.subject(layout, index.subject());
        if index.without_surrender {
            say!(
                self.language,
                "{place}, no surrender",
                "{place}(서렌더 불가 시)"
            )
        } else {
            place
        }
    }

    /// As in "stand from +2, hit below".
    pub fn index_play(self, index: &Index) -> String {
        let (from, below, count) = (self.say(&index.from), self.say(&index.below), index.count);
        say!(
            self.language,
            "{from} from {count:+}, {below} below",
            "{count:+} 이상이면 {from}, 미만이면 {below}"
        )
    }

    pub fn situation(
        self,
        Situation {
            shape,
            hand,
            dealer,
            stage,
        }: &Situation,
    ) -> String {
        let hand = match shape {
            Shape::Hard => say!(self.language, "hard {hand}", "하드 {hand}"),
            Shape::Soft => say!(self.language, "soft {hand}", "소프트 {hand}"),
            Shape::Pair => say!(self.language, "{hand},{hand}", "{hand} 페어"),
        };
        let hand = match stage {
            Some(Stage::Doubled) => say!(self.language, "doubled {hand}", "더블한 {hand}"),
            Some(Stage::Free) => say!(self.language, "free {hand}", "무료 베팅 {hand}"),
            None => hand,
        };
        if dealer == "0" {
            hand
        } else {
            say!(
                self.language,
                "{hand} against {dealer}",
                "{hand} 대 딜러 {dealer}"
            )
        }
    }

    fn play(self, best: Action, otherwise: Option<Action>) -> String {
        let best = self.say(&best);
        let with_second = |second| {
            say!(
                self.language,
                "{best}, else {second}",
                "{best}, 안 되면 {second}"
            )
        };
        otherwise
            .map(|second| self.say(&second))
            .map(with_second)
            .unwrap_or(best)
    }
}
