//! The rules that can be asked for by name.

use itertools::Itertools;

use super::base_game::BaseGame;
use super::entry::Entry;
use super::error::SettingError;
use super::house_rule::HouseRule;
use super::typed::{fold, nearest};
use super::{casino_tables, words};
use crate::language::Text;
use crate::rule::{Rule, Showdown, Simple};

/// The built-in rules, after the program's own if it has one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Catalogue {
    /// The rule that a maker has handed to `run`.
    pub own: Option<&'static dyn Rule>,
}

impl Catalogue {
    /// Every rule, in the order that they are listed.
    pub fn all(self) -> impl Iterator<Item = HouseRule> {
        let mut rules = Vec::new();
        if let Some(own) = self.own {
            rules.push(HouseRule::over(BaseGame::own(own)));
        }
        rules.push(HouseRule::over(BaseGame::classic()));
        rules.push(HouseRule::over(BaseGame::home_game(&Showdown)));
        rules.push(HouseRule::over(BaseGame::home_game(&Simple)));
        rules.push(HouseRule::over(BaseGame::race()));
        rules.extend(casino_tables::all());
        rules.push(HouseRule::over(BaseGame::spanish_21()));
        rules.push(HouseRule::over(BaseGame::free_bet()));
        rules.push(HouseRule::over(BaseGame::pontoon()));
        rules.into_iter()
    }

    /// The rule that is played when none is asked for.
    #[cfg(feature = "cli")]
    pub fn first(self) -> HouseRule {
        match self.own {
            Some(own) => HouseRule::over(BaseGame::own(own)),
            None => HouseRule::over(BaseGame::classic()),
        }
    }

    /// The rule called `name`, in any letter case, and with underscores or spaces for hyphens.
    pub fn find(self, name: &str) -> Result<HouseRule, Text> {
        for rule in self.all() {
            if hyphenated(rule.name()) == hyphenated(name) {
                return Ok(rule);
            }
        }
        Err(self.unknown(name))
    }

    /// The rule that `entries` start from: their last `base`, or the classic game.
    pub fn base_of(self, entries: &[Entry]) -> Result<HouseRule, SettingError> {
        let Some(base) = entries.iter().rfind(|entry| entry.is_base()) else {
            return Ok(HouseRule::over(BaseGame::classic()));
        };
        self.find(&base.value)
            .map_err(|problem| base.error(problem))
    }

    fn unknown(self, name: &str) -> Text {
        let names = self.all().map(|rule| rule.name().to_owned()).collect_vec();
        match nearest(name, &names) {
            Some(guess) => words::unknown_rule_like(name, guess, &names),
            None => words::unknown_rule(name, &names),
        }
    }
}

fn hyphenated(name: &str) -> String {
    fold(name).replace(['_', ' '], "-")
}
