//! Going down a file's rows. A heading or a section holds for the rows below it, until the next one.

use super::counter_rows::{CounterRow, INSURANCE_NAMES};
use super::hands::RowRange;
use super::mark::Mark;
use super::plays::{Plays, Said};
use super::row_name::RowName;
use super::section::{Section, Shape};
use super::table_row::{FileCell, TableRow};
use super::{GameFacts, Heading, Record, Warnings, words};
use crate::language::Text;
use crate::maths::counting::{CountMethod, IndexedCell};
use crate::maths::strategy::Row;
use crate::model::Rank;
use crate::rule::Action;
use crate::settings::typed::fold;

pub(super) struct Scanner<'a> {
    game: &'a GameFacts<'a>,
    warnings: &'a mut Warnings,
    section: Section,
    plays: Plays,
}

enum RowKind {
    Heading(Heading),
    Section(Section),
    Counter(CounterRow),
    /// Words that add nothing: "Dealer's up card" over a heading, or "H = Hit" in a legend.
    Caption,
    /// A row of cells, or a remark.
    Other,
}

impl<'a> Scanner<'a> {
    pub fn new(game: &'a GameFacts<'a>, warnings: &'a mut Warnings) -> Self {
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
            match self.kind_of(record, records.get(place + 1))? {
                RowKind::Heading(new) => {
                    self.start_table(record, &new)?;
                    heading = Some(new);
                }
                RowKind::Section(section) => self.enter(section),
                RowKind::Counter(CounterRow::Insurance(index)) => {
                    self.note_insurance(index, record.line)?
                }
                RowKind::Counter(CounterRow::Method(method)) => {
                    self.note_method(method, record.line)?
                }
                RowKind::Counter(CounterRow::UnknownSystem(system)) => {
                    self.warnings
                        .add(words::unknown_system(record.line, &system));
                }
                RowKind::Caption => {}
                RowKind::Other => match &heading {
                    Some(heading) => self.read_row(record, heading)?,
                    None => self.pass_over_title(record),
                },
            }
        }
        Ok(self.plays)
    }

    fn kind_of(&self, record: &Record, next: Option<&Record>) -> Result<RowKind, Text> {
        let kind = if let Some(row) = CounterRow::read(record)? {
            RowKind::Counter(row)
        } else if let Some(heading) = Heading::read(record, self.game) {
            RowKind::Heading(heading)
        } else if let Some(section) = Section::read_row(record) {
            RowKind::Section(section)
        } else if is_our_legend(&record.text()) || (self.is_prose(record) && self.is_heading(next))
        {
            RowKind::Caption
        } else {
            RowKind::Other
        };
        Ok(kind)
    }

    fn note_insurance(&mut self, index: IndexedCell, line: usize) -> Result<(), Text> {
        if !self.game.has_insurance {
            self.warnings.add(words::no_insurance(line));
            return Ok(());
        }
        say_once(&mut self.plays.insurance, index, line)
    }

    fn note_method(&mut self, method: CountMethod, line: usize) -> Result<(), Text> {
        say_once(&mut self.plays.method, method, line)
    }

    fn is_heading(&self, record: Option<&Record>) -> bool {
        record.is_some_and(|record| Heading::read(record, self.game).is_some())
    }

    /// Whether no field of `record` is a move or a hand.
    fn is_prose(&self, record: &Record) -> bool {
        count_marks(record) == 0 && !record.fields.iter().any(|field| self.is_a_name(field))
    }

    fn is_a_name(&self, text: &str) -> bool {
        RowName::read(text, self.section, self.game).is_some()
    }

    fn start_table(&mut self, record: &Record, heading: &Heading) -> Result<(), Text> {
        if heading.starts_over() {
            return Err(words::headings_twice(record.line));
        }
        if let Some(section) = Section::read_title(&heading.corner) {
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

    /// Anything may stand above the first heading. A title may mention a move, as "late surrender"
    /// does, but one with a move for most columns is a row that has gone astray.
    fn pass_over_title(&mut self, record: &Record) {
        if self.game.is_most_columns(count_marks(record)) {
            self.warnings.add(words::above_the_heading(record.line));
        }
    }

    fn read_row(&mut self, record: &Record, heading: &Heading) -> Result<(), Text> {
        let mut row = TableRow::new(record, heading);
        if let Some(joined) = row.with_name_joined()
            && self.is_a_name(joined.hand_field())
        {
            row = joined;
        }

        if let Some(name) = self.read_name(&row) {
            self.note_cells(&row, name)
        } else if is_remark(&row) {
            self.warnings.add(words::remark(row.line(), &record.text()));
            Ok(())
        } else if row.hand_field().is_empty() {
            Err(words::no_name(row.line()))
        } else if fold(&row.name()).contains(" with ") {
            Err(words::unknown_exception(row.line(), &row.name()))
        } else if self.section.shape == Some(Shape::Pairs) {
            Err(words::unknown_pair(row.line(), &row.name()))
        } else {
            Err(words::unknown_name(row.line(), &row.name()))
        }
    }

    /// A name is one field, or a section and then a hand. A merged cell names its section only once.
    fn read_name(&mut self, row: &TableRow<'_>) -> Option<RowName> {
        if let Some(section) = Section::read_title(row.section_field()) {
            self.enter(section);
            RowName::read(row.hand_field(), self.section, self.game)
        } else {
            // Each card may have a column of its own.
            let cards = format!("{},{}", row.section_field(), row.hand_field());
            RowName::read(&cards, self.section, self.game)
        }
    }

    fn note_cells(&mut self, row: &TableRow<'_>, name: RowName) -> Result<(), Text> {
        if let Some(field) = row.stray() {
            self.warnings.add(words::stray(row.line(), field));
        }

        let cells = row.cells();
        let name = with_aces_as_meant(name, &cells);
        let labels = name.labels(self.game);
        if labels.is_empty() && !self.goes_without_saying(name, &cells) {
            self.warnings
                .add(words::no_such_hand(row.line(), &row.name()));
        }

        // "Late surrender" may be the title of a whole chart, whose rows are then like any others.
        let is_about_surrender = name.section.is_about_surrender() && !has_every_move(row);
        for label in labels {
            for cell in &cells {
                if is_about_surrender {
                    self.plays.add_about_surrender(label, cell, self.game)?;
                } else {
                    self.plays.add(label, cell, self.game)?;
                }
            }
        }
        Ok(())
    }

    /// Whether nothing is lost with a row that our chart lacks: it is empty, or it stands on 21.
    fn goes_without_saying(&self, name: RowName, cells: &[FileCell<'_>]) -> bool {
        let stands = |cell: &FileCell<'_>| cell.is(|mark| mark.is_just(Action::Stand));
        cells.is_empty() || (self.game.is_on_target(name.hands.first) && cells.iter().all(stands))
    }
}

/// Notes `what` a row says, unless an earlier one said otherwise.
fn say_once<T: PartialEq>(said: &mut Option<Said<T>>, what: T, line: usize) -> Result<(), Text> {
    if let Some(earlier) = said
        && earlier.what != what
    {
        return Err(words::said_twice(line, earlier.line));
    }
    *said = Some(Said { what, line });
    Ok(())
}

fn count_marks(record: &Record) -> usize {
    let marks = record.fields.iter().filter_map(|field| Mark::read(field));
    marks.count()
}

/// Whether `text` explains a code, and gives it the meaning that we do: "Dh = double, else hit".
fn is_our_legend(text: &str) -> bool {
    let between = [' ', '=', ':'];
    let Some((code, meaning)) = text.split_once(between) else {
        return false;
    };
    let meaning = meaning.trim_start_matches(between);
    // A row that has lost its name, `H H H`, explains nothing.
    let is_explanation = !meaning.starts_with(&format!("{code} ")) && meaning != code;
    let mark = Mark::read(code);
    is_explanation && mark.is_some() && mark == Mark::read(meaning)
}

/// Whether a row that names no hand can be left out. If it has moves in it, the name is more likely
/// a slip.
fn is_remark(row: &TableRow<'_>) -> bool {
    let name = fold(&row.name());
    let is_legend = Mark::read(&name).is_some() && !row.is_full();
    let has_moves = row.cells().iter().any(|cell| cell.mark.is_some());
    !has_moves || is_legend || INSURANCE_NAMES.contains(&name.as_str())
}

/// Whether a row says what to do against every card, and not only whether to surrender.
fn has_every_move(row: &TableRow<'_>) -> bool {
    let is_other_move = |cell: &FileCell<'_>| cell.is(|mark| mark.about_surrender().is_none());
    row.is_full() && row.cells().iter().any(is_other_move)
}

/// Among the soft totals, a row for `A,A` that never speaks of splitting is the row for soft 12.
fn with_aces_as_meant(mut name: RowName, cells: &[FileCell<'_>]) -> RowName {
    let is_soft = name.section.shape == Some(Shape::Soft);
    let splits = cells.iter().any(|cell| cell.is(Mark::is_about_splitting));
    if is_soft && name.hands.first == Row::Pair(Rank::Ace) && !splits {
        name.hands = RowRange::of_row(Row::Soft(12));
    }
    name
}
