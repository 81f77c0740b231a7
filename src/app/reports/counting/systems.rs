//! The table that rates each counting system for one game.

use itertools::Itertools;

use super::{CountReport, poor_fit, words};
use crate::app::reports::{NO_FIGURE, PAGE_WIDTH, section_title, titles};
use crate::app::text::{Line, Locale, Tone, rounded, table};
use crate::maths::counting::System;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ListedSystem {
    /// A published one, or the user's own tags.
    Given(System),
    /// The one that was worked out for the game. It is listed apart even if it is a published one.
    Best(System),
}

impl ListedSystem {
    pub fn system(self) -> System {
        match self {
            Self::Given(system) | Self::Best(system) => system,
        }
    }

    /// As `--system` takes it.
    pub(super) fn name(self) -> String {
        match self {
            Self::Given(system) => system.to_string(),
            Self::Best(_) => "best".to_owned(),
        }
    }

    /// Its name, unless that is its tags, which are too long for a table.
    pub(super) fn label(self, locale: Locale) -> String {
        match self {
            Self::Given(system) if system.name().is_none() => locale.say(&words::YOUR_TAGS),
            _ => self.name(),
        }
    }
}

/// The published systems, the best, and the user's own.
pub(super) fn listed(report: &CountReport<'_>) -> Vec<ListedSystem> {
    let mut systems = System::named().map(ListedSystem::Given).collect_vec();
    systems.push(report.best());
    if !systems.contains(&report.chosen) {
        systems.push(report.chosen);
    }
    systems
}

pub(super) fn section(locale: Locale, report: &CountReport<'_>) -> Vec<Line> {
    let mut rows = vec![titles([
        locale.say(&words::SYSTEM),
        locale.say(&words::BETTING_CORRELATION),
        locale.say(&words::PLAYING_EFFICIENCY),
        locale.say(&words::INSURANCE_CORRELATION),
    ])];
    for listed in best_for_betting_first(report) {
        rows.push(row(locale, report, listed));
    }

    let mut lines = section_title(locale.say(&words::SYSTEMS_TITLE));
    lines.extend(table(&rows, 2));
    if let Some(doubt) = poor_fit(&report.chosen.system(), &report.ratings.effects) {
        let warning = words::warning(locale, &doubt);
        lines.extend(Line::new(warning, Tone::Bad).wrapped(PAGE_WIDTH));
    }
    lines
}

fn best_for_betting_first(report: &CountReport<'_>) -> Vec<ListedSystem> {
    let effects = &report.ratings.effects;
    let fit = |listed: &ListedSystem| effects.betting_correlation(&listed.system());
    let mut systems = listed(report);
    systems.sort_by(|one, other| fit(other).total_cmp(&fit(one)));
    systems
}

fn row(locale: Locale, report: &CountReport<'_>, listed: ListedSystem) -> Vec<Line> {
    let ratings = &report.ratings;
    let system = listed.system();
    let fields = [
        listed.label(locale),
        rating(Some(ratings.effects.betting_correlation(&system))),
        rating(ratings.playing_efficiency(&system)),
        rating(ratings.insurance_correlation(&system)),
    ];
    let tone = if listed == report.chosen {
        Tone::Strong
    } else {
        Tone::Plain
    };
    fields.iter().map(|field| Line::new(field, tone)).collect()
}

fn rating(figure: Option<f64>) -> String {
    match figure {
        Some(figure) => format!("{:.3}", rounded(figure, 3)),
        None => NO_FIGURE.to_owned(),
    }
}
