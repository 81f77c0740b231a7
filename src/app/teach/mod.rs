//! Teaching: the [`coach`] at the table, the [`lesson`] for a newcomer, and the [`drills`].
//!
//! All that they say is worked out from the rule. They speak through the session's traits and the [`Classroom`], and
//! so to any front end.

mod coach;
mod drills;
mod lesson;

pub(crate) use coach::{Coach, Coaching, Hint, Ledger, NOTHING_TO_COUNT};
pub(crate) use drills::{
    Attempt, Classroom, Course, DecksLeft, DrillNews, Filter, MasteryMap, Pace, Pupil, RampChoice,
    ReportCard, Runs, Syllabus, train,
};
pub(crate) use lesson::give_lesson;
