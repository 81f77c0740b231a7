//! The coach: what each move is worth, from what the player can see.

mod drill;
mod situation;

pub(crate) use drill::{Drill, Drills};
pub(crate) use situation::{Shape, Situation};

use crate::analysis::{Analysis, Caveat, OddsError, Position, Stop, analyse};
use crate::play::Turn;
use crate::rule::{Action, Actions, Offer, Referee, Rule, RuleError};
use crate::strategy::Count;
use crate::table::RankCounts;

/// With fewer unseen cards than this, the discards will soon be back, so the count is set aside.
const FEWEST_TO_COUNT: usize = 6;

/// The legal moves on a turn, best first, with their returns per unit of the hand's stake.
#[derive(Clone, Debug)]
pub(crate) struct Hint {
    /// Never empty.
    pub moves: Vec<(Action, f64)>,
    pub is_estimate: bool,
}

/// A move that was worse than the best.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mistake {
    pub made: Action,
    pub best: Action,
    /// The return given up, per unit of stake.
    pub cost: f64,
}

impl Hint {
    fn new(mut moves: Vec<(Action, f64)>, caveat: Option<Caveat>) -> Result<Self, OddsError> {
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        (!moves.is_empty())
            .then_some(Self { moves, is_estimate: caveat.is_some() })
            .ok_or(OddsError::Unreachable)
    }

    pub fn best(&self) -> (Action, f64) {
        self.moves[0]
    }

    /// What is wrong with making `made`, if anything.
    pub fn review(&self, made: Action) -> Option<Mistake> {
        let (best, best_value) = self.best();
        let &(_, value) = self.moves.iter().find(|(action, _)| *action == made)?;
        (best_value - value > 1e-9).then_some(Mistake { made, best, cost: best_value - value })
    }
}

pub(crate) struct Coach<'r> {
    referee: Referee<'r>,
    /// The last deck that the whole game was valued on, and its value.
    known_ev: Option<(RankCounts, f64)>,
}

impl<'r> Coach<'r> {
    pub fn new(rule: &'r dyn Rule) -> Result<Self, RuleError> {
        Ok(Self { referee: Referee::new(rule)?, known_ev: None })
    }

    /// Values the moves on `turn`: on a full deck less the two hands, or less all that `count` has seen.
    pub fn hint(&self, turn: &Turn<'_>, count: Option<&Count>) -> Result<Hint, OddsError> {
        let position = Position { hand: turn.hand, dealer: turn.dealer, hands: turn.player.wagers().len() };
        let mut seen = count.map_or_else(RankCounts::default, |count| self.known_gone(count));
        for card in turn.hand.cards().iter().chain(turn.dealer.cards()) {
            seen[card.rank()] = seen[card.rank()].saturating_sub(1);
        }
        let (moves, caveat) = analyse(&self.referee, &seen, |analysis| match turn.offer {
            Some(Offer::Insurance) => self.insurance(analysis, position),
            Some(Offer::Surrender) => early_surrender(analysis, position),
            None => Ok(analysis.prospects(position, |_| turn.actions)?.moves.to_vec()),
        })?;
        Hint::new(moves, caveat)
    }

    /// Values `actions` at a position on an otherwise full deck.
    pub fn hint_at(&self, position: Position<'_>, actions: Actions) -> Result<Hint, OddsError> {
        let (prospects, caveat) = analyse(&self.referee, &RankCounts::default(), |analysis| {
            analysis.prospects(position, |_| actions)
        })?;
        Hint::new(prospects.moves.to_vec(), caveat)
    }

    /// What best play expects of a round, per unit bet, when it starts with `seen` gone.
    pub fn expected(&mut self, seen: RankCounts) -> Result<f64, OddsError> {
        let seen = if self.unseen(&seen) < 2 * FEWEST_TO_COUNT { RankCounts::default() } else { seen };
        if let Some((_, ev)) = self.known_ev.filter(|(deck, _)| *deck == seen) {
            return Ok(ev);
        }
        let (ev, _) = analyse(&self.referee, &seen, |analysis| analysis.player_ev())?;
        Ok(self.known_ev.insert((seen, ev)).1)
    }

    fn known_gone(&self, count: &Count) -> RankCounts {
        if self.unseen(&count.all_seen()) < FEWEST_TO_COUNT { count.on_table() } else { count.all_seen() }
    }

    fn unseen(&self, seen: &RankCounts) -> usize {
        let deck = self.referee.deck;
        deck.cards().count().saturating_sub(deck.ranks().map(|rank| seen[rank] as usize).sum())
    }

    /// Insurance is a bet of its own, so declining it is worth nothing either way.
    fn insurance(
        &self,
        analysis: &mut Analysis<'_>,
        position: Position<'_>,
    ) -> Result<Vec<(Action, f64)>, Stop> {
        let chance = analysis.blackjack_chance(position)?;
        let pays = self.referee.rule.insurance_payout().value().ok_or(RuleError::Payout)?;
        Ok(vec![(Action::Decline, 0.0), (Action::Insure, (chance * pays - (1.0 - chance)) / 2.0)])
    }
}

fn early_surrender(analysis: &mut Analysis<'_>, position: Position<'_>) -> Result<Vec<(Action, f64)>, Stop> {
    let values = analysis.prospects(position, |all| all)?.early_surrender;
    Ok(values
        .into_iter()
        .flat_map(|(play, surrender)| [(Action::Decline, play), (Action::Surrender, surrender)])
        .collect())
}
