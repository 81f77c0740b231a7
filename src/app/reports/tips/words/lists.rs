//! A tip's rows and columns, as a person would list them: "2 to 6, 8 and 9".

use itertools::Itertools;

use crate::app::text::Locale;
use crate::language::say;
use crate::maths::strategy::{Column, Row};
use crate::maths::tips::Tips;
use crate::model::Rank;

/// Fewer neighbours than this are named one by one.
const SHORTEST_RANGE: usize = 3;

/// As in "13 to 16", "soft 19 or more" and "aces and 8s".
pub(super) fn rows(locale: Locale, rows: &[Row], tips: &Tips) -> String {
    if let Row::Pair(_) = rows[0] {
        return pairs(locale, rows, tips);
    }
    let is_soft = matches!(rows[0], Row::Soft(_));
    let with_its_kind = |totals: &String| {
        if is_soft {
            say!(locale, "soft {totals}", "소프트 {totals}")
        } else {
            say!(locale, "{totals}", "하드 {totals}")
        }
    };
    // "Soft 13 and 14" is plain, but "soft 12 and 19" could be taken for a hard 19.
    match &runs_of_totals(locale, rows, tips)[..] {
        [only_run] => with_its_kind(&listed(locale, only_run)),
        runs => listed(
            locale,
            &runs.concat().iter().map(with_its_kind).collect_vec(),
        ),
    }
}

/// As in "2 to 6", and for a dealer who shows two cards "12 to 16 and soft 14 to 16".
pub(super) fn columns(locale: Locale, columns: &[Column], tips: &Tips) -> String {
    let all = as_spoken(&tips.columns, tips);
    let name = |column: &Column| match *column {
        Column::Up(Rank::Ace) => say!(locale, "ace", "A"),
        Column::Soft(total) => total.to_string(),
        other => other.to_string(),
    };

    let mut items = Vec::new();
    for run in as_spoken(columns, tips).chunk_by(|&one, &next| is_followed_by(one, next, &all)) {
        for item in items_for(locale, &run.iter().map(name).collect_vec()) {
            if let Column::Soft(_) = run[0] {
                items.push(say!(locale, "soft {item}", "소프트 {item}"));
            } else {
                items.push(item);
            }
        }
    }
    listed(locale, &items)
}

/// In the order of their names. Where a 5 is worth 10, the chart has the tens between its 4 and its 6.
fn as_spoken(columns: &[Column], tips: &Tips) -> Vec<Column> {
    let spoken = columns
        .iter()
        .map(|&column| tips.layout.spoken_column(column));
    spoken.sorted_by_key(|column| column.order()).collect()
}

/// Whether a range from `one` to `next` would take in no other card or total.
fn is_followed_by(one: Column, next: Column, all: &[Column]) -> bool {
    match (one, next) {
        (Column::Up(rank), Column::Up(_)) if rank >= Rank::Ten => {
            all.windows(2).any(|two| two == [one, next])
        }
        (Column::Up(rank), Column::Up(next)) => rank as usize + 1 == next as usize,
        (Column::Hard(total), Column::Hard(next)) | (Column::Soft(total), Column::Soft(next)) => {
            total + 1 == next
        }
        _ => false,
    }
}

/// The items of each run of totals, such as "6" and "7" for one, and "13 to 16" for the next.
fn runs_of_totals(locale: Locale, rows: &[Row], tips: &Tips) -> Vec<Vec<String>> {
    let mut totals = Vec::new();
    for row in rows {
        if let Row::Hard(total) | Row::Soft(total) = *row {
            totals.push(total);
        }
    }
    let reaches_the_top = rows.last().is_some_and(|last| tips.top_rows.contains(last));

    let mut runs = Vec::new();
    for run in totals.chunk_by(|total, next| total + 1 == *next) {
        let first = run[0];
        if reaches_the_top && run.len() > 1 && run.last() == totals.last() {
            runs.push(vec![say!(locale, "{first} or more", "{first} 이상")]);
        } else {
            let names = run.iter().map(ToString::to_string).collect_vec();
            runs.push(items_for(locale, &names));
        }
    }
    runs
}

/// Aces come first, as people say it.
fn pairs(locale: Locale, rows: &[Row], tips: &Tips) -> String {
    let mut ranks = Vec::new();
    for &row in rows {
        if let Row::Pair(rank) = tips.layout.spoken_row(row) {
            ranks.push(rank);
        }
    }
    ranks.sort();
    let name = |rank: &Rank| match rank {
        Rank::Ace => say!(locale, "aces", "A"),
        _ => say!(locale, "{rank}s", "{rank}"),
    };
    let are_neighbours =
        |rank: &Rank, next: &Rank| *rank != Rank::Ace && *rank as usize + 1 == *next as usize;

    let mut items = Vec::new();
    for run in ranks.chunk_by(are_neighbours) {
        for item in items_for(locale, &run.iter().map(name).collect_vec()) {
            items.push(say!(locale, "{item}", "{item} 페어"));
        }
    }
    listed(locale, &items)
}

/// A run of neighbours as one range, or one by one if it is short.
fn items_for(locale: Locale, run: &[String]) -> Vec<String> {
    match run {
        [first, .., last] if run.len() >= SHORTEST_RANGE => {
            vec![say!(locale, "{first} to {last}", "{first}~{last}")]
        }
        _ => run.to_vec(),
    }
}

fn listed(locale: Locale, items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => {
            let others = others.join(", ");
            say!(locale, "{others} and {last}", "{others}, {last}")
        }
    }
}
