//! The chart with its indices: the strategy of a counter.

use itertools::Itertools;

use super::curves::curves;
use super::deck_values::{INSURANCE, Subject};
use super::effects::countable;
use super::index_finder::IndexFinder;
use super::levels::CountOdds;
use super::{Count, Index, System};
use crate::game::Turn;
use crate::maths::exact::Unseen;
use crate::maths::rule_table::RuleTable;
use crate::maths::strategy::{
    AsFixed, Cell, Chart, CountRange, FixedStrategy, Needs, Row, Sheet, Strategy,
};
use crate::maths::{Choice, OddsError, Progress, part_of};
use crate::model::{DeckPlan, Hand};
use crate::rule::{Action, Offer, Rule};

/// Indices run this far either way from 0, and further for larger tags than Hi-Lo's.
const INDEX_LIMIT: f64 = 10.0;
/// About the share of the work that goes on the chart. The rest is the game solved on other decks.
const CHART_SHARE: f64 = 0.1;

/// A rule's indices for one system, most valuable first. It is also a [`Strategy`], which plays the
/// chart with them.
///
/// ```
/// use blackjack::{Classic, Indices, System};
///
/// let indices = Indices::new(&Classic, System::default())?.top(18);
/// assert!(indices.iter().any(|index| index.to_string() == "insurance"));
/// # Ok::<(), blackjack::OddsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Indices {
    pub(crate) chart: Chart,
    pub(crate) system: System,
    list: Vec<Index>,
}

impl Indices {
    /// Works out all of them, for a game with chips, a finite deck and exact odds.
    pub fn new(rule: &dyn Rule, system: System) -> Result<Self, OddsError> {
        Self::showing_progress(rule, system, &|_| {})
    }

    pub(crate) fn showing_progress(
        rule: &dyn Rule,
        system: System,
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        let referee = countable(rule)?;
        let deck = referee.deck();
        let table = RuleTable::new(&referee)?;
        let on_chart = part_of(progress, 0.0..CHART_SHARE);
        let chart = Chart::from_table(&referee, &table, &Unseen::full(deck), &on_chart)?;
        if let Some(caveat) = chart.caveat() {
            return Err(OddsError::NotExact(caveat));
        }
        let scale = system.scale(deck);
        let hi_lo = System::default().scale(DeckPlan::SINGLE);
        let times_hi_lo = scale.size(deck) / hi_lo.size(DeckPlan::SINGLE);
        if times_hi_lo == 0.0 {
            return Err(OddsError::EvenTags);
        }
        let index_limit = (INDEX_LIMIT * times_hi_lo.max(1.0)).round();
        let furthest = 2 * index_limit as i32;
        let levels = CountOdds::new(deck, scale, times_hi_lo).true_levels(-furthest..furthest);

        let on_curves = part_of(progress, CHART_SHARE..1.0);
        let mut list = Vec::new();
        for (&subject, curves) in &curves(&table, &chart.layout, scale, index_limit, &on_curves)? {
            let finder = IndexFinder {
                subject,
                curves,
                chart: &chart,
                index_limit,
                levels: &levels,
            };
            list.extend(finder.indices());
        }
        // Those of equal worth stay in the order of their names.
        list.sort_by_key(Index::to_string);
        list.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        Ok(Self {
            chart,
            system,
            list,
        })
    }

    /// Just this many of the most valuable.
    #[must_use]
    pub fn top(mut self, most: usize) -> Self {
        self.list.truncate(most);
        self
    }

    /// The indices, most valuable first.
    pub fn iter(&self) -> impl Iterator<Item = &Index> {
        self.list.iter()
    }

    /// The move that the subject's index gives, if it has one.
    fn action(&self, subject: Subject, true_count: i32) -> Option<Action> {
        let index = self
            .iter()
            .find(|index| index.cell == subject && !index.without_surrender)?;
        Some(index.action(true_count))
    }

    /// The same for the index of the hands that don't surrender.
    fn action_without_surrender(&self, subject: Subject, true_count: i32) -> Option<Action> {
        let index = self
            .iter()
            .find(|index| index.cell == subject && index.without_surrender)?;
        Some(index.action(true_count))
    }

    /// The moves for a choice from the best down. Only the main sheet has indices, and a cell's
    /// exceptions come before them.
    fn ranking(&self, choice: &Choice<'_>, true_count: i32) -> Vec<Action> {
        let mut ranking = Vec::new();
        if let Some((Sheet::MAIN, cell)) = self.chart.cell_for(choice)
            && self.chart.exception_for(cell, choice).is_none()
        {
            ranking = self.moves_by_indices(cell, Row::by_total(choice.hand), true_count);
        }
        ranking.extend(self.chart.ranking_for(choice));
        ranking
    }

    /// The moves that the indices give a hand in `cell`, from the best down. The first that is
    /// legal is played. `total_row` is the row of the hand's total, such as hard 16 for 8,8.
    ///
    /// 8,8 against a 10 has the pair's surrender or split first, then the moves of a hard 16 for
    /// when it can't do either, and last the pair's own move, for a total that has no index.
    fn moves_by_indices(&self, cell: &Cell, total_row: Row, true_count: i32) -> Vec<Action> {
        let by_total = self.moves_of_total(cell, total_row, true_count);
        if !matches!(cell.row(), Row::Pair(_)) {
            return by_total;
        }
        let pair = Some((cell.row(), cell.column()));
        let own_move = self.action(pair, true_count).unwrap_or(cell.best());
        let without_surrender = self.action_without_surrender(pair, true_count);

        let mut moves = Vec::new();
        if matches!(own_move, Action::Split | Action::Surrender) {
            moves.push(own_move);
        }
        if without_surrender.or(cell.otherwise()) == Some(Action::Split) {
            moves.push(Action::Split);
        }
        moves.extend(by_total);
        moves.push(own_move);
        moves
    }

    /// The move by the total's index, and then the one for a hand that can't surrender. The `cell`
    /// is the hand's own, which may be a pair's.
    fn moves_of_total(&self, cell: &Cell, total_row: Row, true_count: i32) -> Vec<Action> {
        let total = Some((total_row, cell.column()));
        let mut moves = Vec::new();
        match self.action(total, true_count) {
            Some(action) => moves.push(action),
            // With no index, the cell's own surrender must still come before the second index.
            None if cell.best() == Action::Surrender => moves.push(Action::Surrender),
            None => {}
        }
        moves.extend(self.action_without_surrender(total, true_count));
        moves
    }
}

impl FixedStrategy for Indices {
    fn pick(&self, choice: &Choice<'_>, true_count: i32) -> Action {
        match choice.offer {
            Some(Offer::Insurance) => self
                .action(INSURANCE, true_count)
                .unwrap_or(Action::Decline),
            Some(_) if self.ranking(choice, true_count).first() == Some(&Action::Surrender) => {
                Action::Surrender
            }
            Some(_) => Action::Decline,
            None => choice.first_legal(&self.ranking(choice, true_count)),
        }
    }

    fn needs(&self) -> Needs {
        let mut needs = self.chart.needs();
        let counts = self.iter().map(|index| index.count);
        if let Some((lowest, highest)) = counts.minmax().into_option() {
            needs.counts = Some(CountRange {
                system: self.system,
                // One count stands for all that are below every index.
                counts: lowest - 1..=highest,
            });
        }
        needs
    }

    fn declare_reads(&self, hand: &Hand, dealer: &Hand) {
        self.chart.declare_reads(hand, dealer);
    }
}

impl Strategy for Indices {
    fn choose(&self, turn: &Turn<'_>, count: &Count) -> Action {
        self.pick(&Choice::of(turn), count.whole_true_count(&self.system))
    }

    fn as_fixed(&self) -> Option<AsFixed<'_>> {
        Some(AsFixed(self))
    }
}
