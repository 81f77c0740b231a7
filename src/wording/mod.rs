//! The game's moves and errors in both languages, kept out of the game so that it reads easily.

mod action;
mod game_error;
mod rule_error;
