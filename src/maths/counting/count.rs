//! What a player with a perfect memory knows about the deck.

use strum::{EnumCount, IntoEnumIterator};

use super::{CountMethod, System};
use crate::game::{Event, Observer};
#[cfg(feature = "cli")]
use crate::maths::exact::Unseen;
use crate::model::{Card, DeckPlan, Rank};

/// How many of each card, by rank and then by suit.
type Cards = [[u16; 4]; Rank::COUNT];

/// The cards shown since the last shuffle, and their count. An infinite deck has none.
#[derive(Clone, Debug)]
pub struct Count {
    deck: DeckPlan,
    seen: Cards,
    /// Those of `seen` that belong to the current round.
    on_table: Cards,
}

impl Count {
    /// A count of no cards. It keeps up as the [`Observer`] of each round.
    pub fn new(deck: DeckPlan) -> Self {
        Self {
            deck,
            seen: Cards::default(),
            on_table: Cards::default(),
        }
    }

    /// How many decks the count began with, or `None` for an infinite one.
    pub fn decks(&self) -> Option<u8> {
        self.deck.decks()
    }

    /// How many cards of this rank have been shown.
    pub fn seen(&self, rank: Rank) -> usize {
        self.seen[rank as usize]
            .iter()
            .map(|&count| usize::from(count))
            .sum()
    }

    /// The Hi-Lo running count: +1 for each 2 to 6, and −1 for each 10, J, Q, K and A.
    pub fn running(&self) -> i32 {
        self.running_in(&System::default()) as i32
    }

    /// The Hi-Lo true count.
    pub fn true_count(&self) -> f64 {
        self.true_count_in(&System::default())
    }

    /// The sum of the tags that `system` gives the cards shown.
    pub fn running_in(&self, system: &System) -> f64 {
        let sum: f64 = Rank::iter()
            .map(|rank| system.tag(rank) * self.seen(rank) as f64)
            .sum();
        // Tags are whole hundredths, and adding zero keeps a count of -0 from being shown.
        (sum * 100.0).round() / 100.0 + 0.0
    }

    /// The running count for each 52 cards not yet seen. If `system` isn't balanced for the deck,
    /// what those cards would count on average is taken off first, so that 0 is an average deck.
    pub fn true_count_in(&self, system: &System) -> f64 {
        let scale = system.scale(self.deck);
        let weights = Rank::iter().map(|rank| scale.weight(rank) * self.seen(rank) as i64);
        scale.true_count(weights.sum(), self.cards_unseen())
    }

    /// Takes in a card that has been shown.
    pub(crate) fn add(&mut self, card: Card) {
        if !self.deck.is_infinite() {
            self.seen[card.rank() as usize][card.suit() as usize] += 1;
            self.on_table[card.rank() as usize][card.suit() as usize] += 1;
        }
    }

    /// The count that `method` bets and plays by, rounded down.
    pub(crate) fn whole(&self, method: CountMethod) -> i32 {
        let formula = method.formula(self.deck);
        let weights = Rank::iter().map(|rank| formula.weight(rank) * self.seen(rank) as i64);
        formula.whole_count(weights.sum(), self.cards_unseen())
    }

    pub(crate) fn cards_unseen(&self) -> usize {
        self.deck
            .size()
            .saturating_sub(Rank::iter().map(|rank| self.seen(rank)).sum())
    }

    /// The deck less every card seen.
    #[cfg(feature = "cli")]
    pub(crate) fn unseen(&self) -> Unseen {
        self.deck_less(&self.seen)
    }

    /// The deck less just this round's cards, as it will be once the discards are back.
    #[cfg(feature = "cli")]
    pub(crate) fn unseen_and_discards(&self) -> Unseen {
        self.deck_less(&self.on_table)
    }

    #[cfg(feature = "cli")]
    fn deck_less(&self, gone: &Cards) -> Unseen {
        let mut unseen = Unseen::full(self.deck);
        for card in self.deck.with_decks(1).cards() {
            let copies = gone[card.rank() as usize][card.suit() as usize];
            unseen.add(card, -f64::from(copies));
        }
        unseen
    }
}

impl Observer for Count {
    fn see(&mut self, event: Event) {
        match event {
            Event::Shuffled => self.seen = Cards::default(),
            Event::DiscardsShuffled => self.seen = self.on_table,
            Event::Bet { .. } => self.on_table = Cards::default(),
            _ => {}
        }
        if let Some(card) = event.card() {
            self.add(card);
        }
    }
}
