//! Reading a chart as people publish one, or as a spreadsheet saves it. There are three steps:
//!
//! 1. [`record`] cuts the text into rows of fields.
//! 2. [`scanner`] goes down the rows and notes what each cell says, in [`plays`]. It asks
//!    [`heading`] which column a field is in, [`section`] and [`hands`] which hands a row is about,
//!    and [`mark`] what a cell's letters mean.
//! 3. [`own_chart`] puts those plays into a copy of our chart, and finds any that is missing.
//!
//! What can't be understood is an error. What is understood but has no place is a warning.

mod game;
mod hands;
mod heading;
mod mark;
mod own_chart;
mod plays;
mod record;
mod row_name;
mod scanner;
mod section;
#[cfg(test)]
mod tests;
mod warnings;
mod words;

use game::Game;
use heading::Heading;
pub(crate) use own_chart::OwnChart;
use record::Record;
use scanner::Scanner;
pub(crate) use warnings::Warnings;

use crate::language::Text;
use crate::maths::strategy::Chart;
use crate::rule::Referee;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// The chart in `text`, for the game that `ours` is the chart of. Whatever is left out of it is
/// added to `warnings`, even if the reading then fails.
pub(crate) fn read_chart(
    text: &str,
    ours: &Chart,
    referee: &Referee<'_>,
    warnings: &mut Warnings,
) -> Result<OwnChart, Text> {
    let game = Game::new(ours, referee);
    let records = records_with_a_heading(text, &game)?;
    let plays = Scanner::new(&game, warnings).scan(&records)?;
    OwnChart::new(&plays, &game)
}

/// The rows of `text`, cut at the first separator that makes one of them a heading.
fn records_with_a_heading(text: &str, game: &Game<'_>) -> Result<Vec<Record>, Text> {
    for separator in SEPARATORS {
        let records = Record::all_in(text, separator);
        if records.iter().any(|row| Heading::read(row, game).is_some()) {
            return Ok(records);
        }
    }
    Err(words::no_heading(game.columns()))
}
