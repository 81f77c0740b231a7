//! The hands that show whether a tip is known: those at its corners, and those just beyond it.
//!
//! For "Stand on 13 to 16 against 2 to 6", the corners are the `S`s and the hands beyond are the `H`s:
//!
//! ```text
//!      2  3  4  5  6  7
//! 12      H
//! 13   S  .  .  .  S
//! 16   S  .  .  .  S  H
//! ```
//!
//! A hand beyond is fair only if the pupil can know its move. So it is a plain hit, or has a tip that is taught sooner.

use itertools::Itertools;

use super::curriculum::Case;
use crate::app::records::{Detail, Situation};
use crate::maths::strategy::{Column, Row};
use crate::maths::tips::{RankedTips, Tip};
use crate::rule::Action;

/// A tip with more corners than this is asked about along a diagonal, so that each row and column still comes up.
const MOST_CORNERS: usize = 4;

/// The edges of the tip that is taught in this `order`.
pub(super) fn edges_of(order: usize, cases: &[Case], ranked: &RankedTips) -> Vec<Situation> {
    let tip_at = |order: usize| ranked.tip(&ranked.best_first[order]);
    let tip = tip_at(order);
    let columns = &ranked.tips().columns;

    let has_a_known_other_move = |case: &&Case| match case.tip_order {
        Some(other) => other < order && tip_at(other).action != tip.action,
        None => tip.action != Action::Hit,
    };
    let is_a_usual_hand =
        |case: &&Case| case.sheet == tip.scope.sheet && case.situation.detail.is_none();
    let fair: Vec<&Case> = cases
        .iter()
        .filter(is_a_usual_hand)
        .filter(has_a_known_other_move)
        .collect();

    let mut edges = corners(&clearest_inside(order, tip, cases), columns);
    edges.extend(beyond(tip, &fair, columns));
    edges
        .iter()
        .map(|case| case.situation.clone())
        .unique()
        .collect()
}

/// The tip's own rows, and not the pairs that follow them. A hand that only comes to the tip because
/// it may not double is left out too, unless there is no other.
fn clearest_inside<'a>(order: usize, tip: &Tip, cases: &'a [Case]) -> Vec<&'a Case> {
    let inside: Vec<&Case> = cases
        .iter()
        .filter(|case| case.tip_order == Some(order))
        .collect();
    let mut clearest = inside.clone();
    clearest.retain(|case| {
        tip.rows.contains(&case.row)
            && case.sheet == tip.scope.sheet
            && case.situation.detail != Some(Detail::SecondChoice)
    });
    if clearest.is_empty() {
        inside
    } else {
        clearest
    }
}

/// Where a row meets a column.
struct Corner {
    row: Row,
    /// Counted from 0 at the left of the chart.
    column: usize,
}

fn corners<'a>(inside: &[&'a Case], all_columns: &[Column]) -> Vec<&'a Case> {
    let column_of = |case: &Case| place_of(case.column, all_columns);
    let rows = inside.iter().map(|case| case.row).dedup().collect_vec();
    let end_rows = ends_of_runs(&rows, |&row, &next| are_neighbours(row, next));
    let columns = inside.iter().map(|case| column_of(case));
    let columns = columns.sorted().dedup().collect_vec();
    let end_columns = ends_of_runs(&columns, |column, next| column + 1 == *next);

    let wanted = if end_rows.len() * end_columns.len() <= MOST_CORNERS {
        every_corner(&end_rows, &end_columns)
    } else {
        along_the_diagonal(&end_rows, &end_columns)
    };

    // A corner may belong to another tip, and then the nearest hand in its row stands for it.
    let mut cases = Vec::new();
    for corner in wanted {
        let in_row = inside.iter().filter(|case| case.row == corner.row);
        cases.extend(in_row.min_by_key(|case| column_of(case).abs_diff(corner.column)));
    }
    cases
}

fn every_corner(rows: &[Row], columns: &[usize]) -> Vec<Corner> {
    let mut corners = Vec::new();
    for &row in rows {
        for &column in columns {
            corners.push(Corner { row, column });
        }
    }
    corners
}

/// Pairs the rows with the columns. Whichever runs out first starts again.
fn along_the_diagonal(rows: &[Row], columns: &[usize]) -> Vec<Corner> {
    let mut corners = Vec::new();
    for step in 0..rows.len().max(columns.len()) {
        corners.push(Corner {
            row: rows[step % rows.len()],
            column: columns[step % columns.len()],
        });
    }
    corners
}

/// One of the `fair` hands for each column and each row that borders on the tip. Of several, it is the
/// last, since a high total or a strong card of the dealer's makes the harder question.
fn beyond<'a>(tip: &Tip, fair: &[&'a Case], all_columns: &[Column]) -> Vec<&'a Case> {
    let mut last_first = fair.iter().copied().rev();
    if tip.scope.when.is_some() {
        // What lies beyond an exception is its own cell, with the usual cards.
        let is_its_cell =
            |case: &&Case| tip.rows.contains(&case.row) && tip.against.contains(&case.column);
        return last_first.find(is_its_cell).into_iter().collect();
    }
    let beside = last_first
        .clone()
        .filter(|case| is_beside(case, tip, all_columns));
    let above_or_below = last_first.filter(|case| is_above_or_below(case, tip));
    let one_for_each_column = beside.unique_by(|case| case.column);
    one_for_each_column
        .chain(above_or_below.unique_by(|case| case.row))
        .collect()
}

fn is_beside(case: &Case, tip: &Tip, all_columns: &[Column]) -> bool {
    let place = place_of(case.column, all_columns);
    let is_next = |&column: &Column| place_of(column, all_columns).abs_diff(place) == 1;
    tip.rows.contains(&case.row)
        && !tip.against.contains(&case.column)
        && tip.against.iter().any(is_next)
}

fn is_above_or_below(case: &Case, tip: &Tip) -> bool {
    let is_next = |&row: &Row| are_neighbours(row, case.row) || are_neighbours(case.row, row);
    tip.against.contains(&case.column)
        && !tip.rows.contains(&case.row)
        && tip.rows.iter().any(is_next)
}

/// A pair has no neighbours.
fn are_neighbours(row: Row, next: Row) -> bool {
    match (row, next) {
        (Row::Hard(total), Row::Hard(next)) | (Row::Soft(total), Row::Soft(next)) => {
            total + 1 == next
        }
        _ => false,
    }
}

fn place_of(column: Column, all: &[Column]) -> usize {
    all.iter().position(|&other| other == column).unwrap_or(0)
}

/// The first and the last of each run of `items`.
fn ends_of_runs<T: Copy + PartialEq>(items: &[T], are_next: impl Fn(&T, &T) -> bool) -> Vec<T> {
    let mut ends = Vec::new();
    for run in items.chunk_by(are_next) {
        ends.extend([run[0], run[run.len() - 1]]);
    }
    ends.dedup();
    ends
}
