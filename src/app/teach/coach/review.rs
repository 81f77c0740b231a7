//! What the coach makes of a move that has been chosen.

use super::valuation::Shortfall;
use crate::app::records::Grade;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Review {
    pub quality: Quality,
    /// The return of the best move, for each chip at stake.
    pub best_value: f64,
    /// How much better that is than the move that tempts, if there is one.
    pub margin: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Quality {
    Best,
    /// It is the chart's move, and so is right, but the very cards make another a little better.
    Charted(Shortfall),
    Mistake(Shortfall),
}

impl Review {
    pub fn shortfall(&self) -> Option<Shortfall> {
        match self.quality {
            Quality::Best => None,
            Quality::Charted(shortfall) | Quality::Mistake(shortfall) => Some(shortfall),
        }
    }

    pub fn is_mistake(&self) -> bool {
        matches!(self.quality, Quality::Mistake(_))
    }

    pub fn grade(&self) -> Grade {
        match self.quality {
            Quality::Mistake(shortfall) => Grade::Wrong {
                cost: shortfall.cost,
            },
            Quality::Best | Quality::Charted(_) => Grade::Right,
        }
    }
}
