//! A player's results and mistakes under one rule.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ExamScore, Situation, hundredths};
use crate::app::session::Tally;
use crate::model::Chips;

const MAX_WEAK_SPOTS: usize = 60;
const MAX_EXAMS: usize = 10;
/// The most situations that the mastery map keeps. `double-exposure` has about 900.
const MAX_MASTERED: usize = 1_200;
/// The level at which a situation counts as learned. Each right answer is a level up, and a miss goes back to 0.
pub(crate) const LEARNED: u8 = 3;
/// The share of a weak spot's unlearned cost that is left after a right answer.
const LEFT_TO_LEARN: f64 = 0.7;

/// One rule's part of a [`Record`](super::Record).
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
    /// The most right answers in a row in a drill.
    pub best_streak: u32,
    /// Costliest first.
    pub weak_spots: Vec<WeakSpot>,
    /// By row and then by what the dealer shows, the level of each situation that has come up.
    #[serde(default)]
    mastery: BTreeMap<String, BTreeMap<String, u8>>,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub exams: Vec<ExamScore>,
    /// The quickest that a deck has been counted down rightly, in seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_countdown: Option<f64>,
}

/// A situation in which the player has gone wrong.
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

/// How a decision was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Grade {
    Right,
    /// With the return that was given up, in bets.
    Wrong {
        cost: f64,
    },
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
        if self.decisions == 0 {
            return None;
        }
        let right = self.decisions.saturating_sub(self.mistakes);
        Some(f64::from(right) / f64::from(self.decisions))
    }

    /// Counts a decision at the table.
    pub fn note_decision(&mut self, grade: Grade) {
        self.decisions = self.decisions.saturating_add(1);
        if grade != Grade::Right {
            self.mistakes = self.mistakes.saturating_add(1);
        }
    }

    /// From 0 after a miss up to [`LEARNED`], or `None` for a situation that has never come up.
    pub fn level(&self, situation: &Situation) -> Option<u8> {
        let row = self.mastery.get(&situation.row_name())?;
        row.get(&situation.dealer).copied()
    }

    pub fn has_learned(&self, situation: &Situation) -> bool {
        self.level(situation).is_some_and(|level| level >= LEARNED)
    }

    /// Whether one more right answer would do it, or it has been done.
    pub fn has_nearly_learned(&self, situation: &Situation) -> bool {
        self.level(situation)
            .is_some_and(|level| level >= LEARNED - 1)
    }

    pub fn has_met(&self, situation: &Situation) -> bool {
        self.level(situation).is_some()
    }

    pub fn missed_last_time(&self, situation: &Situation) -> bool {
        self.level(situation) == Some(0)
    }

    /// The situations that were missed and aren't learned yet, costliest first.
    pub fn still_missed(&self) -> Vec<&Situation> {
        let missed = self.weak_spots.iter().map(|spot| &spot.situation);
        missed
            .filter(|situation| !self.has_learned(situation))
            .collect()
    }

    /// Makes a situation a weaker spot after a mistake, and less of one after a right answer.
    pub fn learn(&mut self, situation: Situation, grade: Grade) {
        if grade != Grade::Right && self.weak_spot(&situation).is_none() {
            self.make_room_for_a_weak_spot();
        }
        self.learn_keeping_the_costliest(situation, grade);
    }

    /// The same, but if there is no room for a new weak spot, it has to be costlier than an old one.
    pub fn learn_keeping_the_costliest(&mut self, situation: Situation, grade: Grade) {
        match grade {
            Grade::Right => self.note_right_answer(&situation),
            Grade::Wrong { cost } => self.note_mistake(situation, cost),
        }
    }

    /// A copy in which each mistake is under its cell, whatever its details.
    #[must_use]
    pub fn without_details(&self) -> Self {
        let mut rough = self.clone();
        for spot in &mut rough.weak_spots {
            spot.situation = spot.situation.clone().without_details();
        }
        for missed in self.still_missed() {
            rough.set_level(
                &missed.clone().without_details(),
                self.level(missed).unwrap_or(0),
            );
        }
        rough
    }

    pub fn note_exam(&mut self, score: ExamScore) {
        self.exams.push(score);
        let too_many = self.exams.len().saturating_sub(MAX_EXAMS);
        self.exams.drain(..too_many);
    }

    pub fn note_countdown(&mut self, seconds: f64) {
        self.best_countdown = Some(
            self.best_countdown
                .map_or(seconds, |best| best.min(seconds)),
        );
    }

    /// Version 1 had no mastery map, but its weak spots are situations that were missed.
    pub(super) fn start_mastery(&mut self) {
        for spot in self.weak_spots.clone() {
            let is_mostly_made_good = spot.unlearned < spot.cost / 2.0;
            let level = if is_mostly_made_good { 1 } else { 0 };
            self.set_level(&spot.situation, level);
        }
    }

    /// Adds the results under the `other` rule to these.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.tally.absorb(other.tally);
        self.net += other.net;
        self.decisions = self.decisions.saturating_add(other.decisions);
        self.mistakes = self.mistakes.saturating_add(other.mistakes);
        self.best_streak = self.best_streak.max(other.best_streak);
    }

    fn note_right_answer(&mut self, situation: &Situation) {
        // One that was never missed starts a step ahead.
        let level = self.level(situation).unwrap_or(1);
        self.set_level(situation, level.saturating_add(1).min(LEARNED));
        if let Some(spot) = self.weak_spot(situation) {
            spot.unlearned *= LEFT_TO_LEARN;
        }
    }

    fn note_mistake(&mut self, situation: Situation, cost: f64) {
        self.set_level(&situation, 0);
        if let Some(spot) = self.weak_spot(&situation) {
            spot.mistakes = spot.mistakes.saturating_add(1);
            spot.cost += cost;
            spot.unlearned += cost;
        } else {
            self.weak_spots.push(WeakSpot {
                situation,
                mistakes: 1,
                cost,
                unlearned: cost,
            });
        }
        self.weak_spots
            .sort_by(|one, other| other.cost.total_cmp(&one.cost));
        self.weak_spots.truncate(MAX_WEAK_SPOTS);
    }

    /// The cheapest that has been learned goes, or else the cheapest of all.
    fn make_room_for_a_weak_spot(&mut self) {
        if self.weak_spots.len() >= MAX_WEAK_SPOTS {
            let mut spots = self.weak_spots.iter();
            let learned = spots.rposition(|spot| self.has_learned(&spot.situation));
            self.weak_spots
                .remove(learned.unwrap_or(MAX_WEAK_SPOTS - 1));
        }
    }

    fn weak_spot(&mut self, situation: &Situation) -> Option<&mut WeakSpot> {
        let mut spots = self.weak_spots.iter_mut();
        spots.find(|spot| spot.situation == *situation)
    }

    /// Once the map is full, only the situations that are on it can change.
    fn set_level(&mut self, situation: &Situation, level: u8) {
        let size: usize = self.mastery.values().map(BTreeMap::len).sum();
        if size < MAX_MASTERED || self.level(situation).is_some() {
            let row = self.mastery.entry(situation.row_name()).or_default();
            row.insert(situation.dealer.clone(), level);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cheap_new_mistake_takes_the_place_of_a_costly_one_that_has_been_learned() {
        let mut record = RuleRecord::default();
        for total in 0..MAX_WEAK_SPOTS as u32 {
            record.learn(Situation::hard(total, "10"), Grade::Wrong { cost: 1.0 });
        }
        for _ in 0..LEARNED {
            record.learn(Situation::hard(7, "10"), Grade::Right);
        }
        let new = Situation::hard(12, "3");
        record.learn(new.clone(), Grade::Wrong { cost: 0.01 });
        assert_eq!(record.still_missed().len(), MAX_WEAK_SPOTS);
        assert!(record.still_missed().contains(&&new));
    }
}
