//! Ways to play a hand.

mod best;
mod chart;
mod count;
mod heading;
mod layout;
mod vote;

pub use best::BestPlay;
pub use chart::{Cell, Chart};
pub use count::Count;
pub use heading::{Column, Row};

use crate::play::Turn;
use crate::rule::{Action, Actions, Rule};
use crate::table::Hand;

/// Someone who decides, knowing only what a player at the table could.
///
/// ```
/// use blackjack::{Action, Classic, Count, Simulation, Strategy, Turn};
///
/// struct NeverBust;
///
/// impl Strategy for NeverBust {
///     fn choose(&self, turn: &Turn, _count: &Count) -> Action {
///         match turn.offer {
///             Some(_) => Action::Decline,
///             None if turn.actions.contains(Action::Hit) && turn.hand.score().total() <= 11 => Action::Hit,
///             None => Action::Stand,
///         }
///     }
/// }
///
/// let report = Simulation::new(100_000).run(&Classic, &NeverBust)?;
/// assert_eq!(report.bust_rate(), 0.0);
/// # Ok::<(), blackjack::OddsError>(())
/// ```
pub trait Strategy: Sync {
    /// One of `turn.actions`. Any other ends a simulation with an error.
    fn choose(&self, turn: &Turn<'_>, count: &Count) -> Action;
}

/// Draws exactly when the dealer would, and takes no offers.
#[derive(Clone, Copy)]
pub struct CopyDealer<'r>(&'r dyn Rule);

impl<'r> CopyDealer<'r> {
    /// Copies the dealer of `rule`.
    pub fn new(rule: &'r dyn Rule) -> Self {
        Self(rule)
    }
}

impl Strategy for CopyDealer<'_> {
    fn choose(&self, turn: &Turn<'_>, _count: &Count) -> Action {
        if turn.actions.contains(Action::Hit) && self.0.dealer_hits(turn.hand) {
            return Action::Hit;
        }
        turn.actions.most_passive()
    }
}

/// The first legal move of `ranking`.
#[inline(always)]
fn first_legal(turn: &Turn<'_>, ranking: &[Action]) -> Action {
    let legal = ranking.iter().copied().find(|&action| turn.actions.contains(action));
    legal.unwrap_or_else(|| cautious_move(turn.hand, turn.actions))
}

/// For a hand that the analysis never met: draw only while ordinary cards can't bust it.
#[cold]
fn cautious_move(hand: &Hand, actions: Actions) -> Action {
    if hand.score().total() <= 11 && actions.contains(Action::Hit) {
        Action::Hit
    } else {
        actions.most_passive()
    }
}
