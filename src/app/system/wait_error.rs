//! Why a game, a lesson or a drill didn't get a figure that it waited for.

use super::Interrupted;
use crate::game::GameError;
use crate::maths::OddsError;
use crate::rule::RuleError;

#[derive(Debug)]
pub(crate) enum WaitError {
    /// The player stopped waiting, and wants to leave.
    Interrupted,
    Failed(OddsError),
}

impl WaitError {
    /// The `outcome` of a whole game, lesson or drill, to which leaving is no failure.
    pub fn failure_only(outcome: Result<(), Self>) -> Result<(), OddsError> {
        match outcome {
            Ok(()) | Err(Self::Interrupted) => Ok(()),
            Err(Self::Failed(error)) => Err(error),
        }
    }
}

impl From<Interrupted> for WaitError {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl From<OddsError> for WaitError {
    fn from(error: OddsError) -> Self {
        Self::Failed(error)
    }
}

impl From<GameError> for WaitError {
    fn from(error: GameError) -> Self {
        Self::Failed(error.into())
    }
}

impl From<RuleError> for WaitError {
    fn from(error: RuleError) -> Self {
        Self::Failed(error.into())
    }
}
