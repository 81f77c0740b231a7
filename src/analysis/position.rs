//! The values of the moves on one hand.

use super::graph::{Graph, Link};
use super::kinds::Pile;
use super::solve::{MoveValues, Solved};
use super::{Analysis, Stop};
use crate::rule::{Actions, Deal};
use crate::table::Hand;

/// A hand in play.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub hand: &'a Hand,
    /// The dealer's face-up cards.
    pub dealer: &'a Hand,
    /// How many hands the player holds.
    pub hands: usize,
}

/// Expected returns, per unit of the hand's stake.
pub(crate) struct Prospects {
    /// The legal moves, given that any peek found no blackjack. Empty if it must find one.
    pub moves: MoveValues,
    /// Before the peek, where an early surrender is offered: playing on, and surrendering.
    pub early_surrender: Option<(f64, f64)>,
}

impl Analysis<'_> {
    /// Values each legal move at `position`, or only those that are `affordable`.
    pub fn prospects(
        &mut self,
        position: Position<'_>,
        affordable: impl Fn(Actions) -> Actions,
    ) -> Result<Prospects, Stop> {
        let (player, dealer) = (self.hands.id(position.hand.clone()), self.hands.id(position.dealer.clone()));
        let referee = self.hands.referee;
        let actions =
            affordable(referee.actions(&self.hands[player], &self.hands[dealer], position.hands)?);
        let gone = self.shoe.gone(self.hands.kinds.pile(position.hand.cards()));
        let dealer_cards = self.shoe.gone(self.hands.kinds.pile(position.dealer.cards()));
        let peeked = self.peeked(position.dealer)?;

        let mut graph = Graph::new(self, peeked, dealer_cards)?;
        let spot = graph.spots.id(player, dealer);
        let link = graph.choice(
            spot,
            gone,
            if actions.needs_asking() { actions } else { Actions::STAND },
            position.hands,
        )?;
        let is_as_dealt =
            position.hand.size() == referee.opening.count(Deal::Player) && !position.hand.is_split();
        let dealt = is_as_dealt.then(|| graph.dealt(spot, gone, link)).transpose()?;
        let solved = Solved::new(graph)?;

        let no_blackjack = solved.graph.spots.side.no_blackjack(gone);
        let mut moves = match link {
            Link::Node(node) if no_blackjack > 1e-12 => solved.ranking(node),
            _ => MoveValues::new(),
        };
        moves.iter_mut().for_each(|(_, value)| *value /= no_blackjack);
        let before_peek = dealt.map(|dealt| solved.before_peek(&dealt));
        Ok(Prospects {
            moves,
            early_surrender: before_peek.and_then(|(play, surrender)| Some((play, surrender?))),
        })
    }

    /// The chance that the dealer's next card makes a blackjack.
    #[cfg(feature = "cli")]
    pub fn blackjack_chance(&mut self, position: Position<'_>) -> Result<f64, Stop> {
        let (player, dealer) = (self.hands.id(position.hand.clone()), self.hands.id(position.dealer.clone()));
        let kinds = &self.hands.kinds;
        let gone = self.shoe.gone(kinds.pile(position.hand.cards()) + kinds.pile(position.dealer.cards()));
        kinds.iter().try_fold(0.0, |chance, kind| {
            let whole = self.hands.draw(dealer, kind, self.hands.context(player))?;
            Ok(chance + if self.hands[whole].is_blackjack() { self.shoe.chance(gone, kind) } else { 0.0 })
        })
    }

    /// The dealer's face-up cards as they were at the peek, before any reply.
    fn peeked(&mut self, dealer: &Hand) -> Result<super::HandId, Stop> {
        let up_cards = dealer.cards().iter().take(self.hands.referee.opening.count(Deal::Up));
        let kinds: Vec<_> = up_cards.map(|card| self.hands.kinds.of(card.rank())).collect();
        let empty = self.hands.id(Hand::new());
        Ok(self.hands.draw_all(empty, &kinds, Pile::EMPTY)?)
    }
}
