//! From `--rule` and `--set` to a rule.

use std::path::Path;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::app::cli::args::RuleChoice;
use crate::app::cli::failure::{warn, warn_of};
use crate::app::cli::{Context, Failure, words};
use crate::app::rulebook::ChosenRule;
use crate::app::system::read_text;
use crate::language::Text;
use crate::settings::typed::{MAX_NAME, is_control, items, parse_name, printable};
use crate::settings::{Catalogue, Entry, HouseRule};

/// The largest rule file, in KiB.
const MAX_SIZE: u64 = 64;
/// What a rule is called if neither its file nor the file's name gives it a name.
const FALLBACK_NAME: &str = "house";

impl RuleChoice {
    /// The choice of `rule` with no `--set`.
    pub fn only(rule: &Path) -> Self {
        Self {
            rule: Some(rule.to_owned()),
            set: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rule.is_none() && self.set.is_empty()
    }

    pub fn load(&self, context: &Context) -> Result<HouseRule, Failure> {
        Ok(self.choose(context)?.rule)
    }

    /// Makes the rule, and warns of any setting that does nothing in it.
    pub fn choose(&self, context: &Context) -> Result<ChosenRule, Failure> {
        let catalogue = context.catalogue;
        let flags = self.set_flags()?;
        let Some(path) = &self.rule else {
            let base = base_without_rule_flag(&flags, catalogue)?;
            return from_built_in(&base, &flags, context);
        };
        match meaning_of(path, catalogue)? {
            Meaning::File => from_file(path, flags, context),
            Meaning::BuiltIn { rule, shorthand } => {
                refuse_second_base(&flags)?;
                from_built_in(&rule, &[shorthand, flags].concat(), context)
            }
        }
    }

    fn set_flags(&self) -> Result<Vec<Entry>, Failure> {
        let mut entries = Vec::new();
        for flag in &self.set {
            entries.push(Entry::from_flag(flag)?);
        }
        Ok(entries)
    }
}

/// The rule that `--set base=NAME` names, or else the program's own.
fn base_without_rule_flag(flags: &[Entry], catalogue: Catalogue) -> Result<HouseRule, Failure> {
    if flags.iter().any(Entry::is_base) {
        Ok(catalogue.base_of(flags)?)
    } else {
        Ok(catalogue.first())
    }
}

fn refuse_second_base(flags: &[Entry]) -> Result<(), Failure> {
    match flags.iter().find(|flag| flag.is_base()) {
        Some(flag) => Err(flag.error(Text::of(&words::RULE_IS_CHOSEN_ALREADY)).into()),
        None => Ok(()),
    }
}

fn from_built_in(
    base: &HouseRule,
    entries: &[Entry],
    context: &Context,
) -> Result<ChosenRule, Failure> {
    let rule = apply(base, entries, context)?;
    Ok(ChosenRule::new(rule, base))
}

fn from_file(path: &Path, flags: Vec<Entry>, context: &Context) -> Result<ChosenRule, Failure> {
    let file_name = path.to_string_lossy();
    let text = read_text(path, MAX_SIZE).map_err(|why| Failure::usage(&why.about(path)))?;
    let in_file = Entry::from_toml(&text, &file_name)?;
    let entries = [in_file.clone(), flags].concat();
    let base = context.catalogue.base_of(&entries)?.renamed(name_of(path));
    if in_file.is_empty() {
        let warning = Text::of(&words::FILE_HAS_NO_SETTINGS);
        warn(&printable(&file_name), &warning, context.locale);
    }
    let rule = apply(&base, &entries, context)?;
    // A record is named for what the flags change in the file's own game. If it is only they that make
    // the file playable, there is no such game, and they count as part of the file.
    let without_flags = base.with(&in_file).unwrap_or_else(|_| rule.clone());
    Ok(ChosenRule::new(rule, &without_flags))
}

/// The name of a rule whose file gives none.
fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    // macOS may keep a Hangul file name as separate letters, which `nfc` joins into syllables.
    let name: String = stem
        .nfc()
        .filter(|&letter| !is_control(letter))
        .take(MAX_NAME)
        .collect();
    parse_name(&name).unwrap_or_else(|_| FALLBACK_NAME.to_owned())
}

/// Lays `entries` over `base`, with a warning for each that does nothing.
fn apply(base: &HouseRule, entries: &[Entry], context: &Context) -> Result<HouseRule, Failure> {
    let rule = base.clone().with(entries)?;
    for warning in rule.idle_settings(base, entries) {
        warn_of(&warning, context.locale);
    }
    Ok(rule)
}

/// What the value of `--rule` stands for.
enum Meaning {
    File,
    /// Such as `vegas`, `6D H17` or `vegas 2D`.
    BuiltIn {
        rule: Box<HouseRule>,
        shorthand: Vec<Entry>,
    },
}

impl Meaning {
    fn built_in(rule: HouseRule, shorthand: Vec<Entry>) -> Self {
        let rule = Box::new(rule);
        Self::BuiltIn { rule, shorthand }
    }
}

/// A built-in name wins over a file of that name, and a file that exists wins over shorthand.
fn meaning_of(path: &Path, catalogue: Catalogue) -> Result<Meaning, Failure> {
    let text = path.to_string_lossy();
    let unknown = match catalogue.find(&text) {
        Ok(rule) => return Ok(Meaning::built_in(rule, Vec::new())),
        Err(unknown) => unknown,
    };
    let extension = path.extension().unwrap_or_default();
    if path.exists() || extension.eq_ignore_ascii_case("toml") {
        return Ok(Meaning::File);
    }
    if let Some(meaning) = as_shorthand(&text, catalogue)? {
        return Ok(meaning);
    }
    let file = path.with_extension("toml");
    if path.extension().is_none() && file.is_file() {
        return Err(Failure::usage(&words::no_rule_but_a_file(&text, &file)));
    }
    let looks_like_a_path = path.extension().is_some() || path.components().count() > 1;
    if looks_like_a_path {
        return Ok(Meaning::File);
    }
    Err(Failure::usage(&unknown))
}

/// Reads `text` as shorthand, which may follow a rule's name. `None` if it looks like neither.
fn as_shorthand(text: &str, catalogue: Catalogue) -> Result<Option<Meaning>, Failure> {
    let typed = items(text).collect_vec();
    if let Some((name, rest)) = typed.split_first()
        && let Ok(rule) = catalogue.find(name)
    {
        return shorthand_after_name(rule, rest);
    }
    match Entry::from_shorthand(&typed) {
        Some(shorthand) => Ok(Some(Meaning::built_in(catalogue.first(), shorthand?))),
        None => Ok(None),
    }
}

fn shorthand_after_name(rule: HouseRule, typed: &[&str]) -> Result<Option<Meaning>, Failure> {
    if let Some(shorthand) = Entry::from_shorthand(typed) {
        return Ok(Some(Meaning::built_in(rule, shorthand?)));
    }
    if let Some(word) = typed.first() {
        // Only shorthand can follow a name, so this fails, and says what is wrong with the word.
        Entry::from_word(word)?;
    }
    Ok(None)
}
