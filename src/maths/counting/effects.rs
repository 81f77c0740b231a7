//! What each card is worth to the player, and how well a system's tags follow that.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;
use strum::EnumCount;

use super::System;
use super::best_tags::{RankGroup, best_tags};
use crate::maths::exact::{Unseen, solve};
use crate::maths::rule_table::RuleTable;
use crate::maths::{OddsError, Progress, threads};
use crate::model::{DeckPlan, Rank};
use crate::rule::{Referee, Rule};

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
    if !referee.limits().has_chips() || referee.deck().is_infinite() {
        return Err(OddsError::Uncountable);
    }
    Ok(referee)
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
        let deck = referee.deck();
        let table = RuleTable::new(&referee)?;
        let kinds = table.kinds();
        let decks_done = AtomicUsize::new(0);
        let return_on = |unseen: &Unseen| {
            let solved = solve(&table, unseen, |solver| solver.player_ev(&|_| {}))?;
            progress((decks_done.fetch_add(1, Relaxed) + 1) as f64 / (kinds.len() + 1) as f64);
            solved.exact()
        };
        let on_full_deck = return_on(&Unseen::full(deck))?;
        let without_one = threads::map(&kinds.iter().collect_vec(), |&kind| {
            let mut unseen = Unseen::full(deck);
            unseen.add_rank(kinds.sample(kind), -1.0);
            return_on(&unseen)
        });
        let mut effects = [0.0; Rank::COUNT];
        for rank in deck.ranks() {
            effects[rank as usize] = without_one[kinds.of(rank)]? - on_full_deck;
        }
        let by_points = deck.ranks().into_group_map_by(|&rank| referee.points(rank));
        Ok(Self {
            deck,
            effects,
            groups: by_points.into_values().sorted().collect(),
        })
    }

    /// What the player's return gains when one card of this rank is gone. 0 for a rank that the deck lacks.
    pub fn of(&self, rank: Rank) -> f64 {
        self.effects[rank as usize]
    }

    /// How closely the tags of `system` follow the effects, from −1 to 1.
    pub fn betting_correlation(&self, system: &System) -> f64 {
        let scale = system.scale(self.deck);
        let mut together = 0.0;
        let mut tags = 0.0;
        let mut effects = 0.0;
        for rank in self.deck.ranks() {
            together += scale.tag(rank) * self.centred(rank);
            tags += scale.tag(rank).powi(2);
            effects += self.centred(rank).powi(2);
        }
        if tags * effects > 0.0 {
            together / (tags * effects).sqrt()
        } else {
            0.0
        }
    }

    /// The balanced whole tags from −2 to 2, one for all ranks of equal points, with the highest
    /// betting correlation. Of two that differ only in scale, it is the smaller.
    pub fn best_system(&self) -> System {
        let group_of = |ranks: &Vec<Rank>| RankGroup {
            ranks: ranks.len() as i64,
            effect: ranks.iter().map(|&rank| self.centred(rank)).sum(),
        };
        let groups = self.groups.iter().map(group_of).collect_vec();
        let mut tags = [0; Rank::COUNT];
        for (ranks, tag) in self.groups.iter().zip(best_tags(&groups)) {
            for &rank in ranks {
                tags[rank as usize] = tag;
            }
        }
        // A missing 10 goes with the jacks, so that the tags can be written as the usual ten.
        if !self.deck.holds(Rank::Ten) {
            tags[Rank::Ten as usize] = tags[Rank::Jack as usize];
        }
        System::from_whole(|rank| tags[rank as usize])
    }

    /// The effect of `rank`, less the mean over the deck.
    fn centred(&self, rank: Rank) -> f64 {
        self.of(rank) - self.effects.iter().sum::<f64>() / self.deck.ranks().count() as f64
    }
}
