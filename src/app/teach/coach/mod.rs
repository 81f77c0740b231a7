//! The coach: what each move is worth, from what the player can see, and why.
//!
//! | Part | Files |
//! |---|---|
//! | At the table | The [`Coach`] listens to the session. Its [`Ledger`] sets each result against the [`round_odds`], which are what best play expected of that round. [`Coaching`] has the players' switches for the coach and the count, and makes the [`ShownCount`]. |
//! | The sums | The [`Analyst`] chooses the cards to value a decision on, and sends a [`hint_request`] to another thread to be solved. |
//! | What is said | A [`Hint`], with its [`reason`] and its [`bars`], or after a mistake a [`Correction`]. |

mod analyst;
mod bars;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod coach;
mod coaching;
mod correction;
mod hint;
mod hint_request;
mod ledger;
mod reason;
mod round_odds;
mod shown_count;
mod words;

pub(super) use analyst::Analyst;
pub(crate) use coach::Coach;
pub(crate) use coaching::Coaching;
pub(crate) use correction::Correction;
pub(crate) use hint::Hint;
pub(crate) use ledger::Ledger;
pub(crate) use shown_count::ShownCount;
pub(crate) use words::NOTHING_TO_COUNT;
