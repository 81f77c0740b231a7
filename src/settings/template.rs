//! A rule written out as a commented file that loads again.

use std::fmt::Write;

use super::house_rule::HouseRule;
use super::key::Key;
use crate::language::{Language, say};
use crate::model::Rank;
use crate::rule::{Classic, Rule};

impl HouseRule {
    /// Every setting with its meaning and its value.
    pub(crate) fn to_toml(&self, language: Language) -> String {
        let mut file = String::new();
        for key in self.keys().filter(|&key| self.is_worth_a_line(key)) {
            if !matches!(key, Key::Points(rank) if rank != Rank::Ace) {
                let _ = write!(
                    file,
                    "\n# {}\n# ({})\n",
                    meaning(key, language),
                    key.allowed(language)
                );
            }
            let _ = writeln!(file, "{key} = {}", key.value_in(self, language));
        }
        file
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = Key> {
        Key::all().filter(|key| key.applies_to(self))
    }

    pub(super) fn is_in_effect(&self, key: Key) -> bool {
        match key {
            Key::Points(rank) => self.deck().holds(rank),
            _ => !(self.deck().is_infinite() && (key.is("penetration") || key.is("burn"))),
        }
    }

    /// Of the points, that is the ace's and any that are unusual.
    fn is_worth_a_line(&self, key: Key) -> bool {
        let is_usual = |rank| {
            [self.game, &Classic]
                .iter()
                .all(|rule| rule.convert_score(rank) == self.convert_score(rank))
        };
        self.is_in_effect(key)
            && !matches!(key, Key::Points(rank) if rank != Rank::Ace && is_usual(rank))
    }
}

fn meaning(key: Key, language: Language) -> String {
    match key {
        Key::Base => say!(language, "The rule to start from.", "바탕이 되는 규칙."),
        Key::Points(_) => say!(
            language,
            "What a rank is worth. Any rank can have such a line.",
            "랭크의 점수. 어느 랭크든 이렇게 적을 수 있습니다."
        ),
        Key::Setting(setting) => language.pick(setting.meaning).to_owned(),
    }
}
