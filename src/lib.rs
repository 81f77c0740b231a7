//! Blackjack in which a card doesn't know what it is worth; the [`Rule`] does.
//!
//! ```
//! use blackjack::{Action, Chips, Classic, Game, Player, Rule, parse_cards};
//!
//! let mut game = Game::new(&Classic, vec![Player::new("Ann")], 7)?;
//! game.stack(&parse_cards("10S 9D 4H 8C 6S", Classic.deck())?)?;
//!
//! let mut round = game.deal(&[Chips::whole(10)], ())?;
//! while let Some(turn) = round.turn() {
//!     round.play(if turn.hand.score().total() < 17 { Action::Hit } else { Action::Stand })?;
//! }
//!
//! // Ann's 20 beats the dealer's 17.
//! assert_eq!(game.players()[0].chips(), Chips::whole(1_010));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Make a game of your own | [`Rule`], or [`HouseRule`] for a rule file |
//! | Give it the whole program | `run`, with the default feature `cli` |
//! | Play it from code | [`Game`] and [`Round`] |
//! | See what it is worth | [`odds()`], [`advise`] and [`Chart`] |
//! | Test a way to play it | [`Simulation`] and [`Strategy`] |

mod analysis;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod coach;
mod house;
mod language;
mod notation;
mod odds;
mod play;
#[cfg(feature = "cli")]
mod profile;
mod rule;
mod simulation;
mod strategy;
mod table;
#[cfg(feature = "cli")]
mod ui;
mod wording;

pub use analysis::{Caveat, OddsError};
#[cfg(feature = "cli")]
pub use cli::run;
pub use house::{AtlanticCity, DoubleExposure, European, HouseRule, SettingError, Vegas};
pub use language::Language;
pub use notation::{CardsError, parse_cards};
pub use odds::{Advice, DealerChances, Method, Odds, advise, odds};
pub use play::{Event, Game, GameError, Observer, Place, Round, Turn};
pub use rule::{
    Action, Actions, Classic, Draw, HandResult, Limits, Offer, Race, Rule, RuleError, Showdown, Simple, Step,
};
pub use simulation::{Report, Simulation, Spread, SpreadError};
pub use strategy::{BestPlay, Cell, Chart, Column, CopyDealer, Count, Row, Strategy};
pub use table::{
    Card, CardDeck, Chips, Dealer, DeckPlan, Hand, Outcome, Player, Points, Rank, Ratio, Reason, Score, Suit,
    Verdict, Wager,
};

/// Compiles and runs the Rust in the README and the docs.
#[cfg(all(doctest, feature = "cli"))]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/design.md")]
    struct Design;
    #[doc = include_str!("../docs/extending.md")]
    struct Extending;
    #[doc = include_str!("../docs/odds.md")]
    struct Odds;
}
