//! The deck that has one true count on average, and what each cell's moves are worth on it.

use rustc_hash::FxHashMap;

use super::Scale;
use super::scale::CARDS_IN_A_DECK;
use crate::maths::OddsError;
use crate::maths::exact::{Following, MoveValues, Solution, Unseen, each_solution, solve};
use crate::maths::rule_table::{Composition, RuleTable};
use crate::maths::strategy::{Column, Layout, Row, Sheet, TypicalHands};
use crate::rule::{Action, Actions, Offer};

/// What an index is for: a cell of the chart, or [`INSURANCE`]. It is the public `Index::cell`.
pub(super) type Subject = Option<(Row, Column)>;

pub(super) const INSURANCE: Subject = None;

/// One subject on one deck.
pub(super) struct Point {
    /// The mean true count once its cards are dealt.
    pub count: f64,
    pub values: MoveValues,
    /// How often its hands come in best play, by the moves that they have.
    chances: FxHashMap<Actions, f64>,
}

impl Point {
    /// How often hands whose moves `fit` come.
    pub fn chance(&self, fit: impl Fn(Actions) -> bool) -> f64 {
        let fitting = self.chances.iter().filter(|(actions, _)| fit(**actions));
        fitting.map(|(_, chance)| chance).sum()
    }
}

/// A [`Point`] while its hands are being added up.
#[derive(Default)]
struct PointSums {
    hands: TypicalHands,
    chances: FxHashMap<Actions, f64>,
}

type AllSums = FxHashMap<Subject, PointSums>;

pub(super) struct AverageDeck<'t> {
    table: &'t RuleTable,
    unseen: Unseen,
    running_count: f64,
    /// The mean tag of each kind's ranks.
    tags: Vec<f64>,
}

impl<'t> AverageDeck<'t> {
    /// The deck for a true `count`, in which each rank is short in proportion to its tag.
    ///
    /// If a rank with tag t has lost the share s × t of its cards, the running count is s × Σ t² over
    /// the deck, and the true count is s × 52 × the mean of t². That gives s. The scale's tags sum to 0
    /// over a full deck, so the count of the cards that are gone is minus that of those left.
    pub fn new(table: &'t RuleTable, scale: Scale, count: f64) -> Self {
        let deck = table.deck();
        let short_per_tag = count / (CARDS_IN_A_DECK as f64 * scale.size(deck).powi(2));
        let mut unseen = Unseen::full(deck);
        let mut running_count = 0.0;
        for rank in deck.ranks() {
            unseen.add_rank(
                rank,
                -short_per_tag * scale.tag(rank) * unseen.of_rank(rank),
            );
            running_count -= scale.tag(rank) * unseen.of_rank(rank);
        }
        let mean_tag = |kind| {
            let ranks = deck.ranks().filter(|&rank| table.kinds().of(rank) == kind);
            let tags: Vec<f64> = ranks.map(|rank| scale.tag(rank)).collect();
            tags.iter().sum::<f64>() / tags.len() as f64
        };
        Self {
            table,
            unseen,
            running_count,
            tags: table.kinds().iter().map(mean_tag).collect(),
        }
    }

    /// Solves the game on this deck, and gives a point for each subject that comes up.
    pub fn points(&self, layout: &Layout) -> Result<Vec<(Subject, Point)>, OddsError> {
        let solved = solve(self.table, &self.unseen, |solver| {
            let mut sums = AllSums::default();
            each_solution(&solver.starts()?, &|_| {}, |solution| {
                self.add_insurance(solution, &mut sums);
                self.add_values(solution, layout, &mut sums);
                add_chances(solution, layout, &mut sums);
            })?;
            Ok(sums)
        })?;
        let mut points = Vec::new();
        for (subject, PointSums { hands, chances }) in solved.value {
            if !hands.is_empty() {
                let count = hands.mean_count();
                let values = hands.mean_values();
                points.push((
                    subject,
                    Point {
                        count,
                        values,
                        chances,
                    },
                ));
            }
        }
        Ok(points)
    }

    fn add_insurance(&self, solution: &Solution<'_>, sums: &mut AllSums) {
        for deal in solution.insured_deals() {
            let values = MoveValues::default()
                .with(Action::Decline, 0.0)
                .with(Action::Insure, deal.value);
            let hand = TypicalHands::any(deal.chance, &values);
            let point = sums.entry(INSURANCE).or_default();
            point.hands.add(&hand.at_count(self.count_after(deal.gone)));
            *point.chances.entry(Offer::Insurance.answers()).or_default() += deal.chance;
        }
    }

    fn add_values(&self, solution: &Solution<'_>, layout: &Layout, sums: &mut AllSums) {
        let column = layout.column(solution.start.dealer());
        for decision in solution.decisions(Following::Hits) {
            let count = self.count_after(decision.position.gone);
            for row in layout.rows(decision.hand) {
                let point = sums.entry(Some((row, column))).or_default();
                point
                    .hands
                    .add(&TypicalHands::one(row, &decision).at_count(count));
            }
        }
    }

    /// The true count once these cards are gone.
    fn count_after(&self, gone: Composition) -> f64 {
        let tags_and_cards = self.tags.iter().zip(gone.counts());
        let seen: f64 = tags_and_cards
            .map(|(tag, cards)| tag * f64::from(cards))
            .sum();
        let cards_left = self.unseen.total() - f64::from(gone.size());
        CARDS_IN_A_DECK as f64 * (self.running_count + seen) / cards_left
    }
}

/// Adds how often best play comes to each cell of the main sheet.
fn add_chances(solution: &Solution<'_>, layout: &Layout, sums: &mut AllSums) {
    let column = layout.column(solution.start.dealer());
    for decision in solution.decisions(Following::BestPlay) {
        if Sheet::of(decision.hand, decision.position.free) != Sheet::MAIN {
            continue;
        }
        let moves: Vec<Action> = decision.ranking.actions().collect();
        let actions =
            Actions::of(&moves).with_if(Action::Surrender, decision.early_surrender.is_some());
        for row in layout.rows(decision.hand) {
            // A pair that is split never comes to its total's row.
            if matches!(row, Row::Pair(_)) || moves[0] != Action::Split {
                let point = sums.entry(Some((row, column))).or_default();
                *point.chances.entry(actions).or_default() += decision.chance;
            }
        }
    }
}
