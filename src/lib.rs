//! Terminal blackjack.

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
