//! What a rule implies: its odds, its best play, its counts and its long run.
//!
//! Nothing here holds a rule of its own. The `Rule` is asked once, and its answers are frozen in a
//! [`rule_table`]. The modules below read that. They go back to the rule only with real cards: to
//! check a hand that advice is asked for, to price a side bet on the deal, and to play real rounds.
//!
//! | Module | What it makes |
//! |---|---|
//! | [`exact`] | The value of every hand and move, by calculation |
//! | [`strategy`] | Best play and the chart, from those values |
//! | `tips` | The chart in a few sentences, and the worth of each |
//! | [`counting`] | Effects of removal and indices, from the values on other decks |
//! | [`simulation`] | The results of many rounds, played by a strategy |
//! | `plan` | A ramp for a bankroll, from those results |
//! | [`odds`] | Odds and advice: exact if they can be, and otherwise simulated |
//!
//! `docs/odds.md` explains the method, with a paragraph for each part.

mod caveat;
mod choice;
pub(crate) mod counting;
mod error;
pub(crate) mod exact;
mod free_share;
mod normal;
pub(crate) mod odds;
#[cfg(feature = "cli")]
pub(crate) mod plan;
mod progress;
pub(crate) mod rule_table;
pub(crate) mod simulation;
pub(crate) mod strategy;
mod threads;
#[cfg(feature = "cli")]
pub(crate) mod tips;

pub use caveat::Caveat;
pub(crate) use choice::Choice;
pub use error::OddsError;
pub(crate) use free_share::FreeShare;
use progress::tell_now_and_then;
pub(crate) use progress::{Progress, part_of};
