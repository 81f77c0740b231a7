//! A flat-betting run's results, in bands of counts, from which any ramp can be valued.

use crate::maths::simulation::{Outlook, Ramp, RoundTally};

pub(super) struct Bands {
    /// From the lowest count up.
    pub bands: Vec<Band>,
    /// The rounds that were dealt, whether they were played or watched.
    rounds: u64,
    pub share_played: f64,
    spots: f64,
}

/// The rounds that were played at one count, or at some neighbouring counts. Each figure is for one
/// round *dealt* and a bet of 1 on each spot, so the figures of two bands add up.
#[derive(Clone, Copy, Default)]
pub(super) struct Band {
    pub lowest_count: i32,
    pub share: f64,
    /// The mean of their results, times their share.
    pub win: f64,
    /// The mean of the squares of their results, times their share.
    pub square: f64,
}

/// How the rounds went at one step of a ramp.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StepResult {
    /// Their share of the rounds dealt.
    pub share: f64,
    /// The return per unit bet, unless the step never came up.
    pub edge: Option<f64>,
}

impl Band {
    /// One band for this one's counts and those of a `higher` one.
    #[must_use]
    pub fn joined(self, higher: Self) -> Self {
        Self {
            lowest_count: self.lowest_count,
            share: self.share + higher.share,
            win: self.win + higher.win,
            square: self.square + higher.square,
        }
    }
}

impl Bands {
    /// A band for each count at which the player had these `spots`.
    pub fn new(tally: &RoundTally, spots: usize) -> Self {
        let spots = spots as f64;
        let share_played = tally.report.share_played();
        let mut bands = Vec::new();
        for at in tally.by_count.when_playing().iter() {
            let share = at.share * share_played;
            bands.push(Band {
                lowest_count: at.true_count,
                share,
                win: share * at.player_ev * spots,
                square: share * at.mean_square * spots * spots,
            });
        }
        Self {
            bands,
            rounds: tally.report.rounds(),
            share_played,
            spots,
        }
    }

    /// What `ramp` would have made of each round dealt.
    pub fn outlook(&self, ramp: &Ramp) -> Outlook {
        let mut mean = 0.0;
        let mut mean_square = 0.0;
        for band in &self.bands {
            let bet = f64::from(ramp.bet_at(band.lowest_count));
            mean += bet * band.win;
            mean_square += bet * bet * band.square;
        }
        Outlook {
            mean,
            deviation: (mean_square - mean * mean).max(0.0).sqrt(),
            rounds: self.rounds,
        }
    }

    /// One for each step of `ramp`.
    pub fn step_results(&self, ramp: &Ramp) -> Vec<StepResult> {
        let mut by_step = vec![Band::default(); ramp.0.len()];
        for &band in &self.bands {
            let step = ramp.step_at(band.lowest_count);
            by_step[step] = by_step[step].joined(band);
        }
        let result = |band: &Band| StepResult {
            share: band.share,
            edge: (band.share > 0.0).then(|| band.win / (band.share * self.spots)),
        };
        by_step.iter().map(result).collect()
    }
}
