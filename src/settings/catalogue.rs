//! The rules that can be asked for by name, and how settings are laid over one.

use std::sync::LazyLock;

use itertools::Itertools;

use super::conflict;
use super::entry::Entry;
use super::error::{SettingError, did_you_mean};
use super::house_rule::{ConditionalFact, HouseRule, Takes};
use super::key::Key;
use super::typed::{fold, nearest, quoted};
use super::values::Values;
use crate::language::{Language, Text, say, text};
use crate::model::Rank;
use crate::rule::{Classic, FreeBet, Pontoon, Race, Rule, Showdown, Simple, Spanish21};

/// Defines a rule whose settings are a file in `files/`.
macro_rules! casino_table {
    ($(#[$doc:meta])* $type:ident, $name:literal, $english:literal, $korean:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $type;

        impl $type {
            fn settings() -> &'static HouseRule {
                const FILE: &str = include_str!(concat!("files/", $name, ".toml"));
                static RULE: LazyLock<HouseRule> = LazyLock::new(|| {
                    let rule = Entry::from_toml(FILE, $name).and_then(|entries| classic().with(&entries));
                    rule.expect("the built-in rule files are tested").named_after(&$type)
                });
                &RULE
            }
        }

        impl Rule for $type {
            fn base(&self) -> &dyn Rule {
                Self::settings()
            }

            fn name(&self) -> &str {
                $name
            }

            fn description(&self, language: Language) -> String {
                say!(language, $english, $korean)
            }
        }
    };
}

casino_table!(
    /// Six decks, the dealer hits soft 17, late surrender, and aces resplit.
    Vegas, "vegas", "A Las Vegas shoe game", "라스베이거스 카지노의 게임"
);
casino_table!(
    /// Eight decks, with late surrender.
    AtlanticCity, "atlantic-city", "An Atlantic City shoe game", "애틀랜틱시티 카지노의 게임"
);
casino_table!(
    /// Six decks, no hole card, doubles on 9 to 11, and one split.
    European, "european", "The game as Europe deals it", "유럽식 블랙잭"
);
casino_table!(
    /// Both of the dealer's cards are face up, but the dealer wins ties and a blackjack pays 1:1.
    DoubleExposure, "double-exposure", "See the dealer's cards, at a price", "딜러의 카드를 보는 대신 조건이 불리한 게임"
);

/// The built-in rules, after the program's own if it has one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Catalogue {
    pub own: Option<&'static dyn Rule>,
}

impl Catalogue {
    pub fn all(self) -> impl Iterator<Item = HouseRule> {
        let home_games: [&'static dyn Rule; 3] = [&Showdown, &Simple, &Race];
        let tables = [
            Vegas::settings,
            AtlanticCity::settings,
            European::settings,
            DoubleExposure::settings,
        ];
        let own = self
            .own
            .map(|own| HouseRule::over(own, Takes::Also(&[])))
            .into_iter();
        own.chain([classic()])
            .chain(
                home_games
                    .into_iter()
                    .map(|game| HouseRule::over(game, Takes::Also(&["target"]))),
            )
            .chain(tables.into_iter().map(|settings| settings().clone()))
            .chain(variants())
    }

    /// The rule that is played when none is asked for.
    #[cfg(feature = "cli")]
    pub fn first(self) -> HouseRule {
        self.all().next().unwrap_or_else(classic)
    }

    pub fn find(self, name: &str) -> Result<HouseRule, Text> {
        let plain = |name: &str| fold(name).replace(['_', ' '], "-");
        self.all()
            .find(|rule| plain(rule.name()) == plain(name))
            .ok_or_else(|| self.unknown(name))
    }

    /// The rule that `entries` start from: their last `base`, or the classic game.
    pub fn base_of(self, entries: &[Entry]) -> Result<HouseRule, SettingError> {
        match entries.iter().rfind(|entry| matches!(entry.key, Key::Base)) {
            Some(entry) => self
                .find(&entry.value)
                .map_err(|problem| entry.error(problem)),
            None => Ok(classic()),
        }
    }

    fn unknown(self, name: &str) -> Text {
        let names = self.all().map(|rule| rule.name().to_owned()).collect_vec();
        let (guess, name, names) = (nearest(name, &names), quoted(name), names.iter().join(", "));
        Text::new(|language| {
            let guess = did_you_mean(guess, language);
            say!(
                language,
                "unknown rule {name}.{guess} The rules are {names}",
                "알 수 없는 규칙 {name}.{guess} 규칙 목록: {names}"
            )
        })
    }
}

fn classic() -> HouseRule {
    HouseRule::over(&Classic, Takes::Everything)
}

/// The casino games with rules of their own. Each says what it does about the settings that it takes.
fn variants() -> [HouseRule; 3] {
    const SHARED: Takes = Takes::Also(&["dealer_hits_soft_17", "max_hands"]);
    const SPANISH: Takes = Takes::Also(&[
        "dealer_hits_soft_17",
        "max_hands",
        "max_doubles",
        "double_rescue",
    ]);
    let variant = |game, takes, double_rescue, conditional_fact| {
        let usual = Values {
            dealer_hits_soft_17: true,
            double_rescue,
            ..Values::of(game)
        };
        HouseRule {
            game,
            takes,
            conditional_fact,
            values: usual.clone(),
            usual,
        }
    };
    [
        variant(&Spanish21, SPANISH, true, Some(BONUS_FOR_A_RUN)),
        variant(&FreeBet, SHARED, false, Some(FREE_SPLITS)),
        variant(&Pontoon, SHARED, false, None),
    ]
}

/// Spanish 21's line about 6-7-8 and 7-7-7, which needs them in the deck and worth what they say.
const BONUS_FOR_A_RUN: ConditionalFact = ConditionalFact {
    line: 2,
    holds: |rule| {
        let is_as_usual = |rank| {
            rule.deck().holds(rank) && rule.convert_score(rank) == Classic.convert_score(rank)
        };
        [Rank::Six, Rank::Seven, Rank::Eight]
            .into_iter()
            .all(is_as_usual)
    },
};

/// Free Bet's line about its splits.
const FREE_SPLITS: ConditionalFact = ConditionalFact {
    line: 1,
    holds: |rule| rule.limits().hands() > 1,
};

impl HouseRule {
    /// Reads a rule file's text. Its `base` is a built-in rule.
    pub fn from_toml(text: &str) -> Result<Self, SettingError> {
        let entries = Entry::from_toml(text, "TOML")?;
        Catalogue::default().base_of(&entries)?.with(&entries)
    }

    /// This rule with `entries` applied in order. Their `base` has been chosen already.
    pub(crate) fn with(self, entries: &[Entry]) -> Result<Self, SettingError> {
        let mut rule = self.clone();
        for entry in entries {
            if !entry.key.applies_to(&rule) {
                return Err(entry.error(rule.lacks_setting()));
            }
            entry
                .key
                .set(&mut rule, &entry.value)
                .ok_or_else(|| entry.bad_value())?;
        }
        conflict::check(&rule, entries, &self.untouched_by(entries))?;
        Ok(rule)
    }

    /// The rules whose values `entries` may repeat without asking for anything. That is this one,
    /// unless `rules NAME` wrote them: such a file repeats the values of some built-in rule.
    pub(super) fn untouched_by(self, entries: &[Entry]) -> Vec<Self> {
        let always_written = ["base", "decks", "penetration", "removed_ranks", "points.A"];
        let has = |name: &&str| entries.iter().any(|entry| entry.key.is(name));
        if always_written.iter().all(has) {
            Catalogue::default().all().chain([self]).collect()
        } else {
            vec![self]
        }
    }

    /// The same rule under another name, with nothing said about it.
    #[cfg(feature = "cli")]
    pub(crate) fn renamed(mut self, name: String) -> Self {
        (self.values.name, self.values.description) = (name, Text::default());
        self
    }

    fn over(game: &'static dyn Rule, takes: Takes) -> Self {
        Self {
            game,
            takes,
            conditional_fact: None,
            usual: Values::of(game),
            values: Values::of(game),
        }
    }

    fn named_after(mut self, rule: &dyn Rule) -> Self {
        self.values.name = rule.name().to_owned();
        self.values.description = Text::new(|language| rule.description(language));
        self
    }

    fn lacks_setting(&self) -> Text {
        let keys = Key::all().filter(|key| !matches!(key, Key::Base) && key.applies_to(self));
        let (game, keys) = (self.game.name(), Key::names(keys).join(", "));
        text!(
            "{game} doesn't have this setting; it takes {keys}",
            "{game} 규칙에는 이 설정이 없습니다. 가능한 설정: {keys}"
        )
    }
}
