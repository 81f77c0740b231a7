//! What can stand before the `=` in a rule file.

use std::fmt;

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::setting::{Scope, Setting};
use super::typed::{fold, nearest};
use super::words;
use crate::language::Text;
use crate::model::Rank;

/// The one name that a message has for all thirteen keys of the points.
const POINTS_OF_ANY_RANK: &str = "points.RANK";

/// A key. It displays as a file has it: `base`, `points.A` or `decks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// The rule to start from.
    Base,
    /// What a rank is worth.
    Points(Rank),
    Setting(Setting),
}

impl Key {
    /// Every key, in the order of a written file: first those that every game takes.
    pub fn all() -> Vec<Self> {
        let common = Setting::iter().filter(|setting| setting.scope() == Scope::EveryGame);
        let others = Setting::iter().filter(|setting| setting.scope() != Scope::EveryGame);
        let mut keys = vec![Self::Base];
        keys.extend(common.map(Self::Setting));
        keys.extend(Rank::iter().map(Self::Points));
        keys.extend(others.map(Self::Setting));
        keys
    }

    /// The key that was `typed`, in any letter case, and with hyphens or spaces for underscores.
    pub fn named(typed: &str) -> Option<Self> {
        let name = fold(typed).replace(['-', ' '], "_");
        if let Some(rank) = name.strip_prefix("points.") {
            return Some(Self::Points(rank.parse().ok()?));
        }
        Self::all().into_iter().find(|key| key.to_string() == name)
    }

    /// The message for something `typed` that is no key, with a guess at what was meant.
    pub fn unknown(typed: &str) -> Text {
        let names = Self::names(&Self::all());
        // Under a heading such as `[rules]`, a file's `decks` comes here as `rules.decks`.
        let last_part = typed.rsplit('.').next().unwrap_or(typed);
        let guess = nearest(typed, &names).or(nearest(last_part, &names));
        match guess {
            Some(guess) if guess == POINTS_OF_ANY_RANK => words::unknown_key_like_points(typed),
            Some(guess) => words::unknown_key_like(typed, guess),
            None => words::unknown_key(typed, &names),
        }
    }

    /// The names of `keys` for a message, with one name for all of the points.
    pub fn names(keys: &[Self]) -> Vec<String> {
        let name = |key: &Self| match key {
            Self::Points(_) => POINTS_OF_ANY_RANK.to_owned(),
            _ => key.to_string(),
        };
        keys.iter().map(name).dedup().collect()
    }

    /// Whether this is the key of `setting`.
    pub fn is(self, setting: Setting) -> bool {
        self == Self::Setting(setting)
    }

    /// Whether the value is the user's own text, rather than a number or a word of ours.
    pub fn takes_free_text(self) -> bool {
        self.is(Setting::Name) || self.is(Setting::Description)
    }

    /// Whether the value may be a list.
    pub fn takes_list(self) -> bool {
        matches!(self, Self::Points(_))
            || self.is(Setting::RemovedRanks)
            || self.is(Setting::SideBets)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Base => f.write_str("base"),
            Self::Points(rank) => write!(f, "points.{rank}"),
            Self::Setting(setting) => write!(f, "{setting}"),
        }
    }
}
