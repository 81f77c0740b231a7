//! The play that the odds assume.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use strum::EnumCount;

use super::{AsFixed, FixedStrategy, Needs, Strategy};
use crate::game::Turn;
use crate::maths::Choice;
use crate::maths::OddsError;
use crate::maths::counting::Count;
use crate::maths::exact::{Decision, Following, Unseen, analyse};
use crate::maths::tables::{Composition, Spot, SpotIndex};
use crate::rule::{Action, Offer, Referee, Rule};

/// The best move for each exact set of cards on a fresh deck. It declines insurance, and resplits
/// a pair whenever it may.
pub struct BestPlay {
    index: SpotIndex,
    /// Whether the cards in a hand matter beyond its spot. On an infinite deck they don't.
    has_memory: bool,
    plays: FxHashMap<(Spot, Composition), Play>,
}

struct Play {
    ranking: ArrayVec<Action, { Action::COUNT }>,
    surrenders_early: bool,
}

impl Play {
    fn of(decision: &Decision<'_>) -> Self {
        let ranking = decision.ranking.iter().map(|&(action, _)| action).collect();
        Self {
            ranking,
            surrenders_early: decision.surrender_gain().is_some_and(|gain| gain > 0.0),
        }
    }
}

impl BestPlay {
    /// Works out the best play for `rule`, or an estimate of it where the odds aren't exact.
    pub fn new(rule: &dyn Rule) -> Result<Self, OddsError> {
        let referee = Referee::new(rule)?;
        Self::on(&referee, &Unseen::full(referee.deck()))
    }

    pub(crate) fn on(referee: &Referee<'_>, unseen: &Unseen) -> Result<Self, OddsError> {
        let (best, _) = analyse(referee, unseen, |analysis| {
            let mut plays = FxHashMap::default();
            analysis.each_start(|start| {
                let decisions = start.decisions(Following::Hits);
                plays.extend(
                    decisions.map(|decision| ((decision.spot, decision.gone), Play::of(&decision))),
                );
                Ok(())
            })?;
            Ok(Self {
                index: analysis.tables.index(),
                has_memory: analysis.has_memory(),
                plays,
            })
        })?;
        Ok(best)
    }

    fn play(
        &self,
        &Choice {
            hand, dealer, free, ..
        }: &Choice<'_>,
    ) -> Option<&Play> {
        let gone = self.index.kinds.composition(hand.cards())
            + self.index.kinds.composition(dealer.cards());
        self.plays.get(&(
            self.index.find(hand, dealer, free)?,
            if self.has_memory {
                gone
            } else {
                Composition::EMPTY
            },
        ))
    }
}

impl FixedStrategy for BestPlay {
    fn pick(&self, choice: &Choice<'_>, _true_count: i32) -> Action {
        if choice.hand.is_split() && choice.hand.is_pair() && choice.actions.contains(Action::Split)
        {
            return Action::Split;
        }
        match (choice.offer, self.play(choice)) {
            (Some(Offer::Surrender), Some(play)) if play.surrenders_early => Action::Surrender,
            (Some(_), _) => Action::Decline,
            (None, play) => choice.first_legal(play.map_or(&[], |play| &play.ranking)),
        }
    }

    fn needs(&self) -> Needs {
        Needs {
            kinds: Some(self.index.kinds.clone()),
            every_card: self.has_memory,
            counts: None,
        }
    }
}

impl Strategy for BestPlay {
    fn choose(&self, turn: &Turn<'_>, _count: &Count) -> Action {
        self.pick(&Choice::of(turn), 0)
    }

    fn as_fixed(&self) -> Option<AsFixed<'_>> {
        Some(AsFixed(self))
    }
}
