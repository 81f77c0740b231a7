//! Which of a player's records a rule's results go in, and what that record is called.
//!
//! A built-in game's record has its name, and any changes to it: `vegas (decks=2)`. The name of a
//! file or a maker's rule doesn't say what the game is, so its record keeps the settings too. If
//! the file is edited, the new game gets a second record, named for the difference. Side bets are
//! beside the game, and make no other game of it.
//!
//! | The file `mine.toml` | Its key's label | Its key's settings | Its record's name |
//! |---|---|---|---|
//! | At first | `mine` | `base=classic decks=2` | `mine` |
//! | With `decks = 3` | `mine` | `base=classic decks=3` | `mine (decks=3)` |
//! | Without that line | `mine` | `base=classic` | `mine (not decks=2)` |
//!
//! If such a name is taken too, it gets a `'`. These names are in saved files, so their spelling is fixed.

use super::RuleRecord;
use super::hash::stable_hash;
use crate::app::rulebook::ChosenRule;
use crate::rule::Rule;
use crate::settings::HouseRule;
use crate::settings::typed::MAX_NAME;

/// The most characters in a record's name.
const LONGEST_NAME: usize = 72;
/// What stands before a change that another record of the same name has, and this one lacks.
const UNDONE: &str = "not";
/// Older records may have this among their settings, and in their names.
const SIDE_BETS: &str = "side_bets=";

/// What tells one game's results from another's. Two rules with equal keys are the same game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RecordKey {
    /// The name of its record, unless another game has taken that.
    pub(super) label: String,
    /// The game and its settings, for a rule whose name doesn't fix them.
    pub(super) settings: Option<Vec<String>>,
}

/// A record's name that has changes in it, taken apart.
pub(super) struct NameParts<'a> {
    pub game: &'a str,
    pub changes: Vec<Change<'a>>,
    /// What follows the bracket, to tell the name from another like it.
    pub ending: &'a str,
}

/// A `KEY=VALUE` in a record's name.
pub(super) enum Change<'a> {
    Made(&'a str),
    Undone(&'a str),
}

impl RecordKey {
    pub fn of(chosen: &ChosenRule) -> Self {
        let rule = &chosen.rule;
        match chosen.namesake() {
            Some(namesake) => Self {
                label: label(rule.name(), &changes_from_namesake(chosen, &namesake)),
                settings: None,
            },
            None => Self {
                label: label(rule.name(), &changes_from_original(chosen)),
                settings: Some(all_settings(rule, format!("base={}", rule.game_name()))),
            },
        }
    }

    /// What its record is called, unless another game has taken that name.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The name of its record among a player's `records`, which may not have it yet. One that was
    /// saved without its settings goes on under the first rule to come with its name.
    pub(super) fn name_among(&self, records: &[RuleRecord]) -> String {
        let usual_name = shortened(&self.label);
        let Some(ours) = &self.settings else {
            return usual_name;
        };
        if let Some(record) = self.record_with(ours, records) {
            return record.name.clone();
        }
        let Some(theirs) = settings_under(&usual_name, records) else {
            return usual_name;
        };

        let mut name = label(
            rule_name_in(&self.label),
            &difference(ours, &without_side_bets(theirs.to_vec())),
        );
        while settings_under(&shortened(&name), records).is_some() {
            name.push('\'');
        }
        shortened(&name)
    }

    /// The record of a rule of this name that has these `settings`.
    fn record_with<'a>(
        &self,
        settings: &[String],
        records: &'a [RuleRecord],
    ) -> Option<&'a RuleRecord> {
        let mut of_this_rule: Vec<&RuleRecord> = records.iter().collect();
        of_this_rule.retain(|record| rule_name_in(&record.name) == rule_name_in(&self.label));
        let is_the_same = |record: &&RuleRecord| record.settings.as_deref() == Some(settings);
        let exactly = of_this_rule.iter().copied().find(is_the_same);
        exactly.or_else(|| {
            of_this_rule
                .into_iter()
                .find(|record| only_adds_side_bets(record, settings))
        })
    }
}

impl<'a> NameParts<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        let (game, rest) = name.rsplit_once(" (")?;
        let (in_brackets, ending) = rest.rsplit_once(')')?;
        if !in_brackets.contains('=') {
            return None;
        }
        let mut changes = Vec::new();
        let mut words = in_brackets.split(' ');
        while let Some(word) = words.next() {
            if word == UNDONE {
                changes.push(Change::Undone(words.next()?));
            } else {
                changes.push(Change::Made(word));
            }
        }
        Some(Self {
            game,
            changes,
            ending,
        })
    }
}

/// Whether an older `record` has these `settings` and side bets too. One that was saved apart
/// because of its side bets is named for them, and stays apart.
fn only_adds_side_bets(record: &RuleRecord, settings: &[String]) -> bool {
    let Some(saved) = &record.settings else {
        return false;
    };
    without_side_bets(saved.clone()) == settings && !record.name.contains(SIDE_BETS)
}

fn without_side_bets(mut settings: Vec<String>) -> Vec<String> {
    settings.retain(|setting| !setting.starts_with(SIDE_BETS));
    settings
}

fn changes_from_namesake(chosen: &ChosenRule, namesake: &HouseRule) -> Vec<String> {
    let rule = &chosen.rule;
    if namesake.shares_game_with(rule) {
        changes(rule, namesake)
    } else if chosen.is_built_in() {
        all_settings(rule, format!("base={}", rule.game_name()))
    } else {
        // A maker's rule has taken a built-in game's name.
        all_settings(rule, "own".to_owned())
    }
}

/// A rule that `--set` has renamed starts afresh under its new name.
fn changes_from_original(chosen: &ChosenRule) -> Vec<String> {
    if chosen.original.name() == chosen.rule.name() {
        changes(&chosen.rule, &chosen.original)
    } else {
        Vec::new()
    }
}

/// What says which `game` it is, and then all that `rule` changes in that game.
fn all_settings(rule: &HouseRule, game: String) -> Vec<String> {
    let mut settings = vec![game];
    settings.extend(changes(rule, &rule.bare()));
    settings
}

/// Each `KEY=VALUE` that makes `rule` of `start`.
fn changes(rule: &HouseRule, start: &HouseRule) -> Vec<String> {
    without_side_bets(rule.changes_from(start))
}

fn label(rule_name: &str, changes: &[String]) -> String {
    if !changes.is_empty() {
        return format!("{rule_name} ({})", changes.join(" "));
    }
    if rule_name.ends_with(')') {
        return rule_name.to_owned();
    }
    // A maker's rule may have a longer name than a file's. Saved records have only the start of it.
    rule_name.chars().take(MAX_NAME).collect()
}

/// The `vegas` of `vegas (decks=2)`.
fn rule_name_in(record_name: &str) -> &str {
    match record_name.split_once(" (") {
        Some((rule_name, _)) => rule_name,
        None => record_name,
    }
}

fn settings_under<'a>(name: &str, records: &'a [RuleRecord]) -> Option<&'a [String]> {
    let record = records.iter().find(|record| record.name == name)?;
    record.settings.as_deref()
}

/// What `ours` adds to `theirs`, or if nothing, what it lacks.
fn difference(ours: &[String], theirs: &[String]) -> Vec<String> {
    let added = ours.iter().filter(|setting| !theirs.contains(setting));
    let added: Vec<String> = added.cloned().collect();
    if !added.is_empty() {
        return added;
    }
    let lacking = theirs.iter().filter(|setting| !ours.contains(setting));
    lacking
        .map(|setting| format!("{UNDONE} {setting}"))
        .collect()
}

/// A long name is cut short, and told from its like by six digits of a hash of the whole.
fn shortened(name: &str) -> String {
    if name.chars().count() <= LONGEST_NAME {
        return name.to_owned();
    }
    let ending = format!("... #{:06x})", stable_hash(name) >> 40);
    let start: String = name.chars().take(LONGEST_NAME - ending.len()).collect();
    start + &ending
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::records::record_title;
    use crate::app::text::Locale;

    fn key(settings: &str) -> RecordKey {
        RecordKey::of(&ChosenRule::unchanged(
            HouseRule::from_toml(settings).unwrap(),
        ))
    }

    fn saved(name: &str, settings: &[&str]) -> RuleRecord {
        let mut record = RuleRecord::new(name.to_owned());
        record.settings = Some(settings.iter().map(|&setting| setting.to_owned()).collect());
        record
    }

    #[test]
    fn a_file_that_had_side_bets_goes_on_in_its_record() {
        let records = [saved(
            "mine",
            &["base=classic", "decks=2", "side_bets=[21+3]"],
        )];
        let name = |settings| key(settings).name_among(&records);
        assert_eq!(
            name("name = 'mine'\ndecks = 2\nside_bets = ['21+3']"),
            "mine"
        );
        assert_eq!(name("name = 'mine'\ndecks = 2"), "mine");
        assert_eq!(name("name = 'mine'\ndecks = 3"), "mine (decks=3)");
        assert_eq!(name("name = 'mine'"), "mine (not decks=2)");
    }

    #[test]
    fn a_record_that_was_saved_apart_for_its_side_bets_stays_apart() {
        let records = [saved(
            "mine (side_bets=[21+3])",
            &["base=classic", "side_bets=[21+3]"],
        )];
        assert_eq!(
            key("name = 'mine'\nside_bets = ['21+3']").name_among(&records),
            "mine"
        );
    }

    #[test]
    fn a_name_that_is_taken_or_too_long_is_told_from_its_like() {
        let records = [
            saved("mine", &["base=classic"]),
            saved("mine (decks=2)", &["base=vegas"]),
        ];
        assert_eq!(
            key("name = 'mine'\ndecks = 2").name_among(&records),
            "mine (decks=2)'"
        );

        let fits = "x".repeat(LONGEST_NAME);
        assert_eq!(shortened(&fits), fits);
        let [one, other] = ["y", "z"].map(|ending| shortened(&format!("{fits}{ending}")));
        assert_eq!(one.len(), LONGEST_NAME);
        assert_ne!(one, other);
    }

    #[test]
    fn a_title_puts_each_change_in_words_and_leaves_the_rest_of_a_name_alone() {
        let title = |name| record_title(Locale::ENGLISH, name);
        assert_eq!(
            title("vegas (points.A=[1,11] surrender=none)"),
            "vegas (A counts 1/11, no surrender)"
        );
        assert_eq!(
            title("mine (not decks=2 not charlie=5)'"),
            "mine (no longer 2 decks, no longer 5-card Charlie)'"
        );
        assert_eq!(title("classic (own target=22)"), "classic (own, target 22)");
        assert_eq!(title("my game (the old one)"), "my game (the old one)");
        assert_eq!(title("(others)"), "(others)");
    }
}
