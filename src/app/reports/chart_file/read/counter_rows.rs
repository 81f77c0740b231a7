//! The two rows that only a counter's chart has: `insurance,+3` and `system,ko running`.

use super::index_mark::{CutAtCounts, read_count};
use super::{Record, words};
use crate::app::text::typed::answer::Answer;
use crate::language::Text;
use crate::maths::counting::{CountKind, CountMethod, IndexedCell, MovesFrom};
use crate::rule::Action;
use crate::settings::typed::fold;

pub(super) const INSURANCE_NAMES: [&str; 3] = ["insurance", "인슈어런스", "보험"];

pub(super) enum CounterRow {
    Insurance(IndexedCell),
    /// The count that the file's indices are meant for.
    Method(CountMethod),
    /// A row that is named `system`, and has this text, which is no system.
    UnknownSystem(String),
}

impl CounterRow {
    /// `None` for any other row, such as one that only says never to insure.
    pub fn read(record: &Record) -> Result<Option<Self>, Text> {
        let text = fold(&record.text()).replace(['−', '–'], "-");
        if let Some(method) = text.strip_prefix("system") {
            return Ok(Self::about_the_system(record, method));
        }
        let after_name = INSURANCE_NAMES
            .iter()
            .find_map(|name| text.strip_prefix(name));
        let Some(index) = after_name else {
            return Ok(None);
        };

        let index = without_words_for_from(index);
        if let Some(cell) = read_from_count(index).or_else(|| read_with_answers(index)) {
            return Ok(Some(Self::Insurance(cell)));
        }
        // "Insurance pays 2:1" is a remark. But a number after the name alone was meant as an index.
        let is_name = |field: &String| INSURANCE_NAMES.contains(&fold(field).as_str());
        let has_number = index.contains(|letter: char| letter.is_ascii_digit());
        if record.fields.iter().any(is_name) && has_number && !index.contains(':') {
            return Err(words::bad_insurance(record.line, index));
        }
        Ok(None)
    }

    /// `None` for a title such as "System of play", whose first field isn't the name alone.
    fn about_the_system(record: &Record, after_name: &str) -> Option<Self> {
        if let Some(method) = read_method(after_name) {
            return Some(Self::Method(method));
        }
        let has_the_name = record.fields.iter().any(|field| fold(field) == "system");
        if !has_the_name || after_name.is_empty() {
            return None;
        }
        Some(Self::UnknownSystem(after_name.trim().to_owned()))
    }
}

/// Books write `3+`, `≥ +3` and `TC +3 or more` too.
fn without_words_for_from(index: &str) -> &str {
    let mut index = index.trim_start_matches([' ', ':']);
    for before in ["tc", "from", ">=", "≥"] {
        index = index.trim_start_matches(before).trim_start();
    }
    for after in ["or more", "or higher", "이상", "+"] {
        index = index.trim_end_matches(after).trim_end();
    }
    index
}

/// `hi-lo`, `ko running`, or `tags` and then ten of them.
fn read_method(text: &str) -> Option<CountMethod> {
    let text = text.replace(['(', ')'], "");
    let (system, kind) = match text.strip_suffix("running") {
        Some(system) => (system, CountKind::Running),
        None => (text.as_str(), CountKind::True),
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
    let mut cell = IndexedCell::plain(vec![read_answer(&words[0])?]);
    for (count, word) in counts.into_iter().zip(&words[1..]) {
        let moves = vec![read_answer(word)?];
        cell.changes.push(MovesFrom { count, moves });
    }
    Some(cell)
}

fn read_answer(word: &str) -> Option<Action> {
    match Answer::read(word) {
        Answer::Action(Action::Insure) | Answer::Yes => Some(Action::Insure),
        Answer::Action(Action::Decline) | Answer::No => Some(Action::Decline),
        _ => None,
    }
}
