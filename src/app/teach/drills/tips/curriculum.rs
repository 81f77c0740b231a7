//! A game's tips in the order to learn them, with the hands to ask about.

use std::sync::Arc;

use super::edges::edges_of;
use crate::app::records::{RuleRecord, Situation};
use crate::app::rulebook::RuleInPlay;
use crate::app::system::{Stop, Waiter, wait_for};
use crate::app::teach::drills::examples::Examples;
use crate::maths::strategy::{Cell, Chart, Column, Row, Sheet};
use crate::maths::tips::{RankedTips, Tip, Worth};

/// Any seed would do. With a fixed one, a tip's edges are always the same, and so is what counts as learned.
const SEED: u64 = 21;

pub(super) struct Curriculum {
    pub ranked: Arc<RankedTips>,
    /// The most valuable first. A tip is left out if its hands are too rare to have any examples.
    pub to_learn: Vec<TipToLearn>,
    pub cases: Vec<Case>,
    pub examples: Examples,
}

/// One tip to learn.
pub(super) struct TipToLearn {
    pub worth: Worth,
    /// Every situation that it decides.
    pub inside: Vec<Situation>,
    /// Those at its corners, and then some that are just beyond it.
    pub edges: Vec<Situation>,
}

/// A situation, with its place on the chart and among the tips.
pub(super) struct Case {
    pub situation: Situation,
    pub sheet: Sheet,
    pub row: Row,
    pub column: Column,
    /// When the tip that decides it is taught, from 0 for the first. A plain hit has no tip.
    pub tip_order: Option<usize>,
}

/// How well a tip is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app::teach::drills) enum Mastery {
    Learned,
    OnItsWay,
    NotMet,
}

impl Curriculum {
    pub fn of(rule: &RuleInPlay, waiter: &mut dyn Waiter) -> Result<Self, Stop> {
        let chart = rule.chart(waiter)?;
        let ranked = Arc::clone(rule.ranked_tips(waiter)?);
        let examples = collect_examples(rule, chart, waiter)?;
        let cases = cases_in(&examples, chart, &ranked);

        let mut to_learn = Vec::new();
        for (order, &worth) in ranked.best_first.iter().enumerate() {
            let inside = cases.iter().filter(|case| case.tip_order == Some(order));
            to_learn.push(TipToLearn {
                worth,
                inside: inside.map(|case| case.situation.clone()).collect(),
                edges: edges_of(order, &cases, &ranked),
            });
        }
        to_learn.retain(|item| !item.inside.is_empty());
        Ok(Self {
            ranked,
            to_learn,
            cases,
            examples,
        })
    }

    pub fn tip(&self, item: &TipToLearn) -> &Tip {
        self.ranked.tip(&item.worth)
    }

    pub fn tip_deciding(&self, sheet: Sheet, cell: &Cell) -> Option<&TipToLearn> {
        let tip = self.ranked.tips().for_cell(sheet, cell)?;
        self.to_learn.iter().find(|item| self.tip(item) == tip)
    }

    /// The tips to play by, for a pupil who has this `record`. Those that can't be drilled aren't held against them.
    pub fn known(&self, record: &RuleRecord) -> Vec<Worth> {
        let mut known = self.ranked.best_first.clone();
        for item in &self.to_learn {
            if item.mastery(record) != Mastery::Learned {
                known.retain(|worth| worth.place != item.worth.place);
            }
        }
        known
    }
}

impl TipToLearn {
    /// The edges that aren't learned, and any other hand of its own that has been missed and not made good.
    pub fn still_to_learn(&self, record: &RuleRecord) -> Vec<&Situation> {
        let edges = self.edges.iter().filter(|edge| !record.has_learned(edge));
        // One right answer makes a new hand nearly learned, so a hand that was met and is below that has been missed.
        let is_behind = |situation: &&Situation| {
            !self.edges.contains(situation)
                && record.has_met(situation)
                && !record.has_nearly_learned(situation)
        };
        edges.chain(self.inside.iter().filter(is_behind)).collect()
    }

    pub fn mastery(&self, record: &RuleRecord) -> Mastery {
        if self.still_to_learn(record).is_empty() {
            Mastery::Learned
        } else if self
            .inside
            .iter()
            .any(|situation| record.has_met(situation))
        {
            Mastery::OnItsWay
        } else {
            Mastery::NotMet
        }
    }
}

fn collect_examples(
    rule: &RuleInPlay,
    chart: &Chart,
    waiter: &mut dyn Waiter,
) -> Result<Examples, Stop> {
    let rule = rule.house_rule().clone();
    let chart = chart.clone();
    let examples = wait_for(waiter, move |_| {
        Examples::collect(&rule, SEED, &|choice, referee| {
            Situation::on(&chart, choice, referee)
        })
    })?;
    Ok(examples?)
}

/// In the chart's order.
fn cases_in(examples: &Examples, chart: &Chart, ranked: &RankedTips) -> Vec<Case> {
    let order_of = |tip: &Tip| {
        let mut best_first = ranked.best_first.iter();
        best_first.position(|worth| ranked.tip(worth) == tip)
    };
    let mut cases = Vec::new();
    for situation in examples.situations() {
        let choice = examples.of(&situation)[0].decision().choice;
        if let Some((sheet, cell)) = chart.cell_for(&choice) {
            cases.push(Case {
                tip_order: ranked.tips().deciding(&choice).and_then(order_of),
                situation,
                sheet,
                row: cell.row(),
                column: cell.column(),
            });
        }
    }
    cases.sort_by_key(|case| (case.sheet, case.row.order(), case.column.order()));
    cases
}
