//! The whole counts that a counter can be at: which decks each stands for, and about how much is
//! bet there. An index is chosen and valued on these.

use std::ops::Range;

use super::Scale;
use super::scale::CARDS_IN_A_DECK;
use crate::model::DeckPlan;

/// The bets that indices are ranked on: from each Hi-Lo true count, these units.
const RAMP: [(f64, f64); 4] = [(1.0, 2.0), (2.0, 4.0), (3.0, 8.0), (4.0, 12.0)];
/// The penetration that indices are ranked on, for a game that is shuffled before every round.
const USUAL_PENETRATION: f64 = 0.75;
/// A decision comes after this many cards at least.
const FEWEST_SEEN: usize = 3;

/// The rounds at one whole count.
pub(super) struct Level {
    pub count: i32,
    /// Their share of all rounds.
    pub share: f64,
    /// The units that are bet on each.
    pub bet: f64,
    decks: Vec<LikelyDeck>,
}

/// The deck of some of a level's rounds.
struct LikelyDeck {
    true_count: f64,
    /// Its part of those rounds.
    part: f64,
}

impl Level {
    /// The mean over its rounds of a `value` that depends on the true count.
    pub fn mean(&self, value: impl Fn(f64) -> f64) -> f64 {
        let parts = self.decks.iter();
        parts.map(|deck| deck.part * value(deck.true_count)).sum()
    }

    pub fn mean_true_count(&self) -> f64 {
        self.mean(|true_count| true_count)
    }
}

/// How one system's count moves as a deck is dealt. At any one depth it is close to normal.
pub(super) struct CountOdds {
    cards: f64,
    /// The numbers of cards that can have been seen.
    depths: Range<usize>,
    tag_size: f64,
    /// How many times larger the tags are than Hi-Lo's.
    times_hi_lo: f64,
}

impl CountOdds {
    pub fn new(deck: DeckPlan, scale: Scale, times_hi_lo: f64) -> Self {
        let cards = deck.size() as f64;
        let penetration = if deck.has_memory() {
            deck.penetration()
        } else {
            USUAL_PENETRATION
        };
        let deepest = (cards * penetration).ceil() as usize;
        Self {
            cards,
            depths: FEWEST_SEEN..deepest.max(FEWEST_SEEN + 1),
            tag_size: scale.size(deck),
            times_hi_lo,
        }
    }

    /// A level for each of these true `counts`, which stands for the middle of those that round down to it.
    pub fn true_levels(&self, counts: Range<i32>) -> Vec<Level> {
        let mut levels = Vec::new();
        for count in counts {
            let true_count = f64::from(count) + 0.5;
            let deck = LikelyDeck {
                true_count,
                part: 1.0,
            };
            levels.push(Level {
                count,
                share: self.share_near(true_count),
                bet: self.bet_at(true_count),
                decks: vec![deck],
            });
        }
        levels
    }

    /// The share of the rounds that have a true count within a half of this one.
    fn share_near(&self, true_count: f64) -> f64 {
        let mut sum = 0.0;
        for seen in self.depths.clone() {
            let seen = seen as f64;
            let deviation = self.as_true_count(self.deviation_after(seen), seen);
            sum += normal_density(true_count, deviation);
        }
        sum / self.depths.len() as f64
    }

    /// The standard deviation of the sum of the tags `seen`, which are drawn without replacement.
    fn deviation_after(&self, seen: f64) -> f64 {
        self.tag_size * (seen * self.unseen(seen) / (self.cards - 1.0)).sqrt()
    }

    /// The true count where the cards `seen` count this much `above_average`.
    fn as_true_count(&self, above_average: f64, seen: f64) -> f64 {
        CARDS_IN_A_DECK as f64 * above_average / self.unseen(seen)
    }

    fn unseen(&self, seen: f64) -> f64 {
        (self.cards - seen).max(1.0)
    }

    fn bet_at(&self, true_count: f64) -> f64 {
        let step = RAMP
            .iter()
            .rfind(|(from, _)| true_count >= from * self.times_hi_lo);
        step.map_or(1.0, |&(_, units)| units)
    }
}

fn normal_density(x: f64, deviation: f64) -> f64 {
    (-0.5 * (x / deviation).powi(2)).exp() / (deviation * std::f64::consts::TAU.sqrt())
}
