//! The play that the odds assume.

use rustc_hash::FxHashMap;

use super::cell::Ranking;
use super::{AsFixed, FixedStrategy, Needs, Strategy};
use crate::game::Turn;
use crate::maths::counting::Count;
use crate::maths::exact::{
    Decision, HandLimits, OverBudget, Position, Solver, Unseen, each_solution, solve,
};
use crate::maths::rule_table::{Composition, RuleTable};
use crate::maths::{Choice, OddsError, Progress};
use crate::rule::{Action, Offer, Referee, Rule};

/// The best move for each exact set of cards on a fresh deck. It declines insurance, and resplits
/// a pair up to the number of hands that is best for it.
pub struct BestPlay {
    table: RuleTable,
    found: Found,
}

/// What the solver has found.
struct Found {
    /// Whether the cards in a hand matter beyond its state. On an infinite deck they don't.
    is_deck_finite: bool,
    moves: FxHashMap<Position, BestMoves>,
    hand_limits: HandLimits,
}

struct BestMoves {
    ranking: Ranking,
    surrenders_early: bool,
}

impl BestPlay {
    /// Works out the best play for `rule`, or an estimate of it where the odds aren't exact.
    pub fn new(rule: &dyn Rule) -> Result<Self, OddsError> {
        Self::showing_progress(rule, &|_| {})
    }

    pub(crate) fn showing_progress(
        rule: &dyn Rule,
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        let referee = Referee::new(rule)?;
        Self::on(&referee, &Unseen::full(referee.deck()), progress)
    }

    pub(crate) fn on(
        referee: &Referee<'_>,
        unseen: &Unseen,
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        let table = RuleTable::new(referee)?;
        let found = solve(&table, unseen, |solver| Found::by(solver, progress))?.value;
        Ok(Self { table, found })
    }

    fn resplits(&self, choice: &Choice<'_>) -> bool {
        if !choice.is_resplit() {
            return false;
        }
        let state = self.table.find(choice.hand, choice.dealer);
        let limit = state.and_then(|state| self.found.hand_limits.of(state, &self.table));
        limit.is_none_or(|limit| choice.hands_held < limit)
    }

    /// There are none for a hand that its own rule can't lead to.
    fn moves_for(&self, choice: &Choice<'_>) -> Option<&BestMoves> {
        let mut position = Position::of(choice, &self.table)?;
        if !self.found.is_deck_finite {
            position.gone = Composition::EMPTY;
        }
        self.found.moves.get(&position)
    }
}

impl Found {
    fn by(solver: &Solver<'_>, progress: Progress<'_>) -> Result<Self, OverBudget> {
        let mut moves = FxHashMap::default();
        let mut hand_limits = HandLimits::default();
        each_solution(&solver.starts()?, progress, |solution| {
            hand_limits.add_all(&solution.hand_limits);
            for decision in solution.all_decisions() {
                moves.insert(decision.position, BestMoves::at(&decision));
            }
        })?;
        Ok(Self {
            is_deck_finite: solver.is_deck_finite(),
            moves,
            hand_limits,
        })
    }
}

impl BestMoves {
    fn at(decision: &Decision<'_>) -> Self {
        Self {
            ranking: decision.ranking.actions().collect(),
            surrenders_early: decision
                .early_surrender
                .is_some_and(|answers| answers.gain() > 0.0),
        }
    }
}

impl FixedStrategy for BestPlay {
    fn pick(&self, choice: &Choice<'_>, _count: i32) -> Action {
        if self.resplits(choice) {
            return Action::Split;
        }
        let best = self.moves_for(choice);
        match choice.offer {
            Some(Offer::Surrender) if best.is_some_and(|best| best.surrenders_early) => {
                Action::Surrender
            }
            Some(_) => Action::Decline,
            None => choice.first_legal(best.map_or(&[], |best| &best.ranking)),
        }
    }

    fn needs(&self) -> Needs {
        Needs {
            kinds: Some(self.table.kinds().clone()),
            every_card: self.found.is_deck_finite,
            counts: None,
        }
    }
}

impl Strategy for BestPlay {
    fn choose(&self, turn: &Turn<'_>, _count: &Count) -> Action {
        self.pick_uncounted(&Choice::of(turn))
    }

    fn as_fixed(&self) -> Option<AsFixed<'_>> {
        Some(AsFixed(self))
    }
}
