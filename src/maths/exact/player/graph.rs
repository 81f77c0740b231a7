//! Every way that a hand can go against one dealer's start, as decisions and draws.

use std::ops::Range;

use crate::maths::FreeShare;
use crate::maths::exact::dealer::Standing;
use crate::maths::exact::shoe::KnownSuits;
use crate::maths::exact::splits::Split;
use crate::maths::exact::{Position, Start};
use crate::maths::rule_table::{Composition, State};
use crate::model::Suit;
use crate::rule::Action;

/// A node's place in its graph.
pub(in crate::maths::exact) type NodeId = u32;

/// Each node comes after every node that it leads to.
pub(in crate::maths::exact) struct Graph<'s> {
    pub start: &'s Start<'s>,
    pub nodes: Vec<Node>,
    pub splits: Vec<Split>,
    /// Each distinct hand that takes no more cards.
    pub stood: Vec<Stood>,
    /// The moves of all of the decisions, and where the cards of all of the draws lead. Two long
    /// lists are much quicker to make than a short one for each node.
    pub(super) moves: Vec<Move>,
    pub(super) cards: Vec<Option<Link>>,
}

pub(in crate::maths::exact) struct Node {
    pub position: Position,
    pub step: Step,
}

/// What happens at a node.
pub(in crate::maths::exact) enum Step {
    /// The player picks one of these among the graph's `moves`.
    Decision(Range<u32>),
    /// A card comes. From `first` on, the graph's `cards` have a link for each kind that is left.
    /// If the hand is after a `suit`, a second set of links follows, for the cards in that suit.
    Draw { first: u32, suit: Option<Suit> },
    /// The dealer plays against this one of the `stood` hands.
    Showdown(u32),
    /// The player makes this one of the `splits`.
    Split(u32),
}

/// Where a move or a card leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::maths::exact) enum Link {
    Node(NodeId),
    /// To one of the `stood` hands whose pay doesn't depend on the dealer, such as a bust. Most
    /// cards lead to one, so they get no node.
    Paid(u32),
}

#[derive(Clone, Copy)]
pub(in crate::maths::exact) struct Move {
    pub action: Action,
    pub link: Link,
}

impl Move {
    /// How many stakes ride on what follows.
    pub fn stakes(self) -> f64 {
        if self.action == Action::Double {
            2.0
        } else {
            1.0
        }
    }
}

pub(in crate::maths::exact) struct Stood {
    pub state: State,
    pub free: FreeShare,
    pub standing: Standing,
}

/// A hand as it was dealt, with the ways that it can go on.
pub(in crate::maths::exact) struct PlayedDeal {
    pub position: Position,
    pub chance: f64,
    pub play: Play,
    /// Where the player may choose an early surrender.
    pub surrender: Option<Play>,
}

/// One way to go on from the deal.
#[derive(Clone, Copy)]
pub(in crate::maths::exact) struct Play {
    /// What follows the peek.
    pub link: Link,
    /// What the rounds that end at the peek add to its value.
    pub at_peek: f64,
}

/// The cards of the player's other hands that are known to be gone. By default there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::maths::exact) struct Others {
    pub cards: Composition,
    /// What is known of their suits, if this hand is after one.
    pub suits: KnownSuits,
}

impl<'s> Graph<'s> {
    pub(super) fn new(start: &'s Start<'s>) -> Self {
        Self {
            start,
            nodes: Vec::new(),
            splits: Vec::new(),
            stood: Vec::new(),
            moves: Vec::new(),
            cards: Vec::new(),
        }
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    pub fn ids(&self) -> Range<NodeId> {
        0..self.nodes.len() as NodeId
    }

    /// The moves at `node`. Only a decision has any.
    pub fn moves(&self, node: &Node) -> &[Move] {
        match &node.step {
            Step::Decision(moves) => &self.moves[moves.start as usize..moves.end as usize],
            _ => &[],
        }
    }

    /// Shows `visit` each card that can come at `node`, when `others` are gone too: its chance,
    /// where it leads, and all that is gone after it. Only a draw has any.
    pub fn each_card(
        &self,
        node: &Node,
        others: &Others,
        mut visit: impl FnMut(f64, Link, Composition),
    ) {
        let Step::Draw { first, suit } = node.step else {
            return;
        };
        let shoe = &self.start.shoe;
        let kinds = self.start.table.kinds().len();
        let links = &self.cards[first as usize..];
        let gone = node.position.gone + others.cards;
        let per_card = shoe.per_card(gone);
        for kind in 0..kinds {
            let chance = shoe.left(gone, kind) * per_card;
            let Some(link) = links[kind].filter(|_| chance > 0.0) else {
                continue;
            };
            let after = shoe.deal(gone, kind);
            if let Some(suit) = suit
                && let Some(link_in_suit) = links[kinds + kind]
            {
                let share = self
                    .start
                    .share_following(node.position, suit, kind, others.suits);
                visit(chance * (1.0 - share), link, after);
                visit(chance * share, link_in_suit, after);
            } else {
                visit(chance, link, after);
            }
        }
    }

    /// What `link` is worth with `gone` dealt, given the `values` of the nodes.
    pub fn value(&self, link: Link, gone: Composition, values: &[f64]) -> f64 {
        match link {
            Link::Node(node) => values[node as usize],
            Link::Paid(stood) => {
                self.stood[stood as usize].standing.usual_pay * self.start.no_blackjack(gone)
            }
        }
    }

    /// What the draw at `node` is worth, given the `values` of the nodes that it leads to.
    pub fn value_of_draw(&self, node: &Node, others: &Others, values: &[f64]) -> f64 {
        let mut sum = 0.0;
        self.each_card(node, others, |chance, link, gone| {
            sum += chance * self.value(link, gone, values);
        });
        sum
    }
}
