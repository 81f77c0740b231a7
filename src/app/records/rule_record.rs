//! A player's results and mistakes under one rule.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::records::Situation;
use crate::app::teach::coach::Mistake;
use crate::model::Chips;

const MAX_WEAK_SPOTS: usize = 60;
/// The most situations that the mastery map keeps. `double-exposure` has about 900.
const MAX_MASTERED: usize = 1_200;
/// The right answers in a row after which a situation counts as learned.
pub(crate) const LEARNED: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleRecord {
    pub name: String,
    /// The game and its settings, for a rule whose name doesn't fix them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settings: Option<Vec<String>>,
    pub tally: Tally,
    #[serde(rename = "net_in_hundredths", with = "hundredths")]
    pub net: Chips,
    pub decisions: u32,
    pub mistakes: u32,
    pub best_streak: u32,
    /// Costliest first.
    pub weak_spots: Vec<WeakSpot>,
    /// By row and then by what the dealer shows, the right answers since the last wrong one.
    #[serde(default)]
    mastery: BTreeMap<String, BTreeMap<String, u8>>,
}

/// Rounds that gained, lost and broke even.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub pushes: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WeakSpot {
    pub situation: Situation,
    pub mistakes: u32,
    /// What the mistakes cost, in bets.
    pub cost: f64,
    /// The part of that cost not yet made good by right answers.
    pub unlearned: f64,
}

impl RuleRecord {
    pub(super) fn new(name: String) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    /// The share of decisions that were the best, once there has been one.
    pub fn accuracy(&self) -> Option<f64> {
        (self.decisions > 0).then(|| {
            f64::from(self.decisions.saturating_sub(self.mistakes)) / f64::from(self.decisions)
        })
    }

    /// Counts a decision at the table.
    pub fn note_decision(&mut self, is_mistake: bool) {
        self.decisions = self.decisions.saturating_add(1);
        self.mistakes = self.mistakes.saturating_add(is_mistake.into());
    }

    /// From 0 after a miss up to [`LEARNED`], or `None` for a situation that has never come up.
    pub fn level(&self, situation: &Situation) -> Option<u8> {
        self.mastery
            .get(&situation.row_name())?
            .get(&situation.dealer)
            .copied()
    }

    /// Makes a situation a weaker spot after a mistake, and less of one after a right answer.
    pub fn learn(&mut self, situation: Situation, mistake: Option<Mistake>) {
        // One that was never missed starts a step ahead.
        let level = if mistake.is_some() {
            0
        } else {
            self.level(&situation)
                .unwrap_or(1)
                .saturating_add(1)
                .min(LEARNED)
        };
        self.set_level(&situation, level);
        match (
            self.weak_spots
                .iter_mut()
                .find(|spot| spot.situation == situation),
            mistake,
        ) {
            (Some(spot), Some(Mistake { cost, .. })) => {
                (spot.mistakes, spot.cost, spot.unlearned) = (
                    spot.mistakes.saturating_add(1),
                    spot.cost + cost,
                    spot.unlearned + cost,
                );
            }
            (None, Some(Mistake { cost, .. })) => self.weak_spots.push(WeakSpot {
                situation,
                mistakes: 1,
                cost,
                unlearned: cost,
            }),
            (Some(spot), None) => spot.unlearned *= 0.7,
            (None, None) => {}
        }
        self.weak_spots.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        self.weak_spots.truncate(MAX_WEAK_SPOTS);
    }

    /// Version 1 had no mastery map, but its weak spots are situations that were missed.
    pub(super) fn start_mastery(&mut self) {
        for spot in self.weak_spots.clone() {
            self.set_level(&spot.situation, u8::from(spot.unlearned < spot.cost / 2.0));
        }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.tally.wins = self.tally.wins.saturating_add(other.tally.wins);
        self.tally.losses = self.tally.losses.saturating_add(other.tally.losses);
        self.tally.pushes = self.tally.pushes.saturating_add(other.tally.pushes);
        self.decisions = self.decisions.saturating_add(other.decisions);
        self.mistakes = self.mistakes.saturating_add(other.mistakes);
        self.best_streak = self.best_streak.max(other.best_streak);
        self.net += other.net;
    }

    fn set_level(&mut self, situation: &Situation, level: u8) {
        if self.level(situation).is_some()
            || self.mastery.values().map(BTreeMap::len).sum::<usize>() < MAX_MASTERED
        {
            self.mastery
                .entry(situation.row_name())
                .or_default()
                .insert(situation.dealer.clone(), level);
        }
    }
}

impl Tally {
    pub fn add(&mut self, net: Chips) {
        let count = match net.hundredths() {
            1.. => &mut self.wins,
            0 => &mut self.pushes,
            ..0 => &mut self.losses,
        };
        *count = count.saturating_add(1);
    }

    pub fn rounds(self) -> u64 {
        [self.wins, self.losses, self.pushes]
            .into_iter()
            .map(u64::from)
            .sum()
    }
}

pub(super) mod hundredths {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::model::Chips;

    pub fn serialize<S: Serializer>(chips: &Chips, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i64(chips.hundredths())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Chips, D::Error> {
        i64::deserialize(deserializer).map(Chips::from_hundredths)
    }
}
