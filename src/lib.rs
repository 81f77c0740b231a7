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
//! To read the source, go through `model`, `rule` and `game`, in that order. They are the whole game,
//! and each folder's `mod.rs` says where to start.
//!
//! | To | Start at |
//! |---|---|
//! | Make a game of your own | [`Rule`], or [`HouseRule`] for a rule file |
//! | Test it | [`replay`] |
//! | Give it the whole program | `run`, with the default feature `cli` |
//! | Play it from code | [`Game`] and [`Round`] |
//! | See what it is worth | [`odds()`], [`advise`] and [`Chart`] |
//! | Test a way to play it | [`Simulation`] and [`Strategy`] |
//! | Count its cards | [`Effects`], [`Indices`] and [`Spread`] |

// Each layer uses only those listed before it. The first three after `language` are the game.
mod language;

mod model;

mod rule;

mod game;

mod settings;

mod maths;

#[cfg(feature = "cli")]
mod app;

#[cfg(feature = "cli")]
pub use app::run;
pub use game::{Event, Game, GameError, Observer, Place, Round, Turn};
pub use language::Language;
pub use maths::counting::{Count, Effects, Index, Indices, System, SystemError};
pub use maths::odds::{Advice, DealerChances, Method, Odds, SideBetOdds, advise, odds, odds_after};
pub use maths::simulation::{AtCount, ByCount, Report, Simulation, Spread, SpreadError};
pub use maths::strategy::{BestPlay, Cell, Chart, Column, CopyDealer, Row, Strategy};
pub use maths::{Caveat, OddsError};
pub use model::{
    Card, CardDeck, Chips, Dealer, DeckPlan, Hand, Outcome, Player, Points, Rank, Ratio, Reason,
    Score, Suit, Verdict, Wager,
};
pub use rule::{
    Action, Actions, Buster, Classic, Draw, FreeBet, HandResult, Limits, LuckyLadies, LuckyLucky,
    Offer, PerfectPairs, Pontoon, Prize, Race, Rule, RuleError, Showdown, SideBet, Simple,
    Spanish21, Step, TwentyOnePlusThree,
};
pub use settings::{
    AtlanticCity, CardsError, DoubleExposure, European, HouseRule, Replay, ReplayError,
    SettingError, Vegas, parse_cards, replay,
};

/// Compiles and runs the Rust in the README and the docs.
#[cfg(all(doctest, feature = "cli"))]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/counting.md")]
    struct Counting;
    #[doc = include_str!("../docs/design.md")]
    struct Design;
    #[doc = include_str!("../docs/extending.md")]
    struct Extending;
    #[doc = include_str!("../docs/odds.md")]
    struct Odds;
}
