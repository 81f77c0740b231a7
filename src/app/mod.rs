//! The program: the only layer that does I/O. Start with [`session`].
//!
//! Each folder uses only those after it here. `docs/design.md` follows a key press through them.
//!
//! | Folder | Its job |
//! |---|---|
//! | [`cli`] | Reads the arguments, and runs one command. |
//! | [`frontend`] | Shows the news and answers the questions: the screen, plain mode, JSON and a replay's script. |
//! | [`teach`] | The coach, the lesson and the drills. |
//! | [`records`] | Saved players. |
//! | [`session`] | Runs the rounds: asks a front end, and tells listeners. |
//! | [`reports`] | Odds, charts, counts and plans, as text and JSON. |
//! | [`rulebook`] | What is known of a rule: its card, its glossary, its chart and its side bets. |
//! | [`system`] | The terminal, files, signals and threads. |
//! | [`text`] | Lines, tables and figures, and reading what people type. |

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
