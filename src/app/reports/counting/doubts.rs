//! Ways of counting that work, but that are likely to be a mistake.

use super::words;
use crate::language::Text;
use crate::maths::counting::{CountKind, CountMethod, Effects, System};
use crate::model::DeckPlan;

/// A lower betting correlation than this is warned of. In the usual games, no published system has one.
const POOR_FIT: f64 = 0.8;

/// A warning, if the tags of `system` hardly follow the game's `effects`.
pub(crate) fn poor_fit(system: &System, effects: &Effects) -> Option<Text> {
    let fit = effects.betting_correlation(system);
    let best_fit = effects.betting_correlation(&effects.best_system());
    if fit >= POOR_FIT || fit >= best_fit {
        return None;
    }
    Some(words::does_not_fit(system, fit, best_fit))
}

/// A warning, if `method` doesn't divide a balanced count.
pub(crate) fn needlessly_undivided(method: CountMethod, deck: DeckPlan) -> Option<Text> {
    if method.kind == CountKind::True || !method.system.is_balanced(deck) {
        return None;
    }
    Some(words::is_better_divided(&method.system))
}
