//! The program: the only layer that does I/O.

mod cli;
mod frontend;
mod records;
mod reports;
mod rulebook;
mod session;
mod system;
mod teach;
mod text;

pub use cli::run;
