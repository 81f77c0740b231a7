//! A chart's tips, and how to play by them.

use std::cmp::Reverse;

use super::{ChartedHand, Scope, Tip, writer};
use crate::maths::Choice;
use crate::maths::strategy::{Cell, Chart, Column, Layout, Row, Sheet};
use crate::rule::Action;

/// Take the first tip that fits and is allowed, and otherwise hit. That gives the chart's move.
///
/// The tips for exceptions, free hands and doubled hands come after the ordinary ones, as they are
/// learned. But for a hand that they fit, the more particular tip is tried first.
#[derive(Clone, Debug)]
pub(crate) struct Tips {
    pub layout: Layout,
    /// All of the chart's.
    pub columns: Vec<Column>,
    /// The chart's highest hard total and its highest soft one.
    pub top_rows: Vec<Row>,
    /// Scope by scope, and within a scope in the order that they apply.
    pub(super) list: Vec<Tip>,
}

impl Tips {
    /// For the chart as it is printed and played, which has no rows for pairs if none is ever split.
    pub fn of(chart: &Chart) -> Self {
        if chart.has_splits() {
            return Self::of_every_cell(chart);
        }
        writer::tips_for(chart, |cell| !matches!(cell.row(), Row::Pair(_)))
    }

    /// For the chart as its JSON has it, with a row for every pair.
    pub fn of_every_cell(chart: &Chart) -> Self {
        writer::tips_for(chart, |_| true)
    }

    pub fn list(&self) -> &[Tip] {
        &self.list
    }

    /// The move of a player who knows these tips and no others.
    pub fn pick(&self, choice: &Choice<'_>) -> Action {
        choice.answer_by(&self.ranking_for(&ChartedHand::of(choice, &self.layout)))
    }

    /// The tip that gives the move, or `None` if the move is to hit for want of one.
    pub fn deciding(&self, choice: &Choice<'_>) -> Option<&Tip> {
        let action = self.pick(choice);
        let fitting = self.fitting(&ChartedHand::of(choice, &self.layout));
        fitting.into_iter().find(|tip| tip.action == action)
    }

    /// The same, for the usual hands of a cell.
    pub fn for_cell(&self, sheet: Sheet, cell: &Cell) -> Option<&Tip> {
        let scope = Scope { sheet, when: None };
        let hand = ChartedHand::typical(scope, cell.row(), cell.column(), &self.layout);
        self.fitting(&hand)
            .into_iter()
            .find(|tip| tip.action == cell.best())
    }

    /// Whether any tip fits the hand, even one whose move isn't allowed.
    pub fn has_one_for(&self, choice: &Choice<'_>) -> bool {
        !self
            .fitting(&ChartedHand::of(choice, &self.layout))
            .is_empty()
    }

    /// A tip that would have the hand make this move, if the dealer showed something else.
    pub fn nearly_for(&self, action: Action, choice: &Choice<'_>) -> Option<&Tip> {
        let hand = ChartedHand::of(choice, &self.layout);
        let misses_the_column = |tip: &&Tip| {
            tip.action == action && tip.fits_against_some_column(&hand) && !tip.fits(&hand)
        };
        self.list.iter().find(misses_the_column)
    }

    /// The tips that fit a hand, in the order to try them.
    fn fitting(&self, hand: &ChartedHand) -> Vec<&Tip> {
        let mut fitting: Vec<&Tip> = self.list.iter().filter(|tip| tip.fits(hand)).collect();
        if is_an_ordinary_split(&fitting) {
            // Such a pair is split on any stake, whatever the tips for a free hand say of its total.
            fitting.retain(|tip| tip.is_for_pairs());
        }
        // The most particular scope comes first. Within a scope, the order stays as it is.
        fitting.sort_by_key(|tip| Reverse(tip.scope));
        fitting
    }

    /// The moves to try on a hand, in order. A hand that may not hit has to stand.
    pub(super) fn ranking_for(&self, hand: &ChartedHand) -> Vec<Action> {
        let mut ranking: Vec<Action> = self.fitting(hand).iter().map(|tip| tip.action).collect();
        ranking.extend([Action::Hit, Action::Stand]);
        ranking
    }

    /// Just the tips at these places in the list, which must be in rising order.
    pub(super) fn only(&self, places: &[usize]) -> Self {
        Self {
            list: places
                .iter()
                .map(|&place| self.list[place].clone())
                .collect(),
            ..self.clone()
        }
    }
}

/// Whether the first of the ordinary tips says to split. They stand at the head of the `fitting` ones.
fn is_an_ordinary_split(fitting: &[&Tip]) -> bool {
    match fitting.first() {
        Some(tip) => tip.action == Action::Split && tip.scope == Scope::ORDINARY,
        None => false,
    }
}
