//! Whoever makes the player's decisions.

use super::AsFixed;
use crate::game::Turn;
use crate::maths::counting::Count;
use crate::rule::Action;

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

    /// How many units to bet on the coming round: 1, unless overridden. 0 sits it out. A
    /// [`Spread`](crate::Spread) multiplies this, and more than 1,000 ends a simulation with an error.
    fn bet(&self, _count: &Count) -> u32 {
        1
    }

    /// Lets the simulator play one of our own strategies from tables.
    #[doc(hidden)]
    fn as_fixed(&self) -> Option<AsFixed<'_>> {
        None
    }
}
