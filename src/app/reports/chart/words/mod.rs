//! The words for a chart: its [`places`], the [`plays`] in them, and the [`captions`] around it.

mod captions;
mod places;
mod plays;

pub(crate) use captions::*;
pub(crate) use places::*;
pub(crate) use plays::*;
