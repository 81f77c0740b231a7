//! The words for a chart's places and plays.

use super::Words;
use crate::app::coach::{Shape, Situation, Stage};
use crate::language::say;
use crate::maths::counting::Index;
use crate::maths::strategy::{Cell, Column, Exception, Row, Sheet, Suits, When};
use crate::rule::Action;

impl Words {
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
    pub fn place(self, row: Row, column: Column) -> String {
        let row = self.row(row);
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

    pub fn cell_place(self, cell: &Cell) -> String {
        self.place(cell.row(), cell.column())
    }

    pub fn cell(self, cell: &Cell) -> String {
        self.play(cell.best(), cell.otherwise())
    }

    /// As in "stand with 4 or more cards".
    pub fn exception(self, exception: &Exception) -> String {
        let play = self.play(exception.ranking[0], exception.otherwise());
        match exception.when {
            When::Cards(cards) => {
                say!(
                    self.language,
                    "with {cards} or more cards, {play}",
                    "{cards}장 이상이면 {play}"
                )
            }
            When::Holding([low, high], Suits::Any) => {
                say!(
                    self.language,
                    "with {low},{high}, {play}",
                    "{low},{high} 조합이면 {play}"
                )
            }
            When::Holding([low, high], Suits::Same) => say!(
                self.language,
                "with {low},{high} suited, {play}",
                "같은 무늬 {low},{high} 조합이면 {play}"
            ),
            When::Holding([low, high], Suits::Both(suit)) => {
                let cards = self.cards(
                    &[low, high].map(|rank| crate::model::Card::new(rank, suit)),
                    0,
                );
                say!(
                    self.language,
                    "with {cards}, {play}",
                    "{cards} 조합이면 {play}"
                )
            }
        }
    }

    pub fn index_place(self, index: &Index) -> String {
        let Some((row, column)) = index.cell else {
            return say!(self.language, "insurance", "인슈어런스");
        };
        let place = self.place(row, column);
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
        let (from, below, count) = (self.of(&index.from), self.of(&index.below), index.count);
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
        let best = self.of(&best);
        let with_second = |second| {
            say!(
                self.language,
                "{best}, else {second}",
                "{best}, 안 되면 {second}"
            )
        };
        otherwise
            .map(|second| self.of(&second))
            .map(with_second)
            .unwrap_or(best)
    }
}
