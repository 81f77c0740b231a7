//! How much help the players want.

use std::cell::Cell;

use super::{Analyst, Hint, Quality, ShownCount};
use crate::app::session::{Decision, Scene};
use crate::app::system::{Stop, Waiter};
use crate::maths::counting::{Count, CountMethod};
use crate::rule::Action;

/// A mistake that gives up this share of the bet is worth a "Sure?".
const COSTLY: f64 = 0.02;

/// The switches for the coach and the count.
///
/// A front end and the [`Coach`](super::Coach) share one of these. Each switch is a `Cell`, which
/// lets either of them change it.
#[derive(Default)]
pub(crate) struct Coaching {
    /// Whether each mistake is priced.
    pub is_coach_on: Cell<bool>,
    /// Whether the count is shown, and used to value the moves.
    pub is_count_on: Cell<bool>,
    /// Whether a costly mistake is met with "Sure?", before it is made.
    pub asks_first: Cell<bool>,
    pub method: CountMethod,
}

impl Coaching {
    pub fn hint(
        &self,
        scene: &Scene,
        decision: &Decision<'_>,
        waiter: &mut dyn Waiter,
    ) -> Result<Hint, Stop> {
        let offered = scene.vocabulary.offered(decision.actions());
        self.analyst(scene).hint(&decision.among(offered), waiter)
    }

    /// Whether to ask "Sure?" of a player who has chosen this `action`.
    pub fn has_doubts(
        &self,
        scene: &Scene,
        decision: &Decision<'_>,
        action: Action,
        waiter: &mut dyn Waiter,
    ) -> Result<bool, Stop> {
        if !self.asks_first.get() || !scene.is_play() {
            return Ok(false);
        }
        let review = self.analyst(scene).review(decision, action, waiter)?;
        Ok(matches!(review.quality, Quality::Mistake(mistake) if mistake.cost >= COSTLY))
    }

    /// `None` unless the count is in play.
    pub fn shown_count(&self, scene: &Scene) -> Option<ShownCount> {
        let count = self.count(scene)?;
        Some(ShownCount::new(count, self.method, scene.rule.deck()))
    }

    /// One who knows as much as the players do.
    pub(super) fn analyst<'a>(&self, scene: &'a Scene) -> Analyst<'a> {
        if scene.is_lesson() {
            return Analyst::for_a_newcomer(&scene.rule);
        }
        Analyst::new(&scene.rule, self.count(scene))
    }

    /// The cards that have been seen, if the count is in play. It never is in a lesson or a drill.
    pub(super) fn count<'a>(&self, scene: &'a Scene) -> Option<&'a Count> {
        let is_in_play =
            self.is_count_on.get() && scene.is_play() && !scene.rule.deck().is_infinite();
        is_in_play.then_some(&scene.count)
    }
}
