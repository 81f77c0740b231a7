//! Telling whether a report's figures are exact or simulated.

use serde_json::Value;

use super::words;
use crate::app::text::{Line, Locale};
use crate::maths::odds::Method;

/// Why the figures for best play were simulated, if they were.
pub(super) fn method_note(locale: Locale, method: Method) -> Option<Line> {
    let Method::Simulated { reason, .. } = method else {
        return None;
    };
    Some(Line::plain(words::best_play_was_simulated(locale, reason)))
}

/// `object`, with the fields that say how its figures were found.
pub(super) fn with_method(mut object: Value, method: Method) -> Value {
    match method {
        Method::Exact => object["method"] = "exact".into(),
        Method::Simulated {
            standard_error,
            reason,
        } => {
            object["method"] = "simulated".into();
            object["standard_error"] = standard_error.into();
            object["reason"] = reason.to_string().into();
        }
    }
    object
}
