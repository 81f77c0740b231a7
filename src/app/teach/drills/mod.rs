//! Drills: decisions, and the three skills of a counter.
//!
//! | Part | Files |
//! |---|---|
//! | What can be drilled | [`course`] lists it, and [`train`] starts one. |
//! | The drills | [`decisions`], [`running_count`], [`true_count`] and [`indices`]. |
//! | What they share | The [`trainer`] puts each question in a [`Classroom`], keeps the [`scorecard`], and writes in the [`Pupil`]'s record. |
//! | The hands to ask about | [`examples`] collects them, and a [`schedule`] picks the next. |
//! | What has been learned | The [`MasteryMap`]. |
//!
//! A new counting drill is a file here, a variant of [`CountingDrill`] with its arm in [`train`], and its [`words`].
//! The screen's menu and `--drill` then offer it.

mod classroom;
mod course;
mod decisions;
mod examples;
mod indices;
mod mastery;
mod pupil;
mod running_count;
mod schedule;
mod scorecard;
mod trainer;
mod true_count;
mod words;

pub(crate) use classroom::{Attempt, Classroom, DrillNews, Pace};
pub(crate) use course::{CountingDrill, Course, Filter, Syllabus, train};
pub(crate) use mastery::MasteryMap;
pub(crate) use pupil::Pupil;
