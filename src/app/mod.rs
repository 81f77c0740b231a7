//! The program: the only layer that does I/O.
//!
//! [`cli`] turns arguments into a command. A [`session`] runs the game and keeps a [`scene`] of what
//! can be seen. It tells a [`frontend`] the news and asks it each question, so the [`screen`],
//! [`plain`] mode and a [`bot`] all play the same game in the same [`words`]. Other commands print a
//! [`report`].

mod bot;
mod chart_file;
mod cli;
mod coach;
mod facts;
mod frontend;
mod guest;
mod json;
mod lesson;
mod listed_rule;
mod plain;
mod profile;
mod report;
mod rule_card;
mod scene;
mod screen;
mod session;
mod system;
mod text;
mod train;
mod typed;
mod wait_error;
mod words;

pub use cli::run;
