//! Why a game, a lesson or a drill ends before its time.

use super::Interrupted;
use crate::game::GameError;
use crate::maths::OddsError;
use crate::rule::RuleError;

/// With this as their error, a `?` takes any of them straight to its end.
#[derive(Debug)]
pub(crate) enum Stop {
    /// The player has left, or has given up waiting for a sum.
    Left,
    /// The rule can't be played or worked out.
    Failed(OddsError),
}

impl Stop {
    /// The `outcome` of a whole game, lesson or drill, to which leaving is no failure.
    pub fn failure_only(outcome: Result<(), Self>) -> Result<(), OddsError> {
        match outcome {
            Ok(()) | Err(Self::Left) => Ok(()),
            Err(Self::Failed(error)) => Err(error),
        }
    }
}

/// For a caller who can do without the `outcome`, but must still let the player leave.
pub(crate) fn unless_failed<T>(outcome: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(Stop::Failed(_)) => Ok(None),
        Err(Stop::Left) => Err(Stop::Left),
    }
}

impl From<Interrupted> for Stop {
    fn from(_: Interrupted) -> Self {
        Self::Left
    }
}

impl From<OddsError> for Stop {
    fn from(error: OddsError) -> Self {
        Self::Failed(error)
    }
}

impl From<GameError> for Stop {
    fn from(error: GameError) -> Self {
        Self::Failed(error.into())
    }
}

impl From<RuleError> for Stop {
    fn from(error: RuleError) -> Self {
        Self::Failed(error.into())
    }
}
