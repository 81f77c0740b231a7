//! About how much a counter bets at each true count, which is what an index's worth is weighted by.

use super::Scale;
use super::scale::CARDS_IN_A_DECK;
use crate::model::DeckPlan;

/// The bets that indices are ranked on: from each Hi-Lo true count, these units.
const RAMP: [(f64, f64); 4] = [(1.0, 2.0), (2.0, 4.0), (3.0, 8.0), (4.0, 12.0)];
/// The penetration that indices are ranked on, for a game that is shuffled before every round.
const USUAL_PENETRATION: f64 = 0.75;
/// A decision comes after this many cards at least.
const FEWEST_SEEN: usize = 3;

/// The units that are bet at one true count in 100 rounds.
pub(super) struct StakeAtCount {
    /// Rounded down.
    pub count: i32,
    pub units: f64,
}

impl StakeAtCount {
    /// The middle of the counts that round down to this one.
    pub fn middle(&self) -> f64 {
        f64::from(self.count) + 0.5
    }
}

/// The stakes up to twice the `index_limit` either way, for tags whose size is Hi-Lo's × `times_hi_lo`.
pub(super) fn stakes(
    deck: DeckPlan,
    scale: Scale,
    times_hi_lo: f64,
    index_limit: i32,
) -> Vec<StakeAtCount> {
    let mut stakes = Vec::new();
    for count in -2 * index_limit..2 * index_limit {
        let mut stake = StakeAtCount { count, units: 0.0 };
        let step = RAMP
            .iter()
            .rfind(|(from, _)| stake.middle() >= from * times_hi_lo);
        let bet = step.map_or(1.0, |&(_, units)| units);
        stake.units = 100.0 * share_of_rounds(stake.middle(), deck, scale) * bet;
        stakes.push(stake);
    }
    stakes
}

/// The share of the rounds that have a true count within a half of `count`. At any one depth the
/// count is close to normal, and this is the mean over the depths.
fn share_of_rounds(count: f64, deck: DeckPlan, scale: Scale) -> f64 {
    let cards = deck.size() as f64;
    let penetration = if deck.has_memory() {
        deck.penetration()
    } else {
        USUAL_PENETRATION
    };
    let depths = FEWEST_SEEN..((cards * penetration).ceil() as usize).max(FEWEST_SEEN + 1);
    let tag_size = scale.size(deck);
    let mut sum = 0.0;
    for seen in depths.clone() {
        let seen = seen as f64;
        // The standard deviation of a sample that is drawn without replacement, for each card left.
        let per_card = tag_size * (seen / ((cards - seen).max(1.0) * (cards - 1.0))).sqrt();
        sum += normal_density(count, CARDS_IN_A_DECK as f64 * per_card);
    }
    sum / depths.len() as f64
}

fn normal_density(x: f64, deviation: f64) -> f64 {
    (-0.5 * (x / deviation).powi(2)).exp() / (deviation * std::f64::consts::TAU.sqrt())
}
