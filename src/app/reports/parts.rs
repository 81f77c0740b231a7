//! The parts that reports are put together from.

use super::{PAGE_WIDTH, words};
use crate::app::rulebook::RuleCard;
use crate::app::text::{Line, Locale, Tone};
use crate::rule::Rule;

/// What stands in a table where there is no figure to give.
pub(super) const NO_FIGURE: &str = "-";

/// The rule's name and its main facts, in one line.
pub(super) fn heading(locale: Locale, rule: &dyn Rule) -> Line {
    heading_from(&RuleCard::new(rule, locale.language))
}

/// The same, for a report that has made the card already.
pub(super) fn heading_from(card: &RuleCard) -> Line {
    Line::new(card.title(), Tone::Strong).then(format!(": {}.", card.summary()), Tone::Plain)
}

/// Says that the figures aren't for a full deck, if any cards have been `seen`.
pub(super) fn seen_note(locale: Locale, seen: usize) -> Option<Line> {
    if seen == 0 {
        return None;
    }
    Some(Line::plain(words::for_the_deck_less(locale, seen)))
}

/// Sentences, broken to the width of the page.
pub(super) fn paragraph(text: impl AsRef<str>) -> Vec<Line> {
    Line::plain(text).wrapped(PAGE_WIDTH)
}

/// What stands over one section of a report.
pub(super) fn section_title(text: impl AsRef<str>) -> Vec<Line> {
    Line::new(text, Tone::Strong).wrapped(PAGE_WIDTH)
}

/// The first row of a table.
pub(super) fn titles(titles: impl IntoIterator<Item = String>) -> Vec<Line> {
    let titles = titles.into_iter();
    titles.map(|title| Line::new(title, Tone::Strong)).collect()
}

/// Any other row of a table.
pub(super) fn plain_row(fields: impl IntoIterator<Item = String>) -> Vec<Line> {
    fields.into_iter().map(Line::plain).collect()
}

/// The `lines`, moved to the right by so many `columns`.
pub(super) fn indented(lines: Vec<Line>, columns: usize) -> Vec<Line> {
    let margin = Line::plain(" ".repeat(columns));
    let with_margin = |line| margin.clone().join(line);
    lines.into_iter().map(with_margin).collect()
}
