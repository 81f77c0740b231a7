//! Four casino tables, each of which is a rule file over the classic game.

use std::sync::LazyLock;

use super::catalogue::classic;
use super::entry::Entry;
use super::house_rule::HouseRule;
use crate::language::{Language, say};
use crate::rule::Rule;

/// Defines a rule whose settings are a file in `files/`.
macro_rules! casino_table {
    ($(#[$doc:meta])* $type:ident, $name:literal, $english:literal, $korean:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $type;

        impl $type {
            pub(super) fn settings() -> &'static HouseRule {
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
