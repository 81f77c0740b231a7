//! The coach, the lesson and the drills.

pub(crate) mod coach;
pub(crate) mod drills;
pub(crate) mod lesson;
