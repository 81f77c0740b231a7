//! The play that the odds assume.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use strum::EnumCount;

use super::{Count, Strategy, first_legal};
use crate::analysis::{Decision, HandId, HandIndex, OddsError, Pile, analyse};
use crate::play::Turn;
use crate::rule::{Action, Offer, Referee, Rule};
use crate::table::RankCounts;

/// The best move for each exact set of cards on a fresh deck. It declines insurance, and resplits
/// a pair whenever it may.
pub struct BestPlay {
    index: HandIndex,
    plays: FxHashMap<(HandId, HandId, Pile), Play>,
}

struct Play {
    ranking: ArrayVec<Action, { Action::COUNT }>,
    surrenders_early: bool,
}

impl Play {
    fn of(decision: &Decision<'_>) -> Self {
        let ranking = decision.ranking.iter().map(|&(action, _)| action).collect();
        Self { ranking, surrenders_early: decision.surrender_gain.is_some_and(|gain| gain > 0.0) }
    }
}

impl BestPlay {
    /// Works out the best play for `rule`, or an estimate of it where the odds aren't exact.
    pub fn new(rule: &dyn Rule) -> Result<Self, OddsError> {
        let (best, _) = analyse(&Referee::new(rule)?, &RankCounts::default(), |analysis| {
            let mut plays = FxHashMap::default();
            analysis.each_start(|start| {
                plays.extend(start.decisions().map(|decision| (decision.key, Play::of(&decision))))
            })?;
            Ok(Self { index: analysis.index(), plays })
        })?;
        Ok(best)
    }
}

impl Strategy for BestPlay {
    fn choose(&self, turn: &Turn<'_>, _count: &Count) -> Action {
        if turn.hand.is_split() && turn.hand.is_pair() && turn.actions.contains(Action::Split) {
            return Action::Split;
        }
        let play = self.index.find(turn.hand, turn.dealer).and_then(|key| self.plays.get(&key));
        match turn.offer {
            Some(Offer::Surrender) if play.is_some_and(|play| play.surrenders_early) => Action::Surrender,
            Some(_) => Action::Decline,
            None => first_legal(turn, play.map_or(&[], |play| &play.ranking)),
        }
    }
}
