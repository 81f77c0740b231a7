//! Text, in and out. This folder knows nothing of a table or a terminal.
//!
//! Out: a [`Line`] is text in [`Tone`]s, [`blocks`] lays lines out, and [`figures`] and [`json`] write
//! numbers, all for the reader's [`Locale`]. In: [`typed`] reads answers, bets and hands as people
//! type them.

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
    as_number, capitalised, percent, plural, rounded, signed, signed_count, signed_percent,
};
pub(crate) use line::Line;
pub(crate) use locale::Locale;
pub(crate) use shell::Shell;
pub(crate) use tone::{Paint, Tone};
