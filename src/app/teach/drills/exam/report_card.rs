//! How an exam went, and what each kind of error would cost if it went on.

use strum::IntoEnumIterator;

use super::answer_key::AnswerKey;
use super::examiner::Examiner;
use super::{Cause, Slip};
use crate::app::records::{ExamScore, RuleRecord};
use crate::app::teach::drills::words;
use crate::app::text::{Line, Locale, Tone, table};

const GAP: usize = 2;

#[derive(Clone)]
pub(crate) struct ReportCard {
    pub title: String,
    pub(super) score: ExamScore,
    locale: Locale,
    /// A row for each kind of error, and one for them all.
    costs: Vec<Line>,
    /// What goes under that table.
    notes: Vec<Line>,
    /// Each wrong bet and move, and then each wrong count.
    errors: Vec<Line>,
}

impl ReportCard {
    /// The `record` is as it was before this exam.
    pub(super) fn new(
        examiner: Examiner<'_>,
        key: &AnswerKey,
        record: &RuleRecord,
        locale: Locale,
    ) -> Self {
        let score = examiner.score();
        let mut notes = vec![words::how_errors_are_priced(locale, key.unit)];
        if examiner.is_estimate {
            notes.push(locale.say(&words::COSTS_ARE_ESTIMATES));
        }
        if let Some(last) = record.exams.last() {
            notes.push(words::last_exam(locale, last));
        }
        Self {
            title: words::report_card(locale, score.rounds),
            score,
            locale,
            costs: costs(&examiner, locale),
            notes: notes.iter().map(Line::plain).collect(),
            errors: errors(&examiner, key, locale),
        }
    }

    pub fn lines(&self, width: usize) -> Vec<Line> {
        let marks = vec![Line::plain(words::marks(self.locale, &self.score))];
        let mut sections = vec![
            marks,
            self.costs.clone(),
            self.notes.clone(),
            self.errors.clone(),
        ];
        sections.retain(|section| !section.is_empty());
        let lines = sections.join(&Line::default());
        lines.iter().flat_map(|line| line.wrapped(width)).collect()
    }

    /// The card in a sentence.
    pub(super) fn summary(&self) -> String {
        words::exam_over(self.locale, &self.score)
    }

    /// What is said to a pupil who leaves before the shoe is over, if they have played at all.
    pub(super) fn unfinished(&self) -> Vec<Line> {
        if self.score.rounds == 0 {
            return Vec::new();
        }
        let mut lines = vec![
            Line::default(),
            Line::new(self.locale.say(&words::EXAM_WAS_LEFT), Tone::Strong),
            Line::plain(words::marks(self.locale, &self.score)),
        ];
        lines.extend(self.costs.clone());
        lines.extend(self.errors.clone());
        lines
    }
}

fn errors(examiner: &Examiner<'_>, key: &AnswerKey, locale: Locale) -> Vec<Line> {
    let mut errors = Vec::new();
    for slip in &examiner.slips {
        errors.push(words::slip(locale, slip, key.layout(), key.method.kind));
    }
    for lost in &examiner.lost_counts {
        errors.push(words::lost_count(locale, lost));
    }
    errors.iter().map(Line::plain).collect()
}

fn costs(examiner: &Examiner<'_>, locale: Locale) -> Vec<Line> {
    let mut titles = Vec::new();
    for title in [words::ERROR, words::TIMES, words::COST] {
        titles.push(Line::new(locale.say(&title), Tone::Strong));
    }
    let mut rows = vec![titles];
    for cause in Cause::iter() {
        rows.push(row(
            locale.say(&cause),
            &examiner.slips_due_to(cause),
            examiner,
        ));
    }
    rows.push(row(locale.say(&words::IN_ALL), &examiner.slips, examiner));

    let mut lines = vec![Line::plain(locale.say(&words::IN_UNITS_PER_100_ROUNDS))];
    lines.extend(table(&rows, GAP));
    lines
}

fn row(name: String, slips: &[Slip], examiner: &Examiner<'_>) -> Vec<Line> {
    let cost = examiner.cost_of(slips);
    vec![
        Line::plain(name),
        Line::plain(slips.len().to_string()),
        Line::plain(format!("{cost:.2}")),
    ]
}
