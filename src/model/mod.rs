//! The things on a blackjack table. None of them knows the rules, and none of them prints.
//!
//! Read [`card`], [`deck`], [`score`], [`hand`], [`wager`], [`player`] and [`dealer`], in that order.

mod card;
mod chips;
mod dealer;
mod deck;
mod deck_plan;
mod hand;
mod player;
mod ratio;
mod score;
mod shuffler;
mod verdict;
mod wager;
mod watch;

pub use card::{Card, Rank, Suit};
pub use chips::Chips;
pub(crate) use chips::with_commas;
pub use dealer::Dealer;
pub use deck::CardDeck;
pub use deck_plan::DeckPlan;
pub use hand::Hand;
pub(crate) use hand::{ScoredCard, Surrender};
pub use player::Player;
pub use ratio::Ratio;
pub(crate) use ratio::greatest_common_divisor;
pub use score::{Points, Score};
pub(crate) use shuffler::Shuffler;
pub use verdict::{Outcome, Reason, Verdict};
pub use wager::Wager;
pub(crate) use wager::{Judgement, Payer, Stake};
pub(crate) use watch::{Look, Watch};
