//! Making a game quick to analyse.

use blackjack::*;

use crate::random::quick_or_full;

/// A rule without its twos and threes, unless the test run is scaled up. Low cards make long hands,
/// and those take most of the time of an analysis.
pub struct ShortHands<'a>(pub &'a dyn Rule);

impl Rule for ShortHands<'_> {
    fn base(&self) -> &dyn Rule {
        self.0
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn deck(&self) -> DeckPlan {
        let whole = self.0.deck();
        quick_or_full(whole.without(Rank::Two).without(Rank::Three), whole)
    }
}
