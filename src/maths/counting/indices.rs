//! A rule's indices, as a list and as the strategy of a counter.

use super::index_writer::indexed_cells;
use super::{Count, CountMethod, CountStudy, Index, IndexedChart, System};
use crate::game::Turn;
use crate::maths::strategy::{AsFixed, Chart, Strategy};
use crate::maths::{OddsError, Progress};
use crate::rule::{Action, Rule};

/// A rule's indices for one system, most valuable first. It is also a [`Strategy`], which plays the
/// chart with them.
///
/// ```
/// use blackjack::{Classic, Indices, System};
///
/// let indices = Indices::new(&Classic, System::default())?.top(18);
/// assert!(indices.iter().any(|index| index.to_string() == "insurance"));
/// # Ok::<(), blackjack::OddsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Indices {
    list: Vec<Index>,
    /// The chart with those of the list written into it.
    pub(crate) on_chart: IndexedChart,
}

impl Indices {
    /// As many as most counters learn.
    #[cfg(feature = "cli")]
    pub(crate) const USUAL_NUMBER: usize = 18;

    /// Works out all of them, for a game with chips, a finite deck and exact odds.
    pub fn new(rule: &dyn Rule, system: System) -> Result<Self, OddsError> {
        Self::showing_progress(rule, CountMethod::true_count(system), &|_| {})
    }

    pub(crate) fn showing_progress(
        rule: &dyn Rule,
        method: CountMethod,
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        Ok(CountStudy::new(rule, method.system, progress)?.indices(method.kind))
    }

    pub(super) fn of(chart: Chart, method: CountMethod, list: Vec<Index>) -> Self {
        let on_chart = IndexedChart {
            cells: indexed_cells(&chart, &list),
            chart,
            method,
        };
        Self { list, on_chart }
    }

    /// Just this many of the most valuable.
    #[must_use]
    pub fn top(mut self, most: usize) -> Self {
        self.list.truncate(most);
        Self::of(self.on_chart.chart, self.on_chart.method, self.list)
    }

    /// Just those that are worth this much or more.
    #[cfg(feature = "cli")]
    pub(crate) fn worth_at_least(self, worth: f64) -> Self {
        let enough = self.iter().filter(|index| index.worth >= worth).count();
        self.top(enough)
    }

    /// The indices, most valuable first.
    pub fn iter(&self) -> impl Iterator<Item = &Index> {
        self.list.iter()
    }
}

impl Strategy for Indices {
    fn choose(&self, turn: &Turn<'_>, count: &Count) -> Action {
        self.on_chart.choose(turn, count)
    }

    fn as_fixed(&self) -> Option<AsFixed<'_>> {
        self.on_chart.as_fixed()
    }
}
