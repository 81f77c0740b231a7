//! Works out a chart: sorts every decision of best play into its cell, and lets each cell settle its move.

use rustc_hash::FxHashMap;

use super::cell_hands::CellHands;
use super::{Cell, Column, Layout, Row, Sheet};
use crate::maths::Progress;
use crate::maths::exact::{Decision, Following, OverBudget, Solution, Solver, each_solution};

/// Every cell that has a choice, with its sheet, in no order.
pub(super) fn cells(
    solver: &Solver<'_>,
    layout: &Layout,
    progress: Progress<'_>,
) -> Result<Vec<(Sheet, Cell)>, OverBudget> {
    let mut builder = ChartBuilder {
        layout,
        hands: FxHashMap::default(),
        rewards_size: false,
    };
    each_solution(&solver.starts()?, progress, |solution| {
        builder.add_solution(solution)
    })?;
    let mut cells = Vec::new();
    for (&(sheet, row, column), hands) in &builder.hands {
        if let Some(cell) = hands.cell(row, column, builder.rewards_size) {
            cells.push((sheet, cell));
        }
    }
    Ok(cells)
}

struct ChartBuilder<'a> {
    layout: &'a Layout,
    hands: FxHashMap<(Sheet, Row, Column), CellHands>,
    /// Whether the rule pays some total differently for its number of cards.
    rewards_size: bool,
}

impl ChartBuilder<'_> {
    fn add_solution(&mut self, solution: &Solution<'_>) {
        let column = self.layout.column(solution.start.dealer());
        // The main sheet goes by hands that were never split.
        for decision in solution.decisions(Following::Hits) {
            for row in self.layout.rows(decision.hand) {
                self.add(Sheet::MAIN, row, column, &decision);
            }
        }
        // It takes a double or a split to come to the other sheets, and they have no rows for pairs.
        for decision in solution.decisions(Following::EveryMove) {
            let sheet = Sheet::of(decision.hand, decision.position.free);
            if sheet != Sheet::MAIN {
                self.add(sheet, Row::by_total(decision.hand), column, &decision);
            }
        }
        self.rewards_size = self.rewards_size || solution.rewards_size();
    }

    fn add(&mut self, sheet: Sheet, row: Row, column: Column, decision: &Decision<'_>) {
        let hands = self.hands.entry((sheet, row, column)).or_default();
        hands.add(self.layout, row, decision);
    }
}
