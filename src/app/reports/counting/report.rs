//! What a counter needs to know of a rule.

use serde_json::Value;

use super::{ListedSystem, effects, indices, json, systems};
use crate::app::reports::{PAGE_WIDTH, Printable, heading};
use crate::app::text::{Line, Locale};
use crate::maths::counting::{Indices, Ratings};
use crate::rule::Rule;

pub(crate) struct CountReport<'a> {
    pub rule: &'a dyn Rule,
    pub ratings: Ratings,
    /// The system that was asked for.
    pub chosen: ListedSystem,
    /// In true counts.
    pub indices: Indices,
    pub running: Option<RunningCount>,
}

/// The system as it is used without dividing.
pub(crate) struct RunningCount {
    pub key_count: Option<i32>,
    pub indices: Indices,
}

impl Printable for CountReport<'_> {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let sections = [
            heading(locale, self.rule).wrapped(PAGE_WIDTH),
            effects::section(locale, self),
            systems::section(locale, self),
            indices::section(locale, self),
        ];
        sections.join(&Line::default())
    }

    fn json(&self) -> Value {
        json::count_report(self)
    }
}

impl CountReport<'_> {
    /// The best system for betting in this game.
    pub(super) fn best(&self) -> ListedSystem {
        ListedSystem::Best(self.ratings.effects.best_system())
    }
}
