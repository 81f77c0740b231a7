//! What `advise` prints: a [`report`] on one hand, with a [`ranking`] for each decision.

mod ranking;
mod report;
mod words;

pub(crate) use report::{AdviceReport, AskedHand};
