//! The plainest strategy there is.

use super::{AsFixed, FixedStrategy, Needs, Strategy};
use crate::game::Turn;
use crate::maths::Choice;
use crate::maths::counting::Count;
use crate::model::Hand;
use crate::rule::{Action, Rule};

/// Draws exactly when the dealer would, and takes no offers.
#[derive(Clone, Copy)]
pub struct CopyDealer<'r>(&'r dyn Rule);

impl<'r> CopyDealer<'r> {
    /// Copies the dealer of `rule`.
    pub fn new(rule: &'r dyn Rule) -> Self {
        Self(rule)
    }
}

impl FixedStrategy for CopyDealer<'_> {
    fn pick(&self, choice: &Choice<'_>, _count: i32) -> Action {
        let hits = choice.actions.contains(Action::Hit) && self.0.dealer_hits(choice.hand);
        if hits {
            Action::Hit
        } else {
            choice.actions.most_passive()
        }
    }

    fn needs(&self) -> Needs {
        Needs::default()
    }

    fn declare_reads(&self, hand: &Hand, _dealer: &Hand) {
        self.0.dealer_hits(hand);
    }
}

impl Strategy for CopyDealer<'_> {
    fn choose(&self, turn: &Turn<'_>, _count: &Count) -> Action {
        self.pick_uncounted(&Choice::of(turn))
    }

    fn as_fixed(&self) -> Option<AsFixed<'_>> {
        Some(AsFixed(self))
    }
}
