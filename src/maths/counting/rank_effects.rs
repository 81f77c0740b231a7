//! How one figure changes as a card of each rank leaves the deck.

use strum::EnumCount;

use super::System;
use super::removals::Removals;
use crate::model::{DeckPlan, Rank};

#[derive(Clone, Debug)]
pub(super) struct RankEffects {
    pub deck: DeckPlan,
    /// 0 for a rank that the deck lacks.
    effects: [f64; Rank::COUNT],
}

impl RankEffects {
    /// The effects on a `figure` of the `removals`' results.
    pub fn on<T: Send>(deck: DeckPlan, removals: &Removals<T>, figure: impl Fn(&T) -> f64) -> Self {
        let on_full_deck = figure(&removals.on_full_deck);
        let mut effects = [0.0; Rank::COUNT];
        for rank in deck.ranks() {
            effects[rank as usize] = figure(removals.without(rank)) - on_full_deck;
        }
        Self { deck, effects }
    }

    pub fn of(&self, rank: Rank) -> f64 {
        self.effects[rank as usize]
    }

    /// The effect of `rank`, less the mean over the deck.
    pub fn centred(&self, rank: Rank) -> f64 {
        self.of(rank) - self.effects.iter().sum::<f64>() / self.deck.ranks().count() as f64
    }

    /// The standard deviation of the effects over the deck.
    #[cfg(feature = "cli")]
    pub fn deviation(&self) -> f64 {
        let squares = self.deck.ranks().map(|rank| self.centred(rank).powi(2));
        (squares.sum::<f64>() / self.deck.ranks().count() as f64).sqrt()
    }

    /// How closely the tags of `system` follow the effects, from −1 to 1.
    pub fn correlation(&self, system: &System) -> f64 {
        let scale = system.scale(self.deck);
        let mut together = 0.0;
        let mut tags = 0.0;
        let mut effects = 0.0;
        for rank in self.deck.ranks() {
            together += scale.tag(rank) * self.centred(rank);
            tags += scale.tag(rank).powi(2);
            effects += self.centred(rank).powi(2);
        }
        if tags * effects > 0.0 {
            together / (tags * effects).sqrt()
        } else {
            0.0
        }
    }
}
