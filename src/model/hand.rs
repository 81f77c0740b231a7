//! A hand holds cards, the score that the rule gave them, and how it was played.

use std::fmt;

use itertools::Itertools;

use super::{Card, Look, Points, Rank, Score, Suit, Watch};

/// The face-up cards of a player or the dealer.
///
/// A [`Rule`](crate::Rule) may ask a hand anything and keep exact odds, except for
/// [`cards`](Self::cards) and the dealer's [`suit`](Self::suit).
#[derive(Clone)]
pub struct Hand {
    cards: Vec<Card>,
    /// What the rule said that each card is worth.
    points: Vec<Points>,
    score: Score,
    is_split: bool,
    has_opening_bet: bool,
    doubles: u8,
    surrender: Option<Surrender>,
    /// The odds treat hands as alike until a rule looks closely enough to tell them apart, so each
    /// closer look is noted here. That keeps an estimate from being called exact. In a real round
    /// nobody is watching, and you can read past it.
    watch: Watch,
}

/// A card with the rule's word on it: what it is worth, and what the hand comes to with it.
#[derive(Clone, Copy)]
pub(crate) struct ScoredCard {
    pub card: Card,
    pub points: Points,
    pub score: Score,
}

/// When a hand was given up: before the dealer could show a blackjack, or on condition of none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Surrender {
    Early,
    Late,
}

impl Hand {
    /// An empty hand, in a game that is played to `target`.
    pub(crate) fn new(target: u8) -> Self {
        Self {
            cards: Vec::new(),
            points: Vec::new(),
            score: Score::zero(target),
            is_split: false,
            has_opening_bet: true,
            doubles: 0,
            surrender: None,
            watch: Watch::default(),
        }
    }

    pub(crate) fn take(&mut self, scored: ScoredCard) {
        self.cards.push(scored.card);
        self.points.push(scored.points);
        self.score = scored.score;
    }

    pub(crate) fn double(&mut self) {
        self.doubles += 1;
    }

    pub(crate) fn surrender(&mut self, when: Surrender) {
        self.surrender = Some(when);
    }

    /// The two empty hands that a split of this one starts with.
    pub(crate) fn halves(&self) -> [Self; 2] {
        let half = |has_opening_bet| Self {
            is_split: true,
            has_opening_bet,
            ..Self::new(self.score.target())
        };
        [half(self.has_opening_bet), half(false)]
    }

    /// The score.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The number of cards.
    pub fn size(&self) -> usize {
        self.note(Look::Size);
        self.cards.len()
    }

    /// Whether the score is over the target.
    pub fn is_bust(&self) -> bool {
        self.score.is_bust()
    }

    /// Whether this is the target in two cards, without a split.
    pub fn is_blackjack(&self) -> bool {
        self.cards.len() == 2 && !self.is_split && self.score.is_on_target()
    }

    /// Whether this is two cards of equal points.
    pub fn is_pair(&self) -> bool {
        self.cards.len() == 2 && self.points[0] == self.points[1]
    }

    /// Whether the stake was doubled.
    pub fn is_doubled(&self) -> bool {
        self.doubles > 0
    }

    /// How often the stake was doubled.
    pub fn doubles(&self) -> u8 {
        self.doubles
    }

    /// Whether the hand was given up.
    pub fn is_surrendered(&self) -> bool {
        self.surrender.is_some()
    }

    /// Whether the hand was given up while an early surrender was on offer.
    pub fn is_surrendered_early(&self) -> bool {
        self.surrender == Some(Surrender::Early)
    }

    /// Whether the hand came from a split.
    pub fn is_split(&self) -> bool {
        self.note(Look::Split(self.cards.len()));
        self.is_split
    }

    /// Whether the hand began as one card of this rank, split from another.
    pub fn is_split_from(&self, rank: Rank) -> bool {
        self.note(Look::Rank(rank));
        self.is_split && self.cards.first().is_some_and(|card| card.rank() == rank)
    }

    /// Whether the bet that opened the round rides on this hand. After a split, it is on the first.
    pub fn has_opening_bet(&self) -> bool {
        self.note(Look::OpeningBet);
        self.has_opening_bet
    }

    /// The number of cards of this rank.
    pub fn count(&self, rank: Rank) -> usize {
        self.note(Look::Count(rank, self.cards.len()));
        self.cards.iter().filter(|card| card.rank() == rank).count()
    }

    /// Whether the first card has this rank. The dealer's first card is the up card.
    pub fn starts_with(&self, rank: Rank) -> bool {
        self.note(Look::First(rank));
        self.cards.first().is_some_and(|card| card.rank() == rank)
    }

    /// The suit of the cards, if they are all of one.
    pub fn suit(&self) -> Option<Suit> {
        for card in &self.cards {
            self.note(Look::Suit(card.rank(), self.cards.len()));
        }
        self.cards
            .iter()
            .map(|card| card.suit())
            .all_equal_value()
            .ok()
    }

    /// The real cards, in the order dealt. The odds of a rule that reads them are simulated;
    /// [`count`](Self::count) and [`starts_with`](Self::starts_with) keep them exact.
    pub fn cards(&self) -> &[Card] {
        self.note(Look::Cards);
        &self.cards
    }

    pub(crate) fn note(&self, look: Look) {
        self.watch.note(look);
    }

    pub(crate) fn watched_by(self, watch: Watch) -> Self {
        Self { watch, ..self }
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards()
            .iter()
            .try_for_each(|card| write!(f, "{card} "))?;
        write!(f, "({:?})", self.score)
    }
}
