//! The ramps that are worth considering, from the most timid to the boldest.
//!
//! Of all ramps with the same variance, the one that wins most bets in proportion to each count's
//! edge over its mean square, so far as the limits allow. That proportion is the ramp's *boldness*.
//! With a boldness of 20,000, an edge of 1% and a mean square of 1.3 call for a bet of 154. So the
//! search is along one line: at each boldness the counts are joined into a few steps, and each gets its bet.

use itertools::Itertools;

use super::BetLimits;
use super::bands::Band;
use crate::maths::simulation::Ramp;

/// The most different bets in a ramp. A step for every count would win up to 2% more, in six decks.
const MOST_STEPS: usize = 5;
/// The highest counts are one band, with at least this share of the rounds played. A step for fewer
/// wouldn't be worth remembering.
const SMALLEST_TOP_SHARE: f64 = 0.005;
/// From one boldness at which the steps are laid out to the next.
const COARSE_STEP: f64 = 1.05;
/// Each layout is then tried with this many bolder and more timid bets, half a percent apart. Without
/// those, the candidates would leave a gap wherever the layout changes.
const FINE_STEPS: i32 = 50;
const FINE_STEP: f64 = 1.005;
/// The last boldness makes the largest bet on an edge as slight as this, which no run can measure.
const SLIGHTEST_EDGE: f64 = 1e-5;

/// Rising ramps within the `limits`, for the `bands` of a run. There is at least one.
pub(super) fn candidates(bands: &[Band], limits: BetLimits) -> Vec<Ramp> {
    let bands = rising(with_top_joined(bands));
    // The first makes the smallest bet even on an edge of 100%.
    let mut boldness = f64::from(limits.smallest);
    let mut ramps = Vec::new();
    while boldness < f64::from(limits.largest) / SLIGHTEST_EDGE {
        let steps = Bettor { boldness, limits }.few_steps(bands.clone());
        for power in -FINE_STEPS..=FINE_STEPS {
            let boldness = boldness * FINE_STEP.powi(power);
            ramps.push(Bettor { boldness, limits }.ramp(&steps));
        }
        boldness *= COARSE_STEP;
    }
    ramps.dedup();
    ramps
}

fn with_top_joined(bands: &[Band]) -> Vec<Band> {
    let share_played: f64 = bands.iter().map(|band| band.share).sum();
    let mut bands = bands.to_vec();
    while let [.., _, top] = bands[..]
        && top.share < SMALLEST_TOP_SHARE * share_played
    {
        let last_but_one = bands.len() - 2;
        join_with_next(&mut bands, last_but_one);
    }
    bands
}

/// Joins each band that calls for a smaller bet than the one below it to that one. Then no ramp falls.
fn rising(mut bands: Vec<Band>) -> Vec<Band> {
    let falls = |(lower, higher): (&Band, &Band)| proportion(higher) < proportion(lower);
    while let Some(place) = bands.iter().tuple_windows().position(falls) {
        join_with_next(&mut bands, place);
    }
    bands
}

fn join_with_next(bands: &mut Vec<Band>, place: usize) {
    let higher = bands.remove(place + 1);
    bands[place] = bands[place].joined(higher);
}

/// The band's edge over its mean square.
fn proportion(band: &Band) -> f64 {
    if band.square > 0.0 {
        band.win / band.square
    } else {
        0.0
    }
}

struct Bettor {
    boldness: f64,
    limits: BetLimits,
}

impl Bettor {
    /// Joins the two neighbours that lose least by sharing a bet, until few enough are left.
    fn few_steps(&self, mut bands: Vec<Band>) -> Vec<Band> {
        while bands.len() > MOST_STEPS {
            let neighbours = bands.iter().tuple_windows();
            let losses = neighbours.map(|(lower, higher)| self.loss_by_joining(lower, higher));
            let cheapest = losses.position_min_by(f64::total_cmp).unwrap_or(0);
            join_with_next(&mut bands, cheapest);
        }
        bands
    }

    /// With a bet for each of the `bands`.
    fn ramp(&self, bands: &[Band]) -> Ramp {
        let lowest_bet = bands.first().map(|band| self.bet(band));
        let mut ramp = Ramp::starting_with(lowest_bet.unwrap_or(self.limits.smallest));
        for band in bands {
            ramp.step_to(band.lowest_count, self.bet(band));
        }
        ramp
    }

    fn bet(&self, band: &Band) -> u32 {
        self.limits.nearest(self.boldness * proportion(band))
    }

    fn loss_by_joining(&self, lower: &Band, higher: &Band) -> f64 {
        self.merit(lower) + self.merit(higher) - self.merit(&lower.joined(*higher))
    }

    /// The band's win, less a price on its variance. The bet in proportion makes this largest.
    fn merit(&self, band: &Band) -> f64 {
        let bet = f64::from(self.bet(band));
        bet * band.win - bet * bet * band.square / (2.0 * self.boldness)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: BetLimits = BetLimits {
        smallest: 25,
        largest: 500,
        chip: 5,
    };

    /// A band for each count from 0 up, all as common and with a mean square of 1.
    fn bands(edges: &[f64]) -> Vec<Band> {
        let share = 1.0 / edges.len() as f64;
        let band = |(lowest_count, edge): (i32, &f64)| Band {
            lowest_count,
            share,
            win: share * edge,
            square: share,
        };
        (0..).zip(edges).map(band).collect()
    }

    #[test]
    fn bets_are_in_proportion_to_the_edge_within_the_limits() {
        let bettor = Bettor {
            boldness: 20_000.0,
            limits: LIMITS,
        };
        let ramp = bettor.ramp(&bands(&[-0.01, 0.0052, 0.01, 0.04]));
        assert_eq!([-9, 1, 2, 3].map(|at| ramp.bet_at(at)), [25, 105, 200, 500]);
    }

    #[test]
    fn every_candidate_rises_in_a_few_steps_even_where_the_edges_do_not() {
        let edges = [-2.0, -1.0, 0.6, 0.4, 1.0, 1.5, 2.5, 2.0, 3.0, 4.0, 5.0];
        let ramps = candidates(&bands(&edges.map(|edge| edge / 100.0)), LIMITS);

        assert_eq!(ramps[0], Ramp::starting_with(25));
        assert_eq!(ramps[ramps.len() - 1].bet_at(2), 500);
        for Ramp(steps) in ramps {
            assert!(steps.len() <= MOST_STEPS, "{steps:?}");
            assert!(steps.is_sorted_by(|lower, higher| lower.bet < higher.bet));
            assert!(steps.iter().all(|step| step.bet % 5 == 0), "{steps:?}");
        }
    }
}
