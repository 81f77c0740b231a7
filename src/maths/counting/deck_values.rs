//! What the game and each cell's moves are worth on one deck.

use rustc_hash::FxHashMap;

use super::Subject;
use crate::maths::exact::{
    Decision, Following, MoveValues, OverBudget, Solution, Solver, each_solution,
};
use crate::maths::rule_table::Composition;
use crate::maths::strategy::{Layout, Row, Sheet, TypicalHands};
use crate::rule::{Action, Actions, Offer};

/// The true count once these cards have left the deck.
pub(super) type CountAfter<'a> = &'a dyn Fn(Composition) -> f64;

#[derive(Default)]
pub(super) struct DeckValues {
    /// The return under best play.
    pub player_ev: f64,
    pub subjects: FxHashMap<Subject, SubjectValues>,
}

/// One subject on one deck.
#[derive(Default)]
pub(super) struct SubjectValues {
    /// The hands that speak for the cell on a chart, such as 10,6 and 9,7 for hard 16.
    pub typical: TypicalHands,
    /// Every hand that best play comes to, such as 4,5,7 too. None of these is odder than
    /// another, so each sum has them all.
    by_sort: FxHashMap<HandSort, TypicalHands>,
}

/// What decides whether a hand is played by an index.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct HandSort {
    /// The moves that it has.
    pub actions: Actions,
    pub cards: usize,
}

impl SubjectValues {
    /// All of the hands of the sorts that `fit`, together.
    pub fn hands(&self, fit: impl Fn(HandSort) -> bool) -> TypicalHands {
        let mut together = TypicalHands::default();
        for (&sort, hands) in &self.by_sort {
            if fit(sort) {
                together.add(hands);
            }
        }
        together
    }
}

impl DeckValues {
    /// Solves the game on the solver's deck.
    pub fn new(
        solver: &Solver<'_>,
        layout: &Layout,
        count_after: CountAfter<'_>,
    ) -> Result<Self, OverBudget> {
        let mut values = Self::default();
        each_solution(&solver.starts()?, &|_| {}, |solution| {
            values.player_ev += solution.value();
            values.add_insurance(solution, count_after);
            values.add_typical_hands(solution, layout, count_after);
            values.add_every_hand(solution, layout, count_after);
        })?;
        values
            .subjects
            .retain(|_, subject| !subject.typical.is_empty());
        Ok(values)
    }

    fn add_insurance(&mut self, solution: &Solution<'_>, count_after: CountAfter<'_>) {
        let sort = HandSort {
            actions: Offer::Insurance.answers(),
            cards: 2,
        };
        for deal in solution.insured_deals() {
            let values = MoveValues::default()
                .with(Action::Decline, 0.0)
                .with(Action::Insure, deal.value);
            let hand = TypicalHands::any(deal.chance, &values).at_count(count_after(deal.gone));
            let subject = self.subjects.entry(Subject::Insurance).or_default();
            subject.typical.add(&hand);
            subject.by_sort.entry(sort).or_default().add(&hand);
        }
    }

    fn add_typical_hands(
        &mut self,
        solution: &Solution<'_>,
        layout: &Layout,
        count_after: CountAfter<'_>,
    ) {
        let column = layout.column(solution.start.dealer());
        for decision in solution.decisions(Following::Hits) {
            let count = count_after(decision.position.gone);
            for row in layout.rows(decision.hand) {
                let hand = TypicalHands::one(row, &decision).at_count(count);
                let subject = self.subjects.entry(Subject::Cell(row, column)).or_default();
                subject.typical.add(&hand);
            }
        }
    }

    fn add_every_hand(
        &mut self,
        solution: &Solution<'_>,
        layout: &Layout,
        count_after: CountAfter<'_>,
    ) {
        let column = layout.column(solution.start.dealer());
        for decision in solution.decisions(Following::BestPlay) {
            let count = count_after(decision.position.gone);
            for row in layout.rows(decision.hand) {
                if !is_played_in(row, &decision) {
                    continue;
                }
                let values = TypicalHands::values_in(row, &decision);
                let sort = HandSort {
                    actions: Actions::of(&Vec::from_iter(values.actions())),
                    cards: decision.hand.size(),
                };
                let hand = TypicalHands::any(decision.chance, &values).at_count(count);
                let subject = self.subjects.entry(Subject::Cell(row, column)).or_default();
                subject.by_sort.entry(sort).or_default().add(&hand);
            }
        }
    }
}

/// Whether a hand of `row` is played by that row of the main sheet. A pair that is split never
/// comes to its total's row.
fn is_played_in(row: Row, decision: &Decision<'_>) -> bool {
    if Sheet::of(decision.hand, decision.position.free) != Sheet::MAIN {
        return false;
    }
    let is_split = decision.ranking.actions().next() == Some(Action::Split);
    matches!(row, Row::Pair(_)) || !is_split
}
