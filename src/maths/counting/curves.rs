//! What each cell's moves are worth across the true counts.
//!
//! The whole game is solved on the average deck for each of a few counts. The hand and the up card
//! then leave that deck, so each cell is placed at the count of the cards that remain.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Scale;
use crate::maths::exact::{Following, MoveValues, Start, Unseen, analyse};
use crate::maths::strategy::{Column, Layout, Row, Sheet, TypicalHands};
use crate::maths::tables::{Composition, Stop};
use crate::maths::{OddsError, Progress, threads};
use crate::rule::{Action, Actions, Referee};

/// The decks on each side of 0 that span the range of the indices. Values are nearly straight in
/// the count, so more would move no index.
const DECKS_A_SIDE: f64 = 5.0;

/// A cell of the chart, or insurance if `None`.
pub(super) type Subject = Option<(Row, Column)>;

/// One subject on one deck.
#[derive(Default)]
struct Sample {
    vote: TypicalHands,
    /// How often its hands come in best play, by the moves that they have.
    often: FxHashMap<Actions, f64>,
}

/// One subject across the decks, from the lowest count up.
pub(super) struct Curve(Vec<Sample>);

impl Curve {
    /// The lowest and highest counts that were seen.
    pub fn span(&self) -> (f64, f64) {
        (count_of(&self.0[0]), count_of(&self.0[self.0.len() - 1]))
    }

    /// What each move is worth at `count`.
    pub fn values(&self, count: f64) -> MoveValues {
        let (low, high, part) = self.around(count);
        let value = |sample: &Sample, action| {
            Some(sample.vote.values.iter().find(|known| known.0 == action)?.1 / sample.vote.chance)
        };
        let between = |&(action, _): &(Action, f64)| {
            Some((
                action,
                (1.0 - part) * value(low, action)? + part * value(high, action)?,
            ))
        };
        low.vote.values.iter().filter_map(between).collect()
    }

    /// How often hands whose moves `fit` come at `count`.
    pub fn often(&self, count: f64, fit: impl Fn(Actions) -> bool) -> f64 {
        let (low, high, part) = self.around(count);
        let often = |sample: &Sample| {
            sample
                .often
                .iter()
                .filter(|(actions, _)| fit(**actions))
                .map(|(_, chance)| chance)
                .sum::<f64>()
        };
        ((1.0 - part) * often(low) + part * often(high)).max(0.0)
    }

    /// The nearest two samples, and how far `count` is from the first to the second.
    fn around(&self, count: f64) -> (&Sample, &Sample, f64) {
        let above = self
            .0
            .partition_point(|sample| count_of(sample) < count)
            .clamp(1, self.0.len() - 1);
        let (low, high) = (&self.0[above - 1], &self.0[above]);
        (
            low,
            high,
            (count - count_of(low)) / (count_of(high) - count_of(low)),
        )
    }
}

fn count_of(sample: &Sample) -> f64 {
    sample.vote.figure / sample.vote.chance
}

/// The curve of every subject, for true counts of up to `reach` either way.
pub(super) fn survey(
    referee: &Referee<'_>,
    scale: Scale,
    reach: f64,
    progress: Progress<'_>,
) -> Result<FxHashMap<Subject, Curve>, OddsError> {
    // The hand and the up card move the count too, by more on a smaller deck.
    let by_the_hand = 3.0 * f64::from(scale.furthest()) / referee.deck().size() as f64;
    let step = reach / DECKS_A_SIDE;
    let steps = ((reach + by_the_hand + 0.5) / step)
        .ceil()
        .min(2.0 * DECKS_A_SIDE) as i32;
    let (counts, done) = (
        (-steps..=steps)
            .map(|index| step * f64::from(index))
            .collect_vec(),
        AtomicUsize::new(0),
    );
    let decks = threads::map(&counts, |&count| {
        let samples = sample_deck(referee, scale, &average_deck(referee, scale, count));
        progress((done.fetch_add(1, Relaxed) + 1) as f64 / counts.len() as f64);
        samples
    });
    let mut curves: FxHashMap<Subject, Curve> = FxHashMap::default();
    for deck in decks {
        for (subject, sample) in deck?
            .into_iter()
            .filter(|(_, sample)| sample.vote.chance > 0.0)
        {
            let samples = &mut curves.entry(subject).or_insert(Curve(Vec::new())).0;
            // Once a rank has run out, the count can go no further.
            if samples
                .last()
                .is_none_or(|last| count_of(last) + 1e-6 < count_of(&sample))
            {
                samples.push(sample);
            }
        }
    }
    curves.retain(|_, curve| curve.0.len() > 1);
    Ok(curves)
}

/// The deck that has this true count on average: each rank is off in proportion to its tag.
fn average_deck(referee: &Referee<'_>, scale: Scale, count: f64) -> Unseen {
    let (mut unseen, tilt) = (
        Unseen::full(referee.deck()),
        count / (52.0 * scale.size(referee.deck()).powi(2)),
    );
    referee
        .deck()
        .ranks()
        .for_each(|rank| unseen.add_rank(rank, -tilt * scale.tag(rank) * unseen.of_rank(rank)));
    unseen
}

fn sample_deck(
    referee: &Referee<'_>,
    scale: Scale,
    unseen: &Unseen,
) -> Result<FxHashMap<Subject, Sample>, OddsError> {
    let running: f64 = referee
        .deck()
        .ranks()
        .map(|rank| -scale.tag(rank) * unseen.of_rank(rank))
        .sum();
    let (samples, _) = analyse(referee, unseen, |analysis| {
        let (layout, mut samples) = (Layout::new(analysis.tables), FxHashMap::default());
        let mean_tag = |kind| {
            let tags = referee
                .deck()
                .ranks()
                .filter(|&rank| layout.kinds.of(rank) == kind)
                .map(|rank| scale.tag(rank))
                .collect_vec();
            tags.iter().sum::<f64>() / tags.len() as f64
        };
        let tags = layout.kinds.iter().map(mean_tag).collect_vec();
        let count_after = |gone: Composition| {
            let seen: f64 = tags
                .iter()
                .zip(gone.counts())
                .map(|(tag, count)| tag * f64::from(count))
                .sum();
            52.0 * (running + seen) / (unseen.total() - f64::from(gone.size()))
        };
        analysis.each_start(|start| sample_start(&layout, start, count_after, &mut samples))?;
        Ok(samples)
    })?;
    Ok(samples)
}

fn sample_start(
    layout: &Layout,
    start: &mut Start<'_, '_, '_>,
    count_after: impl Fn(Composition) -> f64,
    samples: &mut FxHashMap<Subject, Sample>,
) -> Result<(), Stop> {
    for (gone, chance, value) in start.insurances()? {
        let Sample { vote, often } = samples.entry(None).or_default();
        let so_far = vote.values.last().map_or(0.0, |&(_, sum)| sum);
        vote.values = [
            (Action::Decline, 0.0),
            (Action::Insure, so_far + chance * value),
        ]
        .into_iter()
        .collect();
        (vote.chance, vote.figure) = (
            vote.chance + chance,
            vote.figure + chance * count_after(gone),
        );
        *often
            .entry(Actions::of(&[Action::Insure, Action::Decline]))
            .or_default() += chance;
    }
    let column = layout.column(start.dealer());
    for decision in start
        .decisions(Following::Hits)
        .filter(|decision| decision.chance > 0.0)
    {
        for row in layout.rows(decision.hand) {
            samples.entry(Some((row, column))).or_default().vote.add(
                row,
                &decision,
                count_after(decision.gone),
            );
        }
    }
    for decision in start
        .decisions(Following::BestPlay)
        .filter(|decision| decision.chance > 0.0)
    {
        let moves = decision
            .ranking
            .iter()
            .map(|&(action, _)| action)
            .collect_vec();
        let actions =
            Actions::of(&moves).with_if(Action::Surrender, decision.early_surrender.is_some());
        let is_main = Sheet::of(decision.hand, decision.spot.free) == Sheet::MAIN;
        // A pair that is split never comes to its total's row.
        for row in layout
            .rows(decision.hand)
            .filter(|row| is_main && (matches!(row, Row::Pair(_)) || moves[0] != Action::Split))
        {
            *samples
                .entry(Some((row, column)))
                .or_default()
                .often
                .entry(actions)
                .or_default() += decision.chance;
        }
    }
    Ok(())
}
