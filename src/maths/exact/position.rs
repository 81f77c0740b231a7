//! The values of the moves on one hand.

use super::Analysis;
#[cfg(feature = "cli")]
use super::chances::{self, Chances};
use super::graph::{Dealt, Graph, Link};
use super::solve::{MoveValues, Solved};
use crate::maths::tables::{Composition, FreeShare, Stop};
use crate::model::Hand;
use crate::rule::{Actions, Deal, Offer};

/// A hand in play.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub hand: &'a Hand,
    /// The dealer's face-up cards.
    pub dealer: &'a Hand,
    /// How many hands the player holds.
    pub hands: usize,
    pub free: FreeShare,
    /// The moves to value, if not all that the rule allows.
    pub affordable: Option<Actions>,
}

impl<'a> Position<'a> {
    /// A player's only hand, with chips enough for anything.
    pub fn alone(hand: &'a Hand, dealer: &'a Hand) -> Self {
        Self {
            hand,
            dealer,
            hands: 1,
            free: FreeShare::default(),
            affordable: None,
        }
    }
}

/// A position that has been solved. Returns are per unit of the hand's stake.
pub(crate) struct Prospects<'a, 't, 'r> {
    solved: Solved<'a, 't, 'r>,
    choice: Link,
    gone: Composition,
    /// Unless the hand has moved since the deal.
    dealt: Option<Dealt>,
}

impl<'t, 'r> Analysis<'t, 'r> {
    pub fn prospects(&mut self, position: Position<'_>) -> Result<Prospects<'_, 't, 'r>, Stop> {
        let (
            Position {
                hand,
                dealer,
                hands,
                ..
            },
            tables,
        ) = (position, &mut *self.tables);
        let (spot, referee) = (tables.spot(hand, dealer, position.free), tables.referee);
        let allowed = referee.actions(
            tables.players.watched(spot.player),
            tables.dealers.watched(spot.dealer),
            hands,
        )?;
        let actions =
            Some(position.affordable.unwrap_or(allowed)).filter(|actions| actions.needs_asking());
        let [gone, dealer_cards] =
            [hand, dealer].map(|hand| self.shoe.gone(tables.kinds.composition(hand.cards())));
        // The dealer's face-up cards as they were at the peek, before any reply.
        let up_cards = dealer
            .cards()
            .iter()
            .take(referee.opening().count(Deal::Up));
        let up_cards: Vec<_> = up_cards.map(|card| tables.kinds.of(card.rank())).collect();
        let empty = tables.dealers.id(&referee.empty_hand());
        let peeked = tables.dealer_draws_all(empty, &up_cards, Composition::EMPTY)?;

        let mut graph = Graph::new(self, peeked, dealer_cards)?;
        graph.is_in_order = true;
        let spot = graph.spots.id(spot);
        let choice = graph.choice(spot, gone, actions.unwrap_or(Actions::STAND), hands)?;
        let is_as_dealt = hand.size() == referee.opening().count(Deal::Player) && !hand.is_split();
        let dealt = is_as_dealt
            .then(|| graph.dealt(spot, gone, choice))
            .transpose()?;
        Ok(Prospects {
            solved: Solved::new(graph)?,
            choice,
            gone,
            dealt,
        })
    }
}

impl Prospects<'_, '_, '_> {
    /// The legal moves, given that any peek found no blackjack. Empty if it must find one.
    pub fn moves(&self) -> MoveValues {
        let no_blackjack = self.solved.graph.spots.side.no_blackjack(self.gone);
        match self.choice {
            // Anything less is the rounding of a certain blackjack.
            Link::Node(node) if no_blackjack > 1e-12 => self
                .solved
                .ranking(node)
                .into_iter()
                .map(|(action, value)| (action, value / no_blackjack))
                .collect(),
            _ => MoveValues::new(),
        }
    }

    /// Before the peek, where an early surrender is offered: playing on, and surrendering.
    pub fn early_surrender(&self) -> Option<(f64, f64)> {
        let (play, surrender) = self.solved.before_peek(self.dealt.as_ref()?);
        Some((play, surrender?))
    }

    /// What insuring adds, where it is offered.
    pub fn insurance(&mut self) -> Result<Option<f64>, Stop> {
        let spots = &mut self.solved.graph.spots;
        let spot = self.dealt.as_ref().map(|dealt| spots.get(dealt.spot));
        let offered = spot.filter(|&spot| spots.tables().offers(Offer::Insurance, spot));
        offered
            .map(|spot| spots.side.insurance(spots.analysis.tables, spot, self.gone))
            .transpose()
    }

    /// How each legal move turns out, if best play follows it.
    #[cfg(feature = "cli")]
    pub fn chances(&mut self) -> Result<Vec<(crate::rule::Action, Chances)>, Stop> {
        let Link::Node(node) = self.choice else {
            return Ok(Vec::new());
        };
        let moves: Vec<_> = self.solved.moves(node).collect();
        moves
            .into_iter()
            .map(|(action, link, _)| {
                Ok((action, chances::after(&mut self.solved, link, self.gone)?))
            })
            .collect()
    }
}
