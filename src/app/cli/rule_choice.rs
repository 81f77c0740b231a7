//! From `--rule` and `--set` to a rule.

use std::path::Path;

use itertools::Itertools;

use super::args::RuleChoice;
use super::failure::{warn, warn_of};
use super::{Context, Failure};
use crate::app::listed_rule::ListedRule;
use crate::app::system::read_text;
use crate::language::{Text, text};
use crate::settings::typed::{MAX_NAME, is_control, items, parse_name, printable};
use crate::settings::{Catalogue, Entry, HouseRule};

/// The largest rule file, in KiB.
const MAX_SIZE: u64 = 64;

impl RuleChoice {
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
        Ok(self.list(context)?.rule)
    }

    /// Makes the rule, and warns of any setting that does nothing in it.
    pub fn list(&self, context: &Context) -> Result<ListedRule, Failure> {
        let catalogue = context.catalogue;
        let flags: Vec<_> = self
            .set
            .iter()
            .map(|flag| Entry::from_flag(flag))
            .try_collect()?;
        let base_flag = flags.iter().find(|flag| flag.is_base());
        let (start, entries) = match (&self.rule, base_flag) {
            (None, None) => (catalogue.first(), Vec::new()),
            (None, Some(_)) => (catalogue.base_of(&flags)?, Vec::new()),
            (Some(path), _) => match (named(path, catalogue)?, base_flag) {
                (Some(_), Some(flag)) => {
                    return Err(flag
                        .error(text!(
                            "--rule has chosen the rule already",
                            "--rule로 이미 규칙을 골랐습니다"
                        ))
                        .into());
                }
                (Some(named), None) => named,
                (None, _) => return from_file(path, flags, context),
            },
        };
        let rule = apply(&start, &[entries, flags].concat(), context)?;
        Ok(ListedRule::new(rule, &start))
    }
}

/// Lays `entries` over `base`, with a warning for each that does nothing.
fn apply(base: &HouseRule, entries: &[Entry], context: &Context) -> Result<HouseRule, Failure> {
    let rule = base.clone().with(entries)?;
    for warning in rule.idle_settings(base, entries) {
        warn_of(&warning, context.words);
    }
    Ok(rule)
}

/// The built-in rule and the shorthand that `path` spells, or `None` if it is meant as a file.
fn named(path: &Path, catalogue: Catalogue) -> Result<Option<(HouseRule, Vec<Entry>)>, Failure> {
    let text = path.to_string_lossy();
    let unknown = match catalogue.find(&text) {
        Ok(rule) => return Ok(Some((rule, Vec::new()))),
        Err(_) if path.exists() => return Ok(None),
        Err(unknown) => unknown,
    };
    let words = items(&text).collect_vec();
    let first = words.first().and_then(|word| catalogue.find(word).ok());
    let (file, rest) = (
        path.with_extension("toml"),
        &words[usize::from(first.is_some())..],
    );
    let looks_like_file = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    match Entry::from_shorthand(rest).filter(|_| !looks_like_file) {
        Some(entries) => Ok(Some((first.unwrap_or_else(|| catalogue.first()), entries?))),
        None if first.is_some() && !rest.is_empty() && !looks_like_file => {
            Ok(first.zip(Some(vec![Entry::from_word(rest[0])?])))
        }
        None if path.extension().is_none() && file.is_file() => {
            Err(Failure::usage(&did_you_mean(&text, &file)))
        }
        None if path.extension().is_some() || path.components().count() > 1 => Ok(None),
        None => Err(Failure::usage(&unknown)),
    }
}

fn did_you_mean(name: &str, file: &Path) -> Text {
    let file = file.display();
    text!(
        "no rule is called {name}, but there is a file: try --rule {file}",
        "{name} 규칙은 없지만 같은 이름의 파일이 있습니다. --rule {file} 옵션을 써 보세요"
    )
}

fn from_file(path: &Path, flags: Vec<Entry>, context: &Context) -> Result<ListedRule, Failure> {
    let text = read_text(path, MAX_SIZE).map_err(|why| Failure::usage(&why.about(path)))?;
    let own = Entry::from_toml(&text, &path.to_string_lossy())?;
    let entries = [own.clone(), flags].concat();
    let base = context.catalogue.base_of(&entries)?.renamed(name_of(path));
    if own.is_empty() {
        let warning = text!(
            "the file has no settings, so it changes nothing",
            "파일에 설정이 없어 아무것도 바뀌지 않습니다"
        );
        warn(&printable(&path.to_string_lossy()), &warning, context.words);
    }
    let rule = apply(&base, &entries, context)?;
    // The flags may be what makes the file playable.
    let before = base.with(&own).unwrap_or_else(|_| rule.clone());
    Ok(ListedRule::new(rule, &before))
}

/// The name of a rule whose file gives none.
fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name: String = unicode_normalization::UnicodeNormalization::nfc(stem.chars())
        .filter(|&letter| !is_control(letter))
        .take(MAX_NAME)
        .collect();
    parse_name(&name).unwrap_or_else(|_| "house".to_owned())
}
