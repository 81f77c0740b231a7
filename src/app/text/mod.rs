//! Text for a terminal: lines in tones, blocks of lines, figures, and words for a shell.

mod blocks;
mod currency;
mod figures;
pub(crate) mod json;
mod line;
mod locale;
mod shell;
mod tone;
pub(crate) mod typed;

pub(crate) use blocks::{banded, beside, flowed, side_by_side, table, width_of};
pub(crate) use currency::Currency;
pub(crate) use figures::{
    as_number, capitalised, percent, plural, rounded, signed, signed_count, signed_percent,
};
pub(crate) use line::Line;
pub(crate) use locale::Locale;
pub(crate) use shell::Shell;
pub(crate) use tone::{Paint, Tone};
