//! What a player knows of the tips, with the chart as its picture.

use std::rc::Rc;
use std::sync::Arc;

use super::curriculum::{Curriculum, Mastery};
use crate::app::records::{RuleRecord, Situation};
use crate::app::reports::{AlikeRows, Grids, tip_words};
use crate::app::rulebook::RuleInPlay;
use crate::app::system::{Stop, Waiter, wait_for};
use crate::app::teach::drills::words;
use crate::app::text::typed::answer::key_for;
use crate::app::text::{Line, Locale, Tone, beside, flowed};
use crate::maths::strategy::{Cell, Sheet};
use crate::rule::Action;

#[derive(Clone)]
pub(crate) struct MasteryMap {
    /// How much has been learned, in a sentence without its full stop.
    pub title: String,
    /// What the rest costs.
    cost: String,
    legend: Vec<Line>,
    /// The move that each letter stands for.
    letters: Vec<Line>,
    grids: Rc<Grids>,
    /// The most valuable first.
    tips: Vec<MarkedTip>,
}

#[derive(Clone)]
struct MarkedTip {
    mark: Line,
    text: String,
}

/// What a cell of the map can say. Each has its own shape, so that colour isn't needed to tell them apart.
#[derive(Clone, Copy)]
enum Shade {
    /// That of the cell's tip.
    Tip(Mastery),
    /// The cell itself was missed the last time that it came up.
    Missed,
    PlainHit,
}

impl MasteryMap {
    pub fn new(
        rule: &RuleInPlay,
        record: &RuleRecord,
        locale: Locale,
        waiter: &mut dyn Waiter,
    ) -> Result<Self, Stop> {
        let curriculum = Curriculum::of(rule, waiter)?;
        Self::from_curriculum(&curriculum, rule, record, locale, waiter)
    }

    pub(super) fn from_curriculum(
        curriculum: &Curriculum,
        rule: &RuleInPlay,
        record: &RuleRecord,
        locale: Locale,
        waiter: &mut dyn Waiter,
    ) -> Result<Self, Stop> {
        let ranked = Arc::clone(&curriculum.ranked);
        let known = curriculum.known(record);
        let priced = wait_for(waiter, move |progress| {
            ranked.cost_of_knowing(&known, progress)
        })?;
        let return_lost = priced?;

        let masteries: Vec<Mastery> = curriculum
            .to_learn
            .iter()
            .map(|item| item.mastery(record))
            .collect();
        let count = |wanted: Mastery| {
            masteries
                .iter()
                .filter(|&&mastery| mastery == wanted)
                .count()
        };
        let learned = count(Mastery::Learned);
        let cost = if learned == masteries.len() {
            locale.say(&words::KNOWS_THE_WHOLE_CHART)
        } else {
            words::knowledge_costs(locale, return_lost)
        };
        Ok(Self {
            title: words::tips_learned(locale, masteries.len(), learned, count(Mastery::OnItsWay)),
            cost,
            legend: legend(locale),
            letters: letters(rule, locale),
            grids: Rc::new(grids(curriculum, rule, record, locale, waiter)?),
            tips: marked_tips(curriculum, record, locale),
        })
    }

    /// The legend comes before the picture, so that a short window can't hide it.
    pub fn lines(&self, width: usize) -> Vec<Line> {
        let mut lines = Line::plain(&self.cost).wrapped(width);
        lines.extend(flowed(self.legend.clone(), "  ", width));
        lines.extend(flowed(self.letters.clone(), "  ", width));
        lines.extend(self.grids.compact(width));
        lines.push(Line::default());
        for MarkedTip { mark, text } in &self.tips {
            let text = Line::plain(text).wrapped(width - mark.width() - 1);
            lines.extend(beside(&[vec![mark.clone()], text], 1));
        }
        lines
    }
}

fn grids(
    curriculum: &Curriculum,
    rule: &RuleInPlay,
    record: &RuleRecord,
    locale: Locale,
    waiter: &mut dyn Waiter,
) -> Result<Grids, Stop> {
    let chart = rule.chart(waiter)?;
    let referee = rule.referee()?;
    let shade_of = |sheet: Sheet, cell: &Cell| {
        let situation = Situation::at(sheet, cell.row(), cell.column(), &referee);
        if record.missed_last_time(&situation) {
            return Shade::Missed;
        }
        match curriculum.tip_deciding(sheet, cell) {
            Some(item) => Shade::Tip(item.mastery(record)),
            None => Shade::PlainHit,
        }
    };
    let grids = Grids::new(locale, chart, AlikeRows::Merged, |sheet, cell, code| {
        let letter: String = code.to_string().chars().take(1).collect();
        shade_of(sheet, cell).mark(&letter, locale)
    });
    Ok(grids.bare())
}

fn legend(locale: Locale) -> Vec<Line> {
    let entry = |shade: Shade, meaning: String| {
        shade
            .mark("S", locale)
            .then(format!(" {meaning}"), Tone::Plain)
    };
    let mut legend = Vec::new();
    for mastery in [Mastery::Learned, Mastery::OnItsWay, Mastery::NotMet] {
        legend.push(entry(Shade::Tip(mastery), locale.say(&mastery)));
    }
    legend.push(entry(Shade::Missed, locale.say(&words::MISSED_LAST_TIME)));
    legend.push(entry(Shade::PlainHit, locale.say(&words::NEEDS_NO_TIP)));
    legend
}

fn letters(rule: &RuleInPlay, locale: Locale) -> Vec<Line> {
    let mut letters = Vec::new();
    for &action in &rule.rule_card.found.moves {
        if !matches!(action, Action::Insure | Action::Decline) {
            let letter = key_for(action).to_string().to_uppercase();
            letters.push(Line::plain(format!("{letter}={}", locale.say(&action))));
        }
    }
    letters
}

fn marked_tips(curriculum: &Curriculum, record: &RuleRecord, locale: Locale) -> Vec<MarkedTip> {
    let mut tips = Vec::new();
    for item in &curriculum.to_learn {
        let mark = match item.mastery(record) {
            Mastery::Learned => Line::new("[x]", Tone::Good),
            Mastery::OnItsWay => Line::new("[/]", Tone::Warm),
            Mastery::NotMet => Line::plain("[ ]"),
        };
        let text = tip_words::tip(locale, curriculum.tip(item), curriculum.ranked.tips());
        tips.push(MarkedTip { mark, text });
    }
    tips
}

impl Shade {
    /// How a cell looks whose move has this `letter`.
    fn mark(self, letter: &str, locale: Locale) -> Line {
        match self {
            Self::Tip(Mastery::Learned) => Line::new(letter, Tone::Good),
            Self::Tip(Mastery::OnItsWay) => Line::new(letter.to_lowercase(), Tone::Warm),
            Self::Tip(Mastery::NotMet) => Line::plain("?"),
            Self::Missed => Line::new(format!("{letter}!"), Tone::Bad),
            Self::PlainHit => Line::plain(locale.symbol("·", ".")),
        }
    }
}
