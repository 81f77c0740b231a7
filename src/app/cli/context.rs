//! What every command works with.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use super::args::{Colour, Style};
use crate::app::cli::waiting::Task;
use crate::app::reports::Printable;
use crate::app::rulebook::RuleCard;
use crate::app::system::{Console, Signals};
use crate::app::text::Locale;
use crate::language::Language;
use crate::maths::Progress;
use crate::rule::Rule;
use crate::settings::Catalogue;

pub(super) struct Context {
    pub catalogue: Catalogue,
    pub console: Console,
    pub locale: Locale,
    pub json: bool,
    pub signals: Signals,
}

impl Context {
    pub fn new(catalogue: Catalogue, style: Style) -> Self {
        style.color.apply();
        let locale = Locale {
            language: style.lang.unwrap_or_else(locale_language),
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
    pub fn rule_card(&self, rule: &dyn Rule) -> Rc<RuleCard> {
        let language = self.table_locale().language;
        let card = self.with_bar(Task::RuleCard, |_| RuleCard::new(rule, language));
        Rc::new(card)
    }

    /// Does the `work` of a `task`, with a bar for the progress that it reports.
    pub fn with_bar<T>(&self, task: Task, work: impl FnOnce(Progress<'_>) -> T) -> T {
        let bar = self.locale.progress_bar(task);
        work(&|share| bar.show(share))
    }
}

impl Colour {
    pub fn apply(self) {
        let choice = match self {
            Self::Auto => anstream::ColorChoice::Auto,
            Self::Always => anstream::ColorChoice::Always,
            Self::Never => anstream::ColorChoice::Never,
        };
        choice.write_global();
    }
}

/// Whether standard output is a terminal that takes escape codes.
pub(super) fn is_rich_terminal() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    io::stdout().is_terminal() && variable("TERM").is_none_or(|term| term != "dumb")
}

/// `sys-locale` would put `LANGUAGE` first, so it is asked only once the promised three are unset.
pub(super) fn locale_language() -> Language {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(variable)
        .or_else(sys_locale::get_locale)
        .unwrap_or_default();
    locale
        .split(['_', '-', '.', '@'])
        .next()
        .and_then(|code| code.parse().ok())
        .unwrap_or_default()
}

/// An environment variable that is set and not empty.
fn variable(name: &str) -> Option<String> {
    std::env::var_os(name)
        .map(|value| value.to_string_lossy().into_owned())
        .filter(|value| !value.is_empty())
}
