//! From `--rule` and `--set` to a rule.

use std::path::Path;

use itertools::Itertools;

use crate::app::cli::args::RuleChoice;
use crate::app::cli::failure::{warn, warn_of};
use crate::app::cli::{Context, Failure};
use crate::app::rulebook::ChosenRule;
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
    pub fn list(&self, context: &Context) -> Result<ChosenRule, Failure> {
        let catalogue = context.catalogue;
        let flags: Vec<_> = self
            .set
            .iter()
            .map(|flag| Entry::from_flag(flag))
            .try_collect()?;
        let base_flag = flags.iter().find(|flag| flag.is_base());
        let (start, shorthand) = match &self.rule {
            None if base_flag.is_some() => (catalogue.base_of(&flags)?, Vec::new()),
            None => (catalogue.first(), Vec::new()),
            Some(path) => match meaning_of(path, catalogue)? {
                Meaning::File => return from_file(path, flags, context),
                Meaning::BuiltIn { rule, shorthand } => {
                    refuse_second_base(base_flag)?;
                    (*rule, shorthand)
                }
            },
        };
        let rule = apply(&start, &[shorthand, flags].concat(), context)?;
        Ok(ChosenRule::new(rule, &start))
    }
}

fn refuse_second_base(base_flag: Option<&Entry>) -> Result<(), Failure> {
    let Some(flag) = base_flag else {
        return Ok(());
    };
    let problem = text!(
        "--rule has chosen the rule already",
        "--rule로 이미 규칙을 골랐습니다"
    );
    Err(flag.error(problem).into())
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
        return Err(Failure::usage(&did_you_mean(&text, &file)));
    }
    if path.extension().is_some() || path.components().count() > 1 {
        return Ok(Meaning::File);
    }
    Err(Failure::usage(&unknown))
}

/// Reads `text` as shorthand, which may follow a rule's name. `None` if it looks like neither.
fn as_shorthand(text: &str, catalogue: Catalogue) -> Result<Option<Meaning>, Failure> {
    let mut words = items(text).collect_vec();
    let named = words.first().and_then(|word| catalogue.find(word).ok());
    if named.is_some() {
        words.remove(0);
    }
    if let Some(shorthand) = Entry::from_shorthand(&words) {
        let rule = named.unwrap_or_else(|| catalogue.first());
        return Ok(Some(Meaning::built_in(rule, shorthand?)));
    }
    if named.is_some() && !words.is_empty() {
        // After a rule's name only shorthand can follow, so this fails, and says what is wrong with the word.
        Entry::from_word(words[0])?;
    }
    Ok(None)
}

fn did_you_mean(name: &str, file: &Path) -> Text {
    let file = file.display();
    text!(
        "no rule is called {name}, but there is a file: try --rule {file}",
        "{name} 규칙은 없지만 같은 이름의 파일이 있습니다. --rule {file} 옵션을 써 보세요"
    )
}

fn from_file(path: &Path, flags: Vec<Entry>, context: &Context) -> Result<ChosenRule, Failure> {
    let text = read_text(path, MAX_SIZE).map_err(|why| Failure::usage(&why.about(path)))?;
    let own = Entry::from_toml(&text, &path.to_string_lossy())?;
    let entries = [own.clone(), flags].concat();
    let base = context.catalogue.base_of(&entries)?.renamed(name_of(path));
    if own.is_empty() {
        let warning = text!(
            "the file has no settings, so it changes nothing",
            "파일에 설정이 없어 아무것도 바뀌지 않습니다"
        );
        warn(
            &printable(&path.to_string_lossy()),
            &warning,
            context.locale,
        );
    }
    let rule = apply(&base, &entries, context)?;
    // The flags may be what makes the file playable.
    let before = base.with(&own).unwrap_or_else(|_| rule.clone());
    Ok(ChosenRule::new(rule, &before))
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
