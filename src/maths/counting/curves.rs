//! What each cell's moves are worth across the true counts.
//!
//! The whole game is solved on the average deck for each of a few counts. The hand and the up card
//! then leave that deck, so each cell is placed at the count of the cards that remain. Between
//! those points, its values are taken to be straight lines.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Scale;
use super::Subject;
use super::average_deck::AverageDeck;
use super::deck_values::{HandSort, SubjectValues};
use crate::maths::exact::MoveValues;
use crate::maths::rule_table::RuleTable;
use crate::maths::strategy::{Layout, TypicalHands};
use crate::maths::{OddsError, Progress, threads};
use crate::model::DeckPlan;
use crate::rule::Action;

/// The decks on each side of 0 that span the range of the indices. Values are nearly straight in
/// the count, so more would move no index.
const SAMPLES_EACH_SIDE: f64 = 5.0;
/// The cards that are face up at a hand's first decision.
const CARDS_SHOWN: f64 = 3.0;
/// Points whose counts differ by less than this are at the same count.
const SAME_COUNT: f64 = 1e-6;

/// The game across the decks.
pub(super) struct Curves {
    pub subjects: FxHashMap<Subject, SubjectCurves>,
    /// From the lowest count up.
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the program asks for it")
    )]
    returns: Vec<Return>,
}

#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "only the program asks for it")
)]
struct Return {
    count: f64,
    player_ev: f64,
}

/// One subject across the decks.
pub(super) struct SubjectCurves {
    /// That of the hands which speak for it on a chart.
    pub typical: Curve,
    on_each_deck: Vec<SubjectValues>,
}

/// Some of a subject's hands across the decks: two points or more, from the lowest count up.
pub(super) struct Curve(Vec<Point>);

/// Those hands on one deck.
struct Point {
    /// The mean true count once their cards are dealt.
    count: f64,
    values: MoveValues,
    /// How often they come.
    chance: f64,
}

/// A count between two neighbouring points, or past the last two.
struct Between<'c, P> {
    low: &'c P,
    high: &'c P,
    /// How far it is from the one to the other.
    part: f64,
}

impl<'c, P> Between<'c, P> {
    /// Where `count` lies among two `points` or more, which go from the lowest count up.
    fn new(points: &'c [P], count_of: fn(&P) -> f64, count: f64) -> Self {
        let above = points.partition_point(|point| count_of(point) < count);
        let above = above.clamp(1, points.len() - 1);
        let low = &points[above - 1];
        let high = &points[above];
        let part = (count - count_of(low)) / (count_of(high) - count_of(low));
        Self { low, high, part }
    }

    fn mix(&self, low: f64, high: f64) -> f64 {
        (1.0 - self.part) * low + self.part * high
    }
}

impl Point {
    fn of(hands: &TypicalHands) -> Self {
        Self {
            count: hands.mean_count(),
            values: hands.mean_values(),
            chance: hands.chance(),
        }
    }
}

impl SubjectCurves {
    fn new(on_each_deck: Vec<SubjectValues>) -> Option<Self> {
        let points = on_each_deck.iter().map(|deck| Point::of(&deck.typical));
        Some(Self {
            typical: Curve::through(points)?,
            on_each_deck,
        })
    }

    /// The curve of all the hands whose sorts `fit`. Where none comes up, the typical ones stand in.
    pub fn of_hands(&self, fit: impl Fn(HandSort) -> bool) -> Option<Curve> {
        let point_on = |deck: &SubjectValues| {
            let hands = deck.hands(&fit);
            if hands.is_empty() {
                Point {
                    chance: 0.0,
                    ..Point::of(&deck.typical)
                }
            } else {
                Point::of(&hands)
            }
        };
        Curve::through(self.on_each_deck.iter().map(point_on))
    }
}

impl Curve {
    /// `None` unless the `points` have two counts or more.
    fn through(points: impl Iterator<Item = Point>) -> Option<Self> {
        let mut curve = Self(Vec::new());
        for point in points {
            // Once a rank has run out, the count can go no further.
            if curve.0.is_empty() || point.count > curve.highest_count() + SAME_COUNT {
                curve.0.push(point);
            }
        }
        (curve.0.len() > 1).then_some(curve)
    }

    pub fn lowest_count(&self) -> f64 {
        self.0[0].count
    }

    pub fn highest_count(&self) -> f64 {
        self.0[self.0.len() - 1].count
    }

    /// What each move is worth at `count`.
    pub fn values(&self, count: f64) -> MoveValues {
        let between = self.between(count);
        let mut values = MoveValues::default();
        for (action, low) in between.low.values.iter() {
            if let Some(high) = between.high.values.of(action) {
                values = values.with(action, between.mix(low, high));
            }
        }
        values
    }

    /// What `action` gains over `other` at `count`, or 0 if the hands lack either move.
    pub fn gain(&self, count: f64, action: Action, other: Action) -> f64 {
        let values = self.values(count);
        match (values.of(action), values.of(other)) {
            (Some(value), Some(other_value)) => value - other_value,
            _ => 0.0,
        }
    }

    /// How often the hands come at `count`.
    pub fn chance(&self, count: f64) -> f64 {
        let between = self.between(count);
        between
            .mix(between.low.chance, between.high.chance)
            .max(0.0)
    }

    fn between(&self, count: f64) -> Between<'_, Point> {
        Between::new(&self.0, |point| point.count, count)
    }
}

impl Curves {
    /// Solves the game for true counts of up to `index_limit` either way.
    pub fn new(
        table: &RuleTable,
        layout: &Layout,
        scale: Scale,
        index_limit: f64,
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        let counts = counts_to_solve(table.deck(), scale, index_limit);
        let done = AtomicUsize::new(0);
        let decks = threads::map(&counts, |&count| {
            let values = AverageDeck::new(table, scale, count).values(layout);
            progress((done.fetch_add(1, Relaxed) + 1) as f64 / counts.len() as f64);
            values
        });

        let mut returns = Vec::new();
        let mut by_subject: FxHashMap<Subject, Vec<SubjectValues>> = FxHashMap::default();
        for (count, deck) in counts.into_iter().zip(decks) {
            let deck = deck?;
            returns.push(Return {
                count,
                player_ev: deck.player_ev,
            });
            for (subject, values) in deck.subjects {
                by_subject.entry(subject).or_default().push(values);
            }
        }
        let mut subjects = FxHashMap::default();
        for (subject, on_each_deck) in by_subject {
            if let Some(curves) = SubjectCurves::new(on_each_deck) {
                subjects.insert(subject, curves);
            }
        }
        Ok(Self { subjects, returns })
    }

    /// The return under best play of a round that begins at this true count.
    #[cfg(feature = "cli")]
    pub fn player_ev(&self, count: f64) -> f64 {
        let between = Between::new(&self.returns, |point| point.count, count);
        between.mix(between.low.player_ev, between.high.player_ev)
    }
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
