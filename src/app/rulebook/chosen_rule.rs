//! A rule as the user chose it, and what it takes to ask for it again.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::rule::Rule;
use crate::settings::{Catalogue, Entry, HouseRule, SettingError};

/// The rule that `--rule` and `--set` have made.
#[derive(Clone, Debug)]
pub(crate) struct ChosenRule {
    pub rule: HouseRule,
    /// As it was before `--set` or shorthand changed it.
    pub original: HouseRule,
}

/// The `--rule` and the `--set`s that make a rule. This is part of the saved players' format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleSource {
    rule: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set: Vec<String>,
}

impl ChosenRule {
    pub fn new(rule: HouseRule, original: &HouseRule) -> Self {
        Self {
            rule,
            original: original.clone(),
        }
    }

    pub fn unchanged(rule: HouseRule) -> Self {
        Self {
            original: rule.clone(),
            rule,
        }
    }

    /// Whether its game is built in, rather than a maker's.
    pub fn is_built_in(&self) -> bool {
        let mut built_in = Catalogue::default().all();
        built_in.any(|other| other.shares_game_with(&self.rule))
    }

    /// The built-in rule that has the same name, which may be another game altogether.
    pub fn namesake(&self) -> Option<HouseRule> {
        let mut built_in = Catalogue::default().all();
        built_in.find(|other| other.name() == self.rule.name())
    }

    /// How to ask for this rule without the file that it may have come from.
    pub fn source(&self) -> RuleSource {
        let start = match self.namesake() {
            Some(namesake) if namesake.shares_game_with(&self.rule) => namesake,
            _ => self.rule.bare(),
        };
        let mut set = self.rule.changes_from(&start);
        if start.name() != self.rule.name() {
            set.push(format!("name={}", toml::Value::from(self.rule.name())));
        }
        RuleSource {
            rule: start.name().to_owned(),
            set,
        }
    }

    /// The same rule with one more side bet, after those that it has.
    pub fn with_side_bet(&self, name: &str) -> Result<Self, SettingError> {
        let offered = self.rule.side_bets();
        let names = offered.iter().map(|bet| bet.name()).chain([name]).join(",");
        let entry = Entry::from_flag(&format!("side_bets={names}"))?;
        let rule = self.rule.clone().with(&[entry])?;
        Ok(Self::new(rule, &self.original))
    }
}

impl RuleSource {
    /// The built-in rule that this makes, if it still makes one.
    pub fn load(&self) -> Option<HouseRule> {
        let mut entries = Vec::new();
        for setting in &self.set {
            entries.push(Entry::from_flag(setting).ok()?);
        }
        let start = Catalogue::default().find(&self.rule).ok()?;
        start.with(&entries).ok()
    }

    /// As it is written on the command line.
    pub fn arguments(&self) -> Vec<String> {
        let mut arguments = vec!["--rule".to_owned(), self.rule.clone()];
        for setting in &self.set {
            arguments.extend(["--set".to_owned(), setting.clone()]);
        }
        arguments
    }
}
