//! The words for a chart's places and plays.

use itertools::Itertools;

use crate::app::text::{Locale, signed_count};
use crate::language::say;
use crate::maths::counting::{Index, Subject};
use crate::maths::strategy::{
    Cell, Column, Difference, Exception, Layout, Row, Sheet, Suits, When,
};
use crate::model::Card;
use crate::rule::Action;

pub(crate) fn row_name(locale: Locale, row: Row) -> String {
    match row {
        Row::Hard(total) => say!(locale, "hard {total}", "하드 {total}"),
        Row::Soft(total) => say!(locale, "soft {total}", "소프트 {total}"),
        Row::Pair(rank) => say!(locale, "{rank},{rank}", "{rank} 페어"),
    }
}

/// The heading over rows like `row`.
pub(crate) fn section(locale: Locale, row: Row) -> String {
    match row {
        Row::Hard(_) => say!(locale, "Hard", "하드"),
        Row::Soft(_) => say!(locale, "Soft", "소프트"),
        Row::Pair(_) => say!(locale, "Pairs", "페어"),
    }
}

/// The title of any sheet but the main one.
pub(crate) fn sheet(locale: Locale, Sheet { doubles, is_free }: Sheet) -> Option<String> {
    let free = is_free.then(|| say!(locale, "On a free stake", "무료 베팅 핸드"));
    let doubled = match doubles {
        0 => return free,
        1 => say!(locale, "After a double", "더블한 뒤"),
        _ => say!(locale, "After {doubles} doubles", "{doubles}번 더블한 뒤"),
    };
    Some(free.map_or(doubled.clone(), |free| {
        format!("{free}, {}", doubled.to_lowercase())
    }))
}

/// As in "hard 16 against 10".
pub(crate) fn place(locale: Locale, layout: &Layout, row: Row, column: Column) -> String {
    let row = row_name(locale, layout.spoken_row(row));
    let column = layout.spoken_column(column);
    if column == Column::NO_CARD {
        row
    } else {
        say!(locale, "{row} against {column}", "{row} 대 딜러 {column}")
    }
}

pub(crate) fn cell_place(locale: Locale, layout: &Layout, cell: &Cell) -> String {
    place(locale, layout, cell.row(), cell.column())
}

pub(crate) fn cell(locale: Locale, cell: &Cell) -> String {
    play(locale, cell.best(), cell.otherwise())
}

/// As in "with 4 or more cards, stand".
pub(crate) fn exception(locale: Locale, exception: &Exception) -> String {
    let condition = condition(locale, exception.when);
    let play = play(locale, exception.ranking[0], exception.otherwise());
    say!(locale, "{condition}, {play}", "{condition} {play}")
}

/// As in "with 4 or more cards".
fn condition(locale: Locale, when: When) -> String {
    match when {
        When::Cards(cards) => {
            say!(locale, "with {cards} or more cards", "{cards}장 이상이면")
        }
        When::Holding([low, high], Suits::Any) => {
            say!(locale, "with {low},{high}", "{low},{high} 조합이면")
        }
        When::Holding([low, high], Suits::Same) => say!(
            locale,
            "with {low},{high} suited",
            "같은 무늬 {low},{high} 조합이면"
        ),
        When::Holding(ranks, Suits::Both(suit)) => {
            let cards = locale.cards(&ranks.map(|rank| Card::new(rank, suit)));
            say!(locale, "with {cards}", "{cards} 조합이면")
        }
    }
}

/// As in "hard 16 against 10", or "hard 14 against 4 (with 4 or more cards)".
pub(crate) fn difference_place(locale: Locale, layout: &Layout, cell: &Difference) -> String {
    let mut place = place(locale, layout, cell.row, cell.column);
    if let Some(sheet) = sheet(locale, cell.sheet) {
        place = format!("{sheet}: {place}");
    }
    if let Some(when) = cell.when {
        let mut hands = condition(locale, when);
        if cell.is_among_others {
            hands = say!(locale, "{hands}, among others", "{hands}, 다른 예외 포함");
        }
        place = format!("{place} ({hands})");
    }
    place
}

/// Totals in the chart's order, with neighbours as one range: "hard 4-8, soft 12".
pub(crate) fn runs_of_rows(locale: Locale, rows: &[Row]) -> String {
    let are_neighbours = |row: &Row, next: &Row| match (*row, *next) {
        (Row::Hard(total), Row::Hard(next)) => total + 1 == next,
        _ => false,
    };
    let name = |run: &[Row]| match run {
        [_, .., last] => format!("{}-{last}", row_name(locale, run[0])),
        _ => row_name(locale, run[0]),
    };
    rows.chunk_by(are_neighbours).map(name).join(", ")
}

/// One move, or two as in "double, else hit".
pub(crate) fn moves(locale: Locale, moves: &[Action]) -> String {
    play(locale, moves[0], moves.get(1).copied())
}

pub(crate) fn subject(locale: Locale, layout: &Layout, subject: Subject) -> String {
    match subject {
        Subject::Insurance => say!(locale, "insurance", "인슈어런스"),
        Subject::Cell(row, column) => place(locale, layout, row, column),
    }
}

pub(crate) fn index_place(locale: Locale, layout: &Layout, index: &Index) -> String {
    let place = subject(locale, layout, index.subject());
    if index.without_surrender {
        say!(locale, "{place}, no surrender", "{place}(서렌더 불가 시)")
    } else {
        place
    }
}

/// As in "stand from +2, hit below".
pub(crate) fn index_play(locale: Locale, index: &Index) -> String {
    let (from, below, count) = (
        locale.say(&index.from),
        locale.say(&index.below),
        signed_count(index.count),
    );
    say!(
        locale,
        "{from} from {count}, {below} below",
        "{count} 이상이면 {from}, 미만이면 {below}"
    )
}

fn play(locale: Locale, best: Action, otherwise: Option<Action>) -> String {
    let best = locale.say(&best);
    let with_second = |second| say!(locale, "{best}, else {second}", "{best}, 안 되면 {second}");
    otherwise
        .map(|second| locale.say(&second))
        .map(with_second)
        .unwrap_or(best)
}
