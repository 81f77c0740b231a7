//! What follows for a bankroll from the mean and the deviation of one round.

/// The result of one round, in units or in money, as a simulation measured it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    pub mean: f64,
    pub deviation: f64,
    /// The number of rounds that it was measured on.
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the program asks for it")
    )]
    pub rounds: u64,
}

impl Outlook {
    /// The rounds after which the expected gain equals its deviation. `None` without an edge.
    pub fn n0(&self) -> Option<f64> {
        (self.mean > 0.0).then(|| (self.deviation / self.mean).powi(2))
    }

    pub fn score(&self) -> Option<f64> {
        self.n0().filter(|&n0| n0 > 0.0).map(|n0| 1e6 / n0)
    }

    /// The chance of ever losing the `bankroll`. Without an edge, that is certain.
    pub fn risk_of_ruin(&self, bankroll: f64) -> f64 {
        match self.n0() {
            Some(n0) => (-2.0 * bankroll / (self.mean * n0)).exp(),
            None => 1.0,
        }
    }
}

/// The standard errors that a 95% interval reaches to each side.
#[cfg(feature = "cli")]
pub(crate) const Z_95: f64 = 1.959_964;

/// The range that a figure is in, 19 times in 20.
#[cfg(feature = "cli")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interval {
    pub low: f64,
    pub high: f64,
}

/// What a run shows of the player's edge.
#[cfg(feature = "cli")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Wins,
    Loses,
    /// The mean is too close to 0 for these rounds to tell.
    Unclear,
}

/// How sure the figures are. Nearly all of their error is the mean's: the same rounds measure the
/// deviation some hundred times more closely.
#[cfg(feature = "cli")]
impl Outlook {
    /// The standard error of the mean.
    pub fn mean_error(&self) -> f64 {
        self.deviation / (self.rounds.max(1) as f64).sqrt()
    }

    pub fn edge(&self) -> Edge {
        if self.mean.abs() <= Z_95 * self.mean_error() {
            Edge::Unclear
        } else if self.mean > 0.0 {
            Edge::Wins
        } else {
            Edge::Loses
        }
    }

    /// The bankroll that has just this `risk` of ruin. It takes an edge.
    pub fn bankroll_for(&self, risk: f64) -> f64 {
        -risk.ln() * self.deviation.powi(2) / (2.0 * self.mean)
    }

    /// The standard error of SCORE. That goes by the square of the mean, so its share of error is twice the mean's.
    pub fn score_error(&self) -> Option<f64> {
        Some(self.score()? * 2.0 * self.mean_error() / self.mean)
    }

    /// The rounds after which SCORE's standard error would be this `share` of it.
    pub fn rounds_for_score_error(&self, share: f64) -> Option<f64> {
        Some(self.n0()? * (2.0 / share).powi(2))
    }

    /// The 95% interval of a `risk` that falls as the mean rises.
    pub fn interval_of(&self, risk: impl Fn(&Self) -> f64) -> Interval {
        let moved_by = |errors: f64| Self {
            mean: self.mean + errors * self.mean_error(),
            ..*self
        };
        Interval {
            low: risk(&moved_by(Z_95)),
            high: risk(&moved_by(-Z_95)),
        }
    }
}
