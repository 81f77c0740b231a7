//! The list of rules, and one rule in full.

use serde_json::{Value, json};

use crate::app::reports::{PAGE_WIDTH, Printable};
use crate::app::rulebook::RuleCard;
use crate::app::text::{Line, Locale, Tone};
use crate::language::{Language, say};
use crate::rule::Rule;
use crate::settings::HouseRule;

pub(crate) struct RuleList(pub Vec<HouseRule>);

impl Printable for RuleList {
    fn lines(&self, words: Locale) -> Vec<Line> {
        let indent = 2 + self
            .0
            .iter()
            .map(|rule| Line::plain(rule.name()).width())
            .max()
            .unwrap_or(0);
        let entry = |rule: &HouseRule| {
            let card = RuleCard::new(rule, words.language);
            let own_name = Some(card.title())
                .filter(|name| *name != card.name)
                .map(|name| name + ": ")
                .unwrap_or_default();
            let about = [own_name + &card.description, card.summary()]
                .into_iter()
                .filter(|text| !text.is_empty());
            let about: Vec<_> = about
                .flat_map(|text| {
                    Line::plain(text + ".").wrapped(PAGE_WIDTH.saturating_sub(indent).max(20))
                })
                .collect();
            let names = [Line::new(card.name, Tone::Strong)]
                .into_iter()
                .chain(std::iter::repeat(Line::default()));
            names
                .zip(about)
                .map(|(name, about)| name.padded(indent).join(about))
                .collect::<Vec<_>>()
        };
        let next = say!(
            words.language,
            "Play with --rule NAME. Make your own: blackjack rules vegas --output mine.toml",
            "플레이는 --rule 이름, 직접 만들려면: blackjack rules vegas --output mine.toml",
        );
        self.0
            .iter()
            .flat_map(entry)
            .chain([Line::default(), Line::plain(next)])
            .collect()
    }

    fn json(&self) -> Value {
        self.0.iter().map(about).collect()
    }
}

/// A rule as a file that loads again, with its rules in words at the top.
pub(crate) struct RuleFile(pub HouseRule);

impl Printable for RuleFile {
    fn lines(&self, words: Locale) -> Vec<Line> {
        let card = RuleCard::new(&self.0, words.language);
        let usage = say!(
            words.language,
            "Change a line, and play with this file's name: blackjack --rule FILE.toml",
            "한 줄을 바꾼 뒤 이 파일의 이름으로 실행하세요: blackjack --rule 파일.toml",
        );
        let name = &card.name;
        let facts = card.all_facts().join(". ");
        let facts = say!(
            words.language,
            "{name}, before any change of yours: {facts}.",
            "바꾸기 전의 {name}: {facts}."
        );
        let comments = [facts, String::new(), usage]
            .into_iter()
            .flat_map(|text| Line::plain(text).wrapped(PAGE_WIDTH - 2));
        comments
            .map(|line| Line::plain("# ").join(line))
            .chain(self.0.to_toml(words.language).lines().map(Line::plain))
            .collect()
    }

    fn json(&self) -> Value {
        let mut object = about(&self.0);
        object["settings"] = self
            .0
            .to_toml(Language::English)
            .parse::<toml::Table>()
            .map_or(Value::Null, |settings| json!(settings));
        object
    }
}

fn about(rule: &HouseRule) -> Value {
    let card = RuleCard::new(rule, Language::English);
    json!({ "name": card.name, "description": card.description, "facts": card.all_facts() })
}
