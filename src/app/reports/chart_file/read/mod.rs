//! Reading a chart as people publish one, or as a spreadsheet saves it.
//!
//! Take the line `A7,S,D`, under the line `Hand,2,3`:
//!
//! 1. [`record`] cuts each line into fields.
//! 2. [`scanner`] goes down the lines. The first is a [`heading`], and so the second is a
//!    [`table_row`], with a name and two cells.
//! 3. [`row_name`] reads `A7` as soft 18, with [`hands`], and with [`section`] for any word such as
//!    "soft". [`mark`] reads `D` as a double.
//! 4. [`plays`] notes what that comes to in this game: soft 18 against 3 is "double, else stand".
//! 5. [`own_chart`] puts those plays into a copy of our chart, and finds any that is missing.
//!
//! A counter's chart also has cells that are an [`index_mark`], and two [`counter_rows`].
//!
//! Each step asks [`game_facts`] what rows and columns the game has.
//!
//! What can't be understood is an error. What is understood but has no place is a warning.

mod counter_rows;
mod game_facts;
mod hands;
mod heading;
mod index_mark;
mod mark;
mod own_chart;
mod plays;
mod record;
mod row_name;
mod scanner;
mod section;
mod table_row;
#[cfg(test)]
mod tests;
mod warnings;
mod words;

use game_facts::GameFacts;
use heading::Heading;
pub(crate) use own_chart::OwnChart;
use record::Record;
use scanner::Scanner;
pub(crate) use warnings::Warnings;

use crate::language::Text;
use crate::maths::strategy::Chart;
use crate::rule::Referee;
use crate::settings::typed::fold;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// The chart in `text`, for the game that `ours` is the chart of. Whatever is left out of it is
/// added to `warnings`, even if the reading then fails.
pub(crate) fn read_chart(
    text: &str,
    ours: &Chart,
    referee: &Referee<'_>,
    warnings: &mut Warnings,
) -> Result<OwnChart, Text> {
    let game = GameFacts::new(ours, referee).map_err(|error| Text::of(&error))?;
    if game.columns().is_empty() {
        return empty_chart(text, ours);
    }
    let records = records_with_a_heading(text, &game)?;
    let plays = Scanner::new(&game, warnings).scan(&records)?;
    OwnChart::new(&plays, &game)
}

/// A game with no choices has an empty chart, whose file is one line of headings.
fn empty_chart(text: &str, ours: &Chart) -> Result<OwnChart, Text> {
    let is_only_the_headings = |separator| match &Record::all_in(text, separator)[..] {
        [row] => fold(&row.text()) == "section hand",
        _ => false,
    };
    if !SEPARATORS.into_iter().any(is_only_the_headings) {
        return Err(words::no_choices());
    }
    Ok(OwnChart::copy_of(ours))
}

/// The rows of `text`, cut at the first separator that makes one of them a heading.
fn records_with_a_heading(text: &str, game: &GameFacts<'_>) -> Result<Vec<Record>, Text> {
    for separator in SEPARATORS {
        let records = Record::all_in(text, separator);
        let mut headings = records.iter().filter_map(|row| Heading::read(row, game));
        if headings.any(|heading| heading.has_most_columns(game)) {
            return Ok(records);
        }
    }
    Err(words::no_heading(game.columns()))
}
