//! Card counting for any rule. Only the tags of the named systems are typed in.
//!
//! `docs/counting.md` explains the terms and the method.

mod count;
mod curves;
mod effects;
mod index;
mod indices;
mod system;

pub use count::Count;
pub use effects::Effects;
pub use index::Index;
pub use indices::Indices;
pub(crate) use system::Scale;
pub use system::{System, SystemError};
