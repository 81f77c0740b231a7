//! What each card is worth to the player, and how well a system's tags follow that.

use itertools::Itertools;
use strum::EnumCount;

use super::System;
use super::best_tags::{RankGroup, best_tags};
use super::rank_effects::RankEffects;
use super::removals::Removals;
use crate::maths::exact::{Unseen, solve};
use crate::maths::rule_table::RuleTable;
use crate::maths::{OddsError, Progress};
use crate::model::{DeckPlan, Rank};
use crate::rule::{Limits, Referee, Rule};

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
    on_return: RankEffects,
    /// The deck's ranks, in groups of equal points.
    groups: Vec<Vec<Rank>>,
}

/// A referee for `rule`, if its cards can be counted.
pub(super) fn countable(rule: &dyn Rule) -> Result<Referee<'_>, OddsError> {
    let referee = Referee::new(rule)?;
    check_countable(referee.limits(), referee.deck())?;
    Ok(referee)
}

/// Effects of removal, and the indices that follow from them, need chips and a finite deck.
pub(crate) fn check_countable(limits: Limits, deck: DeckPlan) -> Result<(), OddsError> {
    if !limits.has_chips() || deck.is_infinite() {
        return Err(OddsError::Uncountable);
    }
    Ok(())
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
        Self::measured_by(rule, progress, |table, unseen| {
            solve(table, unseen, |solver| solver.player_ev(&|_| {}))?.exact()
        })
    }

    /// An estimate, in which no card of a round changes the next. It is many times quicker, and
    /// close enough to tell whether a system fits a game.
    #[cfg(feature = "cli")]
    pub(crate) fn rough(rule: &dyn Rule) -> Result<Self, OddsError> {
        Self::measured_by(rule, &|_| {}, crate::maths::exact::rough_player_ev)
    }

    /// The effects on the return, as `player_ev` works that out for a deck.
    fn measured_by(
        rule: &dyn Rule,
        progress: Progress<'_>,
        player_ev: fn(&RuleTable, &Unseen) -> Result<f64, OddsError>,
    ) -> Result<Self, OddsError> {
        let referee = countable(rule)?;
        let table = RuleTable::new(&referee)?;
        let returns = Removals::new(&table, progress, |unseen| player_ev(&table, unseen))?;
        let on_return = RankEffects::on(referee.deck(), &returns, |&player_ev| player_ev);
        Ok(Self::from_ranks(&referee, on_return))
    }

    pub(super) fn from_ranks(referee: &Referee<'_>, on_return: RankEffects) -> Self {
        let ranks = referee.deck().ranks();
        let by_points = ranks.into_group_map_by(|&rank| referee.points(rank));
        Self {
            on_return,
            groups: by_points.into_values().sorted().collect(),
        }
    }

    /// What the player's return gains when one card of this rank is gone. 0 for a rank that the deck lacks.
    pub fn of(&self, rank: Rank) -> f64 {
        self.on_return.of(rank)
    }

    /// How closely the tags of `system` follow the effects, from −1 to 1.
    pub fn betting_correlation(&self, system: &System) -> f64 {
        self.on_return.correlation(system)
    }

    /// The balanced whole tags from −2 to 2, one for all ranks of equal points, with the highest
    /// betting correlation. Of two that differ only in scale, it is the smaller.
    pub fn best_system(&self) -> System {
        let group_of = |ranks: &Vec<Rank>| RankGroup {
            ranks: ranks.len() as i64,
            effect: ranks.iter().map(|&rank| self.on_return.centred(rank)).sum(),
        };
        let groups = self.groups.iter().map(group_of).collect_vec();
        let mut tags = [0; Rank::COUNT];
        for (ranks, tag) in self.groups.iter().zip(best_tags(&groups)) {
            for &rank in ranks {
                tags[rank as usize] = tag;
            }
        }
        // A missing 10 goes with the jacks, so that the tags can be written as the usual ten.
        if !self.on_return.deck.holds(Rank::Ten) {
            tags[Rank::Ten as usize] = tags[Rank::Jack as usize];
        }
        System::from_whole(|rank| tags[rank as usize])
    }
}
