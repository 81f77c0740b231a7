//! The chart as a few sentences that a person can remember, such as "Double 10 against 2 to 9".
//!
//! | File | What it has |
//! |---|---|
//! | [`tip`] | One tip, and the hands that it fits |
//! | [`tips`] | All of a chart's, and how to play by them |
//! | [`writer`] | How they are found |
//! | [`pricing`] | What it returns to know only some of them |
//! | [`worths`] | What each one is worth, and the order to learn them in |

mod pricing;
#[cfg(test)]
mod tests;
mod tip;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod tips;
mod worths;
mod writer;

pub(crate) use pricing::Pricing;
pub(crate) use tip::{ChartedHand, Scope, Tip};
pub(crate) use tips::Tips;
pub(crate) use worths::{RankedTips, Worth};
