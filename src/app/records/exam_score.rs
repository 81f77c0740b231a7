//! What a record keeps of an exam for counters.

use serde::{Deserialize, Serialize};

/// This is part of the saved players' format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExamScore {
    pub rounds: u32,
    pub bets: Marks,
    pub moves: Marks,
    pub counts: Marks,
    /// What all of the errors cost, in units for each 100 rounds.
    pub cost: f64,
}

/// So many right, of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Marks {
    pub right: u32,
    pub of: u32,
}

impl Marks {
    pub fn note(&mut self, is_right: bool) {
        self.of += 1;
        self.right += u32::from(is_right);
    }
}
