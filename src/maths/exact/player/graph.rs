//! Every way that a hand can go, as decisions and draws.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::maths::FreeShare;
use crate::maths::exact::dealer::PaidAlike;
use crate::maths::exact::shoe::KnownSuits;
use crate::maths::exact::{Position, Start};
use crate::maths::rule_table::{Composition, HandId, ShowdownId, State};
use crate::model::{Ratio, Suit};
use crate::rule::Action;

/// A node's place in its graph.
pub(in crate::maths::exact) type NodeId = u32;

/// Each node comes after every node that it leads to.
pub(in crate::maths::exact) struct Graph {
    /// The dealer's hand in its states. It stands for that of any start which the graph [serves](Self::serves).
    dealer: HandId,
    pub nodes: Vec<Node>,
    /// The moves of all of the decisions, and where the cards of all of the draws lead. Two long
    /// lists are much quicker to make than a short one for each node.
    pub(super) moves: Vec<Move>,
    pub(super) cards: Vec<Option<Link>>,
    /// Each distinct hand that takes no more cards.
    pub stood: Vec<Stood>,
    /// Each distinct way to be paid, with the cards that are gone. Many nodes share one.
    pub(super) contests: Vec<Contest>,
    /// Each pair that can be split.
    pub(super) pairs: Vec<Pair>,
    pub(super) index: KnownNodes,
}

/// Finds what a graph has already, for its builder.
#[derive(Default)]
pub(super) struct KnownNodes {
    pub turns: FxHashMap<Position, Link>,
    pub replies: FxHashMap<Position, Link>,
    pub stood: FxHashMap<(State, FreeShare), u32>,
    pub contests: FxHashMap<(PaidAlike, Composition), u32>,
    pub fixed_ratios: FxHashMap<ShowdownId, Option<Ratio>>,
}

pub(in crate::maths::exact) struct Node {
    pub position: Position,
    pub step: NodeStep,
}

/// What happens at a node.
pub(in crate::maths::exact) enum NodeStep {
    /// The player picks one of these among the graph's `moves`.
    Decision(Range<u32>),
    /// A card comes. From `first` on, the graph's `cards` have a link for each kind that is left.
    /// If the hand is all of a `suit` that may pay, a second set of links follows, for the cards in that suit.
    Draw { first: u32, suit: Option<Suit> },
    /// The dealer plays against this one of the `stood` hands, in this one of the `contests`.
    Contest { stood: u32, contest: u32 },
    /// The player splits this one of the `pairs`.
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

/// A hand that takes no more cards, such as "hard 18 of two cards", whichever cards those are.
pub(in crate::maths::exact) struct Stood {
    pub state: State,
    pub free: FreeShare,
    /// What one chip of its stake wins, if that doesn't depend on the dealer.
    pub fixed_pay: Option<f64>,
}

/// One value for the dealer's sums to work out: a way to be paid, with certain cards gone. 10-8 and
/// 9-9 are paid alike, as 18, but are two contests. 10-8 that was dealt and 10-8 from a split are one.
pub(super) struct Contest {
    /// One of the `stood` hands that are in it.
    pub stood: u32,
    pub gone: Composition,
}

#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub position: Position,
    /// How many hands the player holds before the split.
    pub hands_held: usize,
}

/// The cards of the player's other hands that are known to be gone. By default there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::maths::exact) struct Others {
    pub cards: Composition,
    /// What is known of their suits, if this hand is all of one that may pay.
    pub suits: KnownSuits,
}

impl Graph {
    /// With no nodes yet.
    pub fn new(start: &Start<'_>) -> Self {
        Self {
            dealer: start.dealer,
            nodes: Vec::new(),
            moves: Vec::new(),
            cards: Vec::new(),
            stood: Vec::new(),
            contests: Vec::new(),
            pairs: Vec::new(),
            index: KnownNodes::default(),
        }
    }

    pub fn serves(&self, start: &Start<'_>) -> bool {
        start.table.is_played_alike(self.dealer, start.dealer)
    }

    /// A state of `start`'s rounds, as the graph has it.
    pub fn state_in_graph(&self, state: State, start: &Start<'_>) -> State {
        with_dealer_replaced(state, start.dealer, self.dealer)
    }

    /// A state of the graph's, as it is in `start`'s rounds.
    pub fn state_in_rounds(&self, state: State, start: &Start<'_>) -> State {
        with_dealer_replaced(state, self.dealer, start.dealer)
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
            NodeStep::Decision(moves) => &self.moves[moves.start as usize..moves.end as usize],
            _ => &[],
        }
    }

    /// Where the cards of the draw at `node` lead, when there are this many `kinds`. Only a draw has any.
    #[inline]
    pub fn cards(&self, node: &Node, kinds: usize) -> &[Option<Link>] {
        match node.step {
            NodeStep::Draw { first, suit: None } => &self.cards[first as usize..][..kinds],
            NodeStep::Draw {
                first,
                suit: Some(_),
            } => &self.cards[first as usize..][..2 * kinds],
            _ => &[],
        }
    }

    /// Shows `visit` each card that can come at `node`, when `others` are gone too: its chance,
    /// where it leads, and all that is gone after it.
    #[inline]
    pub fn each_card(
        &self,
        node: &Node,
        start: &Start<'_>,
        others: &Others,
        mut visit: impl FnMut(f64, Link, Composition),
    ) {
        let NodeStep::Draw { suit, .. } = node.step else {
            return;
        };
        let shoe = &start.shoe;
        let kinds = start.table.kinds().len();
        let links = self.cards(node, kinds);
        let gone = node.position.gone + others.cards;
        let per_card = shoe.per_card(gone);
        for (kind, left) in shoe.each_left(gone).take(kinds).enumerate() {
            let Some(link) = links[kind].filter(|_| left > 0.0) else {
                continue;
            };
            let chance = left * per_card;
            if let Some(suit) = suit
                && let Some(link_in_suit) = links[kinds + kind]
            {
                let share = start.share_following(node.position, suit, kind, others.suits);
                visit(chance * (1.0 - share), link, shoe.deal(gone, kind));
                visit(chance * share, link_in_suit, shoe.deal(gone, kind));
            } else {
                visit(chance, link, shoe.deal(gone, kind));
            }
        }
    }

    /// What `link` is worth with `gone` dealt, given the `values` of the nodes.
    #[inline(always)]
    pub fn value(&self, link: Link, gone: Composition, start: &Start<'_>, values: &[f64]) -> f64 {
        match link {
            Link::Node(node) => values[node as usize],
            Link::Paid(stood) => {
                let pay = self.stood[stood as usize].fixed_pay.unwrap_or_default();
                pay * start.no_blackjack(gone)
            }
        }
    }

    /// What the draw at `node` is worth, given the `values` of the nodes that it leads to.
    pub fn value_of_draw(
        &self,
        node: &Node,
        start: &Start<'_>,
        others: &Others,
        values: &[f64],
    ) -> f64 {
        let mut sum = 0.0;
        self.each_card(
            node,
            start,
            others,
            #[inline(always)]
            |chance, link, gone| {
                sum += chance * self.value(link, gone, start, values);
            },
        );
        sum
    }
}

/// A dealer who has replied keeps that hand. Such a graph serves only its own start.
fn with_dealer_replaced(state: State, old: HandId, new: HandId) -> State {
    if state.dealer == old {
        State {
            dealer: new,
            ..state
        }
    } else {
        state
    }
}
