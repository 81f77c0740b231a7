//! What each cell's moves are worth across the true counts.
//!
//! The whole game is solved on the average deck for each of a few counts. The hand and the up card
//! then leave that deck, so each cell is placed at the count of the cards that remain. Between
//! those points, its values are taken to be straight lines.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Scale;
use super::average_deck::{AverageDeck, Point, Subject};
use crate::maths::exact::MoveValues;
use crate::maths::rule_table::RuleTable;
use crate::maths::strategy::Layout;
use crate::maths::{OddsError, Progress, threads};
use crate::model::DeckPlan;
use crate::rule::Actions;

/// The decks on each side of 0 that span the range of the indices. Values are nearly straight in
/// the count, so more would move no index.
const SAMPLES_EACH_SIDE: f64 = 5.0;
/// The cards that are face up at a hand's first decision.
const CARDS_SHOWN: f64 = 3.0;
/// Points whose counts differ by less than this are at the same count.
const SAME_COUNT: f64 = 1e-6;

/// One subject across the decks: two points or more, from the lowest count up.
#[derive(Default)]
pub(super) struct Curve(Vec<Point>);

/// A count between two neighbouring points, or past the last two.
struct Between<'c> {
    low: &'c Point,
    high: &'c Point,
    /// How far it is from the one to the other.
    part: f64,
}

impl Between<'_> {
    fn mix(&self, low: f64, high: f64) -> f64 {
        (1.0 - self.part) * low + self.part * high
    }
}

impl Curve {
    pub fn lowest_count(&self) -> f64 {
        self.0[0].count
    }

    pub fn highest_count(&self) -> f64 {
        self.0[self.0.len() - 1].count
    }

    /// What each move is worth at `count`.
    pub fn values(&self, count: f64) -> MoveValues {
        let between = self.between(count);
        let mixed =
            |(action, low)| Some((action, between.mix(low, between.high.values.of(action)?)));
        between.low.values.iter().filter_map(mixed).collect()
    }

    /// How often hands whose moves `fit` come at `count`.
    pub fn chance(&self, count: f64, fit: impl Fn(Actions) -> bool) -> f64 {
        let between = self.between(count);
        between
            .mix(between.low.chance(&fit), between.high.chance(&fit))
            .max(0.0)
    }

    fn between(&self, count: f64) -> Between<'_> {
        let above = self.0.partition_point(|point| point.count < count);
        let above = above.clamp(1, self.0.len() - 1);
        let low = &self.0[above - 1];
        let high = &self.0[above];
        let part = (count - low.count) / (high.count - low.count);
        Between { low, high, part }
    }
}

/// The curve of every subject, for true counts of up to `index_limit` either way.
pub(super) fn curves(
    table: &RuleTable,
    layout: &Layout,
    scale: Scale,
    index_limit: f64,
    progress: Progress<'_>,
) -> Result<FxHashMap<Subject, Curve>, OddsError> {
    let counts = counts_to_solve(table.deck(), scale, index_limit);
    let done = AtomicUsize::new(0);
    let decks = threads::map(&counts, |&count| {
        let points = AverageDeck::new(table, scale, count).points(layout);
        progress((done.fetch_add(1, Relaxed) + 1) as f64 / counts.len() as f64);
        points
    });
    let mut curves: FxHashMap<Subject, Curve> = FxHashMap::default();
    for points in decks {
        for (subject, point) in points? {
            let curve = curves.entry(subject).or_default();
            // Once a rank has run out, the count can go no further.
            if curve.0.is_empty() || point.count > curve.highest_count() + SAME_COUNT {
                curve.0.push(point);
            }
        }
    }
    curves.retain(|_, curve| curve.0.len() > 1);
    Ok(curves)
}

/// Evenly spaced counts, which go far enough past `index_limit` for every cell to have a point there.
fn counts_to_solve(deck: DeckPlan, scale: Scale, index_limit: f64) -> Vec<f64> {
    // The hand and the up card move the count too, by more on a smaller deck. And a count of up
    // to half past the limit is still rounded to it.
    let by_the_hand = CARDS_SHOWN * f64::from(scale.furthest()) / deck.size() as f64;
    let furthest = index_limit + by_the_hand + 0.5;
    let step = index_limit / SAMPLES_EACH_SIDE;
    // On a tiny deck that would be without end, and each is a whole game to solve.
    let steps_each_side = (furthest / step).ceil().min(2.0 * SAMPLES_EACH_SIDE) as i32;
    (-steps_each_side..=steps_each_side)
        .map(|steps| step * f64::from(steps))
        .collect_vec()
}
