//! Lays out a [`Graph`] by following the rule's table from the deal.

use arrayvec::ArrayVec;
use strum::EnumCount;

use super::graph::{Contest, Node, Pair, Stood};
use super::{Graph, Link, Move, NodeId, NodeStep};
use crate::maths::exact::dealer::PaidAlike;
use crate::maths::exact::deals::DealtHand;
use crate::maths::exact::splits::{self, CardOrder, Split, Term};
use crate::maths::exact::start::other_than;
use crate::maths::exact::{OverBudget, Position, Start};
use crate::maths::rule_table::{CardClass, Change, Kind, RuleTable, State};
use crate::maths::{Choice, FreeShare};
use crate::model::{Rank, Ratio, Surrender};
use crate::rule::{Action, Actions, Deal, Offer};

/// The largest graph, which takes about 150 MB. Playing to 31 needs a third of it.
const MAX_NODES: usize = 1_000_000;

/// Whose moves a graph has.
#[derive(Clone, Copy)]
pub(in crate::maths::exact) enum Chooser<'p> {
    /// Every legal move, so that the best can be found.
    Best,
    /// Just the move that this picks.
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the program asks for it")
    )]
    Fixed(&'p dyn Fn(&Choice<'_>) -> Action),
}

/// The choice among `actions` at `position`, for a player who holds this many hands. Its hands are samples.
pub(in crate::maths::exact) fn choice_at(
    table: &RuleTable,
    position: Position,
    actions: Actions,
    hands_held: usize,
) -> Choice<'_> {
    Choice {
        free: position.free,
        hands_held,
        ..Choice::alone(
            table.hand(position.state),
            table.dealer(position.state),
            actions,
        )
    }
}

/// A hand as it was dealt, with the ways that it can go on.
pub(in crate::maths::exact) struct PlayedDeal {
    pub hand: DealtHand,
    pub play: FromTheDeal,
    /// Where the player may choose an early surrender.
    pub surrender: Option<FromTheDeal>,
}

/// One way to go on from the deal.
#[derive(Clone, Copy)]
pub(in crate::maths::exact) struct FromTheDeal {
    /// What follows the peek.
    pub link: Link,
    /// What the rounds that end at the peek add to its value.
    pub at_peek: f64,
}

/// Adds the rounds of one start to a graph. Each method adds what is new of one part of a round,
/// and gives the link to it.
pub(in crate::maths::exact) struct GraphBuilder<'b> {
    pub graph: &'b mut Graph,
    pub start: &'b Start<'b>,
    pub chooser: Chooser<'b>,
    pub order: CardOrder,
}

/// Where a card of each kind leads. One that the shoe has run out of leads nowhere.
type Links = ArrayVec<Option<Link>, { Rank::COUNT }>;

impl<'b> GraphBuilder<'b> {
    /// Adds all that can follow from a hand as it was dealt.
    pub fn deal(&mut self, hand: DealtHand) -> Result<PlayedDeal, OverBudget> {
        let link = self.turn(self.in_graph(hand.position))?;
        self.with_offer_and_peek(hand, link)
    }

    /// Puts the early surrender and the peek before `link`, which is the play of `hand`.
    pub fn with_offer_and_peek(
        &mut self,
        hand: DealtHand,
        link: Link,
    ) -> Result<PlayedDeal, OverBudget> {
        let start = self.start;
        let position = hand.position;
        let mut deal = PlayedDeal {
            hand,
            play: FromTheDeal {
                link,
                at_peek: start.value_at_peek(position),
            },
            surrender: None,
        };
        if !start.table.offers(Offer::Surrender, position.state) {
            return Ok(deal);
        }
        let given_up = self.changed(position, Change::Surrender(Surrender::Early));
        let surrender = FromTheDeal {
            link: self.stand(self.in_graph(given_up))?,
            at_peek: start.value_at_peek(given_up),
        };
        match self.chooser {
            Chooser::Best => {
                deal.surrender = Some(surrender);
                // The offer is a decision even for a hand with no move, and only a node can be listed as one.
                if !start.table.moves(position.state).actions.needs_asking() {
                    deal.play.link = self.decision(self.in_graph(position), Actions::STAND, 1)?;
                }
            }
            Chooser::Fixed(pick) => {
                let offered =
                    choice_at(start.table, position, Actions::STAND, 1).offered(Offer::Surrender);
                if pick(&offered) == Action::Surrender {
                    deal.play = surrender;
                }
            }
        }
        Ok(deal)
    }

    /// The terms of each split in the graph, in order. Their weights depend on the start.
    pub fn splits(&mut self) -> Result<Vec<Split>, OverBudget> {
        let pairs = self.graph.pairs.clone().into_iter();
        pairs.map(|pair| self.add_terms(pair)).collect()
    }

    /// A decision among `actions`, for a player who holds this many hands.
    pub fn decision(
        &mut self,
        position: Position,
        actions: Actions,
        hands_held: usize,
    ) -> Result<Link, OverBudget> {
        let actions = match self.chooser {
            Chooser::Best => actions,
            Chooser::Fixed(pick) => Actions::of(&[pick(&choice_at(
                self.table(),
                position,
                actions,
                hands_held,
            ))]),
        };
        let mut moves = ArrayVec::<Move, { Action::COUNT }>::new();
        for action in actions.iter() {
            let link = self.make_move(position, action, hands_held)?;
            moves.push(Move { action, link });
        }
        let first = self.graph.moves.len() as u32;
        self.graph.moves.extend(moves);
        self.add(
            position,
            NodeStep::Decision(first..self.graph.moves.len() as u32),
        )
    }

    /// A hand's turn. A split hand is played as if it could not split again, since its resplits
    /// are terms of the split that it came from.
    fn turn(&mut self, position: Position) -> Result<Link, OverBudget> {
        let table = self.table();
        let hand = table.hand(position.state);
        let needs_card = hand.is_split() && hand.size() == 1;
        let hands_held = if hand.is_split() {
            table.max_hands()
        } else {
            1
        };
        if !needs_card && !table.actions(position.state, hands_held).needs_asking() {
            return self.stand(position);
        }
        if let Some(&known) = self.graph.index.turns.get(&position) {
            return Ok(known);
        }
        let link = if needs_card {
            self.draw(position, Self::turn)?
        } else {
            self.decision(
                position,
                table.actions(position.state, hands_held),
                hands_held,
            )?
        };
        self.graph.index.turns.insert(position, link);
        Ok(link)
    }

    fn make_move(
        &mut self,
        position: Position,
        action: Action,
        hands_held: usize,
    ) -> Result<Link, OverBudget> {
        match action {
            Action::Hit => self.draw(position, Self::after_hit),
            Action::Double => {
                let payer = self.table().moves(position.state).pays_double;
                let mut doubled = self.changed(position, Change::Double);
                doubled.free = position.free.doubled(payer);
                self.draw(doubled, Self::turn)
            }
            Action::Split => self.split(position, hands_held),
            Action::Surrender => {
                let when = self.table().moves(position.state).surrender;
                self.stand(self.changed(position, Change::Surrender(when)))
            }
            Action::Stand | Action::Insure | Action::Decline => self.stand(position),
        }
    }

    fn stand(&mut self, position: Position) -> Result<Link, OverBudget> {
        let stood = self.place_of_stood(position.state, position.free);
        if self.graph.stood[stood as usize].fixed_pay.is_some() {
            return Ok(Link::Paid(stood));
        }
        let gone = position.gone;
        let key = (
            PaidAlike::of(position.state, position.free, self.table()),
            gone,
        );
        let contests = &mut self.graph.contests;
        let contest = *self.graph.index.contests.entry(key).or_insert_with(|| {
            contests.push(Contest { stood, gone });
            contests.len() as u32 - 1
        });
        self.add(position, NodeStep::Contest { stood, contest })
    }

    fn place_of_stood(&mut self, state: State, free: FreeShare) -> u32 {
        if let Some(&known) = self.graph.index.stood.get(&(state, free)) {
            return known;
        }
        let place = self.graph.stood.len() as u32;
        let fixed_pay = self.fixed_ratio(state).map(|ratio| free.net(ratio));
        self.graph.stood.push(Stood {
            state,
            free,
            fixed_pay,
        });
        self.graph.index.stood.insert((state, free), place);
        place
    }

    /// What a hand that stands at `state` is paid, if that is the same whatever the dealer draws,
    /// in every start that the graph serves.
    fn fixed_ratio(&mut self, state: State) -> Option<Ratio> {
        let table = self.table();
        let showdown = table.showdown(state.player);
        // Where hands interact, a graph serves only its own start. With no hole card, that start
        // knows the dealer's whole hand, and the pay is fixed unless the dealer draws on.
        if table.hands_interact() && table.opening().count(Deal::Hole) == 0 {
            return Some(table.judgement(showdown, state.dealer)?.ratio);
        }
        let known = self.graph.index.fixed_ratios.entry(showdown);
        *known.or_insert_with(|| table.fixed_ratio(showdown))
    }

    fn split(&mut self, position: Position, hands_held: usize) -> Result<Link, OverBudget> {
        let pair = Pair {
            position,
            hands_held,
        };
        // A node must come after those that it leads to, so its hands are added now. The terms
        // themselves are dropped: their weights depend on the start, and each has them made again.
        self.add_terms(pair)?;
        self.graph.pairs.push(pair);
        self.add(position, NodeStep::Split(self.graph.pairs.len() as u32 - 1))
    }

    fn add_terms(
        &mut self,
        Pair {
            position,
            hands_held,
        }: Pair,
    ) -> Result<Split, OverBudget> {
        let sum = splits::single_hands(self.start, self.chooser, position, hands_held, self.order);
        let mut terms = Vec::new();
        for hand in sum.hands {
            let link = match hand.action {
                Some(action) => self.decision(hand.position, Actions::of(&[action]), hands_held)?,
                None => self.turn(hand.position)?,
            };
            terms.push(Term { link, hand });
        }
        Ok(Split {
            pair: self.graph.state_in_rounds(position.state, self.start),
            hands_held,
            must_resplit: sum.must_resplit,
            terms,
        })
    }

    /// A card for the player, and after it whatever `then` adds.
    fn draw(
        &mut self,
        position: Position,
        then: fn(&mut Self, Position) -> Result<Link, OverBudget>,
    ) -> Result<Link, OverBudget> {
        let start = self.start;
        let suit = start.table.players().live_suit(position.state.player);
        // These are all of the cards, unless the hand is of one suit: then they are those that spoil it.
        let off_suit = self.links(position, |builder, kind| {
            let card = CardClass::new(kind, suit.map(other_than));
            Ok(Some(then(builder, start.after_card(position, card))?))
        })?;
        let mut in_suit = Links::new();
        if suit.is_some() {
            in_suit = self.links(position, |builder, kind| {
                // The rule never asks for the suit of a hand with this kind in it.
                if !start.table.kinds().has_suits(kind) {
                    return Ok(None);
                }
                let card = CardClass::new(kind, suit);
                Ok(Some(then(builder, start.after_card(position, card))?))
            })?;
        }
        let first = self.graph.cards.len() as u32;
        self.graph.cards.extend(off_suit);
        self.graph.cards.extend(in_suit);
        self.add(position, NodeStep::Draw { first, suit })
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
        if let Some(&known) = self.graph.index.replies.get(&position) {
            return Ok(known);
        }
        let start = self.start;
        let links = self.links(position, |builder, kind| {
            let replied = Position {
                state: start.table.after_dealer_card(position.state, kind),
                gone: start.shoe.deal(position.gone, kind),
                ..position
            };
            builder.turn(replied).map(Some)
        })?;
        let first = self.graph.cards.len() as u32;
        self.graph.cards.extend(links);
        let link = self.add(position, NodeStep::Draw { first, suit: None })?;
        self.graph.index.replies.insert(position, link);
        Ok(link)
    }

    /// A link for each kind, or `None` for one that has run out.
    ///
    /// The up cards are taken to be in the shoe still, since the graph may serve other starts.
    fn links(
        &mut self,
        position: Position,
        link_for: impl Fn(&mut Self, Kind) -> Result<Option<Link>, OverBudget>,
    ) -> Result<Links, OverBudget> {
        let mut links = Links::new();
        for kind in self.table().kinds().iter() {
            let is_left = self.start.full_shoe.left(position.gone, kind) > 0.0;
            links.push(if is_left { link_for(self, kind)? } else { None });
        }
        Ok(links)
    }

    fn in_graph(&self, position: Position) -> Position {
        let state = self.graph.state_in_graph(position.state, self.start);
        Position { state, ..position }
    }

    fn changed(&self, position: Position, change: Change) -> Position {
        let state = self.table().after_change(position.state, change);
        Position { state, ..position }.simplified(self.table())
    }

    fn add(&mut self, position: Position, step: NodeStep) -> Result<Link, OverBudget> {
        if self.graph.nodes.len() == MAX_NODES {
            return Err(OverBudget);
        }
        self.graph.nodes.push(Node { position, step });
        Ok(Link::Node(self.graph.nodes.len() as NodeId - 1))
    }

    fn table(&self) -> &'b RuleTable {
        self.start.table
    }
}
