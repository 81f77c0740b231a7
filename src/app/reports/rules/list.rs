//! The list of rules: each name, with a few lines about it.

use serde_json::Value;

use super::json::rule_json;
use super::words;
use crate::app::reports::{PAGE_WIDTH, Printable};
use crate::app::rulebook::RuleCard;
use crate::app::text::{Line, Locale, Tone, beside};
use crate::rule::Rule;
use crate::settings::HouseRule;

/// The columns between a name and the text about it.
const GAP: usize = 2;
/// The text gets this many columns, however long the names are.
const NARROWEST_TEXT: usize = 20;

pub(crate) struct RuleList(pub Vec<HouseRule>);

impl Printable for RuleList {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let name_width = self.widest_name();
        let mut lines = Vec::new();
        for rule in &self.0 {
            let card = RuleCard::new(rule, locale.language);
            lines.extend(entry(&card, name_width));
        }
        lines.push(Line::default());
        lines.push(Line::plain(locale.say(&words::HOW_TO_CHOOSE)));
        lines
    }

    fn json(&self) -> Value {
        self.0.iter().map(rule_json).collect()
    }
}

impl RuleList {
    fn widest_name(&self) -> usize {
        let widths = self.0.iter().map(|rule| Line::plain(rule.name()).width());
        widths.max().unwrap_or(0)
    }
}

/// The name as it is typed, and beside it the rule's description and its main facts.
fn entry(card: &RuleCard, name_width: usize) -> Vec<Line> {
    let room = PAGE_WIDTH.saturating_sub(name_width + GAP);
    let mut about = Vec::new();
    for sentence in [description(card), card.summary()] {
        if !sentence.is_empty() {
            about.extend(Line::plain(sentence + ".").wrapped(room.max(NARROWEST_TEXT)));
        }
    }
    let name = Line::new(&card.name, Tone::Strong).padded(name_width);
    beside(&[vec![name], about], GAP)
}

/// It starts with the game's name in the reader's language, unless that is the one that is typed.
fn description(card: &RuleCard) -> String {
    let title = card.title();
    if title == card.name {
        card.description.clone()
    } else {
        format!("{title}: {}", card.description)
    }
}
