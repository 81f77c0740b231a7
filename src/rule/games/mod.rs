//! Six games, each of which says only how it differs from its base. They use the public API alone,
//! so any of them can be copied into your own crate. Start with [`simple`].

mod free_bet;
mod pontoon;
mod race;
mod showdown;
mod simple;
mod spanish_21;

pub use free_bet::FreeBet;
pub use pontoon::Pontoon;
pub use race::Race;
pub use showdown::Showdown;
pub use simple::Simple;
pub use spanish_21::Spanish21;
