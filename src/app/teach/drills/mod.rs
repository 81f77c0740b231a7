//! Drills: the chart, tip by tip, and the skills of a counter.
//!
//! | Part | Files |
//! |---|---|
//! | What can be drilled | [`course`] lists it, and [`train`] starts one. |
//! | The chart | [`tips`] for people, and [`hands`] for a pipe. Both put a [`decision`] from among the [`examples`]; a pipe's come by a [`schedule`]. |
//! | Counting | [`running_count`], [`countdown`], [`true_count`] and [`indices`], and then the [`exam`]. A true count is judged by a [`reckoning`]. |
//! | What they share | The [`trainer`] puts each question in a [`Classroom`], keeps the [`scorecard`], and writes in the [`Pupil`]'s record. |
//!
//! A new drill is a file here, a variant of [`Course`] with its arms in [`train`] and [`Course::check_fits`], and its [`words`]. It is offered
//! once it is in [`Course::on_counting`] for the screen's menu, and among the values of `--drill`.

mod classroom;
mod countdown;
mod course;
mod decision;
mod exam;
mod examples;
mod hands;
mod indices;
mod pupil;
mod reckoning;
mod running_count;
mod schedule;
mod scorecard;
mod tips;
mod trainer;
mod true_count;
mod words;

pub(crate) use classroom::{Attempt, Classroom, DrillNews, Pace};
pub(crate) use course::{Course, DecksLeft, Filter, RampChoice, Runs, Syllabus, train};
pub(crate) use exam::ReportCard;
#[cfg(test)]
pub(super) use examples::{Example, Examples};
pub(crate) use pupil::Pupil;
pub(crate) use tips::MasteryMap;
