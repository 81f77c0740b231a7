//! The count at one moment, as a counter who judges the decks by eye can know it.

use std::ops::RangeInclusive;

use crate::app::text::rounded;
use crate::maths::counting::{self, Count, CountKind, CountMethod, System};
use crate::model::{Card, DeckPlan};

pub(super) const CARDS_IN_A_DECK: f64 = counting::CARDS_IN_A_DECK as f64;
/// A counter judges a shoe to the half deck, and one or two decks to the quarter.
const STEP_IN_A_SHOE: f64 = 0.5;
const STEP_BY_HAND: f64 = 0.25;
/// To the nearest step is out by half a step at most. This allows a little more, for reading the picture.
const LEEWAY_IN_STEPS: f64 = 0.7;

#[derive(Clone, Copy, Debug)]
pub(super) struct Reckoning {
    kind: CountKind,
    /// From the method's own start.
    pub running: f64,
    /// What the cards that are gone count on average, which is 0 in a balanced system.
    pub drift: f64,
    pub decks_left: f64,
    step: f64,
}

/// The fraction of a deck that a counter judges the decks in this `plan` to.
pub(super) fn step_for(plan: DeckPlan) -> f64 {
    if plan.size() as f64 > 2.0 * CARDS_IN_A_DECK {
        STEP_IN_A_SHOE
    } else {
        STEP_BY_HAND
    }
}

pub(super) fn sum_of_tags(system: &System, cards: &[Card]) -> f64 {
    cards.iter().map(|card| system.tag(card.rank())).sum()
}

/// What one card of the `plan` counts on average.
pub(super) fn mean_tag(system: &System, plan: DeckPlan) -> f64 {
    let cards: Vec<Card> = plan.cards().collect();
    sum_of_tags(system, &cards) / plan.size() as f64
}

impl Reckoning {
    pub fn of(count: &Count, method: CountMethod, plan: DeckPlan) -> Self {
        let system = &method.system;
        let cards_gone = plan.size() - count.cards_unseen();
        Self {
            kind: method.kind,
            running: rounded(method.start(plan) + count.running_in(system), 2),
            drift: rounded(mean_tag(system, plan) * cards_gone as f64, 2),
            decks_left: count.cards_unseen().max(1) as f64 / CARDS_IN_A_DECK,
            step: step_for(plan),
        }
    }

    /// The same moment, for a counter whose running count is out by this `error`.
    #[must_use]
    pub fn out_by(self, error: f64) -> Self {
        Self {
            running: self.running + error,
            ..self
        }
    }

    /// The decks that are left, as a counter would say it.
    pub fn decks_by_eye(&self) -> f64 {
        ((self.decks_left / self.step).round() * self.step).max(self.step)
    }

    /// Every count that a good eye can come to, before it is rounded down.
    pub fn within_reason(&self) -> RangeInclusive<f64> {
        if self.kind == CountKind::Running {
            return self.running..=self.running;
        }
        let leeway = LEEWAY_IN_STEPS * self.step;
        // Nobody guesses less than one step, unless there really is less. So 0.6 decks may be taken for 0.5, not 0.25.
        let least_guess = self.step.min(self.decks_left);
        let fewest_decks = (self.decks_left - leeway).max(least_guess);
        let most_decks = (self.decks_left + leeway).max(self.step);
        let net = self.running - self.drift;
        let one_end = net / fewest_decks;
        let other_end = net / most_decks;
        one_end.min(other_end)..=one_end.max(other_end)
    }

    /// Whether a good eye can come to any of these whole `counts`.
    pub fn allows_any(&self, counts: &[i32]) -> bool {
        let fair = self.whole_counts();
        counts.iter().any(|count| fair.contains(count))
    }

    /// The counts within reason, as the whole ones that bets and moves go by.
    fn whole_counts(&self) -> RangeInclusive<i32> {
        let counts = self.within_reason();
        counts.start().floor() as i32..=counts.end().floor() as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_a_shoe(running: f64, decks_left: f64) -> Reckoning {
        Reckoning {
            kind: CountKind::True,
            running,
            drift: 0.0,
            decks_left,
            step: STEP_IN_A_SHOE,
        }
    }

    #[test]
    fn a_count_is_in_doubt_only_where_a_third_of_a_deck_would_change_it() {
        assert_eq!(in_a_shoe(10.0, 4.0).whole_counts(), 2..=2);
        assert_eq!(in_a_shoe(8.0, 4.1).whole_counts(), 1..=2);
        assert_eq!(in_a_shoe(-1.0, 5.0).whole_counts(), -1..=-1);
        assert_eq!(in_a_shoe(0.0, 0.1).whole_counts(), 0..=0);
    }
}
