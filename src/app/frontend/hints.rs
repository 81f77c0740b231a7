//! Getting a hint from the coach, while the front end shows the wait.

use super::stops;
use crate::app::session::{Decision, Frontend, Leave, Scene};
use crate::app::system::Stop;
use crate::app::teach::{Coaching, Hint};

/// The hint that a player has asked for. If the coach has none, a notice says why.
pub(super) fn asked_for(
    frontend: &mut dyn Frontend,
    coaching: &Coaching,
    scene: &Scene,
    decision: &Decision<'_>,
) -> Result<Option<Hint>, Leave> {
    let outcome = coaching.hint(scene, decision, frontend);
    stops::report(frontend, scene, outcome)
}

/// The hint that comes with each move of a lesson. Nobody has asked for it, so its lack needs no notice.
pub(super) fn unasked(
    frontend: &mut dyn Frontend,
    coaching: &Coaching,
    scene: &Scene,
    decision: &Decision<'_>,
) -> Result<Option<Hint>, Leave> {
    if !scene.is_lesson() {
        return Ok(None);
    }
    match coaching.hint(scene, decision, frontend) {
        Ok(hint) => Ok(Some(hint)),
        Err(Stop::Left) => Err(Leave::Home),
        Err(Stop::Failed(_)) => Ok(None),
    }
}
