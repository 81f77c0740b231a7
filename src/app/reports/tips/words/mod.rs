//! The words for the tips: the [`sentence`] of each one, with its [`lists`], and the [`captions`] around them.

mod captions;
mod lists;
mod sentence;

pub(crate) use captions::*;
pub(crate) use sentence::tip;
