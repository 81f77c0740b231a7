//! How the counter of a plan plays the hands.

use crate::app::reports::IndexDifferences;
use crate::app::reports::chart::LEAST_WORTH_SHOWN;
use crate::maths::counting::{IndexedChart, Indices};

pub(crate) struct CounterPlay {
    pub chart: IndexedChart,
    pub number_of_indices: usize,
    /// The chart without the indices that are worth nothing, for the sheet.
    pub worth_learning: IndexedChart,
    /// How many indices that leaves out.
    pub number_worthless: usize,
    /// The file that it came from, if it isn't ours.
    pub file: Option<String>,
    /// Those of the file's indices that aren't ours.
    pub differences: Option<IndexDifferences>,
}

impl CounterPlay {
    /// With every index of `chart` on the sheet.
    pub fn of(chart: IndexedChart) -> Self {
        Self {
            number_of_indices: chart.number_of_indices(),
            worth_learning: chart.clone(),
            number_worthless: 0,
            chart,
            file: None,
            differences: None,
        }
    }

    pub fn of_ours(indices: Indices) -> Self {
        let number_of_indices = indices.iter().count();
        let worth_learning = indices.clone().worth_at_least(LEAST_WORTH_SHOWN);
        Self {
            number_of_indices,
            number_worthless: number_of_indices - worth_learning.iter().count(),
            worth_learning: worth_learning.on_chart,
            ..Self::of(indices.on_chart)
        }
    }
}
