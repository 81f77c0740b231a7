//! The coach: what each move is worth, from what the player can see, and why.
//!
//! | Part | Files |
//! |---|---|
//! | At the table | The [`Coach`] listens to the session, and now and then has a word of [`praise`]. Its [`Ledger`] sets each result against the [`round_odds`], which are what best play expected of that round. [`Coaching`] has the players' switches, and makes the [`ShownCount`]. |
//! | The sums | The [`Analyst`] chooses the cards to value a decision on, and sends a [`request`] to another thread. From the [`valuation`] that comes back, it makes a [`Review`] of a move. |
//! | What is said | A [`Hint`] before a move, or a [`Correction`] after it. Each has an [`argument`] that compares two moves, for a [`reason`], and the [`bars`] of them all. |

mod analyst;
mod argument;
mod bars;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod coach;
mod coaching;
mod correction;
mod hint;
mod ledger;
mod praise;
mod reason;
mod request;
mod review;
mod round_odds;
mod shown_count;
#[cfg(test)]
mod tests;
mod valuation;
mod words;

pub(super) use analyst::Analyst;
pub(crate) use coach::Coach;
pub(crate) use coaching::Coaching;
pub(crate) use correction::Correction;
pub(crate) use hint::Hint;
pub(crate) use ledger::Ledger;
pub(super) use review::{Quality, Review};
pub(super) use round_odds::RoundOdds;
pub(crate) use shown_count::ShownCount;
pub(crate) use words::NOTHING_TO_COUNT;
