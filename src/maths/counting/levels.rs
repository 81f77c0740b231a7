//! The whole counts that a counter can be at: which decks each stands for, and about how much is
//! bet there. An index is chosen and valued on these.

use std::ops::Range;

use super::scale::CARDS_IN_A_DECK;
use super::{CountKind, CountMethod, System};
use crate::maths::normal;
use crate::model::DeckPlan;

/// The bets that indices are ranked on: from each Hi-Lo true count, these units.
const RAMP: [(f64, f64); 4] = [(1.0, 2.0), (2.0, 4.0), (3.0, 8.0), (4.0, 12.0)];
/// The penetration that indices are ranked on, for a game that is shuffled before every round.
const USUAL_PENETRATION: f64 = 0.75;
/// A decision comes after this many cards at least.
const FEWEST_SEEN: usize = 3;
/// A running count is looked at on about this many depths, evenly spaced. More would move no index.
const DEPTHS_SAMPLED: usize = 64;
/// How many standard deviations a running count can stray. One round in 150,000 is further out.
const FURTHEST_STRAY: f64 = 4.5;
/// A rarer running count is left out, since only decks that are far from any that was solved have it.
const RARE: f64 = 1e-5;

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
    /// The running count after a shuffle, where it isn't divided.
    start: f64,
    mean_tag: f64,
    /// How far the running counts that round down to one whole count are above it, on average. With
    /// tags in halves, it is a quarter.
    mean_fraction: f64,
    cards: f64,
    /// The numbers of cards that can have been seen.
    depths: Range<usize>,
    tag_size: f64,
    /// How many times larger the tags are than Hi-Lo's.
    times_hi_lo: f64,
}

impl CountOdds {
    pub fn new(deck: DeckPlan, system: System, times_hi_lo: f64) -> Self {
        let cards = deck.size() as f64;
        let penetration = if deck.has_memory() {
            deck.penetration()
        } else {
            USUAL_PENETRATION
        };
        let deepest = (cards * penetration).ceil() as usize;
        let running = CountMethod {
            system,
            kind: CountKind::Running,
        };
        Self {
            start: running.start(deck),
            mean_tag: system.pivot(deck) / deck.with_decks(1).size() as f64,
            mean_fraction: (1.0 - system.finest_step()) / 2.0,
            cards,
            depths: FEWEST_SEEN..deepest.max(FEWEST_SEEN + 1),
            tag_size: system.scale(deck).size(deck),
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

    /// A level for each running count that comes up. One count stands for many decks: KO's 0 is a
    /// true count of +3 with five decks left, and of +1 with a deck and a half.
    pub fn running_levels(&self) -> Vec<Level> {
        let step = self.depths.len().div_ceil(DEPTHS_SAMPLED);
        let depths = self.depths.clone().step_by(step);
        let depths: Vec<f64> = depths.map(|seen| seen as f64).collect();

        let mut lowest = self.start;
        let mut highest = self.start;
        for &seen in &depths {
            let stray = FURTHEST_STRAY * self.deviation_after(seen);
            lowest = lowest.min(self.mean_after(seen) - stray);
            highest = highest.max(self.mean_after(seen) + stray);
        }
        let counts = lowest.floor() as i32..=highest.ceil() as i32;
        counts
            .filter_map(|count| self.running_level(count, &depths))
            .collect()
    }

    /// `None` if that count is too rare.
    fn running_level(&self, count: i32, depths: &[f64]) -> Option<Level> {
        let mut decks = Vec::new();
        for &seen in depths {
            let above_average = f64::from(count) + self.mean_fraction - self.mean_after(seen);
            decks.push(LikelyDeck {
                true_count: self.as_true_count(above_average, seen),
                part: normal_density(above_average, self.deviation_after(seen)),
            });
        }
        let all_parts: f64 = decks.iter().map(|deck| deck.part).sum();
        let share = all_parts / depths.len() as f64;
        if share < RARE {
            return None;
        }

        let mut mean_true_count = 0.0;
        for deck in &mut decks {
            deck.part /= all_parts;
            mean_true_count += deck.part * deck.true_count;
        }
        Some(Level {
            count,
            share,
            bet: self.bet_at(mean_true_count),
            decks,
        })
    }

    /// The running count that is to be expected once this many cards have been `seen`.
    fn mean_after(&self, seen: f64) -> f64 {
        self.start + self.mean_tag * seen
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
    normal::density(x / deviation) / deviation
}
