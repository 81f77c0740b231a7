//! A rule's odds and the advice for a hand: exact where they can be, and otherwise simulated.

mod advice;
mod game;
mod method;
#[cfg(feature = "cli")]
mod row_advice;
mod scenario;
mod side_bet_trials;
mod side_bets;

#[cfg(feature = "cli")]
pub(crate) use advice::advise_seeded;
pub use advice::{Advice, advise};
#[cfg(feature = "cli")]
pub(crate) use game::odds_seeded;
pub use game::{DealerChances, Odds, odds, odds_after};
pub use method::Method;
#[cfg(feature = "cli")]
pub(crate) use row_advice::advise_row;
#[cfg(feature = "cli")]
pub(crate) use side_bet_trials::Trials;
pub use side_bets::SideBetOdds;
#[cfg(feature = "cli")]
pub(crate) use side_bets::side_bet_odds;
