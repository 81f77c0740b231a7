//! Three games without chips. Each says only how it differs from its base.

mod race;
mod showdown;
mod simple;

pub use race::Race;
pub use showdown::Showdown;
pub use simple::Simple;
