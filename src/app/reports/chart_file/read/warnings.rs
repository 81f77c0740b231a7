//! The parts of a file that were left out of its chart.

use super::words;
use crate::language::Text;

/// A column of notes would otherwise bring one for every row.
const MOST_SHOWN: usize = 20;

#[derive(Default)]
pub(crate) struct Warnings {
    shown: Vec<Text>,
    not_shown: usize,
}

impl Warnings {
    pub(super) fn add(&mut self, warning: Text) {
        if self.shown.len() < MOST_SHOWN {
            self.shown.push(warning);
        } else {
            self.not_shown += 1;
        }
    }

    /// Each warning, and then how many more there were, if any.
    pub fn into_sentences(mut self) -> Vec<Text> {
        if self.not_shown > 0 {
            self.shown.push(words::more_warnings(self.not_shown));
        }
        self.shown
    }
}
