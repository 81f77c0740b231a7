//! The two rows that only a counter's chart has: `insurance,+3` and `system,ko,running`.

use super::index_mark::{CutAtCounts, read_count};
use super::{Record, words};
use crate::app::typed::answer::Answer;
use crate::language::Text;
use crate::maths::counting::{CountKind, CountMethod, IndexedCell, MovesFrom};
use crate::rule::Action;
use crate::settings::typed::fold;

pub(super) const INSURANCE_NAMES: [&str; 3] = ["insurance", "인슈어런스", "보험"];

pub(super) enum CounterRow {
    Insurance(IndexedCell),
    /// The count that the file's indices are meant for.
    Method(CountMethod),
}

impl CounterRow {
    /// `None` for any other row, such as one that only says never to insure.
    pub fn read(record: &Record) -> Result<Option<Self>, Text> {
        let text = fold(&record.text()).replace(['−', '–'], "-");
        if let Some(method) = text.strip_prefix("system") {
            return Ok(read_method(method).map(Self::Method));
        }
        let after_name = INSURANCE_NAMES
            .iter()
            .find_map(|name| text.strip_prefix(name));
        let Some(index) = after_name else {
            return Ok(None);
        };

        // Books write `3+` and `≥ +3` too.
        let index = index.trim_start_matches([' ', ':', '>', '=', '≥']);
        let index = index.trim_end_matches('+');
        match read_from_count(index).or_else(|| read_with_answers(index)) {
            Some(cell) => Ok(Some(Self::Insurance(cell))),
            None if is_a_number(index) => Err(words::bad_insurance(record.line, index)),
            None => Ok(None),
        }
    }
}

/// `hi-lo`, `ko running`, or `tags` and then ten of them.
fn read_method(text: &str) -> Option<CountMethod> {
    let (system, kind) = match text.strip_suffix("running") {
        Some(system) => (system, CountKind::Running),
        None => (text, CountKind::True),
    };
    let system = system.trim_start_matches([' ', ':']);
    let system = system.trim_start_matches("tags").parse().ok()?;
    Some(CountMethod { system, kind })
}

/// `+3`, which is to insure from there up.
fn read_from_count(text: &str) -> Option<IndexedCell> {
    let from = MovesFrom {
        count: read_count(text)?,
        moves: vec![Action::Insure],
    };
    Some(IndexedCell {
        lowest: vec![Action::Decline],
        changes: vec![from],
    })
}

/// `insure -2 decline`, for a system whose count falls as the tens gather.
fn read_with_answers(text: &str) -> Option<IndexedCell> {
    let CutAtCounts { words, counts } = CutAtCounts::new(text)?;
    let mut answers = words.iter().map(|word| match Answer::read(word) {
        Answer::Action(Action::Insure) | Answer::Yes => Some(vec![Action::Insure]),
        Answer::Action(Action::Decline) | Answer::No => Some(vec![Action::Decline]),
        _ => None,
    });
    let mut cell = IndexedCell::plain(answers.next()??);
    for (count, moves) in counts.into_iter().zip(answers) {
        let moves = moves?;
        cell.changes.push(MovesFrom { count, moves });
    }
    Some(cell)
}

/// With a decimal point or a decimal comma.
fn is_a_number(text: &str) -> bool {
    text.replace(',', ".").parse::<f64>().is_ok()
}
