//! Four casino tables, each of which is a rule file over the classic game.

use std::sync::LazyLock;

use super::house_rule::HouseRule;
use super::words;
use crate::language::{Explain, Language};
use crate::rule::Rule;

// Each file is built into the program, and is read when its table is first used. None may have a
// `base` line, since the search for a base waits for all four to be read.
static VEGAS: LazyLock<HouseRule> =
    LazyLock::new(|| load(&Vegas, include_str!("files/vegas.toml")));
static ATLANTIC_CITY: LazyLock<HouseRule> =
    LazyLock::new(|| load(&AtlanticCity, include_str!("files/atlantic-city.toml")));
static EUROPEAN: LazyLock<HouseRule> =
    LazyLock::new(|| load(&European, include_str!("files/european.toml")));
static DOUBLE_EXPOSURE: LazyLock<HouseRule> =
    LazyLock::new(|| load(&DoubleExposure, include_str!("files/double-exposure.toml")));

/// The tables as house rules, which more settings can be laid over.
pub(super) fn all() -> [HouseRule; 4] {
    [
        VEGAS.clone(),
        ATLANTIC_CITY.clone(),
        EUROPEAN.clone(),
        DOUBLE_EXPOSURE.clone(),
    ]
}

fn load(table: &dyn Rule, file: &str) -> HouseRule {
    let rule = HouseRule::from_toml(file).expect("the built-in rule files are tested");
    rule.named_after(table)
}

/// Six decks, the dealer hits soft 17, late surrender, and aces resplit.
#[derive(Clone, Copy, Debug)]
pub struct Vegas;

impl Rule for Vegas {
    fn base(&self) -> &dyn Rule {
        &*VEGAS
    }

    fn name(&self) -> &str {
        "vegas"
    }

    fn description(&self, language: Language) -> String {
        words::ABOUT_VEGAS.explain(language)
    }
}

/// Eight decks, with late surrender.
#[derive(Clone, Copy, Debug)]
pub struct AtlanticCity;

impl Rule for AtlanticCity {
    fn base(&self) -> &dyn Rule {
        &*ATLANTIC_CITY
    }

    fn name(&self) -> &str {
        "atlantic-city"
    }

    fn description(&self, language: Language) -> String {
        words::ABOUT_ATLANTIC_CITY.explain(language)
    }
}

/// Six decks, no hole card, doubles on 9 to 11, and one split.
#[derive(Clone, Copy, Debug)]
pub struct European;

impl Rule for European {
    fn base(&self) -> &dyn Rule {
        &*EUROPEAN
    }

    fn name(&self) -> &str {
        "european"
    }

    fn description(&self, language: Language) -> String {
        words::ABOUT_EUROPEAN.explain(language)
    }
}

/// Both of the dealer's cards are face up, but the dealer wins ties and a blackjack pays 1:1.
#[derive(Clone, Copy, Debug)]
pub struct DoubleExposure;

impl Rule for DoubleExposure {
    fn base(&self) -> &dyn Rule {
        &*DOUBLE_EXPOSURE
    }

    fn name(&self) -> &str {
        "double-exposure"
    }

    fn description(&self, language: Language) -> String {
        words::ABOUT_DOUBLE_EXPOSURE.explain(language)
    }
}
