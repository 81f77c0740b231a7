//! Drills: decisions, and the three skills of a counter, on any front end.

mod counting;
mod decisions;
mod examples;
mod mastery;
mod schedule;
mod trainer;

pub(crate) use mastery::mastery_map;
pub(crate) use trainer::{Syllabus, Trainer};

use crate::app::session::frontend::Course;
use crate::app::system::WaitError;
use crate::maths::OddsError;

impl Trainer<'_> {
    /// Drills the course until the player stops.
    pub fn run(mut self) -> Result<(), OddsError> {
        match self.syllabus.course.clone() {
            Course::Decisions(sorts) => {
                WaitError::failure_only(decisions::drill(&mut self, &sorts))
            }
            Course::RunningCount => counting::running_count(&mut self),
            Course::TrueCount => counting::true_count(&mut self),
            Course::Indices => WaitError::failure_only(counting::indices(&mut self)),
        }
    }
}
