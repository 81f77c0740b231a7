//! A rule with what it takes to ask for it again, and to keep its results apart from any other's.

use serde::{Deserialize, Serialize};

use crate::rule::Rule;
use crate::settings::{Catalogue, Entry, HouseRule, SettingError};

/// The `--rule` and the `--set`s that make a rule. This is part of the saved players' format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleSource {
    pub rule: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set: Vec<String>,
}

/// What a rule's results are kept under.
#[derive(Clone, Debug, Default)]
pub(crate) struct Identity {
    /// Its name, with any changes to the rule of that name.
    pub label: String,
    /// Its game and settings, for a rule whose name doesn't fix them.
    pub settings: Option<Vec<String>>,
}

#[derive(Clone, Debug)]
pub(crate) struct ChosenRule {
    pub rule: HouseRule,
    pub recipe: RuleSource,
    pub identity: Identity,
    /// Whether its game is built in, rather than a maker's.
    pub is_built_in: bool,
}

impl ChosenRule {
    /// `rule`, which `--set` or shorthand made of `before`.
    pub fn new(rule: HouseRule, before: &HouseRule) -> Self {
        let built_in = || Catalogue::default().all();
        let namesake = built_in().find(|other| other.name() == rule.name());
        let start = namesake
            .clone()
            .filter(|other| other.shares_game_with(&rule));
        let is_built_in = built_in().any(|other| other.shares_game_with(&rule));
        let settings = [
            vec![format!("base={}", rule.game_name())],
            rule.changes_from(&rule.bare()),
        ]
        .concat();
        let (changes, settings) = match (&start, namesake) {
            (Some(start), _) => (rule.changes_from(start), None),
            (None, Some(_)) => (
                if is_built_in {
                    settings
                } else {
                    [vec!["own".to_owned()], settings[1..].to_vec()].concat()
                },
                None,
            ),
            (None, None) => (
                if before.name() == rule.name() {
                    rule.changes_from(before)
                } else {
                    Vec::new()
                },
                Some(settings),
            ),
        };
        let label = if changes.is_empty() {
            rule.name().to_owned()
        } else {
            format!("{} ({})", rule.name(), changes.join(" "))
        };
        let start = start.unwrap_or_else(|| rule.bare());
        let name = (start.name() != rule.name())
            .then(|| format!("name={}", toml::Value::from(rule.name())));
        let recipe = RuleSource {
            rule: start.name().to_owned(),
            set: rule.changes_from(&start).into_iter().chain(name).collect(),
        };
        Self {
            rule,
            recipe,
            identity: Identity { label, settings },
            is_built_in,
        }
    }

    pub fn as_it_is(rule: HouseRule) -> Self {
        Self::new(rule.clone(), &rule)
    }

    /// The same rule with one more `KEY=VALUE`.
    pub fn with(&self, setting: &str) -> Result<Self, SettingError> {
        Ok(Self::new(
            self.rule.clone().with(&[Entry::from_flag(setting)?])?,
            &self.rule,
        ))
    }
}

impl RuleSource {
    /// The built-in rule that this makes, if it still makes one.
    pub fn load(&self) -> Option<HouseRule> {
        let entries: Vec<_> = self
            .set
            .iter()
            .map(|flag| Entry::from_flag(flag).ok())
            .collect::<Option<_>>()?;
        Catalogue::default()
            .find(&self.rule)
            .ok()?
            .with(&entries)
            .ok()
    }

    pub fn arguments(&self) -> Vec<String> {
        let settings = self
            .set
            .iter()
            .flat_map(|setting| ["--set".to_owned(), setting.clone()]);
        ["--rule".to_owned(), self.rule.clone()]
            .into_iter()
            .chain(settings)
            .collect()
    }
}
