//! Every way that a hand can go against one dealer's start, as choices and chances.

use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use strum::EnumCount;

use super::dealer::{DealerSide, Hole, ShowdownId, Standing};
use super::hands::HandId;
use super::kinds::{Kind, Pile};
use super::split::Split;
use super::spots::{SpotId, Spots};
use super::{Analysis, Stop};
use crate::rule::{Action, Actions, Deal};
use crate::table::{Hand, Rank};

const MAX_NODES: usize = 1_000_000;
/// Room for an ordinary graph, so that its lists are never copied as they grow.
const ROOM: usize = 100_000;

/// Where a move or a card leads.
#[derive(Clone, Copy, Debug)]
pub(super) enum Link {
    Node(usize),
    /// To this pay, whatever the dealer draws.
    Paid(f64),
}

pub(super) struct Node {
    /// The cards dealt since the dealer's start.
    pub gone: Pile,
    pub what: What,
}

pub(super) enum What {
    /// The player picks one of these `moves` of the graph.
    Choice(SpotId, Range<usize>),
    /// A card comes. The graph's `cards` have a link for each kind from this index on.
    Card(usize),
    /// The dealer plays.
    Showdown(ShowdownId),
    /// The player splits, for this one of the graph's `splits`.
    Split(usize),
}

/// The nodes come after every node that they lead to.
pub(super) struct Graph<'a, 'r> {
    pub spots: Spots<'a, 'r>,
    pub nodes: Vec<Node>,
    pub moves: Vec<(Action, Link)>,
    pub cards: Vec<Link>,
    pub splits: Vec<Split>,
    turns: FxHashMap<(SpotId, Pile), Link>,
    replies: FxHashMap<(SpotId, Pile), Link>,
}

impl<'a, 'r> Graph<'a, 'r> {
    /// An empty graph against a dealer who shows `dealer_cards`, and showed `peeked` at the peek.
    pub fn new(analysis: &'a mut Analysis<'r>, peeked: HandId, dealer_cards: Pile) -> Result<Self, Stop> {
        let opening = &analysis.hands.referee.opening;
        let (hole_cards, peeks) = (opening.count(Deal::Hole), opening.peeks);
        let hole = Hole::new(&mut analysis.hands, peeked, hole_cards, peeks)?;
        let side = DealerSide::new(analysis.shoe.less(dealer_cards), hole);
        Ok(Self {
            spots: Spots::new(analysis, side),
            nodes: Vec::with_capacity(ROOM),
            moves: Vec::with_capacity(ROOM),
            cards: Vec::with_capacity(4 * ROOM),
            splits: Vec::new(),
            turns: FxHashMap::default(),
            replies: FxHashMap::default(),
        })
    }

    /// The hand's turn. A split hand's resplits are left to [`Split`].
    pub fn turn(&mut self, spot: SpotId, gone: Pile) -> Result<Link, Stop> {
        let mut actions = self.spots.actions(spot)?;
        if actions.contains(Action::Split) && self.spots.hands_at(spot).0.unwatched_split() {
            actions = actions.without(Action::Split);
        }
        if !actions.needs_asking() {
            return self.stand(spot, gone);
        }
        if let Some(&known) = self.turns.get(&(spot, gone)) {
            return Ok(known);
        }
        let choice = self.choice(spot, gone, actions, 1)?;
        self.turns.insert((spot, gone), choice);
        Ok(choice)
    }

    /// A choice among `actions`, for a player with this many `hands`.
    pub fn choice(&mut self, spot: SpotId, gone: Pile, actions: Actions, hands: usize) -> Result<Link, Stop> {
        let mut moves = ArrayVec::<_, { Action::COUNT }>::new();
        for action in actions.iter() {
            let link = match action {
                Action::Hit => self.hit(spot, gone)?,
                Action::Double => self.double(spot, gone)?,
                Action::Split => self.split(spot, gone, hands)?,
                Action::Surrender => self.surrender(spot, gone)?,
                _ => self.stand(spot, gone)?,
            };
            moves.push((action, link));
        }
        let first = self.moves.len();
        self.moves.extend(moves);
        self.add(gone, What::Choice(spot, first..self.moves.len()))
    }

    pub fn surrender(&mut self, spot: SpotId, gone: Pile) -> Result<Link, Stop> {
        let surrendered = self.spots.changed(spot, Hand::surrender);
        self.stand(surrendered, gone)
    }

    /// A card for the player, and then whatever `then` says.
    pub fn player_card(
        &mut self,
        spot: SpotId,
        gone: Pile,
        then: impl Fn(&mut Self, SpotId, Pile) -> Result<Link, Stop>,
    ) -> Result<Link, Stop> {
        self.card(gone, |graph, kind, gone| {
            let next = graph.spots.player_draws(spot, kind)?;
            then(graph, next, gone)
        })
    }

    pub fn add(&mut self, gone: Pile, what: What) -> Result<Link, Stop> {
        self.spots.analysis.spend(200)?;
        self.nodes.push(Node { gone, what });
        (self.nodes.len() <= MAX_NODES).then(|| Link::Node(self.nodes.len() - 1)).ok_or(Stop::TooLarge)
    }

    fn stand(&mut self, spot: SpotId, gone: Pile) -> Result<Link, Stop> {
        match self.spots.standing(spot)? {
            Standing::Paid(pay) => Ok(Link::Paid(pay)),
            Standing::Showdown(showdown) => self.add(gone, What::Showdown(showdown)),
        }
    }

    fn hit(&mut self, spot: SpotId, gone: Pile) -> Result<Link, Stop> {
        self.player_card(spot, gone, |graph, spot, gone| match graph.spots.dealer_replies(spot) {
            true => graph.reply(spot, gone),
            false => graph.turn(spot, gone),
        })
    }

    fn double(&mut self, spot: SpotId, gone: Pile) -> Result<Link, Stop> {
        let doubled = self.spots.changed(spot, Hand::double);
        self.player_card(doubled, gone, Self::stand)
    }

    fn reply(&mut self, spot: SpotId, gone: Pile) -> Result<Link, Stop> {
        if let Some(&known) = self.replies.get(&(spot, gone)) {
            return Ok(known);
        }
        let reply = self.card(gone, |graph, kind, gone| {
            let next = graph.spots.dealer_draws(spot, kind)?;
            graph.turn(next, gone)
        })?;
        self.replies.insert((spot, gone), reply);
        Ok(reply)
    }

    fn card(
        &mut self,
        gone: Pile,
        then: impl Fn(&mut Self, Kind, Pile) -> Result<Link, Stop>,
    ) -> Result<Link, Stop> {
        let mut links = [Link::Paid(0.0); Rank::COUNT];
        let kinds = self.spots.analysis.hands.kinds.iter();
        for kind in kinds.clone() {
            let shoe = &self.spots.side.shoe;
            if shoe.left(gone, kind) > 0 {
                let gone = shoe.deal(gone, kind);
                links[kind] = then(self, kind, gone)?;
            }
        }
        let first = self.cards.len();
        self.cards.extend(&links[kinds]);
        self.add(gone, What::Card(first))
    }
}
