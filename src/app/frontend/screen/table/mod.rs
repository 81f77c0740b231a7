//! The table beneath the layers. It only draws, and takes no keys.
//!
//! ```text
//! header   Blackjack · vegas                     Round 3 · 212 cards to the shuffle
//! felt                  the dealer, the printed rules, the hands, the seats
//! log      You hit.
//! footer   whatever the layers have drawn
//! ```
//!
//! The [`TableView`] shares the rows among the [`header`], the [`felt`] and the [`log`]. The felt's [`layout`]
//! says how large the [`cards`] can be, and [`hands`] draws each hand with its [`chips`].

mod cards;
mod chips;
mod felt;
mod hands;
mod header;
mod layout;
mod log;
mod view;

pub(super) use log::Weight;
pub(super) use view::TableView;

use super::words;
