//! Lays out a [`Graph`] by following the rule's table from the deal.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use strum::EnumCount;

use super::graph::{Node, Stood};
use super::{Graph, Link, Move, NodeId, Play, PlayedDeal, Step};
use crate::maths::exact::dealer::DealerSums;
use crate::maths::exact::deals::DealtHand;
use crate::maths::exact::splits::{self, CardOrder, Split, Term};
use crate::maths::exact::start::other_than;
use crate::maths::exact::{OverBudget, Position, Start};
use crate::maths::rule_table::{CardClass, Change, Kind, RuleTable, State};
use crate::maths::{Choice, FreeShare};
use crate::model::{Rank, Suit, Surrender};
use crate::rule::{Action, Actions, Offer};

/// The largest graph, which takes about 150 MB. Playing to 31 needs a third of it.
const MAX_NODES: usize = 1_000_000;
/// About what it takes to add a node and value it, in nanoseconds.
const NODE_WORK: usize = 200;

/// Whose moves a graph has.
#[derive(Clone, Copy)]
pub(in crate::maths::exact) enum Player<'p> {
    /// Every legal move, so that the best can be found.
    Best,
    /// Just the move that this picks.
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the program asks for it")
    )]
    Fixed(&'p dyn Fn(&Choice<'_>) -> Action),
}

/// The choice among `actions` at `position`, for a player with this many `hands`. Its hands are samples.
pub(in crate::maths::exact) fn choice_at(
    table: &RuleTable,
    position: Position,
    actions: Actions,
    hands: usize,
) -> Choice<'_> {
    Choice {
        free: position.free,
        hands,
        ..Choice::alone(
            table.hand(position.state),
            table.dealer(position.state),
            actions,
        )
    }
}

/// Each method adds what is new of one part of a round, and gives the link to it.
pub(in crate::maths::exact) struct GraphBuilder<'b, 's> {
    graph: Graph<'s>,
    sums: &'b mut DealerSums<'s>,
    player: Player<'b>,
    /// Whether a pair's sample has its cards in the order that they really came.
    order: CardOrder,
    // What the methods of these names have added already.
    turns: FxHashMap<Position, Link>,
    replies: FxHashMap<Position, Link>,
    stands: FxHashMap<(State, FreeShare), u32>,
}

/// Where a card of each kind leads. One that the shoe has run out of leads nowhere.
type Links = ArrayVec<Option<Link>, { Rank::COUNT }>;

impl<'b, 's> GraphBuilder<'b, 's> {
    pub fn new(
        start: &'s Start<'s>,
        sums: &'b mut DealerSums<'s>,
        player: Player<'b>,
        order: CardOrder,
    ) -> Self {
        Self {
            graph: Graph::new(start),
            sums,
            player,
            order,
            turns: FxHashMap::default(),
            replies: FxHashMap::default(),
            stands: FxHashMap::default(),
        }
    }

    pub fn finish(self) -> Graph<'s> {
        self.graph
    }

    /// Adds all that can follow from a hand as it was dealt.
    pub fn deal(&mut self, hand: DealtHand) -> Result<PlayedDeal, OverBudget> {
        let link = self.turn(hand.position)?;
        self.with_offer_and_peek(hand, link)
    }

    /// Puts the early surrender and the peek before `link`, which is the play of `hand`.
    pub fn with_offer_and_peek(
        &mut self,
        hand: DealtHand,
        link: Link,
    ) -> Result<PlayedDeal, OverBudget> {
        let start = self.graph.start;
        let position = hand.position;
        let mut deal = PlayedDeal {
            position,
            chance: hand.chance,
            play: Play {
                link,
                at_peek: start.value_at_peek(position),
            },
            surrender: None,
        };
        if !start.table.offers(Offer::Surrender, position.state) {
            return Ok(deal);
        }
        let given_up = self.changed(position, Change::Surrender(Surrender::Early));
        let surrender = Play {
            link: self.stand(given_up)?,
            at_peek: start.value_at_peek(given_up),
        };
        match self.player {
            Player::Best => {
                deal.surrender = Some(surrender);
                // The offer is a decision even for a hand with no move, so it needs a node to hang on.
                if !start.table.moves(position.state).actions.needs_asking() {
                    deal.play.link = self.decision(position, Actions::STAND, 1)?;
                }
            }
            Player::Fixed(pick) => {
                let offered =
                    choice_at(start.table, position, Actions::STAND, 1).offered(Offer::Surrender);
                if pick(&offered) == Action::Surrender {
                    deal.play = surrender;
                }
            }
        }
        Ok(deal)
    }

    /// A decision among `actions`, for a player with this many `hands`.
    pub fn decision(
        &mut self,
        position: Position,
        actions: Actions,
        hands: usize,
    ) -> Result<Link, OverBudget> {
        let actions = match self.player {
            Player::Best => actions,
            Player::Fixed(pick) => {
                Actions::of(&[pick(&choice_at(self.table(), position, actions, hands))])
            }
        };
        let mut moves = ArrayVec::<Move, { Action::COUNT }>::new();
        for action in actions.iter() {
            let link = self.make_move(position, action, hands)?;
            moves.push(Move { action, link });
        }
        let first = self.graph.moves.len() as u32;
        self.graph.moves.extend(moves);
        self.add(
            position,
            Step::Decision(first..self.graph.moves.len() as u32),
        )
    }

    /// A hand's turn. A split hand is played as if it could not split again, since its resplits
    /// are terms of the split that it came from.
    fn turn(&mut self, position: Position) -> Result<Link, OverBudget> {
        let table = self.table();
        let hand = table.hand(position.state);
        if hand.is_bust() {
            return self.stand(position);
        }
        if let Some(&known) = self.turns.get(&position) {
            return Ok(known);
        }
        let link = if hand.is_split() && hand.size() == 1 {
            self.draw(position, Self::turn)?
        } else {
            let hands = if hand.is_split() {
                table.max_hands()
            } else {
                1
            };
            let actions = table.actions(position.state, hands);
            if actions.needs_asking() {
                self.decision(position, actions, hands)?
            } else {
                self.stand(position)?
            }
        };
        self.turns.insert(position, link);
        Ok(link)
    }

    fn make_move(
        &mut self,
        position: Position,
        action: Action,
        hands: usize,
    ) -> Result<Link, OverBudget> {
        match action {
            Action::Hit => self.draw(position, Self::after_hit),
            Action::Double => {
                let payer = self.table().moves(position.state).pays_double;
                let mut doubled = self.changed(position, Change::Double);
                doubled.free = position.free.doubled(payer);
                self.draw(doubled, Self::turn)
            }
            Action::Split => self.split(position, hands),
            Action::Surrender => {
                let when = self.table().moves(position.state).surrender;
                self.stand(self.changed(position, Change::Surrender(when)))
            }
            Action::Stand | Action::Insure | Action::Decline => self.stand(position),
        }
    }

    fn stand(&mut self, position: Position) -> Result<Link, OverBudget> {
        let Position { state, free, .. } = position;
        let place = match self.stands.get(&(state, free)) {
            Some(&known) => known,
            None => {
                let standing = self.sums.standing(state, free)?;
                let place = self.graph.stood.len() as u32;
                self.graph.stood.push(Stood {
                    state,
                    free,
                    standing,
                });
                self.stands.insert((state, free), place);
                place
            }
        };
        if self.graph.stood[place as usize]
            .standing
            .depends_on_dealer()
        {
            self.add(position, Step::Showdown(place))
        } else {
            Ok(Link::Paid(place))
        }
    }

    fn split(&mut self, pair: Position, hands: usize) -> Result<Link, OverBudget> {
        let mut terms = Vec::new();
        for hand in splits::single_hands(self.graph.start, self.player, pair, hands, self.order) {
            let link = match hand.action {
                Some(action) => self.decision(hand.position, Actions::of(&[action]), hands)?,
                None => self.turn(hand.position)?,
            };
            terms.push(Term { link, hand });
        }
        self.graph.splits.push(Split { pair, hands, terms });
        self.add(pair, Step::Split(self.graph.splits.len() as u32 - 1))
    }

    /// A card for the player, and after it whatever `then` adds.
    fn draw(
        &mut self,
        position: Position,
        then: fn(&mut Self, Position) -> Result<Link, OverBudget>,
    ) -> Result<Link, OverBudget> {
        let start = self.graph.start;
        let mut links_in = |suit: Option<Suit>| {
            self.links(position, |builder, kind| {
                then(
                    builder,
                    start.after_card(position, CardClass::new(kind, suit)),
                )
            })
        };
        let suit = start.table.players().live_suit(position.state.player);
        let off_suit = links_in(suit.map(other_than))?;
        let in_suit = if suit.is_some() {
            links_in(suit)?
        } else {
            Links::new()
        };
        let first = self.graph.cards.len() as u32;
        self.graph.cards.extend(off_suit);
        self.graph.cards.extend(in_suit);
        self.add(position, Step::Draw { first, suit })
    }

    fn after_hit(&mut self, position: Position) -> Result<Link, OverBudget> {
        if self.table().dealer_replies(position.state) {
            self.reply(position)
        } else {
            self.turn(position)
        }
    }

    /// A card for the dealer, and then the hand's turn.
    fn reply(&mut self, position: Position) -> Result<Link, OverBudget> {
        if let Some(&known) = self.replies.get(&position) {
            return Ok(known);
        }
        let start = self.graph.start;
        let links = self.links(position, |builder, kind| {
            builder.turn(Position {
                state: start.table.after_dealer_card(position.state, kind),
                gone: start.shoe.deal(position.gone, kind),
                ..position
            })
        })?;
        let first = self.graph.cards.len() as u32;
        self.graph.cards.extend(links);
        let link = self.add(position, Step::Draw { first, suit: None })?;
        self.replies.insert(position, link);
        Ok(link)
    }

    fn links(
        &mut self,
        position: Position,
        link_for: impl Fn(&mut Self, Kind) -> Result<Link, OverBudget>,
    ) -> Result<Links, OverBudget> {
        let mut links = Links::new();
        for kind in self.table().kinds().iter() {
            let is_left = self.graph.start.shoe.left(position.gone, kind) > 0.0;
            links.push(if is_left {
                Some(link_for(self, kind)?)
            } else {
                None
            });
        }
        Ok(links)
    }

    fn changed(&self, position: Position, change: Change) -> Position {
        let state = self.table().after_change(position.state, change);
        Position { state, ..position }.simplified(self.table())
    }

    fn add(&mut self, position: Position, step: Step) -> Result<Link, OverBudget> {
        self.graph.start.budget.spend(NODE_WORK)?;
        if self.graph.nodes.len() == MAX_NODES {
            return Err(OverBudget);
        }
        self.graph.nodes.push(Node { position, step });
        Ok(Link::Node(self.graph.nodes.len() as NodeId - 1))
    }

    fn table(&self) -> &'s RuleTable {
        self.graph.start.table
    }
}
