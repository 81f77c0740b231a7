//! Every way that a hand can go against one dealer's start, as choices and chances.

use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use strum::EnumCount;

use super::Analysis;
use super::dealer::{DealerSide, Hole, PayoffId, Standing};
use super::resplits::{self, Others, Term};
use super::spots::{SpotId, Spots};
use crate::maths::tables::{Composition, HandId, Kind, Stop};
use crate::model::{Rank, Suit};
use crate::rule::{Action, Actions, Deal, Offer};

/// The largest graph, which takes about 200 MB. Playing to 31 needs a third of it.
const MAX_NODES: usize = 1_000_000;
/// Room for an ordinary graph, so that its lists are never copied as they grow.
const ROOM: usize = 100_000;
/// About what it takes to add a node and value it, in nanoseconds.
const NODE_WORK: usize = 200;

/// Where a move or a card leads.
#[derive(Clone, Copy, Debug)]
pub(super) enum Link {
    Node(usize),
    /// To this pay for the hand at this spot, whatever the dealer draws.
    #[cfg_attr(
        not(feature = "cli"),
        allow(dead_code, reason = "only the coach reads it")
    )]
    Paid(f64, SpotId),
}

pub(super) struct Node {
    /// The cards dealt since the dealer's start.
    pub gone: Composition,
    pub what: What,
}

pub(super) enum What {
    /// The player picks one of these `moves` of the graph.
    Choice(SpotId, Range<usize>),
    /// A card comes. The graph's `cards` have a link for each kind from this index on. If the hand
    /// at a spot is after a suit, a second set of links follows, for the cards of that suit.
    Card(usize, Option<(SpotId, Suit)>),
    /// The dealer plays against the hand at this spot.
    #[cfg_attr(
        not(feature = "cli"),
        allow(dead_code, reason = "only the coach reads it")
    )]
    Stand(PayoffId, SpotId),
    /// The player splits, for this one of the graph's `splits`.
    Split(usize),
}

/// A hand as dealt, before any offer.
pub(super) struct Dealt {
    pub spot: SpotId,
    pub gone: Composition,
    pub link: Link,
    /// What the rounds that end at the peek add to the hand's value.
    pub at_peek: f64,
    /// The same two things for an early surrender, if that is offered.
    pub surrender: Option<(Link, f64)>,
}

/// The nodes come after every node that they lead to.
pub(super) struct Graph<'a, 't, 'r> {
    pub spots: Spots<'a, 't, 'r>,
    pub nodes: Vec<Node>,
    pub moves: Vec<(Action, Link)>,
    pub splits: Vec<Vec<(Link, Term)>>,
    /// Whether a pair's sample has its cards in the order that they really came.
    pub is_in_order: bool,
    cards: Vec<Link>,
    turns: FxHashMap<(SpotId, Composition), Link>,
    replies: FxHashMap<(SpotId, Composition), Link>,
}

impl<'a, 't, 'r> Graph<'a, 't, 'r> {
    /// An empty graph against a dealer who shows `dealer_cards`, and showed `peeked` at the peek.
    pub fn new(
        analysis: &'a mut Analysis<'t, 'r>,
        peeked: HandId,
        dealer_cards: Composition,
    ) -> Result<Self, Stop> {
        let opening = analysis.tables.referee.opening();
        let hole = Hole::new(
            analysis.tables,
            peeked,
            opening.count(Deal::Hole),
            opening.peeks,
        )?;
        let side = DealerSide::new(analysis.shoe.less(dealer_cards), hole);
        Ok(Self {
            spots: Spots::new(analysis, side),
            nodes: Vec::with_capacity(ROOM),
            moves: Vec::with_capacity(ROOM),
            splits: Vec::new(),
            is_in_order: false,
            cards: Vec::with_capacity(4 * ROOM),
            turns: FxHashMap::default(),
            replies: FxHashMap::default(),
        })
    }

    /// The hand's turn. A split hand first gets its second card, and its resplits are left to [`resplits`].
    pub fn turn(&mut self, spot: SpotId, gone: Composition) -> Result<Link, Stop> {
        let hand = self.spots.hand(spot);
        let (is_split, size) = (hand.is_split(), hand.size());
        let needs_card = is_split && size == 1;
        let actions = if needs_card {
            Actions::STAND
        } else {
            self.spots.moves(spot)?.actions
        };
        let actions = if is_split {
            actions.without(Action::Split)
        } else {
            actions
        };
        if !needs_card && !actions.needs_asking() {
            return self.stand(spot, gone);
        }
        if let Some(&known) = self.turns.get(&(spot, gone)) {
            return Ok(known);
        }
        let link = if needs_card {
            self.player_card(spot, gone, Self::turn)?
        } else {
            self.choice(spot, gone, actions, 1)?
        };
        self.turns.insert((spot, gone), link);
        Ok(link)
    }

    /// A choice among `actions`, for a player with this many `hands`.
    pub fn choice(
        &mut self,
        spot: SpotId,
        gone: Composition,
        actions: Actions,
        hands: usize,
    ) -> Result<Link, Stop> {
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

    /// Adds the peek and the early surrender to `link`, which is the play of the hand at `spot`.
    pub fn dealt(&mut self, spot: SpotId, gone: Composition, link: Link) -> Result<Dealt, Stop> {
        let mut dealt = Dealt {
            spot,
            gone,
            link,
            at_peek: self.at_peek(spot, gone)?,
            surrender: None,
        };
        if self
            .spots
            .tables()
            .offers(Offer::Surrender, self.spots.get(spot))
        {
            // The offer is a decision even for a hand that is decided, so it needs a choice to hang on.
            if !self.spots.moves(spot)?.actions.needs_asking() {
                dealt.link = self.choice(spot, gone, Actions::STAND, 1)?;
            }
            let surrendered = self.spots.surrendered(spot);
            dealt.surrender = Some((
                self.stand(surrendered, gone)?,
                self.at_peek(surrendered, gone)?,
            ));
        }
        Ok(dealt)
    }

    /// Shows `visit` each card that can come at `node` when `others` are gone too: its chance, where
    /// it leads, and what is gone after it. Only a [`What::Card`] has any.
    pub fn each_card(
        &self,
        node: &Node,
        others: Others,
        mut visit: impl FnMut(f64, Link, Composition),
    ) {
        let What::Card(first, suited) = node.what else {
            return;
        };
        let (shoe, kinds, gone) = (
            &self.spots.side.shoe,
            self.spots.tables().kinds.len(),
            node.gone + others.all,
        );
        let per_card = shoe.per_card(gone);
        for kind in (0..kinds).filter(|&kind| shoe.left(gone, kind) > 0.0) {
            let (chance, after) = (shoe.left(gone, kind) * per_card, shoe.deal(gone, kind));
            let Some((spot, suit)) = suited else {
                visit(chance, self.cards[first + kind], after);
                continue;
            };
            let in_suit = node.gone + others.in_suit + self.spots.get(spot).up_cards.in_suit(suit);
            let share = shoe.share_in_suit(kind, suit, in_suit, node.gone + others.known);
            visit(chance * (1.0 - share), self.cards[first + kind], after);
            visit(chance * share, self.cards[first + kinds + kind], after);
        }
    }

    fn add(&mut self, gone: Composition, what: What) -> Result<Link, Stop> {
        self.spots.analysis.tables.spend(NODE_WORK)?;
        self.nodes.push(Node { gone, what });
        (self.nodes.len() <= MAX_NODES)
            .then(|| Link::Node(self.nodes.len() - 1))
            .ok_or(Stop::TooLarge)
    }

    fn stand(&mut self, spot: SpotId, gone: Composition) -> Result<Link, Stop> {
        match self.spots.standing(spot)? {
            Standing::Paid(pay) => Ok(Link::Paid(pay, spot)),
            Standing::Depends(payoff) => self.add(gone, What::Stand(payoff, spot)),
        }
    }

    fn hit(&mut self, spot: SpotId, gone: Composition) -> Result<Link, Stop> {
        self.player_card(spot, gone, |graph, spot, gone| {
            match graph.spots.dealer_replies(spot) {
                true => graph.reply(spot, gone),
                false => graph.turn(spot, gone),
            }
        })
    }

    fn double(&mut self, spot: SpotId, gone: Composition) -> Result<Link, Stop> {
        let doubled = self.spots.doubled(spot)?;
        self.player_card(doubled, gone, Self::turn)
    }

    fn surrender(&mut self, spot: SpotId, gone: Composition) -> Result<Link, Stop> {
        let surrendered = self.spots.surrendered(spot);
        self.stand(surrendered, gone)
    }

    fn split(&mut self, spot: SpotId, gone: Composition, hands: usize) -> Result<Link, Stop> {
        let terms = resplits::terms(&mut self.spots, spot, gone, hands, self.is_in_order)?;
        let terms = terms
            .into_iter()
            .map(|term| Ok((self.turn(term.spot, term.gone)?, term)))
            .collect::<Result<_, Stop>>()?;
        self.splits.push(terms);
        self.add(gone, What::Split(self.splits.len() - 1))
    }

    fn reply(&mut self, spot: SpotId, gone: Composition) -> Result<Link, Stop> {
        if let Some(&known) = self.replies.get(&(spot, gone)) {
            return Ok(known);
        }
        let links = self.links(gone, |graph, kind, gone| {
            let next = graph.spots.dealer_draws(spot, kind)?;
            graph.turn(next, gone)
        })?;
        let first = self.cards.len();
        self.cards.extend(links);
        let reply = self.add(gone, What::Card(first, None))?;
        self.replies.insert((spot, gone), reply);
        Ok(reply)
    }

    /// A card for the player, and then whatever `then` says.
    fn player_card(
        &mut self,
        spot: SpotId,
        gone: Composition,
        then: fn(&mut Self, SpotId, Composition) -> Result<Link, Stop>,
    ) -> Result<Link, Stop> {
        let suit = self.spots.live_suit(spot);
        let mut links_if = |follows_suit| {
            self.links(gone, |graph, kind, gone| {
                let next = graph.spots.player_draws(spot, kind, follows_suit)?;
                then(graph, next, gone)
            })
        };
        let (others, in_suit) = (links_if(false)?, suit.map(|_| links_if(true)).transpose()?);
        let first = self.cards.len();
        self.cards.extend(others);
        self.cards.extend(in_suit.into_iter().flatten());
        self.add(gone, What::Card(first, suit.map(|suit| (spot, suit))))
    }

    /// Where a card of each kind leads. One that the shoe has run out of leads nowhere that counts.
    fn links(
        &mut self,
        gone: Composition,
        then: impl Fn(&mut Self, Kind, Composition) -> Result<Link, Stop>,
    ) -> Result<ArrayVec<Link, { Rank::COUNT }>, Stop> {
        let mut links = ArrayVec::new();
        for kind in self.spots.tables().kinds.iter() {
            let (is_left, after) = (
                self.spots.side.shoe.left(gone, kind) > 0.0,
                self.spots.side.shoe.deal(gone, kind),
            );
            links.push(if is_left {
                then(self, kind, after)?
            } else {
                Link::Paid(0.0, 0)
            });
        }
        Ok(links)
    }

    fn at_peek(&mut self, spot: SpotId, gone: Composition) -> Result<f64, Stop> {
        let spot = self.spots.get(spot);
        let (tables, side) = (&mut *self.spots.analysis.tables, &self.spots.side);
        side.hole.blackjacks.iter().try_fold(0.0, |value, cards| {
            let blackjack = tables.dealer_draws_all(spot.dealer, cards, Composition::EMPTY)?;
            Ok(value
                + side.shoe.chance_of(gone, cards) * tables.ruling(spot.player, blackjack)?.pays)
        })
    }
}
