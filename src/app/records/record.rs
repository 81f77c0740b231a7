//! A player's record, which is also the saved format. Every list in it has a limit.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::chip_history::ChipHistory;
use super::{Preferences, RecordKey, RuleRecord, SavedRound, hundredths};
use crate::model::{Chips, Player};

/// The version of the format that this program writes.
pub(super) const VERSION: u64 = 3;

const MAX_RULES: usize = 32;
const MAX_ROUNDS: usize = 200;
/// The name under which the least played rules are summed, once there are too many.
pub(super) const OTHER_RULES: &str = "(others)";

/// All that is kept of one player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    version: u64,
    pub name: String,
    #[serde(rename = "chips_in_hundredths", with = "hundredths")]
    pub chips: Chips,
    history: ChipHistory,
    pub rules: Vec<RuleRecord>,
    #[serde(default)]
    pub preferences: Preferences,
    /// Oldest first.
    #[serde(default)]
    pub last_rounds: Vec<SavedRound>,
}

impl Record {
    pub fn new(name: &str) -> Self {
        Self {
            version: VERSION,
            name: name.to_owned(),
            chips: Player::STARTING_CHIPS,
            history: ChipHistory::starting_with(Player::STARTING_CHIPS),
            rules: Vec::new(),
            preferences: Preferences::default(),
            last_rounds: Vec::new(),
        }
    }

    /// This record in the current version. Each version only adds to the one before.
    pub(super) fn migrated(mut self) -> Self {
        if self.version == 1 {
            for rule in &mut self.rules {
                rule.start_mastery();
            }
        }
        self.version = VERSION;
        self
    }

    /// Gives a new player other chips to start with.
    pub fn start_with(&mut self, chips: Chips) {
        self.chips = chips;
        self.history = ChipHistory::starting_with(chips);
    }

    pub fn rounds(&self) -> u64 {
        self.rules.iter().map(|rule| rule.tally.rounds()).sum()
    }

    /// The chips from the start to now, at even steps.
    pub fn chips_over_time(&self) -> Vec<Chips> {
        self.history.up_to(self.chips)
    }

    /// Notes the chips after a round that was played for chips.
    pub fn note_chips(&mut self, chips: Chips) {
        self.chips = chips;
        self.history.note(chips);
    }

    pub fn note_round(&mut self, round: SavedRound) {
        self.last_rounds.push(round);
        while self.last_rounds.len() > MAX_ROUNDS {
            self.last_rounds.remove(0);
        }
    }

    /// The results under one rule, if there are any.
    pub fn find(&self, key: &RecordKey) -> Option<&RuleRecord> {
        let place = self.place_of(&key.name_among(&self.rules))?;
        Some(&self.rules[place])
    }

    /// The results under one rule. If there are none they are started, which may sum up others to make room.
    pub fn open_results(&mut self, key: &RecordKey) -> &mut RuleRecord {
        let name = key.name_among(&self.rules);
        if self.place_of(&name).is_none() && self.rules.len() >= MAX_RULES {
            self.make_room();
        }
        let rule = self.find_or_start(name);
        rule.settings = key.settings.clone();
        rule
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.rules.iter().position(|rule| rule.name == name)
    }

    fn find_or_start(&mut self, name: String) -> &mut RuleRecord {
        let place = self.place_of(&name).unwrap_or(self.rules.len());
        if place == self.rules.len() {
            self.rules.push(RuleRecord::new(name));
        }
        &mut self.rules[place]
    }

    /// Sums the least played rules as one, and so leaves room for that sum and for a new rule.
    fn make_room(&mut self) {
        self.rules.sort_by_key(|rule| Reverse(rule.tally.rounds()));
        // The sum itself goes first, so that it is never among those that are summed.
        self.rules.sort_by_key(|rule| rule.name != OTHER_RULES);
        for rule in self.rules.split_off(MAX_RULES - 2) {
            self.find_or_start(OTHER_RULES.to_owned()).absorb(&rule);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::records::chip_history::MAX_POINTS;
    use crate::app::records::{Grade, Situation};

    const ROUNDS: u32 = 60_000;

    /// A player of more rules than are kept, with every name and list as long as it can be.
    fn long_career() -> Record {
        let mut record = Record::new("민수");
        let settings = vec!["double_after_split=false".to_owned(); 40];
        for round in 0..ROUNDS {
            let first_rule = if round > 500 { 9 } else { 0 };
            let key = RecordKey {
                label: format!("{}{} (x)", first_rule + round % 30, "가".repeat(70)),
                settings: Some(settings.clone()),
            };
            let situation = Situation::hard(round / 30 % 50, &format!("S{}", round / 1_500));
            let rule = record.open_results(&key);
            rule.tally.add(Chips::whole(1));
            rule.learn(situation, Grade::Wrong { cost: 1.0 / 3.0 });
            record.note_chips(Chips::whole(round));
        }
        let round = SavedRound {
            replay: [settings, vec!["--set".to_owned(); 40]].concat(),
            ..SavedRound::default()
        };
        for _ in 0..MAX_ROUNDS + 100 {
            record.note_round(round.clone());
        }
        record
    }

    #[test]
    fn a_long_career_stays_under_a_megabyte_and_loses_no_round() {
        let record = long_career();
        assert_eq!(record.rounds(), u64::from(ROUNDS));
        assert_eq!(record.last_rounds.len(), MAX_ROUNDS);
        assert!(record.rules.len() <= MAX_RULES);
        let chips = record.chips_over_time();
        assert_eq!(chips.last(), Some(&Chips::whole(ROUNDS - 1)));
        assert!(chips.len() <= MAX_POINTS + 1);
        assert!(serde_json::to_vec(&record).unwrap().len() < 1_000_000);
    }
}
