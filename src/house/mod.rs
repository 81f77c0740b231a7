//! Rules made from settings: rule files, `--set`, and the built-in casino tables.

mod adjusted;
mod built_in;
mod conflict;
mod entry;
mod error;
mod key;
mod setting;
#[cfg(feature = "cli")]
mod template;
mod value;

use adjusted::{Adjusted, Adjustments};
pub(crate) use built_in::Catalogue;
pub use built_in::{AtlanticCity, DoubleExposure, European, Vegas};
pub(crate) use entry::Entry;
pub use error::SettingError;
use key::Key;

use crate::language::Language;
use crate::rule::{Casino, Rule};

/// A rule read from the text of a rule file.
///
/// ```
/// use blackjack::{HouseRule, Rule};
///
/// let rule = HouseRule::from_toml("base = 'vegas'\ndecks = 2")?;
/// assert_eq!(rule.deck().decks(), Some(2));
/// # Ok::<(), blackjack::SettingError>(())
/// ```
#[derive(Clone)]
pub struct HouseRule(Foundation);

#[derive(Clone)]
enum Foundation {
    /// The casino game, which takes every setting.
    Casino(Adjusted<Casino>),
    /// Any other rule, which takes only the settings that every game has.
    Other(Adjusted<Borrowed>),
}

#[derive(Clone, Copy)]
struct Borrowed(&'static dyn Rule);

impl Rule for Borrowed {
    fn base(&self) -> &dyn Rule {
        self.0
    }
}

impl HouseRule {
    /// Reads a rule file's text. Its `base` is a built-in rule.
    pub fn from_toml(text: &str) -> Result<Self, SettingError> {
        let catalogue = Catalogue::default();
        let entries = Entry::from_toml(text, "TOML")?;
        catalogue.base_of(&entries)?.with(&entries)
    }

    /// This rule with `entries` applied in order. Their `base` has been chosen already.
    pub(crate) fn with(self, entries: &[Entry]) -> Result<Self, SettingError> {
        let mut rule = self.clone();
        for entry in entries.iter().filter(|entry| entry.key != Key::Base) {
            rule.apply(entry)?;
        }
        conflict::check(&self, &rule, entries)?;
        Ok(rule)
    }

    /// The same rule under another name, with nothing said about it.
    #[cfg(feature = "cli")]
    pub(crate) fn renamed(mut self, name: String) -> Self {
        let (adjustments, _) = self.parts_mut();
        (adjustments.name, adjustments.description) = (name, Default::default());
        self
    }

    /// The rule as a concrete type, if it is a casino game, so that its methods can be inlined.
    #[cfg(feature = "cli")]
    pub(crate) fn as_casino(&self) -> Option<&impl Rule> {
        match &self.0 {
            Foundation::Casino(rule) => Some(rule),
            Foundation::Other(_) => None,
        }
    }

    /// The classic game, under the name of `rule`.
    fn casino(rule: &dyn Rule) -> Self {
        let adjustments = Adjustments::of(&Casino::CLASSIC).named_after(rule);
        Self(Foundation::Casino(Adjusted { adjustments, base: Casino::CLASSIC }))
    }

    fn over(rule: &'static dyn Rule) -> Self {
        Self(Foundation::Other(Adjusted { adjustments: Adjustments::of(rule), base: Borrowed(rule) }))
    }

    fn parts(&self) -> (&Adjustments, Option<&Casino>) {
        match &self.0 {
            Foundation::Casino(rule) => (&rule.adjustments, Some(&rule.base)),
            Foundation::Other(rule) => (&rule.adjustments, None),
        }
    }

    fn parts_mut(&mut self) -> (&mut Adjustments, Option<&mut Casino>) {
        match &mut self.0 {
            Foundation::Casino(rule) => (&mut rule.adjustments, Some(&mut rule.base)),
            Foundation::Other(rule) => (&mut rule.adjustments, None),
        }
    }

    /// The name that a rule file gives as `base` to start from the same game.
    fn base_name(&self) -> &str {
        match &self.0 {
            Foundation::Casino(rule) => rule.base.name(),
            Foundation::Other(rule) => rule.base.0.name(),
        }
    }
}

impl Rule for HouseRule {
    fn base(&self) -> &dyn Rule {
        match &self.0 {
            Foundation::Casino(rule) => rule,
            Foundation::Other(rule) => rule,
        }
    }

    fn name(&self) -> &str {
        self.base().name()
    }

    fn description(&self, language: Language) -> String {
        self.base().description(language)
    }
}

impl std::fmt::Debug for HouseRule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("HouseRule").field(&self.name()).finish()
    }
}
