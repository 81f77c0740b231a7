//! The words for a [`count`], for a counter's bets and seat at the [`table`], and for the
//! [`sections`] of what `count` prints.

mod count;
mod sections;
mod table;

pub(crate) use count::*;
pub(crate) use sections::*;
pub(crate) use table::*;
