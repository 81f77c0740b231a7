//! The rules that can be asked for by name.

use std::sync::LazyLock;

use itertools::Itertools;

use super::error::did_you_mean;
use super::{Entry, HouseRule, Key, SettingError};
use crate::language::{Language, Text, say};
use crate::notation::{fold, nearest, quoted};
use crate::rule::{Classic, Race, Rule, Showdown, Simple};

/// Defines a rule whose settings are a file in `rules/`.
macro_rules! casino_table {
    ($(#[$doc:meta])* $type:ident, $name:literal, $english:literal, $korean:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $type;

        impl $type {
            fn settings() -> &'static HouseRule {
                const FILE: &str = include_str!(concat!("rules/", $name, ".toml"));
                static RULE: LazyLock<HouseRule> = LazyLock::new(|| {
                    let rule = Entry::from_toml(FILE, $name).and_then(|entries| HouseRule::casino(&$type).with(&entries));
                    rule.expect("the built-in rule files are tested")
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
    Vegas, "vegas", "A Las Vegas shoe game", "라스베이거스식 슈 게임"
);
casino_table!(
    /// Eight decks, with late surrender.
    AtlanticCity, "atlantic-city", "An Atlantic City shoe game", "애틀랜틱시티식 슈 게임"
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
        let tables = [Vegas::settings, AtlanticCity::settings, European::settings, DoubleExposure::settings];
        let own = self.own.map(HouseRule::over).into_iter();
        own.chain([HouseRule::casino(&Classic)])
            .chain(home_games.into_iter().map(HouseRule::over))
            .chain(tables.into_iter().map(|settings| settings().clone()))
    }

    /// The rule that is played when none is asked for.
    #[cfg(feature = "cli")]
    pub fn first(self) -> HouseRule {
        self.own.map_or_else(|| HouseRule::casino(&Classic), HouseRule::over)
    }

    pub fn find(self, name: &str) -> Result<HouseRule, Text> {
        let plain = |name: &str| fold(name).replace(['_', ' '], "-");
        self.all().find(|rule| plain(rule.name()) == plain(name)).ok_or_else(|| self.unknown(name))
    }

    /// The rule that `entries` start from: their last `base`, or the classic game.
    pub fn base_of(self, entries: &[Entry]) -> Result<HouseRule, SettingError> {
        match entries.iter().rfind(|entry| entry.key == Key::Base) {
            Some(entry) => self.find(&entry.value).map_err(|problem| entry.error(problem)),
            None => Ok(HouseRule::casino(&Classic)),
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
