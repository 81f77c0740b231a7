//! Hands that a rule can't tell apart are one hand, and one sample of it answers for all.
//!
//! That is safe because the samples are watched. If the rule never looks past what a [`Summary`]
//! holds, it would say the same of every hand with that summary.

use std::ops::Index;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use strum::{EnumCount, IntoEnumIterator};

use super::kinds::{Kind, Kinds, Pile};
use crate::rule::{Referee, RuleError};
use crate::table::{Card, Hand, Rank, RankCounts, Score, Suit, Watch};

/// A distinct hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct HandId(u32);

/// All that the rule has shown an interest in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Summary {
    /// All of a hand's first two cards, and after that only those that the rule notices.
    cards: Pile,
    score: Score,
    size: u8,
    split: bool,
    split_from: Option<u8>,
    doubled: bool,
    surrendered: bool,
}

impl Summary {
    fn of(hand: &Hand, kinds: &Kinds) -> Self {
        let cards = hand.unwatched_cards();
        let first = cards.first().map(|card| kinds.of(card.rank()));
        Self {
            cards: if cards.len() <= 2 { kinds.pile(cards) } else { kinds.noticed(kinds.pile(cards)) },
            score: hand.score(),
            size: cards.len() as u8,
            split: hand.unwatched_split() && (cards.len() <= 2 || kinds.remembers_splits),
            split_from: first
                .filter(|&kind| hand.unwatched_split() && kinds.is_named(kind))
                .map(|kind| kind as u8),
            doubled: hand.is_doubled(),
            surrendered: hand.is_surrendered(),
        }
    }
}

/// Every distinct hand met so far, the dealer's and the player's alike.
pub(super) struct Hands<'a> {
    pub referee: &'a Referee<'a>,
    pub kinds: Kinds,
    /// Whether the dealer has replied to any hit.
    pub met_replies: bool,
    watch: Arc<Watch>,
    looks_at_start: u32,
    samples: Vec<Hand>,
    ids: FxHashMap<Summary, HandId>,
    /// For each player's hand, its pay against each dealer's hand, once that has been asked.
    pays: Vec<Vec<f64>>,
    /// What each kind makes of a hand in a context, once that has been asked.
    draws: FxHashMap<(HandId, Pile), [Option<HandId>; Rank::COUNT]>,
}

impl<'a> Hands<'a> {
    pub fn new(referee: &'a Referee<'a>, kinds: Kinds, watch: &Arc<Watch>) -> Self {
        Self {
            referee,
            kinds,
            met_replies: false,
            watch: Arc::clone(watch),
            looks_at_start: watch.looks(),
            samples: Vec::new(),
            ids: FxHashMap::default(),
            pays: Vec::new(),
            draws: FxHashMap::default(),
        }
    }

    /// Whether the rule has looked at something that the summaries may leave out.
    pub fn are_stale(&self) -> bool {
        self.watch.looks() > self.looks_at_start
    }

    pub fn id(&mut self, hand: Hand) -> HandId {
        *self.ids.entry(Summary::of(&hand, &self.kinds)).or_insert_with(|| {
            self.samples.push(hand.watched_by(&self.watch));
            self.pays.push(Vec::new());
            HandId(self.samples.len() as u32 - 1)
        })
    }

    /// `hand` after `change`.
    pub fn changed(&mut self, hand: HandId, change: impl FnOnce(&mut Hand)) -> HandId {
        let mut hand = self[hand].clone();
        change(&mut hand);
        self.id(hand)
    }

    /// `hand` with one more card, when the other hand holds `context`.
    pub fn draw(&mut self, hand: HandId, kind: Kind, context: Pile) -> Result<HandId, RuleError> {
        let known = self.draws.get(&(hand, context)).and_then(|draws| draws[kind]);
        known.map_or_else(|| self.ask_draw(hand, kind, context), Ok)
    }

    #[cold]
    fn ask_draw(&mut self, hand: HandId, kind: Kind, context: Pile) -> Result<HandId, RuleError> {
        let mut next = self[hand].clone();
        // Suits take turns, so that an estimate for a rule that reads them assumes no flush.
        let suit = Suit::iter().nth(next.size() % 4).unwrap_or(Suit::Spade);
        self.referee.give(
            &mut next,
            Card::new(self.kinds.sample(kind), suit),
            &self.face_up(hand, context),
        )?;
        let next = self.id(next);
        self.draws.entry((hand, context)).or_default()[kind] = Some(next);
        Ok(next)
    }

    pub fn draw_all(&mut self, hand: HandId, kinds: &[Kind], context: Pile) -> Result<HandId, RuleError> {
        kinds.iter().try_fold(hand, |hand, &kind| self.draw(hand, kind, context))
    }

    /// The cards of `hand` that can change how the other hand is scored.
    pub fn context(&self, hand: HandId) -> Pile {
        if self.kinds.reads_table() { self.kinds.sought(self.pile(hand)) } else { Pile::EMPTY }
    }

    /// The cards on the table, so far as the rule looks for them.
    pub fn face_up(&self, hand: HandId, context: Pile) -> RankCounts {
        let mut face_up: RankCounts = self[hand].unwatched_cards().iter().collect();
        for (kind, count) in self.kinds.iter().zip(context.counts()) {
            face_up[self.kinds.sample(kind)] += u16::from(count);
        }
        face_up
    }

    /// The sample's cards. Past two cards, other hands with the same id hold others.
    pub fn pile(&self, hand: HandId) -> Pile {
        self.kinds.pile(self[hand].unwatched_cards())
    }

    /// What one chip on `hand` wins against `dealer`.
    #[inline]
    pub fn pay(&mut self, hand: HandId, dealer: HandId) -> Result<f64, RuleError> {
        let known = self.pays[hand.0 as usize].get(dealer.0 as usize).filter(|pay| !pay.is_nan());
        known.copied().map_or_else(|| self.ask_pay(hand, dealer), Ok)
    }

    fn ask_pay(&mut self, hand: HandId, dealer: HandId) -> Result<f64, RuleError> {
        /// Bounds the memory that a rule with very many hands can take.
        const MOST_KEPT: usize = 2_000;
        let (rule, own, other) = (self.referee.rule, &self[hand], &self[dealer]);
        let pay = rule.payout(rule.judge(own, other), own, other).value().ok_or(RuleError::Payout)?;
        let (pays, column) = (&mut self.pays[hand.0 as usize], dealer.0 as usize);
        if column.max(hand.0 as usize) < MOST_KEPT {
            pays.resize(pays.len().max(column + 1), f64::NAN);
            pays[column] = pay;
        }
        Ok(pay)
    }

    /// The most cards in any hand met.
    pub fn longest(&self) -> usize {
        self.samples.iter().map(Hand::size).max().unwrap_or(0)
    }

    pub fn index(&self, infinite: bool) -> HandIndex {
        HandIndex { kinds: self.kinds.clone(), ids: self.ids.clone(), infinite }
    }
}

impl Index<HandId> for Hands<'_> {
    type Output = Hand;

    fn index(&self, id: HandId) -> &Hand {
        &self.samples[id.0 as usize]
    }
}

/// Finds what an analysis called the hands of a real round.
#[derive(Clone)]
pub(crate) struct HandIndex {
    kinds: Kinds,
    ids: FxHashMap<Summary, HandId>,
    infinite: bool,
}

impl HandIndex {
    /// The rank that stands for `rank` and all that are like it.
    pub fn sample(&self, rank: Rank) -> Rank {
        self.kinds.sample(self.kinds.of(rank))
    }

    /// The two hands, and the cards that they have taken from the deck.
    pub fn find(&self, hand: &Hand, dealer: &Hand) -> Option<(HandId, HandId, Pile)> {
        let id = |hand| self.ids.get(&Summary::of(hand, &self.kinds)).copied();
        let gone = self.kinds.pile(hand.cards()) + self.kinds.pile(dealer.cards());
        Some((id(hand)?, id(dealer)?, if self.infinite { Pile::EMPTY } else { gone }))
    }
}
