//! The distinct hands of one side, each with a sample that answers for all like it.

use std::ops::Index;

use rustc_hash::FxHashMap;

use super::{CardClass, Composition, Kinds};
use crate::maths::rule_table::HandKey;
use crate::maths::rule_table::HandReads;
use crate::model::{Card, Hand, Watch};
use crate::rule::{Referee, RuleError};

/// A distinct hand of the player's, or of the dealer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct HandId(u32);

impl HandId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Every distinct hand met so far. Indexing gives a sample that may be read freely.
pub(crate) struct Hands {
    pub(super) watch: Watch,
    pub(super) ids: FxHashMap<HandKey, HandId>,
    kinds: Kinds,
    interest: HandReads,
    /// Each sample as it is, and as it is shown to the rule.
    samples: Vec<(Hand, Hand)>,
    /// What a card makes of a hand, beside the other side's sought cards.
    draws: FxHashMap<(HandId, CardClass, Composition), HandId>,
}

impl Hands {
    pub(super) fn new(kinds: &Kinds, interest: &HandReads) -> Self {
        Self {
            watch: Watch::start(),
            ids: FxHashMap::default(),
            kinds: kinds.clone(),
            interest: interest.clone(),
            samples: Vec::new(),
            draws: FxHashMap::default(),
        }
    }

    pub fn id(&mut self, hand: &Hand) -> HandId {
        *self
            .ids
            .entry(HandKey::of(hand, &self.kinds, &self.interest))
            .or_insert_with(|| {
                self.samples
                    .push((hand.clone(), hand.clone().watched_by(self.watch.clone())));
                HandId(self.samples.len() as u32 - 1)
            })
    }

    /// `hand` after `change`.
    pub fn changed(&mut self, hand: HandId, change: impl FnOnce(&mut Hand)) -> HandId {
        let mut hand = self[hand].clone();
        change(&mut hand);
        self.id(&hand)
    }

    /// The sample to show to a rule.
    pub fn watched(&self, hand: HandId) -> &Hand {
        &self.samples[hand.index()].1
    }

    /// The cards of `hand` that can change how the other side's are scored.
    pub fn context(&self, hand: HandId) -> Composition {
        if self.kinds.reads.reads_other_hands() {
            self.kinds.sought(self[hand].cards())
        } else {
            Composition::EMPTY
        }
    }

    /// The most cards in any hand met.
    pub fn longest(&self) -> usize {
        self.samples
            .iter()
            .map(|(hand, _)| hand.size())
            .max()
            .unwrap_or(0)
    }

    /// `hand` with one more card, when the other side's hand holds `context`.
    pub(super) fn draw(
        &mut self,
        referee: &Referee<'_>,
        hand: HandId,
        face: CardClass,
        context: Composition,
    ) -> Result<HandId, RuleError> {
        if let Some(&known) = self.draws.get(&(hand, face, context)) {
            return Ok(known);
        }
        let card = self.kinds.card(face, self[hand].size());
        let scored = referee.score(self.watched(hand), card, &self.shown(hand, context))?;
        let next = self.changed(hand, |hand| hand.take(scored));
        self.draws.insert((hand, face, context), next);
        Ok(next)
    }

    /// The cards on the table, so far as the rule looks for them.
    pub(super) fn shown(&self, hand: HandId, context: Composition) -> Vec<Card> {
        let others = self.kinds.iter().filter(|&kind| context.count(kind) > 0);
        self[hand]
            .cards()
            .iter()
            .copied()
            .chain(others.map(|kind| self.kinds.card(CardClass::new(kind, None), 0)))
            .collect()
    }
}

impl Index<HandId> for Hands {
    type Output = Hand;

    fn index(&self, id: HandId) -> &Hand {
        &self.samples[id.index()].0
    }
}
