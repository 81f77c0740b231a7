//! A hand holds cards, and the score that the rule gave them.

use std::fmt;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{Card, Look, Points, Rank, Score, Watch};

/// The face-up cards of a player or the dealer.
///
/// A [`Rule`](crate::Rule) may ask a hand anything and keep exact odds, except for
/// [`cards`](Self::cards).
#[derive(Clone)]
pub struct Hand {
    cards: ArrayVec<Card, { Hand::MAX_CARDS }>,
    score: Score,
    /// The points of the last two cards, which tell a pair.
    last_two: [Points; 2],
    split: bool,
    doubled: bool,
    surrendered: bool,
    watch: Option<Arc<Watch>>,
}

impl Hand {
    /// More cards than any hand can need: 22 cards of one point are a bust.
    pub(crate) const MAX_CARDS: usize = 24;

    pub(crate) fn new() -> Self {
        Self {
            cards: ArrayVec::new(),
            score: Score::ZERO,
            last_two: [Points::fixed(0); 2],
            split: false,
            doubled: false,
            surrendered: false,
            watch: None,
        }
    }

    /// The score.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The number of cards.
    pub fn size(&self) -> usize {
        self.cards.len()
    }

    /// The number of cards of this rank.
    pub fn count(&self, rank: Rank) -> usize {
        self.note(Look::Count(rank));
        self.cards.iter().filter(|card| card.rank() == rank).count()
    }

    /// The real cards, in the order dealt. The odds of a rule that reads them are simulated.
    pub fn cards(&self) -> &[Card] {
        self.note(Look::Cards);
        &self.cards
    }

    /// Whether the score is over 21.
    pub fn is_bust(&self) -> bool {
        self.score.is_bust()
    }

    /// Whether this is 21 in two cards, without a split.
    pub fn is_blackjack(&self) -> bool {
        self.score.is_21() && self.size() == 2 && !self.split
    }

    /// Whether this is two cards of equal points.
    pub fn is_pair(&self) -> bool {
        (self.size() == 2) & (self.last_two[0] == self.last_two[1])
    }

    /// Whether the hand came from a split.
    pub fn is_split(&self) -> bool {
        if self.size() > 2 {
            self.note(Look::LateSplit);
        }
        self.split
    }

    /// Whether the hand began as one card of this rank, split from another.
    pub fn is_split_from(&self, rank: Rank) -> bool {
        self.note(Look::Rank(rank));
        self.split && self.cards.first().is_some_and(|card| card.rank() == rank)
    }

    /// Whether the stake was doubled.
    pub fn is_doubled(&self) -> bool {
        self.doubled
    }

    /// Whether the hand was given up.
    pub fn is_surrendered(&self) -> bool {
        self.surrendered
    }

    /// Adds a card, with its points and the new score from the rule. `None` if the hand is full.
    #[inline]
    pub(crate) fn take(&mut self, card: Card, points: Points, score: Score) -> Option<()> {
        self.cards.try_push(card).ok()?;
        (self.last_two, self.score) = ([self.last_two[1], points], score);
        Some(())
    }

    /// Empties the hand for a new round.
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.cards.clear();
        self.score = Score::ZERO;
        (self.split, self.doubled, self.surrendered) = (false, false, false);
    }

    /// The same hand, marked as one that came from a split.
    pub(crate) fn into_split(self) -> Self {
        Self { split: true, ..self }
    }

    pub(crate) fn double(&mut self) {
        self.doubled = true;
    }

    pub(crate) fn surrender(&mut self) {
        self.surrendered = true;
    }

    /// The same hand, reporting each close look to `watch`.
    pub(crate) fn watched_by(self, watch: &Arc<Watch>) -> Self {
        Self { watch: Some(Arc::clone(watch)), ..self }
    }

    /// The cards, for the engine's own eyes.
    pub(crate) fn unwatched_cards(&self) -> &[Card] {
        &self.cards
    }

    /// Whether the hand came from a split, for the engine's own eyes.
    pub(crate) fn unwatched_split(&self) -> bool {
        self.split
    }

    #[inline]
    pub(crate) fn note(&self, look: Look) {
        if let Some(watch) = &self.watch {
            watch.note(look);
        }
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().iter().try_for_each(|card| write!(f, "{card} "))?;
        write!(f, "({:?})", self.score)
    }
}
