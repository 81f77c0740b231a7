//! The things on the table. None of them knows the rules, and none of them prints.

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
mod watch;

pub(crate) use card::RankCounts;
pub use card::{Card, Rank, Suit};
pub use chips::Chips;
pub(crate) use chips::with_commas;
pub use dealer::Dealer;
pub use deck::CardDeck;
pub use deck_plan::DeckPlan;
pub use hand::Hand;
pub use player::{Player, Wager};
pub use ratio::Ratio;
pub use score::{Points, Score};
pub(crate) use shuffler::Shuffler;
pub use verdict::{Outcome, Reason, Verdict};
pub(crate) use watch::{Look, Watch};
