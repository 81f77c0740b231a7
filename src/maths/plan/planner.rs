//! Chooses a ramp on one run, and measures it on another, so that it can't be flattered by the luck
//! that it was chosen on.

use super::bands::Bands;
use super::{StepResult, Terms, ramp_finder};
use crate::maths::OddsError;
use crate::maths::simulation::{Edge, GoOn, Outlook, Ramp, Run, Simulator};

/// The work that a plan may take unless it is told its rounds, in rounds of a lone player. That is
/// about ten seconds on two cores. It isn't measured in time, so that a seed gives one plan anywhere.
const WORK: f64 = 360e6;
/// The trial's part of that.
const TRIAL_SHARE: f64 = 1.0 / 3.0;
/// However few rounds are asked for, the trial has this part of its usual ones.
const LEAST_OF_TRIAL: f64 = 0.1;
/// The standard error to aim for, as a share of SCORE. It is under 5%, since the trial only estimates it.
const SCORE_ERROR: f64 = 0.045;
/// A ramp must be within the risk even if a second run finds a lower win: lower by this many standard
/// errors of the difference between the two runs.
const MARGIN_IN_ERRORS: f64 = 2.0;
/// On a short run that margin would give up too much, so it is never more than this share of the win.
const WIDEST_MARGIN: f64 = 0.1;

pub(crate) struct Planner<'a> {
    pub simulator: &'a Simulator<'a>,
    pub terms: Terms,
    /// The rounds to measure on. With none, it is as many as the game needs.
    pub rounds: Option<u64>,
    pub seed: u64,
}

/// The ramp that a trial has chosen.
pub(crate) struct Proposal {
    ramp: Ramp,
    on_trial: Outlook,
    /// If not, it is only the safest that there is.
    was_within_risk: bool,
}

pub(crate) struct Plan {
    pub ramp: Ramp,
    /// One for each step of the ramp.
    pub step_results: Vec<StepResult>,
    /// In money, for each round that is dealt, whether it is played or watched.
    pub outlook: Outlook,
    pub share_played: f64,
    pub conclusion: Conclusion,
    pub was_interrupted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Conclusion {
    WithinRisk,
    /// The ramp is the safest, since none had any margin, and it is within the risk as measured.
    BarelyWithinRisk,
    /// The ramp is the safest, and would be within the risk with this bankroll.
    NoneIsSafe {
        bankroll_needed: f64,
    },
    /// The ramp was within the risk on the trial, but not when it was measured.
    MeasuredOverRisk {
        bankroll_needed: f64,
    },
    /// The rounds were too few to tell its win from 0.
    TooCloseToCall,
    /// Even the ramp that did best on the trial loses.
    Unbeatable,
}

impl Conclusion {
    pub fn meets_risk(self) -> bool {
        matches!(self, Self::WithinRisk | Self::BarelyWithinRisk)
    }
}

impl Planner<'_> {
    /// Plays the trial. `None` if the player never got into the game.
    pub fn propose(&self, go_on: GoOn<'_>) -> Result<Option<Proposal>, OddsError> {
        let usual = TRIAL_SHARE * self.affordable_rounds();
        let rounds = match self.rounds {
            Some(asked) => asked.max((LEAST_OF_TRIAL * usual) as u64),
            None => round_figure(usual),
        };
        // With every bit turned over, the seed deals other cards than those of the measuring.
        let trial = self.play_flat(rounds, !self.seed, go_on)?;
        if trial.bands.is_empty() {
            return Ok(None);
        }

        let mut proposals = Vec::new();
        for ramp in ramp_finder::candidates(&trial.bands, self.terms.bets) {
            let on_trial = trial.outlook(&ramp);
            proposals.push(Proposal {
                ramp,
                on_trial,
                was_within_risk: self.terms.is_within_risk(&self.with_margin(on_trial)),
            });
        }
        Ok(best_of(proposals))
    }

    /// Measures the proposal on fresh rounds, or on as many as are done when `go_on` says no.
    pub fn measure(&self, proposal: Proposal, go_on: GoOn<'_>) -> Result<Plan, OddsError> {
        let rounds = self.rounds.unwrap_or(self.rounds_for(&proposal.on_trial));
        let run = self.play_flat(rounds, self.seed, go_on)?;
        let outlook = run.outlook(&proposal.ramp);
        Ok(Plan {
            step_results: run.step_results(&proposal.ramp),
            outlook,
            share_played: run.share_played,
            conclusion: self.conclusion(&proposal, &outlook),
            was_interrupted: outlook.rounds < rounds,
            ramp: proposal.ramp,
        })
    }

    fn conclusion(&self, proposal: &Proposal, measured: &Outlook) -> Conclusion {
        match (proposal.on_trial.edge(), measured.edge()) {
            (_, Edge::Wins) => self.conclusion_on_winner(proposal, measured),
            (_, Edge::Loses) => Conclusion::Unbeatable,
            // The trial settles it, unless that would contradict the figures that are shown.
            (Edge::Loses, Edge::Unclear) if measured.mean < 0.0 => Conclusion::Unbeatable,
            (_, Edge::Unclear) => Conclusion::TooCloseToCall,
        }
    }

    fn conclusion_on_winner(&self, proposal: &Proposal, measured: &Outlook) -> Conclusion {
        let needed = self.with_margin(*measured).bankroll_for(self.terms.risk);
        let bankroll_needed = round_figure(needed) as f64;
        match (
            proposal.was_within_risk,
            self.terms.is_within_risk(measured),
        ) {
            (true, true) => Conclusion::WithinRisk,
            (false, true) => Conclusion::BarelyWithinRisk,
            (true, false) => Conclusion::MeasuredOverRisk { bankroll_needed },
            (false, false) => Conclusion::NoneIsSafe { bankroll_needed },
        }
    }

    /// The same outlook, with as low a win as a measuring run is likely to find.
    fn with_margin(&self, outlook: Outlook) -> Outlook {
        let second_run = Outlook {
            rounds: self.rounds.unwrap_or(outlook.rounds),
            ..outlook
        };
        let error_of_difference = outlook.mean_error().hypot(second_run.mean_error());
        let margin = MARGIN_IN_ERRORS * error_of_difference;
        Outlook {
            mean: outlook.mean - margin.min(WIDEST_MARGIN * outlook.mean.abs()),
            ..outlook
        }
    }

    /// As many as SCORE needs, within what the trial has left of the work, and no fewer than it had.
    fn rounds_for(&self, on_trial: &Outlook) -> u64 {
        let fewest = TRIAL_SHARE * self.affordable_rounds();
        let most = (1.0 - TRIAL_SHARE) * self.affordable_rounds();
        let needed = on_trial.rounds_for_score_error(SCORE_ERROR);
        round_figure(needed.unwrap_or(fewest).clamp(fewest, most))
    }

    fn affordable_rounds(&self) -> f64 {
        WORK / self.simulator.work_per_round()
    }

    fn play_flat(&self, rounds: u64, seed: u64, go_on: GoOn<'_>) -> Result<Bands, OddsError> {
        let run = Run {
            rounds,
            seed,
            spread: None,
        };
        let tally = self.simulator.play(run, go_on)?;
        Ok(Bands::new(&tally, self.simulator.setup.seating.spots))
    }
}

/// The one that wins most within the risk; or else the safest; or else the one that loses least.
fn best_of(mut proposals: Vec<Proposal>) -> Option<Proposal> {
    let win = |outlook: &Outlook| outlook.mean;
    if proposals.iter().any(|proposal| proposal.was_within_risk) {
        proposals.retain(|proposal| proposal.was_within_risk);
        return highest(proposals, win);
    }
    if proposals
        .iter()
        .any(|proposal| proposal.on_trial.mean > 0.0)
    {
        // The risk of ruin falls as this rises, whatever the bankroll.
        return highest(proposals, |outlook| {
            outlook.mean / outlook.deviation.powi(2)
        });
    }
    highest(proposals, win)
}

fn highest(proposals: Vec<Proposal>, merit: impl Fn(&Outlook) -> f64) -> Option<Proposal> {
    let proposals = proposals.into_iter();
    proposals.max_by(|one, other| merit(&one.on_trial).total_cmp(&merit(&other.on_trial)))
}

/// `amount`, rounded up to two leading digits: 41,230 becomes 42,000.
fn round_figure(amount: f64) -> u64 {
    let unit = 10_f64.powf(amount.log10().floor() - 1.0).max(1.0);
    ((amount / unit).ceil() * unit) as u64
}
