//! The table of what each rank's removal does, above the tags that try to follow that.

use itertools::Itertools;

use super::{CountReport, words};
use crate::app::reports::{paragraph, plain_row, section_title, titles};
use crate::app::text::{Line, Locale, banded, signed};
use crate::model::Rank;

/// The most ranks that stand side by side. A rule that tells more apart gets a second table.
const RANKS_ACROSS: usize = 10;

/// One rank's column, as it is written.
#[derive(PartialEq)]
struct Figures {
    effect: String,
    chosen_tag: String,
    best_tag: String,
}

pub(super) fn section(locale: Locale, report: &CountReport<'_>) -> Vec<Line> {
    let mut lines = section_title(locale.say(&words::EFFECTS_TITLE));
    lines.extend(banded(&rows(locale, report), 1, RANKS_ACROSS));
    lines.extend(paragraph(locale.say(&words::WHAT_BEST_IS)));
    lines
}

fn rows(locale: Locale, report: &CountReport<'_>) -> Vec<Vec<Line>> {
    let best = report.best();
    let figures_of = |rank: Rank| Figures {
        effect: signed(100.0 * report.ratings.effects.of(rank), 3),
        chosen_tag: report.chosen.system().tag(rank).to_string(),
        best_tag: best.system().tag(rank).to_string(),
    };
    // The 10 stands for the court cards, unless the rule or the system tells them apart.
    let share_a_column =
        |&rank: &Rank, &next: &Rank| rank >= Rank::Ten && figures_of(rank) == figures_of(next);
    let layout = &report.indices.on_chart.chart.layout;

    let mut ranks = vec![String::new()];
    let mut effects = vec![locale.say(&words::EFFECT)];
    let mut chosen_tags = vec![report.chosen.label(locale)];
    let mut best_tags = vec![best.label(locale)];
    for rank in report.rule.deck().ranks().dedup_by(share_a_column) {
        let figures = figures_of(rank);
        ranks.push(layout.spoken_rank(rank).to_string());
        effects.push(figures.effect);
        chosen_tags.push(figures.chosen_tag);
        best_tags.push(figures.best_tag);
    }
    vec![
        titles(ranks),
        plain_row(effects),
        plain_row(chosen_tags),
        plain_row(best_tags),
    ]
}
