//! A fixed number of rounds, taken as a random walk with the outlook's mean and deviation.

use crate::maths::normal;
use crate::maths::simulation::{Interval, Outlook, Z_95};

/// Below this, Φ is too small for a float to keep its digits.
const FAR_TAIL: f64 = -30.0;

#[derive(Clone, Copy)]
pub(crate) struct Trip {
    pub rounds: f64,
    pub bankroll: f64,
}

impl Trip {
    pub fn mean(&self, outlook: &Outlook) -> f64 {
        outlook.mean * self.rounds
    }

    pub fn deviation(&self, outlook: &Outlook) -> f64 {
        outlook.deviation * self.rounds.sqrt()
    }

    /// The results that 19 trips in 20 end between. None can lose more than the bankroll.
    pub fn likely_range(&self, outlook: &Outlook) -> Interval {
        let reach = Z_95 * self.deviation(outlook);
        Interval {
            low: (self.mean(outlook) - reach).max(-self.bankroll),
            high: (self.mean(outlook) + reach).max(-self.bankroll),
        }
    }

    /// The chance of losing the bankroll at any time on the trip: that of ending below it, and that
    /// of a walk which goes below it and comes back.
    pub fn risk(&self, outlook: &Outlook) -> f64 {
        let mean = self.mean(outlook);
        let deviation = self.deviation(outlook);
        if deviation == 0.0 {
            return if mean <= -self.bankroll { 1.0 } else { 0.0 };
        }
        let ends_ruined = (-self.bankroll - mean) / deviation;
        let mirrored = (-self.bankroll + mean) / deviation;
        let comes_back = if mirrored > FAR_TAIL {
            (-2.0 * mean * self.bankroll / deviation.powi(2)).exp() * normal::below(mirrored)
        } else {
            // For a loser, that product would be infinity times 0. This is what it tends to.
            normal::density(ends_ruined) / -mirrored
        };
        (normal::below(ends_ruined) + comes_back).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn risk(mean: f64, rounds: f64, bankroll: f64) -> f64 {
        let outlook = Outlook {
            mean,
            deviation: 1.0,
            rounds: 1,
        };
        Trip { rounds, bankroll }.risk(&outlook)
    }

    #[test]
    fn an_even_game_touches_a_level_twice_as_often_as_it_ends_past_it() {
        assert!((risk(0.0, 100.0, 10.0 * Z_95) - 0.05).abs() < 1e-6);
    }

    #[test]
    fn an_endless_trip_has_the_risk_of_ruin() {
        assert!((risk(0.01, 1e9, 100.0) - f64::exp(-2.0)).abs() < 1e-9);
    }

    #[test]
    fn a_loser_who_expects_to_lose_just_the_bankroll_is_ruined_half_of_the_time() {
        let risk = risk(-0.1, 1e6, 1e5);
        assert!((0.5..0.51).contains(&risk), "{risk}");
    }
}
