//! What each card is worth to the player, and how well a system's tags follow that.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;
use strum::EnumCount;

use super::System;
use crate::maths::exact::{Unseen, analyse};
use crate::maths::{OddsError, Progress, threads};
use crate::model::{DeckPlan, Rank};
use crate::rule::{Referee, Rule};

/// The tags that [`Effects::best_system`] chooses from. Larger ones are too hard to add up at a table.
const EASY_TAGS: std::ops::RangeInclusive<i64> = -2..=2;

/// The effects of removal of a rule: how its odds change when one card leaves the full deck.
///
/// ```
/// use blackjack::{Classic, Effects, Rank, System};
///
/// let effects = Effects::new(&Classic)?;
/// assert!(effects.of(Rank::Five) > 0.0 && effects.of(Rank::Ace) < 0.0);
/// assert!(effects.betting_correlation(&System::default()) > 0.95);
/// # Ok::<(), blackjack::OddsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Effects {
    deck: DeckPlan,
    effects: [f64; Rank::COUNT],
    /// The deck's ranks, in groups of equal points.
    groups: Vec<Vec<Rank>>,
}

/// A referee for `rule`, if its cards can be counted.
pub(super) fn countable(rule: &dyn Rule) -> Result<Referee<'_>, OddsError> {
    let referee = Referee::new(rule)?;
    (referee.limits().has_chips() && !referee.deck().is_infinite())
        .then_some(referee)
        .ok_or(OddsError::Uncountable)
}

impl Effects {
    /// Works them out, for a game with chips, a finite deck and exact odds.
    pub fn new(rule: &dyn Rule) -> Result<Self, OddsError> {
        Self::showing_progress(rule, &|_| {})
    }

    pub(crate) fn showing_progress(
        rule: &dyn Rule,
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        let referee = countable(rule)?;
        let (deck, full) = (referee.deck(), Unseen::full(referee.deck()));
        let exact = |unseen: &Unseen| match analyse(&referee, unseen, |a| {
            Ok((a.player_ev(&|_| {})?, a.tables.kinds.clone()))
        })? {
            (result, None) => Ok(result),
            (_, Some(caveat)) => Err(OddsError::NotExact(caveat)),
        };
        let ((player_ev, kinds), done) = (exact(&full)?, AtomicUsize::new(1));
        let without = |&kind: &usize| {
            let mut unseen = full.clone();
            unseen.add_rank(kinds.sample(kind), -1.0);
            let result = exact(&unseen);
            progress((done.fetch_add(1, Relaxed) + 1) as f64 / (kinds.len() + 1) as f64);
            result.map(|(ev, _)| ev - player_ev)
        };
        let by_kind: Vec<f64> = threads::map(&kinds.iter().collect_vec(), without)
            .into_iter()
            .try_collect()?;
        let mut effects = [0.0; Rank::COUNT];
        deck.ranks()
            .for_each(|rank| effects[rank as usize] = by_kind[kinds.of(rank)]);
        let groups = deck
            .ranks()
            .into_group_map_by(|&rank| referee.points(rank))
            .into_values()
            .sorted()
            .collect();
        Ok(Self {
            deck,
            effects,
            groups,
        })
    }

    /// What the player's return gains when one card of this rank is gone. 0 for a rank that the deck lacks.
    pub fn of(&self, rank: Rank) -> f64 {
        self.effects[rank as usize]
    }

    /// How closely the tags of `system` follow the effects, from −1 to 1.
    pub fn betting_correlation(&self, system: &System) -> f64 {
        let (scale, ranks) = (system.scale(self.deck), || self.deck.ranks());
        let together: f64 = ranks()
            .map(|rank| scale.tag(rank) * self.centred(rank))
            .sum();
        let tags: f64 = ranks().map(|rank| scale.tag(rank).powi(2)).sum();
        let effects: f64 = ranks().map(|rank| self.centred(rank).powi(2)).sum();
        if tags * effects > 0.0 {
            together / (tags * effects).sqrt()
        } else {
            0.0
        }
    }

    /// The balanced whole tags from −2 to 2, one for all ranks of equal points, with the highest
    /// betting correlation. Of two that differ only in scale, it is the smaller.
    pub fn best_system(&self) -> System {
        // Among tags with the same sum and sum of squares, only those that follow the effects best can win.
        let mut best = BTreeMap::from([((0, 0), (0.0, Vec::new()))]);
        for group in &self.groups {
            let (ranks, effect) = (
                group.len() as i64,
                group.iter().map(|&rank| self.centred(rank)).sum::<f64>(),
            );
            for (((squares, sum), (fit, tags)), tag) in std::mem::take(&mut best)
                .into_iter()
                .cartesian_product(EASY_TAGS)
            {
                let longer = (fit + tag as f64 * effect, [tags, vec![tag]].concat());
                let known = best
                    .entry((squares + ranks * tag * tag, sum + ranks * tag))
                    .or_insert_with(|| longer.clone());
                if longer.0 > known.0 {
                    *known = longer;
                }
            }
        }
        let balanced = best
            .into_iter()
            .filter(|&((squares, sum), _)| sum == 0 && squares > 0);
        let scored =
            balanced.map(|((squares, _), (fit, tags))| (fit / (squares as f64).sqrt(), tags));
        // The smaller tags come first, and only a real gain displaces them.
        let tags = scored
            .reduce(|best, next| if next.0 > best.0 + 1e-14 { next } else { best })
            .unwrap_or_default()
            .1;
        let tag = |rank| {
            self.groups
                .iter()
                .zip(&tags)
                .find(|(group, _)| group.contains(&rank))
                .map(|(_, &tag)| tag)
        };
        // A missing 10 goes with the jacks, so that the tags can be written as the usual ten.
        System::from_whole(|rank| {
            tag(rank)
                .or(tag(Rank::Jack).filter(|_| rank == Rank::Ten))
                .unwrap_or(0)
        })
    }

    fn centred(&self, rank: Rank) -> f64 {
        self.of(rank) - self.effects.iter().sum::<f64>() / self.deck.ranks().count() as f64
    }
}
