//! Going down a file's rows. A heading or a section holds for the rows below it, until the next one.

use super::hands::Hands;
use super::mark::Mark;
use super::plays::{Address, Plays, Written};
use super::row_name::RowName;
use super::section::{Section, Shape};
use super::{Game, Heading, Record, Warnings, words};
use crate::language::Text;
use crate::maths::strategy::{Column, Row};
use crate::model::Rank;
use crate::rule::Action;

pub(super) struct Scanner<'a> {
    game: &'a Game<'a>,
    warnings: &'a mut Warnings,
    section: Section,
    plays: Plays,
}

/// A field that isn't empty, under one of our columns.
struct Filled<'a> {
    column: Column,
    text: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(game: &'a Game<'a>, warnings: &'a mut Warnings) -> Self {
        Self {
            game,
            warnings,
            section: Section::default(),
            plays: Plays::default(),
        }
    }

    pub fn scan(mut self, records: &[Record]) -> Result<Plays, Text> {
        let mut heading = None;
        for (place, record) in records.iter().enumerate() {
            if let Some(new) = Heading::read(record, self.game) {
                self.start_table(record, &new)?;
                heading = Some(new);
            } else if let Some(section) = Section::read(&record.text()) {
                self.enter(section);
            } else if let Some(heading) = &heading {
                if !self.is_title(record, records.get(place + 1)) {
                    self.read_row(record, heading)?;
                }
            } else if count_marks(record) > self.game.columns().len() / 2 {
                self.warnings.add(words::above_the_heading(record.line));
            }
        }
        Ok(self.plays)
    }

    fn start_table(&mut self, record: &Record, heading: &Heading) -> Result<(), Text> {
        if heading.starts_over() {
            return Err(words::tables_side_by_side(record.line));
        }
        if let Some(section) = Section::read(&heading.corner) {
            self.enter(section);
        }
        Ok(())
    }

    /// Words such as "Your hand" say nothing, and leave the section as it is.
    fn enter(&mut self, section: Section) {
        if !section.says_nothing() {
            self.section = section;
        }
    }

    /// Whether `record` is only some words over a new heading, such as "Dealer's up card".
    fn is_title(&self, record: &Record, next: Option<&Record>) -> bool {
        count_marks(record) == 0
            && next.is_some_and(|next| Heading::read(next, self.game).is_some())
    }

    fn read_row(&mut self, record: &Record, heading: &Heading) -> Result<(), Text> {
        let record = &self.with_name_in_one_field(record, heading);
        let cells = filled_cells(record, heading);
        let Some(name) = self.read_name(record, heading) else {
            return self.pass_over_remark(record, heading, &cells);
        };
        self.warn_of_strays(record, heading);

        let name = with_aces_as_meant(name, &cells);
        let labels = name.labels(self.game);
        if labels.is_empty() && !self.goes_without_saying(name, &cells) {
            let name = name_in(record, heading);
            self.warnings.add(words::no_such_hand(record.line, &name));
        }
        for label in labels {
            for &Filled { column, text } in &cells {
                let cell = Written {
                    line: record.line,
                    text,
                    is_about_surrender: name.section.is_about_surrender(),
                };
                self.plays
                    .add(Address { label, column }, &cell, self.game)?;
            }
        }
        Ok(())
    }

    /// Mends a row whose name has a comma and no quotes, so that `A,7` has become two fields.
    fn with_name_in_one_field(&self, record: &Record, heading: &Heading) -> Record {
        let mut mended = record.clone();
        let start = heading.first_cell - 1;
        let is_no_cell = |field: &&String| !field.is_empty() && Mark::read(field).is_none();
        let after_name = record.fields.iter().skip(heading.first_cell);
        let extra = after_name.take_while(is_no_cell).count();

        let is_too_long = record.fields.len() >= heading.first_cell + extra + heading.width();
        if extra > 0 && is_too_long {
            let name = record.fields[start..=start + extra].join(",");
            if RowName::read(&name, self.section, self.game).is_some() {
                mended.fields.splice(start..=start + extra, [name]);
            }
        }
        mended
    }

    /// A name is one field, or a section and then a hand. A merged cell names its section only once.
    fn read_name(&mut self, record: &Record, heading: &Heading) -> Option<RowName> {
        let [section, hand] = name_fields(record, heading);
        if let Some(section) = Section::read(section) {
            self.enter(section);
            RowName::read(hand, self.section, self.game)
        } else {
            // Each card may have a column of its own.
            RowName::read(&format!("{section},{hand}"), self.section, self.game)
        }
    }

    /// A row that names no hand is a remark, or a line of a legend such as `H,Hit`. But if it has
    /// moves in it, the name must be a slip.
    fn pass_over_remark(
        &mut self,
        record: &Record,
        heading: &Heading,
        cells: &[Filled<'_>],
    ) -> Result<(), Text> {
        let name = name_in(record, heading);
        let is_legend = Mark::read(&name).is_some() && cells.len() < heading.width();
        let has_moves = cells.iter().any(|cell| Mark::read(cell.text).is_some());
        if has_moves && !is_legend {
            return Err(words::unknown_name(record.line, &name));
        }
        self.warnings
            .add(words::remark(record.line, &record.text()));
        Ok(())
    }

    /// Warns of the first field that is neither a cell nor part of the row's name.
    fn warn_of_strays(&mut self, record: &Record, heading: &Heading) {
        let name_places = heading.first_cell.saturating_sub(2)..heading.first_cell;
        for (place, field) in record.fields.iter().enumerate() {
            let has_a_use = name_places.contains(&place) || heading.column_at(place).is_some();
            if !has_a_use && !field.is_empty() {
                self.warnings.add(words::stray(record.line, field));
                return;
            }
        }
    }

    /// Whether nothing is lost with a row that our chart lacks: it is empty, or it stands on 21.
    fn goes_without_saying(&self, name: RowName, cells: &[Filled<'_>]) -> bool {
        let stands = |cell: &Filled<'_>| {
            Mark::read(cell.text).is_some_and(|mark| mark.is_just(Action::Stand))
        };
        cells.is_empty() || (self.game.is_on_target(name.hands.first) && cells.iter().all(stands))
    }
}

fn count_marks(record: &Record) -> usize {
    let marks = record.fields.iter().filter_map(|field| Mark::read(field));
    marks.count()
}

fn filled_cells<'r>(record: &'r Record, heading: &Heading) -> Vec<Filled<'r>> {
    let mut cells = Vec::new();
    for (place, text) in record.fields.iter().enumerate() {
        match heading.column_at(place) {
            Some(column) if !text.is_empty() => cells.push(Filled { column, text }),
            _ => {}
        }
    }
    cells
}

/// The two fields before the cells. The first is empty in a table that has only one.
fn name_fields<'r>(record: &'r Record, heading: &Heading) -> [&'r str; 2] {
    let hand = record.field(heading.first_cell - 1);
    match heading.first_cell.checked_sub(2) {
        Some(place) => [record.field(place), hand],
        None => ["", hand],
    }
}

fn name_in(record: &Record, heading: &Heading) -> String {
    name_fields(record, heading).join(" ").trim().to_owned()
}

/// Among the soft totals, a row for `A,A` that never speaks of splitting is the row for soft 12.
fn with_aces_as_meant(mut name: RowName, cells: &[Filled<'_>]) -> RowName {
    let splits =
        |cell: &Filled<'_>| Mark::read(cell.text).is_some_and(|mark| mark.is_about_splitting());
    let is_soft = name.section.shape == Some(Shape::Soft);
    if is_soft && name.hands.first == Row::Pair(Rank::Ace) && !cells.iter().any(splits) {
        name.hands = Hands::of_row(Row::Soft(12));
    }
    name
}
