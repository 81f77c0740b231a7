//! The rules that can be asked for by name.

use itertools::Itertools;

use super::casino_tables;
use super::entry::Entry;
use super::error::{SettingError, did_you_mean};
use super::house_rule::{ConditionalFact, HouseRule, Takes};
use super::key::Key;
use super::typed::{fold, nearest, quoted};
use super::values::Values;
use crate::language::{Text, say};
use crate::model::Rank;
use crate::rule::{Classic, FreeBet, Pontoon, Race, Rule, Showdown, Simple, Spanish21};

/// The built-in rules, after the program's own if it has one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Catalogue {
    pub own: Option<&'static dyn Rule>,
}

impl Catalogue {
    pub fn all(self) -> impl Iterator<Item = HouseRule> {
        let home_games: [&'static dyn Rule; 3] = [&Showdown, &Simple, &Race];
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
            .chain(casino_tables::all())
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
