//! What `plan` prints.
//!
//! The [`report`] has some [`paragraphs`] on the counter's [`play`] and on what was found, the
//! [`ramp`] of bets, the [`figures`] to expect, and a [`trip_plot`]. It can also be had as [`json`],
//! or as one [`sheet`] to print.

mod figures;
mod json;
mod paragraphs;
mod play;
mod ramp;
mod report;
mod sheet;
mod trip_plot;
mod words;

pub(crate) use play::CounterPlay;
pub(crate) use report::PlanReport;
