//! What every report can do.

use serde_json::Value;

use crate::app::text::{Line, Locale};

/// The columns that a report's sentences are broken to.
pub(crate) const PAGE_WIDTH: usize = 79;

/// A result that can be shown to people and to programs.
pub(crate) trait Printable {
    fn lines(&self, locale: Locale) -> Vec<Line>;

    /// The same in every language.
    fn json(&self) -> Value;
}
