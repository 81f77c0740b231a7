//! Whether a figure is exact.

use crate::maths::Caveat;

/// How a figure was found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// By calculation.
    Exact,
    /// By playing real rounds with an estimate of best play. The figure for a game or a move is
    /// what that strategy earns, and so best play earns at least as much.
    #[non_exhaustive]
    Simulated {
        /// The figure's standard error, or the largest one of several figures. It covers chance only.
        standard_error: f64,
        /// Why it couldn't be calculated.
        reason: Caveat,
    },
}
