//! Getting a hint from the coach, while the front end shows the wait.

use super::stops;
use super::words::refusals;
use crate::app::session::{Decision, Frontend, Leave, News, Scene};
use crate::app::system::Stop;
use crate::app::teach::{Coaching, Hint};
use crate::language::Text;

/// The hint that a player has asked for. If the coach has none, a notice says why.
pub(super) fn asked_for(
    frontend: &mut dyn Frontend,
    coaching: &Coaching,
    scene: &Scene,
    decision: &Decision<'_>,
) -> Result<Option<Hint>, Leave> {
    if scene.is_exam() {
        let refusal = Text::of(&refusals::NO_HINTS_IN_AN_EXAM);
        frontend.show(scene, &News::Notice(&refusal));
        return Ok(None);
    }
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
