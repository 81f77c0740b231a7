//! One line of a report: a label, and a figure in words.

use crate::app::text::{Line, Tone};

/// The columns that a label takes.
const LABEL_WIDTH: usize = 27;

pub(crate) struct Figure {
    pub label: String,
    pub value: String,
}

impl Figure {
    pub fn new(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            value: value.into(),
        }
    }

    pub fn line(&self) -> Line {
        let label = Line::plain(format!("  {} ", self.label));
        label.padded(LABEL_WIDTH).then(&self.value, Tone::Strong)
    }
}
