//! The words of the drills: their names as [`courses`], the [`score`], and what is said in the drills of the
//! [`chart`], in those of [`counting`] and in the [`exam`].

mod chart;
mod counting;
mod courses;
mod exam;
mod score;

pub(super) use chart::*;
pub(super) use counting::*;
pub(super) use courses::*;
pub(super) use exam::*;
pub(super) use score::*;
