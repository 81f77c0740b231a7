//! One rule played by one strategy, written down in flat arrays. It holds answers, and no rule of its own.
//!
//! A hand is a walk from node to node, one load for each card. A node that takes no card leads back
//! to itself, so a walk can take a few steps without looking whether it has ended.

use std::ops::RangeInclusive;

use strum::EnumCount;

use crate::maths::counting::System;
use crate::model::{Card, Chips, Rank, Ratio, Stake};

/// The room that a row has for the kinds of card. A card's code is its kind, plus this for each suit
/// if suits matter.
pub(super) const KINDS: usize = 16;

/// The longest of a route's arrays, which is then 32 MB. Best play at six decks needs a hundredth of it.
pub(super) const MAX_ENTRIES: usize = 8_000_000;

/// Where a node's row starts in its array, so that adding a card's code gives the next one.
pub(super) type NodeId = u32;

#[derive(Default)]
pub(super) struct Route {
    /// The code of each card, by rank and then by suit.
    pub codes: [[u8; 4]; Rank::COUNT],
    /// A player's row is this power of two long.
    pub row_bits: u32,
    /// The player's rows. Those of the opening come first, and lead in the end to one of `deals`.
    pub next: Vec<NodeId>,
    pub nodes: Vec<Node>,
    pub deals: Vec<Dealt>,
    /// The dealer's rows, once for each way in which hands stop the dealer, after one set that never stops.
    pub dealer_next: Vec<NodeId>,
    pub dealers: Vec<DealerNode>,
    /// For each end, which of the `payouts` it gets against each of the dealer's hands.
    pub results: Vec<u16>,
    pub payouts: Vec<Payout>,
    /// Where the face-up cards lie among the opening's, and the hole cards in the order turned.
    pub face_up: Vec<usize>,
    pub holes: Vec<usize>,
    pub max_hands: usize,
    pub insurance_pays: Option<Ratio>,
    /// The strategy's count, and the true counts that `answers` and `by_count` have an entry for.
    pub counts: Option<(System, RangeInclusive<i32>)>,
    pub answers: Vec<Answers>,
    pub by_count: Vec<NodeId>,
    pub splits: Vec<Split>,
    pub ends: Vec<End>,
}

impl Route {
    pub fn code(&self, card: Card) -> u8 {
        self.codes[card.rank() as usize][card.suit() as usize]
    }

    pub fn node(&self, id: NodeId) -> Node {
        self.nodes[(id >> self.row_bits) as usize]
    }

    pub fn dealer(&self, id: NodeId) -> DealerNode {
        self.dealers[id as usize / KINDS]
    }

    /// Which of the `payouts` a hand gets against a dealer who is done.
    pub fn result(&self, end: &End, dealer: DealerNode) -> usize {
        self.results[end.results as usize + usize::from(dealer.hand)].into()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The cards in the hand.
    pub size: u8,
    pub next: Next,
}

/// What the strategy does at a node.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Next {
    Card,
    /// The hand is done, as this one of the `ends`.
    End(u32),
    /// This one of the `splits`.
    Split(u32),
    /// It goes on at one of the nodes that start here in `by_count`.
    ByCount(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Split {
    pub halves: [NodeId; 2],
    /// Where the hand goes if the player holds as many as allowed.
    pub otherwise: NodeId,
}

/// The opening's face-up cards, all dealt.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Dealt {
    pub dealer: NodeId,
    pub usual: Answers,
    /// Where its `answers` start, if they change with the count.
    pub by_count: Option<u32>,
}

/// How the offers were answered, and what that leaves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Answers {
    pub is_insured: bool,
    /// The end that a blackjack at the peek is paid against.
    pub at_peek: u32,
    pub play: NodeId,
}

/// A hand that takes no more cards.
#[derive(Clone, Copy, Default)]
pub(super) struct End {
    /// What to add to a dealer's node for the rows that stop when this hand is judged.
    pub stops: NodeId,
    pub results: u32,
}

#[derive(Clone, Copy)]
pub(super) struct DealerNode {
    /// Which of the dealer's hands.
    pub hand: u16,
    pub size: u8,
    pub is_last: bool,
    pub is_blackjack: bool,
    pub ends_at_peek: bool,
}

/// How a hand was paid.
#[derive(Clone, Copy)]
pub(super) struct Payout {
    /// The stake for an opening bet of one hundredth.
    pub stake: Stake,
    pub ratio: Ratio,
    pub is_blackjack: bool,
    pub is_bust: bool,
}

impl Payout {
    pub fn net(&self, bet: Chips) -> Chips {
        let [own, free] = [self.stake.own, self.stake.free]
            .map(|bets| Chips::from_hundredths(bets.hundredths() * bet.hundredths()));
        Stake { own, free }.net(self.ratio)
    }
}
