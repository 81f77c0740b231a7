//! The coach: what each move is worth, from what the player can see, and why.
//!
//! | Part | Files |
//! |---|---|
//! | At the table | The [`Coach`] listens to the session, and keeps a [`Ledger`] with the help of a [`round_odds`]. [`Coaching`] has the switches, and makes the [`ShownCount`]. |
//! | The sums | The [`Analyst`] chooses the cards to value a decision on, and a [`hint_request`] values it. |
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
