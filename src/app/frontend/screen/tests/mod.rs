//! Real sessions on the real screen, in a window that presses keys from a script.

mod felt;
mod keys;
mod pages;
mod player;
mod teaching;

use player::{ASCII, ENGLISH, KOREAN, Player, SEVEN};
