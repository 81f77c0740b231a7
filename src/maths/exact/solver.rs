//! The solver: one rule on one deck, where every exact calculation begins.
//!
//! It sorts the [`deals`] by the dealer's [`Start`], and has each start solved apart. The game's
//! return is the sum of those [`Solution`]s, in which each deal is weighted by its chance.

use super::budget::Budget;
use super::dealer::DealerSums;
use super::exactness::caveat_for;
use super::player::{Chooser, Graph};
use super::shoe::Shoe;
use super::{OverBudget, Solution, Start, Unseen, deals};
use crate::maths::rule_table::RuleTable;
use crate::maths::{Caveat, OddsError, Progress};

/// What a calculation has to work with.
pub(crate) struct Solver<'t> {
    pub table: &'t RuleTable,
    pub(super) shoe: Shoe,
    pub(super) budget: Budget,
}

/// The result of a calculation.
#[derive(Clone, Copy)]
pub(crate) struct Solved<T> {
    pub value: T,
    /// Why it is only an estimate, if it is.
    pub caveat: Option<Caveat>,
}

impl<T> Solved<T> {
    /// The value, for a caller to whom an estimate is of no use.
    pub fn exact(self) -> Result<T, OddsError> {
        match self.caveat {
            Some(caveat) => Err(OddsError::NotExact(caveat)),
            None => Ok(self.value),
        }
    }
}

/// Runs a calculation on the `unseen` cards. If there are too many hands for that, it is run again
/// as if no card changed the next, which leaves far fewer to tell apart.
pub(crate) fn solve<T>(
    table: &RuleTable,
    unseen: &Unseen,
    calculate: impl Fn(&Solver<'_>) -> Result<T, OverBudget>,
) -> Result<Solved<T>, OddsError> {
    let shoe = Shoe::new(table, unseen);
    if let Ok(value) = calculate(&Solver::new(table, shoe.clone())) {
        let caveat = caveat_for(table, &shoe);
        return Ok(Solved { value, caveat });
    }
    if shoe.is_infinite() {
        return Err(OddsError::TooComplex);
    }
    match calculate(&Solver::new(table, shoe.made_infinite())) {
        Ok(value) => Ok(Solved {
            value,
            caveat: Some(Caveat::TooManyHands),
        }),
        Err(OverBudget) => Err(OddsError::TooComplex),
    }
}

/// Runs a calculation on this mix of `unseen` cards as if no card changed the next, which is much quicker.
#[cfg(feature = "cli")]
pub(crate) fn solve_roughly<T>(
    table: &RuleTable,
    unseen: &Unseen,
    calculate: impl Fn(&Solver<'_>) -> Result<T, OverBudget>,
) -> Result<T, OddsError> {
    let solver = Solver::new(table, Shoe::new(table, unseen).made_infinite());
    calculate(&solver).map_err(|_| OddsError::TooComplex)
}

/// The return under best play, found in that way.
#[cfg(feature = "cli")]
pub(crate) fn rough_player_ev(table: &RuleTable, unseen: &Unseen) -> Result<f64, OddsError> {
    solve_roughly(table, unseen, |solver| solver.player_ev(&|_| {}))
}

impl<'t> Solver<'t> {
    fn new(table: &'t RuleTable, shoe: Shoe) -> Self {
        Self {
            table,
            shoe,
            budget: Budget::new(table.target()),
        }
    }

    /// Whether the cards in a hand change the chances of the next.
    pub fn is_deck_finite(&self) -> bool {
        !self.shoe.is_infinite()
    }

    /// Each hand that the dealer can show, with the deals that go with it.
    pub fn starts(&self) -> Result<Vec<Start<'_>>, OverBudget> {
        let by_dealer = deals::by_dealer(self)?.into_iter();
        let start = |(dealer, deals)| Start::of_rounds(self, dealer, deals);
        Ok(by_dealer.map(start).collect())
    }

    /// The player's expected return under best play.
    pub fn player_ev(&self, progress: Progress<'_>) -> Result<f64, OverBudget> {
        let mut total = 0.0;
        each_solution(&self.starts()?, progress, |solution| {
            total += solution.value()
        })?;
        Ok(total)
    }
}

/// Solves each of the `starts` for best play, and shows `visit` the solution.
pub(crate) fn each_solution<'s>(
    starts: &'s [Start<'s>],
    progress: Progress<'_>,
    mut visit: impl FnMut(&Solution<'s>),
) -> Result<(), OverBudget> {
    let mut last_graph: Option<Graph> = None;
    for (done, start) in starts.iter().enumerate() {
        let graph = match last_graph {
            Some(graph) if graph.serves(start) => graph,
            _ => Graph::new(start),
        };
        let solution =
            Solution::of_deals(graph, Chooser::Best, start, &mut DealerSums::new(start))?;
        visit(&solution);
        last_graph = Some(solution.graph);
        progress((done + 1) as f64 / starts.len() as f64);
    }
    Ok(())
}
