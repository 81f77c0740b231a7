//! The library, through its public API alone.

mod app_folders;
mod counting;
mod enumeration;
mod every_order;
mod exercises;
mod first_cards;
mod late_side_bets;
mod layers;
mod liberties;
mod odds;
mod overrides;
mod properties;
mod random;
mod release;
mod replays;
mod rounds;
mod runaways;
mod settings;
mod short_hands;
mod simulation;
mod splits;
mod support;
mod tables;
mod tweaks;
mod variants;

// The built-in games are compiled here too, and find the public API under `crate`.
use blackjack::*;
