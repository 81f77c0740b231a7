//! A game solved across the counts of one system. That is the slow part of finding indices, and it
//! serves the true count and the running count alike.

use super::curves::Curves;
use super::effects::countable;
use super::index_finder::IndexFinder;
use super::levels::{CountOdds, Level};
use super::{CountKind, CountMethod, Index, Indices, System};
use crate::maths::exact::Unseen;
use crate::maths::rule_table::RuleTable;
use crate::maths::strategy::Chart;
use crate::maths::{OddsError, Progress, part_of};
use crate::model::DeckPlan;
use crate::rule::Rule;

/// Indices run to this true count either way, and further for larger tags than Hi-Lo's.
const INDEX_LIMIT: f64 = 10.0;
/// About the share of the work that goes on the chart. The rest is the game solved on other decks.
const CHART_SHARE: f64 = 0.1;

pub(crate) struct CountStudy {
    system: System,
    chart: Chart,
    curves: Curves,
    odds: CountOdds,
    index_limit: f64,
}

impl CountStudy {
    /// For a game with chips, a finite deck and exact odds.
    pub fn new(rule: &dyn Rule, system: System, progress: Progress<'_>) -> Result<Self, OddsError> {
        let referee = countable(rule)?;
        let deck = referee.deck();
        let table = RuleTable::new(&referee)?;
        let on_chart = part_of(progress, 0.0..CHART_SHARE);
        let chart = Chart::from_table(&referee, &table, &Unseen::full(deck), &on_chart)?;
        if let Some(caveat) = chart.caveat() {
            return Err(OddsError::NotExact(caveat));
        }

        let scale = system.scale(deck);
        if scale.size(deck) == 0.0 {
            return Err(OddsError::EvenTags);
        }
        let hi_lo = System::default().scale(DeckPlan::SINGLE);
        let times_hi_lo = scale.size(deck) / hi_lo.size(DeckPlan::SINGLE);
        let index_limit = (INDEX_LIMIT * times_hi_lo.max(1.0)).round();
        let on_curves = part_of(progress, CHART_SHARE..1.0);
        Ok(Self {
            system,
            curves: Curves::new(&table, &chart.layout, scale, index_limit, &on_curves)?,
            chart,
            odds: CountOdds::new(deck, system, times_hi_lo),
            index_limit,
        })
    }

    /// All of the indices, in this kind of count.
    pub fn indices(&self, kind: CountKind) -> Indices {
        let levels = self.levels(kind);
        let mut list = Vec::new();
        for (&subject, curves) in &self.curves.subjects {
            let finder = IndexFinder {
                subject,
                curves,
                chart: &self.chart,
                index_limit: self.index_limit,
                levels: &levels,
            };
            list.extend(finder.indices());
        }
        // Those of equal worth stay in the order of their names.
        list.sort_by_key(Index::to_string);
        list.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let method = CountMethod {
            system: self.system,
            kind,
        };
        Indices::of(self.chart.clone(), method, list)
    }

    /// The lowest running count from which the player has an edge, if there is one.
    #[cfg(feature = "cli")]
    pub fn key_count(&self) -> Option<i32> {
        let mut key_count = None;
        for level in self.levels(CountKind::Running).iter().rev() {
            if level.mean(|count| self.curves.player_ev(count)) <= 0.0 {
                break;
            }
            key_count = Some(level.count);
        }
        key_count
    }

    fn levels(&self, kind: CountKind) -> Vec<Level> {
        match kind {
            CountKind::True => {
                let furthest = 2 * self.index_limit as i32;
                self.odds.true_levels(-furthest..furthest)
            }
            CountKind::Running => self.odds.running_levels(),
        }
    }
}
