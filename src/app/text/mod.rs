//! Text, in and out. This folder knows nothing of a game in play, and does no I/O.
//!
//! Out: a [`Line`] is text in [`Tone`]s, [`blocks`] lays lines out, and [`figures`], [`currency`] and [`json`] write
//! numbers, all for the reader's [`Locale`]. [`shell`] quotes the commands that `history` prints. In: [`typed`] reads
//! answers, bets and hands as people type them, with the help of [`crate::settings::typed`], which the library needs too.

mod blocks;
mod currency;
mod figures;
pub(crate) mod json;
mod line;
mod locale;
mod shell;
mod tone;
pub(crate) mod typed;
mod words;

pub(crate) use blocks::{banded, beside, flowed, table, width_of};
pub(crate) use currency::Currency;
pub(crate) use figures::{
    as_number, capitalised, fine_percent, percent, plural, rounded, signed, signed_count,
    signed_percent,
};
pub(crate) use line::Line;
pub(crate) use locale::Locale;
pub(crate) use shell::Shell;
pub(crate) use tone::{Paint, Tone};
