//! A rule's odds and the advice for a hand: exact where they can be, and otherwise simulated.

mod advice;
mod advice_trials;
mod game;
mod method;
mod request;
#[cfg(feature = "cli")]
mod row_advice;
mod scenario;
mod side_bet_trials;
mod side_bets;

#[cfg(feature = "cli")]
pub(crate) use advice::advise_seeded;
pub use advice::{Advice, advise};
pub use game::{DealerChances, Odds, odds, odds_after};
pub use method::Method;
pub(crate) use request::OddsRequest;
#[cfg(feature = "cli")]
pub(crate) use row_advice::advise_total;
pub(crate) use scenario::AdviceCards;
#[cfg(feature = "cli")]
pub(crate) use side_bet_trials::Trials;
pub use side_bets::SideBetOdds;
#[cfg(feature = "cli")]
pub(crate) use side_bets::odds_of_side_bet;
