//! The chart with its indices: the strategy of a counter.

use itertools::Itertools;

use super::curves::{Curve, Subject, survey};
use super::effects::countable;
use super::{Count, Index, System};
use crate::game::Turn;
use crate::maths::Choice;
use crate::maths::strategy::{AsFixed, Chart, FixedStrategy, Needs, Row, Sheet, Strategy};
use crate::maths::{OddsError, Progress};
use crate::model::DeckPlan;
use crate::rule::{Action, Offer, Rule};

/// Indices run this far either way from 0, and further for larger tags than Hi-Lo's.
const REACH: f64 = 10.0;
/// The bets that indices are ranked on: from each Hi-Lo true count, these units.
const RAMP: [(f64, f64); 4] = [(1.0, 2.0), (2.0, 4.0), (3.0, 8.0), (4.0, 12.0)];
/// The penetration that indices are ranked on, for a game that is shuffled before every round.
const USUAL_PENETRATION: f64 = 0.75;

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
    pub(crate) chart: Chart,
    pub(crate) system: System,
    list: Vec<Index>,
}

impl Indices {
    /// Works out all of them, for a game with chips, a finite deck and exact odds.
    pub fn new(rule: &dyn Rule, system: System) -> Result<Self, OddsError> {
        Self::showing_progress(rule, system, &|_| {})
    }

    pub(crate) fn showing_progress(
        rule: &dyn Rule,
        system: System,
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        let (referee, chart) = (countable(rule)?, Chart::new(rule)?);
        let (deck, scale) = (referee.deck(), system.scale(referee.deck()));
        let size = scale.size(deck)
            / System::default()
                .scale(DeckPlan::SINGLE)
                .size(DeckPlan::SINGLE);
        chart
            .caveat()
            .map(OddsError::NotExact)
            .or((size == 0.0).then_some(OddsError::EvenTags))
            .map_or(Ok(()), Err)?;
        let reach = (REACH * size.max(1.0)).round();
        let stakes = stakes_by_count(deck, scale.size(deck), size, reach as i32);
        let curves = survey(&referee, scale, reach, progress)?;
        let all = curves
            .iter()
            .flat_map(|(&subject, curve)| indices_of(&chart, subject, curve, reach, &stakes));
        let list = all
            .sorted_by_key(Index::to_string)
            .sorted_by(|a, b| b.worth.total_cmp(&a.worth))
            .collect();
        Ok(Self {
            chart,
            system,
            list,
        })
    }

    /// Just this many of the most valuable.
    #[must_use]
    pub fn top(mut self, most: usize) -> Self {
        self.list.truncate(most);
        self
    }

    /// The indices, most valuable first.
    pub fn iter(&self) -> impl Iterator<Item = &Index> {
        self.list.iter()
    }

    fn action(&self, subject: Subject, without_surrender: bool, true_count: i32) -> Option<Action> {
        let index = self
            .iter()
            .find(|index| index.cell == subject && index.without_surrender == without_surrender);
        index.map(|index| index.action(true_count))
    }

    /// The moves for a choice from the best down. A split or a surrender that is due comes first.
    fn ranking(&self, choice: &Choice<'_>, true_count: i32) -> Vec<Action> {
        let usual = self.chart.ranking_for(choice);
        let Some((Sheet::MAIN, cell)) = self.chart.cell_for(choice) else {
            return usual.to_vec();
        };
        if self.chart.exception_for(cell, choice).is_some() {
            return usual.to_vec();
        }
        let at = |row, without_surrender| {
            self.action(Some((row, cell.column())), without_surrender, true_count)
        };
        let as_pair = matches!(cell.row(), Row::Pair(_))
            .then(|| at(cell.row(), false).unwrap_or(cell.best()));
        let (total, chart_surrenders) = (
            Row::by_total(choice.hand),
            usual
                .first()
                .copied()
                .filter(|&best| best == Action::Surrender),
        );
        let ranking = [
            as_pair.filter(|action| matches!(action, Action::Split | Action::Surrender)),
            as_pair
                .and(at(cell.row(), true).or(cell.otherwise()))
                .filter(|&action| action == Action::Split),
            at(total, false).or(chart_surrenders),
            at(total, true),
            as_pair,
        ];
        ranking
            .into_iter()
            .flatten()
            .chain(usual.iter().copied())
            .collect()
    }
}

/// The index of one subject, and a second for the hands that can't surrender if the first is about that.
fn indices_of(
    chart: &Chart,
    subject: Subject,
    curve: &Curve,
    reach: f64,
    stakes: &[(i32, f64)],
) -> Vec<Index> {
    let cell = subject.and_then(|(row, column)| chart.cell(row, column));
    let ranking = cell.map_or(&[Action::Decline][..], |cell| &cell.ranking);
    let first = Index::find(subject, curve, false, reach);
    let surrenders = first.map_or(ranking[0] == Action::Surrender, |index| {
        index.involves(Action::Surrender)
    });
    let second = surrenders
        .then(|| Index::find(subject, curve, true, reach))
        .flatten();
    // A pair that is never split goes by its total.
    let is_own = |index: &Index| {
        !matches!(subject, Some((Row::Pair(_), _))) || index.involves(Action::Split)
    };
    let valued = |index: Index| {
        let usual = ranking
            .iter()
            .find(|&&action| !(index.without_surrender && action == Action::Surrender));
        usual.map(|&usual| index.valued(curve, usual, stakes))
    };
    first
        .into_iter()
        .chain(second)
        .filter(is_own)
        .filter_map(valued)
        .collect()
}

/// The units bet at each true count in 100 rounds. At any depth the count is close to normal.
fn stakes_by_count(deck: DeckPlan, tag_size: f64, ramp_scale: f64, reach: i32) -> Vec<(i32, f64)> {
    let cards = deck.size() as f64;
    let dealt = (cards
        * if deck.has_memory() {
            deck.penetration()
        } else {
            USUAL_PENETRATION
        })
    .ceil()
    .max(4.0) as usize;
    // A decision comes after three cards at least.
    let spread_at = |seen: usize| {
        52.0 * tag_size * (seen as f64 / ((cards - seen as f64).max(1.0) * (cards - 1.0))).sqrt()
    };
    let density = |count: f64, spread: f64| {
        (-0.5 * (count / spread).powi(2)).exp() / (spread * std::f64::consts::TAU.sqrt())
    };
    let stake = |count: i32| {
        let middle = f64::from(count) + 0.5;
        let share = (3..dealt)
            .map(|seen| density(middle, spread_at(seen)))
            .sum::<f64>()
            / (dealt - 3) as f64;
        let units = RAMP
            .iter()
            .rfind(|&&(from, _)| middle >= from * ramp_scale)
            .map_or(1.0, |&(_, units)| units);
        (count, 100.0 * share * units)
    };
    (-2 * reach..2 * reach).map(stake).collect()
}

impl FixedStrategy for Indices {
    fn pick(&self, choice: &Choice<'_>, true_count: i32) -> Action {
        match choice.offer {
            Some(Offer::Insurance) => self
                .action(None, false, true_count)
                .unwrap_or(Action::Decline),
            Some(_) if self.ranking(choice, true_count).first() == Some(&Action::Surrender) => {
                Action::Surrender
            }
            Some(_) => Action::Decline,
            None => choice.first_legal(&self.ranking(choice, true_count)),
        }
    }

    fn needs(&self) -> Needs {
        let counts = self.iter().map(|index| index.count).minmax().into_option();
        Needs {
            counts: counts.map(|(lowest, highest)| crate::maths::strategy::CountRange {
                system: self.system,
                counts: lowest - 1..=highest,
            }),
            ..self.chart.needs()
        }
    }
}

impl Strategy for Indices {
    fn choose(&self, turn: &Turn<'_>, count: &Count) -> Action {
        self.pick(&Choice::of(turn), count.whole_true_count(&self.system))
    }

    fn as_fixed(&self) -> Option<AsFixed<'_>> {
        Some(AsFixed(self))
    }
}
