//! How a simulated player played the hands.

use serde_json::Value;

use super::words;
use crate::app::reports::{ChartFromFile, IndexDifferences, paragraph};
use crate::app::text::{Line, Locale};
use crate::maths::counting::{IndexedChart, Indices};

pub(crate) enum Play {
    Best,
    Chart,
    Dealer,
    /// Our chart with our indices.
    Indices(IndexPlay),
    File(Box<FilePlay>),
}

/// The indices that were played.
#[derive(Clone, Copy)]
pub(crate) struct IndexPlay {
    pub number: usize,
    pub has_insurance: bool,
}

/// A chart of the user's own.
pub(crate) struct FilePlay {
    pub chart: ChartFromFile,
    pub indices: Option<IndexPlay>,
    /// Those of its indices that aren't ours.
    pub differences: Option<IndexDifferences>,
}

impl Play {
    pub fn indices(&self) -> Option<IndexPlay> {
        match self {
            Self::Indices(indices) => Some(*indices),
            Self::File(file) => file.indices,
            Self::Best | Self::Chart | Self::Dealer => None,
        }
    }

    /// As `--strategy` takes it.
    pub(super) fn name(&self) -> &str {
        match self {
            Self::Best => "best",
            Self::Chart | Self::Indices(_) => "chart",
            Self::Dealer => "dealer",
            Self::File(file) => &file.chart.file,
        }
    }

    /// The name for people.
    pub(super) fn label(&self, locale: Locale) -> String {
        match self {
            Self::Best => locale.say(&words::BEST),
            Self::Chart | Self::Indices(_) => locale.say(&words::CHART),
            Self::Dealer => locale.say(&words::DEALER),
            Self::File(file) => file.chart.file.clone(),
        }
    }

    pub(super) fn story(&self, locale: Locale) -> String {
        match self {
            Self::Best => locale.say(&words::MADE_THE_BEST_MOVE),
            Self::Chart => locale.say(&words::FOLLOWED_THE_CHART),
            Self::Dealer => locale.say(&words::DREW_AS_THE_DEALER),
            Self::Indices(indices) => words::followed_indices(locale, None, *indices),
            Self::File(file) => file.story(locale),
        }
    }
}

impl IndexPlay {
    pub fn of_ours(indices: &Indices) -> Self {
        Self {
            number: indices.iter().count(),
            has_insurance: indices.on_chart.ever_insures(),
        }
    }

    /// `None` if the file's `chart` has no index.
    pub fn of_file(chart: &IndexedChart) -> Option<Self> {
        if chart.cells.is_empty() {
            return None;
        }
        Some(Self {
            number: chart.number_of_indices(),
            has_insurance: chart.ever_insures(),
        })
    }
}

impl FilePlay {
    /// Where it isn't our chart: first in its indices, and then in its other cells.
    pub(super) fn lines(&self, locale: Locale) -> Vec<Line> {
        let mut lines = Vec::new();
        if let Some(differences) = &self.differences {
            lines.push(Line::default());
            lines.extend(differences.lines(locale));
            lines.extend(paragraph(locale.say(&words::NOW_THE_OTHER_CELLS)));
        }
        lines.extend(self.chart.lines(locale));
        lines
    }

    /// Adds its fields to a report's JSON.
    pub(super) fn add_json(&self, object: &mut Value) {
        self.chart.add_json(object);
        if let Some(differences) = &self.differences {
            object["index_differences"] = differences.json();
        }
    }

    /// The cost leaves out any indices, so it is told only of a file that has none.
    fn story(&self, locale: Locale) -> String {
        let file = &self.chart.file;
        if let Some(indices) = self.indices {
            return words::followed_indices(locale, Some(file), indices);
        }
        let play = words::followed_file(locale, file);
        let cost = self.chart.cost_in_words(locale);
        format!("{play} {cost}")
    }
}
