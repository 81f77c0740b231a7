//! The names of a chart's sheets, rows and cells.

use itertools::Itertools;

use crate::app::text::Locale;
use crate::language::say;
use crate::maths::counting::{Index, Subject};
use crate::maths::strategy::{Cell, Column, Difference, Layout, Row, Sheet, Suits, When};
use crate::model::Card;

/// The title of any sheet but the main one.
pub(crate) fn sheet(locale: Locale, sheet: Sheet) -> Option<String> {
    let title = match sheet.doubles {
        0 if sheet.is_free => say!(locale, "On a free stake", "무료 베팅 핸드"),
        0 => return None,
        1 if sheet.is_free => say!(
            locale,
            "On a free stake, after a double",
            "무료 베팅 핸드, 더블한 뒤"
        ),
        1 => say!(locale, "After a double", "더블한 뒤"),
        doubles if sheet.is_free => say!(
            locale,
            "On a free stake, after {doubles} doubles",
            "무료 베팅 핸드, {doubles}번 더블한 뒤"
        ),
        doubles => say!(locale, "After {doubles} doubles", "{doubles}번 더블한 뒤"),
    };
    Some(title)
}

/// The heading over rows like `row`.
pub(crate) fn section(locale: Locale, row: Row) -> String {
    match row {
        Row::Hard(_) => say!(locale, "Hard", "하드"),
        Row::Soft(_) => say!(locale, "Soft", "소프트"),
        Row::Pair(_) => say!(locale, "Pairs", "페어"),
    }
}

pub(crate) fn row_name(locale: Locale, row: Row) -> String {
    match row {
        Row::Hard(total) => say!(locale, "hard {total}", "하드 {total}"),
        Row::Soft(total) => say!(locale, "soft {total}", "소프트 {total}"),
        Row::Pair(rank) => say!(locale, "{rank},{rank}", "{rank} 페어"),
    }
}

/// Totals in the chart's order, with neighbours as one range: "hard 4-8, soft 12".
pub(crate) fn runs_of_rows(locale: Locale, rows: &[Row]) -> String {
    let are_neighbours = |row: &Row, next: &Row| match (*row, *next) {
        (Row::Hard(total), Row::Hard(next)) => total + 1 == next,
        _ => false,
    };
    let name = |run: &[Row]| match run {
        [first, .., last] => format!("{}-{last}", row_name(locale, *first)),
        _ => row_name(locale, run[0]),
    };
    rows.chunk_by(are_neighbours).map(name).join(", ")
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

/// As in "hard 16 against 10", or "hard 14 against 4 (with 4 or more cards)".
pub(crate) fn difference_place(locale: Locale, layout: &Layout, cell: &Difference) -> String {
    let mut place = place(locale, layout, cell.row, cell.column);
    if let Some(sheet) = sheet(locale, cell.sheet) {
        place = format!("{sheet}: {place}");
    }
    let Some(when) = cell.when else {
        return place;
    };
    let hands = condition(locale, when);
    if cell.is_among_others {
        say!(
            locale,
            "{place} ({hands}, among others)",
            "{place}({hands}, 다른 예외 포함)"
        )
    } else {
        say!(locale, "{place} ({hands})", "{place}({hands})")
    }
}

/// The hands that an exception is for, as in "with 4 or more cards".
pub(super) fn condition(locale: Locale, when: When) -> String {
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
