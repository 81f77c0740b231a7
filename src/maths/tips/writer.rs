//! Finds the tips for a chart.
//!
//! The chart is taken in parts, from the general to the particular: the totals, then the pairs, then
//! each kind of exception and each other sheet. A cell gets a tip only if the tips so far would play it
//! wrongly. So 5,5 gets none, since "double 10" has it already, and nor does any plain hit.
//!
//! Soft 18 against 6 is "double, else stand", so it needs a tip to double and a later one to stand. The
//! columns of a row that need the same tip make one, and so do rows that have the same columns:
//!
//! ```text
//! 13 against 2, 13 against 3, ...  ->  13 against 2 to 6  ->  13 to 16 against 2 to 6
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

use itertools::Itertools;

use super::{ChartedHand, Scope, Tip, Tips};
use crate::maths::strategy::{Cell, Chart, Column, Row, When, may_be_barred};
use crate::rule::Action;

/// All the moves that a cell can have, in the order that their tips are tried. A tip's *priority* is the
/// place of its move here, from 0. A cell that needs another order goes round the list again: in
/// "double, else surrender" the double has priority 1, and the surrender has 5, the first of the second lap.
const TRY_ORDER: [Action; 5] = [
    Action::Surrender,
    Action::Double,
    Action::Split,
    Action::Stand,
    Action::Hit,
];

/// A row's share of a tip.
struct RowTip {
    row: Row,
    against: Vec<Column>,
    in_place_of: Option<Action>,
}

pub(super) fn tips_for(chart: &Chart, is_wanted: fn(&Cell) -> bool) -> Tips {
    let mut tips = Tips {
        layout: chart.layout.clone(),
        columns: chart.columns(),
        top_rows: top_rows(chart),
        list: Vec::new(),
    };
    for scope in scopes_in(chart) {
        let mut cells = cells_in(scope, chart);
        cells.retain(|cell| is_wanted(cell));
        let is_a_pair = |cell: &&Cell| matches!(cell.row(), Row::Pair(_));
        let (pairs, totals): (Vec<&Cell>, Vec<&Cell>) = cells.into_iter().partition(is_a_pair);

        // The pairs are written last, but tried first.
        let start = tips.list.len();
        tips.list.extend(tips_to_add(&totals, scope, &tips));
        let for_pairs = tips_to_add(&pairs, scope, &tips);
        tips.list.splice(start..start, for_pairs);
    }
    tips
}

fn top_rows(chart: &Chart) -> Vec<Row> {
    let rows = || chart.cells().map(Cell::row);
    let top_hard = rows().filter(|row| matches!(row, Row::Hard(_))).last();
    let top_soft = rows().filter(|row| matches!(row, Row::Soft(_))).last();
    top_hard.into_iter().chain(top_soft).collect()
}

fn scopes_in(chart: &Chart) -> BTreeSet<Scope> {
    let mut scopes = BTreeSet::new();
    for sheet in chart.sheets() {
        scopes.insert(Scope { sheet, when: None });
        for exception in chart.cells_on(sheet).flat_map(|cell| &cell.exceptions) {
            let when = Some(exception.when);
            scopes.insert(Scope { sheet, when });
        }
    }
    scopes
}

fn cells_in(scope: Scope, chart: &Chart) -> Vec<&Cell> {
    let has_exception = |cell: &Cell, when: When| {
        let mut exceptions = cell.exceptions.iter();
        exceptions.any(|exception| exception.when == when)
    };
    let is_in_scope = |cell: &&Cell| scope.when.is_none_or(|when| has_exception(cell, when));
    chart.cells_on(scope.sheet).filter(is_in_scope).collect()
}

/// The tips that must go in front of those `so_far`, for these `cells` to be played as they say.
fn tips_to_add(cells: &[&Cell], scope: Scope, so_far: &Tips) -> Vec<Tip> {
    let mut by_priority: BTreeMap<usize, Vec<RowTip>> = BTreeMap::new();
    for cell in cells {
        let hand = ChartedHand::typical(scope, cell.row(), cell.column(), &so_far.layout);
        let wanted = cell.ranking_when(scope.when);
        let mut priority = 0;
        for action in moves_to_name(wanted, &so_far.ranking_for(&hand)) {
            priority = next_priority_for(action, priority);
            let in_place_of = if action == wanted[0] {
                None
            } else {
                Some(wanted[0])
            };
            add_cell(by_priority.entry(priority).or_default(), cell, in_place_of);
        }
    }

    let mut tips = Vec::new();
    for (priority, rows) in by_priority {
        tips.extend(merged(rows, move_at(priority), scope));
    }
    tips
}

fn next_priority_for(action: Action, mut priority: usize) -> usize {
    while move_at(priority) != action {
        priority += 1;
    }
    priority
}

fn move_at(priority: usize) -> Action {
    TRY_ORDER[priority % TRY_ORDER.len()]
}

/// The fewest of the `wanted` moves that, with the `fallback` after them, play as all of them do.
///
/// Say "double, stand, hit" is wanted, and the fallback is to hit. Naming the double serves a hand that may
/// double, but one that may not would hit. So the stand is named too, and the hit needn't be.
fn moves_to_name(wanted: &[Action], fallback: &[Action]) -> Vec<Action> {
    let mut named = Vec::new();
    for &next in wanted {
        if plays_alike(&[&named, fallback].concat(), wanted) {
            break;
        }
        named.push(next);
    }
    named
}

/// Whether a `ranking` makes the `wanted` move, both for a hand that may double or surrender and for one
/// that may not. The moves that aren't among the `wanted` ones are never allowed.
fn plays_alike(ranking: &[Action], wanted: &[Action]) -> bool {
    let sometimes_barred = wanted.iter().filter(|&&action| may_be_barred(action));
    sometimes_barred.powerset().all(|barred| {
        let is_allowed = |action: &&Action| wanted.contains(action) && !barred.contains(action);
        ranking.iter().find(is_allowed) == wanted.iter().find(is_allowed)
    })
}

/// The cells come row by row.
fn add_cell(rows: &mut Vec<RowTip>, cell: &Cell, in_place_of: Option<Action>) {
    match rows.last_mut() {
        Some(last) if last.row == cell.row() => {
            last.against.push(cell.column());
            last.in_place_of = if_alike(last.in_place_of, in_place_of);
        }
        _ => rows.push(RowTip {
            row: cell.row(),
            against: vec![cell.column()],
            in_place_of,
        }),
    }
}

fn if_alike(one: Option<Action>, other: Option<Action>) -> Option<Action> {
    if one == other { one } else { None }
}

/// One tip for all the rows of a section that have the same columns.
fn merged(rows: Vec<RowTip>, action: Action, scope: Scope) -> Vec<Tip> {
    let mut tips: Vec<Tip> = Vec::new();
    for RowTip {
        row,
        against,
        in_place_of,
    } in rows
    {
        let is_alike = |tip: &&mut Tip| {
            tip.against == against && discriminant(&tip.rows[0]) == discriminant(&row)
        };
        match tips.iter_mut().find(is_alike) {
            Some(tip) => {
                tip.rows.push(row);
                tip.in_place_of = if_alike(tip.in_place_of, in_place_of);
            }
            None => tips.push(Tip {
                action,
                scope,
                rows: vec![row],
                against,
                in_place_of,
            }),
        }
    }
    tips
}
