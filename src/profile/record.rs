//! A player's record, which is also the saved format. Every list in it has a limit.

use serde::{Deserialize, Serialize};

use crate::coach::{Mistake, Situation};
use crate::notation::MAX_NAME;
use crate::table::{Chips, Player};

/// The version of the format that this program writes.
pub(super) const VERSION: u64 = 1;

const MAX_RULES: usize = 32;
const MAX_WEAK_SPOTS: usize = 60;
const MAX_HISTORY: usize = 512;
/// The name under which the least played rules are summed, once there are too many.
const OTHER_RULES: &str = "(others)";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    version: u64,
    pub name: String,
    #[serde(rename = "chips_in_hundredths", with = "hundredths")]
    pub chips: Chips,
    history: History,
    pub rules: Vec<RuleRecord>,
}

/// The chips after every `step`th round that was played for chips.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct History {
    rounds: u64,
    step: std::num::NonZeroU64,
    chips_in_hundredths: Vec<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleRecord {
    pub name: String,
    pub tally: Tally,
    #[serde(rename = "net_in_hundredths", with = "hundredths")]
    pub net: Chips,
    pub decisions: u32,
    pub mistakes: u32,
    pub best_streak: u32,
    /// Costliest first.
    pub weak_spots: Vec<WeakSpot>,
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

impl Record {
    pub fn new(name: &str) -> Self {
        let chips = Player::STARTING_CHIPS;
        let history = History {
            rounds: 0,
            step: std::num::NonZeroU64::MIN,
            chips_in_hundredths: vec![chips.hundredths()],
        };
        Self { version: VERSION, name: name.to_owned(), chips, history, rules: Vec::new() }
    }

    pub fn rounds(&self) -> u64 {
        self.rules.iter().map(|rule| rule.tally.rounds()).sum()
    }

    /// The chips over time, from the start to now, at even steps.
    pub fn history(&self) -> Vec<Chips> {
        let mut history: Vec<_> =
            self.history.chips_in_hundredths.iter().copied().map(Chips::from_hundredths).collect();
        history.extend((self.history.rounds % self.history.step != 0).then_some(self.chips));
        history
    }

    /// Notes the chips after a round that was played for chips.
    pub fn note_chips(&mut self, chips: Chips) {
        self.chips = chips;
        let history = &mut self.history;
        history.rounds = history.rounds.saturating_add(1);
        if history.rounds % history.step == 0 {
            history.chips_in_hundredths.push(chips.hundredths());
        }
        if history.chips_in_hundredths.len() > MAX_HISTORY {
            history.chips_in_hundredths = history.chips_in_hundredths.iter().copied().step_by(2).collect();
            history.step = history.step.saturating_add(history.step.get());
        }
    }

    /// The record under the rule called `name`, which is started if need be.
    pub fn rule(&mut self, name: &str) -> &mut RuleRecord {
        let name: String = name.chars().take(MAX_NAME).collect();
        if self.rules.len() >= MAX_RULES && self.rules.iter().all(|rule| rule.name != name) {
            self.make_room();
        }
        self.entry(name)
    }

    fn entry(&mut self, name: String) -> &mut RuleRecord {
        let index = self.rules.iter().position(|rule| rule.name == name).unwrap_or(self.rules.len());
        if index == self.rules.len() {
            self.rules.push(RuleRecord { name, ..RuleRecord::default() });
        }
        &mut self.rules[index]
    }

    fn make_room(&mut self) {
        self.rules.sort_by_key(|rule| std::cmp::Reverse((rule.name == OTHER_RULES, rule.tally.rounds())));
        for rule in self.rules.split_off(MAX_RULES - 2) {
            self.entry(OTHER_RULES.to_owned()).absorb(&rule);
        }
    }
}

impl RuleRecord {
    /// The share of decisions that were the best, once there has been one.
    pub fn accuracy(&self) -> Option<f64> {
        (self.decisions > 0)
            .then(|| f64::from(self.decisions.saturating_sub(self.mistakes)) / f64::from(self.decisions))
    }

    /// Notes a decision at the table. An answer to an offer has no situation.
    pub fn note_decision(&mut self, situation: Option<Situation>, mistake: Option<Mistake>) {
        self.decisions = self.decisions.saturating_add(1);
        self.mistakes = self.mistakes.saturating_add(mistake.is_some().into());
        if let Some(situation) = situation {
            self.learn(situation, mistake);
        }
    }

    /// Makes a situation a weaker spot after a mistake, and less of one after a right answer.
    pub fn learn(&mut self, situation: Situation, mistake: Option<Mistake>) {
        match (self.weak_spots.iter_mut().find(|spot| spot.situation == situation), mistake) {
            (Some(spot), Some(Mistake { cost, .. })) => {
                (spot.mistakes, spot.cost, spot.unlearned) =
                    (spot.mistakes.saturating_add(1), spot.cost + cost, spot.unlearned + cost);
            }
            (None, Some(Mistake { cost, .. })) => {
                self.weak_spots.push(WeakSpot { situation, mistakes: 1, cost, unlearned: cost })
            }
            (Some(spot), None) => spot.unlearned *= 0.7,
            (None, None) => {}
        }
        self.weak_spots.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        self.weak_spots.truncate(MAX_WEAK_SPOTS);
    }

    fn absorb(&mut self, other: &Self) {
        self.tally.wins = self.tally.wins.saturating_add(other.tally.wins);
        self.tally.losses = self.tally.losses.saturating_add(other.tally.losses);
        self.tally.pushes = self.tally.pushes.saturating_add(other.tally.pushes);
        self.decisions = self.decisions.saturating_add(other.decisions);
        self.mistakes = self.mistakes.saturating_add(other.mistakes);
        self.best_streak = self.best_streak.max(other.best_streak);
        self.net += other.net;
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
        [self.wins, self.losses, self.pushes].into_iter().map(u64::from).sum()
    }
}

mod hundredths {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::table::Chips;

    pub fn serialize<S: Serializer>(chips: &Chips, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i64(chips.hundredths())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Chips, D::Error> {
        i64::deserialize(deserializer).map(Chips::from_hundredths)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Shape;
    use crate::rule::Action;

    #[test]
    fn a_long_career_stays_small_and_loses_no_round() {
        let mut record = Record::new("민수");
        for round in 0..50_000_u32 {
            let rule = record.rule(&format!("{}{}", round % 30 + round / 10_000 * 9, "가".repeat(40)));
            rule.tally.add(Chips::whole(1));
            let situation =
                Situation { shape: Shape::Hard, hand: (round % 997).to_string(), dealer: "10".into() };
            rule.note_decision(
                Some(situation),
                Some(Mistake { made: Action::Hit, best: Action::Stand, cost: 1.0 / 3.0 }),
            );
            record.note_chips(Chips::whole(round));
        }
        assert_eq!(record.rounds(), 50_000);
        assert_eq!(record.history().last(), Some(&Chips::whole(49_999)));
        assert!(record.rules.len() <= MAX_RULES && record.history().len() <= MAX_HISTORY + 1);
        assert!(serde_json::to_vec_pretty(&record).unwrap().len() < 600_000);
    }
}
