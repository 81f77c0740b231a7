//! What can stand before the `=` of a setting.

use std::fmt;

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::error::did_you_mean;
use super::house_rule::{HouseRule, Takes};
use super::notation::read as value;
use super::setting::{SETTINGS, Scope, Setting};
use super::typed::{fold, nearest, quoted};
use crate::language::{Language, Text, say};
use crate::model::Rank;
use crate::rule::Rule;

#[derive(Clone, Copy)]
pub(super) enum Key {
    Base,
    Points(Rank),
    Setting(&'static Setting),
}

impl Key {
    /// Every key, in the order of a written file.
    pub fn all() -> impl Iterator<Item = Self> {
        let (common, others): (Vec<_>, Vec<_>) = SETTINGS
            .iter()
            .partition(|setting| matches!(setting.scope, Scope::Words | Scope::EveryGame));
        let [common, others] =
            [common, others].map(|settings| settings.into_iter().map(Self::Setting));
        [Self::Base]
            .into_iter()
            .chain(common)
            .chain(Rank::iter().map(Self::Points))
            .chain(others)
    }

    pub fn read(typed: &str) -> Result<Self, Text> {
        let name = fold(typed).replace(['-', ' '], "_");
        let key = match name.strip_prefix("points.") {
            Some(rank) => rank.parse().ok().map(Self::Points),
            None => Self::all().find(|key| key.is(&name)),
        };
        key.ok_or_else(|| Self::unknown(typed))
    }

    pub fn is(self, name: &str) -> bool {
        self.to_string() == name
    }

    /// Whether the value is the user's own text, rather than a number or a word of ours.
    pub fn takes_words(self) -> bool {
        matches!(self, Self::Setting(setting) if setting.scope == Scope::Words)
    }

    pub fn takes_list(self) -> bool {
        matches!(self, Self::Points(_)) || self.is("removed_ranks") || self.is("side_bets")
    }

    /// The values that the key takes.
    pub fn allowed(self, language: Language) -> String {
        match self {
            Self::Base => say!(language, "a built-in rule's name", "내장 규칙의 이름"),
            Self::Points(_) => say!(
                language,
                "1 to 50, or a low and a high number, such as [1, 11]",
                "1~50 또는 [1, 11]처럼 쓴 낮은 점수와 높은 점수",
            ),
            Self::Setting(setting) => language.pick(setting.allowed).to_owned(),
        }
    }

    /// Whether `rule` can honour this key.
    pub fn applies_to(self, rule: &HouseRule) -> bool {
        let Self::Setting(setting) = self else {
            return true;
        };
        match (setting.scope, rule.takes) {
            (Scope::Words | Scope::EveryGame, _) | (_, Takes::Everything) => true,
            (Scope::WithChips, _) => rule.limits().has_chips(),
            (Scope::Casino, Takes::Also(keys)) => keys.contains(&setting.key),
        }
    }

    /// Sets the key in `rule`, unless `written` isn't allowed.
    pub fn set(self, rule: &mut HouseRule, written: &str) -> Option<()> {
        match self {
            Self::Base => Some(()),
            Self::Points(rank) => value::points(&fold(written))
                .map(|points| rule.values.points[rank as usize] = points),
            Self::Setting(setting) if self.takes_words() => {
                (setting.read)(&mut rule.values, written)
            }
            Self::Setting(setting) => (setting.read)(&mut rule.values, &fold(written)),
        }
    }

    /// The key's value in `rule`, as TOML.
    pub fn value_in(self, rule: &HouseRule, language: Language) -> String {
        match self {
            Self::Base => value::string(rule.game.name()),
            Self::Points(rank) => value::points_text(rule.convert_score(rank)),
            Self::Setting(setting) => (setting.write)(&rule.values, language),
        }
    }

    /// Whether the key's value in `rule` is unlike its value in each of the `others`.
    pub fn differs(self, rule: &HouseRule, others: &[HouseRule]) -> bool {
        let value = |rule| self.value_in(rule, Language::English);
        others.iter().all(|other| value(other) != value(rule))
    }

    /// The keys among `keys` for a message, with one name for all of the points.
    pub fn names(keys: impl Iterator<Item = Self>) -> Vec<String> {
        keys.map(|key| {
            if let Self::Points(_) = key {
                "points.RANK".to_owned()
            } else {
                key.to_string()
            }
        })
        .dedup()
        .collect()
    }

    fn unknown(typed: &str) -> Text {
        let names = Self::names(Self::all());
        let last_part = typed.rsplit('.').next().unwrap_or(typed);
        let guess = nearest(typed, &names).or_else(|| nearest(last_part, &names));
        let (typed, names) = (quoted(typed), names.iter().join(", "));
        Text::new(|language| match guess {
            Some(guess) if guess == "points.RANK" => say!(
                language,
                "unknown key {typed}. Did you mean points.RANK, where RANK is A, 2 to 10, J, Q or K?",
                "알 수 없는 키 {typed}. 혹시 points.RANK인가요? RANK는 A, 2~10, J, Q, K 중 하나입니다",
            ),
            Some(_) => {
                let guess = did_you_mean(guess, language);
                say!(
                    language,
                    "unknown key {typed}.{guess}",
                    "알 수 없는 키 {typed}.{guess}"
                )
            }
            None => say!(
                language,
                "unknown key {typed}. The keys are {names}",
                "알 수 없는 키 {typed}. 키 목록: {names}"
            ),
        })
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.is(&other.to_string())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Base => f.write_str("base"),
            Self::Points(rank) => write!(f, "points.{rank}"),
            Self::Setting(setting) => f.write_str(setting.key),
        }
    }
}
