//! What `chart --format tips` prints: the tips by kind, and then the order to learn them in.

use itertools::Itertools;
use serde_json::Value;

use super::json::tips_json;
use super::words;
use crate::app::reports::{PAGE_WIDTH, Printable, heading, paragraph, section_title, seen_note};
use crate::app::text::{Line, Locale, Tone, beside, fine_percent};
use crate::maths::tips::{Pricing, RankedTips, Tip, Tips};
use crate::maths::{Caveat, OddsError, Progress, part_of};
use crate::rule::Rule;

/// The columns that a figure takes, with its margin: enough for `-100.000%`.
const FIGURE_WIDTH: usize = 10;
const GAP: usize = 2;

pub(crate) struct TipsReport<'a> {
    pub(super) rule: &'a dyn Rule,
    pub(super) tips: Tips,
    /// In the order of the list of tips.
    pub(super) entries: Vec<Entry>,
    /// The return of a player who knows no tip, and so always hits.
    pub(super) return_with_none: f64,
    pub(super) return_with_all: f64,
    pub(super) caveat: Option<Caveat>,
    /// How many cards have left the deck.
    seen: usize,
}

/// A tip with its figures.
pub(super) struct Entry {
    pub tip: Tip,
    pub worth: f64,
    /// Its place in the order to learn them, from 0.
    rank: usize,
    /// The return of a player who knows it and every tip that is worth more.
    pub return_so_far: f64,
}

impl<'a> TipsReport<'a> {
    pub fn new(
        rule: &'a dyn Rule,
        pricing: Pricing,
        seen: usize,
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        let ranked = RankedTips::new(pricing, &part_of(progress, 0.0..0.5))?;
        let curve = ranked.learning_curve(&part_of(progress, 0.5..1.0))?;

        let mut as_listed: Vec<_> = ranked.best_first.iter().enumerate().collect();
        as_listed.sort_by_key(|(_, worth)| worth.place);
        let mut entries = Vec::new();
        for (rank, worth) in as_listed {
            entries.push(Entry {
                tip: ranked.tip(worth).clone(),
                worth: worth.loss,
                rank,
                return_so_far: curve.value[rank + 1],
            });
        }
        Ok(Self {
            rule,
            tips: ranked.tips().clone(),
            return_with_none: curve.value[0],
            return_with_all: curve.value[entries.len()],
            entries,
            caveat: ranked.caveat.or(curve.caveat),
            seen,
        })
    }

    fn introduction(&self, locale: Locale) -> Vec<Line> {
        let mut lines = heading(locale, self.rule).wrapped(PAGE_WIDTH);
        lines.extend(seen_note(locale, self.seen));
        if let Some(caveat) = self.caveat {
            lines.extend(paragraph(words::are_estimates(locale, caveat)));
        }
        lines.extend(paragraph(words::how_to_use(locale, &self.tips)));
        if !self.entries.is_empty() {
            lines.extend(paragraph(locale.say(&words::WHAT_WORTH_IS)));
        }
        lines
    }

    fn by_kind(&self, locale: Locale) -> Vec<Vec<Line>> {
        let kind_of = |entry: &Entry| words::kind(locale, &entry.tip);
        let mut sections = Vec::new();
        for run in self
            .entries
            .chunk_by(|one, next| kind_of(one) == kind_of(next))
        {
            let mut lines = section_title(kind_of(&run[0]));
            for entry in run {
                lines.extend(row(entry.worth, words::tip(locale, &entry.tip, &self.tips)));
            }
            sections.push(lines);
        }
        sections
    }

    fn order_to_learn(&self, locale: Locale) -> Vec<Line> {
        let mut lines = section_title(locale.say(&words::AS_YOU_LEARN));
        lines.extend(row(-self.return_with_none, locale.say(&words::WITH_NO_TIP)));
        for entry in self.entries.iter().sorted_by_key(|entry| entry.rank) {
            lines.extend(row(
                -entry.return_so_far,
                words::tip(locale, &entry.tip, &self.tips),
            ));
        }
        lines
    }
}

impl Printable for TipsReport<'_> {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let mut sections = vec![self.introduction(locale)];
        if !self.entries.is_empty() {
            sections.extend(self.by_kind(locale));
            sections.push(self.order_to_learn(locale));
        }
        sections.join(&Line::default())
    }

    fn json(&self) -> Value {
        tips_json(self)
    }
}

/// A `share` of the bet, and beside it the `text`.
fn row(share: f64, text: String) -> Vec<Line> {
    let figure = Line::new(fine_percent(share), Tone::Cool).to_the_right(FIGURE_WIDTH);
    let text = Line::plain(text).wrapped(PAGE_WIDTH - FIGURE_WIDTH - GAP);
    beside(&[vec![figure], text], GAP)
}
