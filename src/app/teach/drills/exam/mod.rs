//! The exam for counters: one whole shoe, with other players at the table and the count hidden.
//!
//! As the [`shoe`] is dealt, the pupil is asked for the count now and then. The [`examiner`] listens, and holds each
//! bet and move to the [`answer_key`]. Nothing is said until the shoe is over, when each [`slip`] is priced on the
//! [`ReportCard`].

mod answer_key;
mod examiner;
mod report_card;
mod shoe;
mod slip;

pub(crate) use report_card::ReportCard;
pub(super) use shoe::give;
pub(super) use slip::{Answer, Cause, LostCount, Slip};
