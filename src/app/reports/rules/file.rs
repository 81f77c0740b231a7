//! One rule as a file that loads again, with its facts in a comment at the top.

use serde_json::{Value, json};

use super::json::rule_json;
use super::words;
use crate::app::reports::{PAGE_WIDTH, Printable};
use crate::app::rulebook::RuleCard;
use crate::app::text::{Line, Locale};
use crate::language::Language;
use crate::settings::HouseRule;

const COMMENT_MARK: &str = "# ";

pub(crate) struct RuleFile(pub HouseRule);

impl Printable for RuleFile {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let card = RuleCard::new(&self.0, locale.language);
        let settings = self.0.to_toml(locale.language);

        let mut lines = comment(&words::before_any_change(locale, &card));
        lines.extend(comment(""));
        lines.extend(comment(&locale.say(&words::HOW_TO_CHANGE)));
        lines.extend(settings.lines().map(Line::plain));
        lines
    }

    fn json(&self) -> Value {
        let settings = self.0.to_toml(Language::English);
        let mut object = rule_json(&self.0);
        object["settings"] = match settings.parse::<toml::Table>() {
            Ok(table) => json!(table),
            Err(_) => Value::Null,
        };
        object
    }
}

fn comment(text: &str) -> Vec<Line> {
    let lines = Line::plain(text).wrapped(PAGE_WIDTH - COMMENT_MARK.len());
    let marked = |line| Line::plain(COMMENT_MARK).join(line);
    lines.into_iter().map(marked).collect()
}
