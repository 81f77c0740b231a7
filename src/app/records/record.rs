//! A player's record, which is also the saved format. Every list in it has a limit.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::rule_record::hundredths;
use super::{Preferences, RuleRecord, SavedRound};
use crate::app::rulebook::Identity;
use crate::model::{Chips, Player};
use crate::settings::typed::MAX_NAME;

/// The version of the format that this program writes.
pub(super) const VERSION: u64 = 2;

const MAX_RULES: usize = 32;
const MAX_PLOT: usize = 512;
const MAX_ROUNDS: usize = 200;
/// The longest name of a rule's record, which may list changes after the rule's own name.
const MAX_LABEL: usize = 72;
/// The name under which the least played rules are summed, once there are too many.
const OTHER_RULES: &str = "(others)";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    version: u64,
    pub name: String,
    #[serde(rename = "chips_in_hundredths", with = "hundredths")]
    pub chips: Chips,
    #[serde(rename = "history")]
    plot: Plot,
    pub rules: Vec<RuleRecord>,
    #[serde(default)]
    pub preferences: Preferences,
    /// Oldest first.
    #[serde(default)]
    pub last_rounds: Vec<SavedRound>,
}

/// The chips after every `step`th round that was played for chips.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Plot {
    rounds: u64,
    step: std::num::NonZeroU64,
    chips_in_hundredths: Vec<i64>,
}

impl Record {
    pub fn new(name: &str) -> Self {
        let chips = Player::STARTING_CHIPS;
        let plot = Plot {
            rounds: 0,
            step: std::num::NonZeroU64::MIN,
            chips_in_hundredths: vec![chips.hundredths()],
        };
        Self {
            version: VERSION,
            name: name.to_owned(),
            chips,
            plot,
            rules: Vec::new(),
            preferences: Preferences::default(),
            last_rounds: Vec::new(),
        }
    }

    /// This record in the current version. Version 2 only adds to version 1.
    pub(super) fn migrated(mut self) -> Self {
        if self.version == 1 {
            self.rules.iter_mut().for_each(RuleRecord::start_mastery);
        }
        Self {
            version: VERSION,
            ..self
        }
    }

    /// Gives a new player other chips to start with.
    pub fn start_with(&mut self, chips: Chips) {
        (self.chips, self.plot.chips_in_hundredths) = (chips, vec![chips.hundredths()]);
    }

    pub fn rounds(&self) -> u64 {
        self.rules.iter().map(|rule| rule.tally.rounds()).sum()
    }

    /// The chips over time, from the start to now, at even steps.
    pub fn plot(&self) -> Vec<Chips> {
        let points = self
            .plot
            .chips_in_hundredths
            .iter()
            .copied()
            .map(Chips::from_hundredths);
        points
            .chain((self.plot.rounds % self.plot.step != 0).then_some(self.chips))
            .collect()
    }

    /// Notes the chips after a round that was played for chips.
    pub fn note_chips(&mut self, chips: Chips) {
        self.chips = chips;
        let plot = &mut self.plot;
        plot.rounds = plot.rounds.saturating_add(1);
        if plot.rounds % plot.step == 0 {
            plot.chips_in_hundredths.push(chips.hundredths());
        }
        if plot.chips_in_hundredths.len() > MAX_PLOT {
            plot.chips_in_hundredths = plot
                .chips_in_hundredths
                .iter()
                .copied()
                .step_by(2)
                .collect();
            plot.step = plot.step.saturating_add(plot.step.get());
        }
    }

    pub fn note_round(&mut self, round: SavedRound) {
        self.last_rounds.push(round);
        self.last_rounds
            .drain(..self.last_rounds.len().saturating_sub(MAX_ROUNDS));
    }

    /// The record under a rule, which is started if need be. One that was kept without its settings
    /// goes on under the first rule to come with its name.
    pub fn rule(&mut self, identity: &Identity) -> &mut RuleRecord {
        let name = self.name_for(identity);
        if self.rules.len() >= MAX_RULES && self.rules.iter().all(|rule| rule.name != name) {
            self.make_room();
        }
        let rule = self.entry(name);
        rule.settings.clone_from(&identity.settings);
        rule
    }

    /// The rule's label, and if another rule has that, how the two differ.
    fn name_for(&self, Identity { label, settings }: &Identity) -> String {
        // A maker's rule may have a longer name than a file's. Its record has always had the start of it.
        let label = if label.ends_with(')') {
            label.clone()
        } else {
            label.chars().take(MAX_NAME).collect()
        };
        let own_name = label.split(" (").next().unwrap_or_default();
        let is_same = |rule: &&RuleRecord| {
            settings.is_some()
                && rule.settings == *settings
                && rule.name.split(" (").next() == Some(own_name)
        };
        if let Some(known) = self.rules.iter().find(is_same) {
            return known.name.clone();
        }
        let taken = |name: &str| {
            self.rules
                .iter()
                .find(|rule| rule.name == name)
                .and_then(|rule| rule.settings.as_ref())
        };
        let (Some(theirs), Some(ours)) = (taken(&shortened(&label)), settings) else {
            return shortened(&label);
        };
        let added = ours
            .iter()
            .filter(|setting| !theirs.contains(setting))
            .cloned()
            .collect_vec();
        let dropped = theirs
            .iter()
            .filter(|setting| !ours.contains(setting))
            .map(|setting| format!("not {setting}"));
        let changes = if added.is_empty() {
            dropped.collect_vec()
        } else {
            added
        }
        .join(" ");
        let numbered = (1..)
            .map(|number| shortened(&format!("{own_name} ({changes}){}", "'".repeat(number - 1))));
        numbered
            .into_iter()
            .find(|name| taken(name).is_none())
            .unwrap_or(label)
    }

    fn entry(&mut self, name: String) -> &mut RuleRecord {
        let index = self
            .rules
            .iter()
            .position(|rule| rule.name == name)
            .unwrap_or(self.rules.len());
        if index == self.rules.len() {
            self.rules.push(RuleRecord::new(name));
        }
        &mut self.rules[index]
    }

    fn make_room(&mut self) {
        self.rules
            .sort_by_key(|rule| std::cmp::Reverse((rule.name == OTHER_RULES, rule.tally.rounds())));
        for rule in self.rules.split_off(MAX_RULES - 2) {
            self.entry(OTHER_RULES.to_owned()).absorb(&rule);
        }
    }
}

/// A long label is cut short, and told from its like by a hash of the whole.
fn shortened(label: &str) -> String {
    if label.chars().count() <= MAX_LABEL {
        return label.to_owned();
    }
    format!(
        "{}... #{:06x})",
        label.chars().take(MAX_LABEL - 12).collect::<String>(),
        stable_hash(label) >> 40
    )
}

/// FNV-1a, which is the same in every release.
pub(super) fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::records::Shape;
    use crate::app::records::Situation;
    use crate::app::teach::coach::Mistake;
    use crate::rule::Action;

    #[test]
    fn a_long_career_stays_under_a_megabyte_and_loses_no_round() {
        let (mut record, settings) = (
            Record::new("민수"),
            vec!["double_after_split=false".to_owned(); 40],
        );
        for round in 0..60_000_u32 {
            let label = format!(
                "{}{} (x)",
                round % 30 + u32::from(round > 500) * 9,
                "가".repeat(70)
            );
            let rule = record.rule(&Identity {
                label,
                settings: Some(settings.clone()),
            });
            rule.tally.add(Chips::whole(1));
            let (hand, dealer) = ((round / 30 % 50).to_string(), format!("S{}", round / 1_500));
            let mistake = Mistake {
                made: Action::Hit,
                best: Action::Stand,
                cost: 1.0 / 3.0,
            };
            rule.learn(
                Situation {
                    shape: Shape::Hard,
                    hand,
                    dealer,
                    stage: None,
                },
                Some(mistake),
            );
            record.note_chips(Chips::whole(round));
        }
        let replay = [settings, vec!["--set".to_owned(); 40]].concat();
        (0..300).for_each(|_| {
            record.note_round(SavedRound {
                replay: replay.clone(),
                ..SavedRound::default()
            })
        });
        assert_eq!(
            (record.rounds(), record.last_rounds.len()),
            (60_000, MAX_ROUNDS)
        );
        assert_eq!(record.plot().last(), Some(&Chips::whole(59_999)));
        assert!(record.rules.len() <= MAX_RULES && record.plot().len() <= MAX_PLOT + 1);
        assert!(serde_json::to_vec(&record).unwrap().len() < 1_000_000);
    }
}
