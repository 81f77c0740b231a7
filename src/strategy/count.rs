//! What a player with a perfect memory knows about the deck.

use strum::VariantArray;

use crate::play::{Event, Observer};
use crate::table::{DeckPlan, Rank, RankCounts};

/// The cards shown since the last shuffle, and their Hi-Lo count. An infinite deck has none.
#[derive(Clone, Debug)]
pub struct Count {
    /// The number of cards in the deck, unless it is infinite.
    cards: Option<u32>,
    seen: RankCounts,
    /// Those of `seen` that belong to the current round.
    on_table: RankCounts,
}

impl Count {
    /// A count of no cards. It keeps up as the [`Observer`] of each round.
    pub fn new(deck: DeckPlan) -> Self {
        let cards = deck.decks().map(|_| deck.cards().count() as u32);
        Self { cards, seen: RankCounts::default(), on_table: RankCounts::default() }
    }

    /// How many cards of this rank have been shown.
    pub fn seen(&self, rank: Rank) -> usize {
        self.seen[rank] as usize
    }

    /// The running count: +1 for each 2 to 6, and −1 for each 10, J, Q, K and A.
    pub fn running(&self) -> i32 {
        Rank::VARIANTS.iter().map(|&rank| hi_lo(rank) * self.seen[rank] as i32).sum()
    }

    /// The running count for each 52 cards not yet seen.
    pub fn true_count(&self) -> f64 {
        let seen: u32 = Rank::VARIANTS.iter().map(|&rank| u32::from(self.seen[rank])).sum();
        f64::from(self.running()) * 52.0 / f64::from(self.cards.unwrap_or(0).saturating_sub(seen).max(1))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn all_seen(&self) -> RankCounts {
        self.seen
    }

    /// The cards shown in the current round.
    #[cfg(feature = "cli")]
    pub(crate) fn on_table(&self) -> RankCounts {
        self.on_table
    }
}

impl Observer for Count {
    #[inline(always)]
    fn see(&mut self, event: Event) {
        match event {
            Event::Shuffled => self.seen = RankCounts::default(),
            Event::DiscardsShuffled => self.seen = self.on_table,
            Event::Bet { .. } => self.on_table = RankCounts::default(),
            _ => {}
        }
        if let Some(card) = event.card().filter(|_| self.cards.is_some()) {
            self.seen[card.rank()] += 1;
            self.on_table[card.rank()] += 1;
        }
    }
}

fn hi_lo(rank: Rank) -> i32 {
    match rank {
        Rank::Two | Rank::Three | Rank::Four | Rank::Five | Rank::Six => 1,
        Rank::Seven | Rank::Eight | Rank::Nine => 0,
        Rank::Ten | Rank::Jack | Rank::Queen | Rank::King | Rank::Ace => -1,
    }
}
