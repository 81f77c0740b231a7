//! What every command works with.

use super::args::Style;
use super::environment;
use crate::app::cli::waiting::Task;
use crate::app::reports::Printable;
use crate::app::rulebook::RuleCard;
use crate::app::system::{Console, Signals};
use crate::app::text::Locale;
use crate::maths::Progress;
use crate::rule::Rule;
use crate::settings::Catalogue;

pub(super) struct Context {
    pub catalogue: Catalogue,
    pub console: Console,
    pub locale: Locale,
    /// Whether to write JSON in place of text.
    pub json: bool,
    pub signals: Signals,
}

impl Context {
    pub fn new(catalogue: Catalogue, style: Style) -> Self {
        style.color.apply();
        let locale = Locale {
            language: style.lang.unwrap_or_else(environment::language),
            is_ascii: style.ascii,
        };
        Self {
            catalogue,
            console: Console::new(),
            locale,
            json: style.json,
            signals: Signals::default(),
        }
    }

    /// The locale to play in. JSON is the same in every language.
    pub fn table_locale(&self) -> Locale {
        if self.json {
            Locale::ENGLISH
        } else {
            self.locale
        }
    }

    /// Prints a report. Most reports begin with the rule's facts, which can be slow to find.
    pub fn print(&mut self, result: &impl Printable) {
        if self.json {
            let json = self.with_bar(Task::RuleCard, |_| result.json());
            self.console.json(&json);
        } else {
            let lines = self.with_bar(Task::RuleCard, |_| result.lines(self.locale));
            self.console.lines(lines);
        }
    }

    /// The card for a table at which `rule` is played.
    pub fn rule_card(&self, rule: &dyn Rule) -> RuleCard {
        let language = self.table_locale().language;
        self.with_bar(Task::RuleCard, |_| RuleCard::new(rule, language))
    }

    /// Does the `work` of a `task`, with a bar for the progress that it reports.
    pub fn with_bar<T>(&self, task: Task, work: impl FnOnce(Progress<'_>) -> T) -> T {
        let bar = task.progress_bar(self.locale);
        work(&|share| bar.show(share))
    }
}
