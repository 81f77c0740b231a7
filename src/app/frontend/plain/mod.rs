//! The game line by line, for any terminal or pipe.
//!
//! [`dialogue`] puts a question and reads its answer. With that, [`table`] is the front end for a
//! game or a lesson, and [`classroom`] for a drill.

mod classroom;
mod dialogue;
mod table;

pub(super) use dialogue::Plain;
