//! The right bet and the right move at every count.

use crate::app::system::{Stop, wait_for};
use crate::app::teach::drills::trainer::Trainer;
use crate::app::teach::drills::{RampChoice, indices};
use crate::maths::counting::{CountMethod, Indices};
use crate::maths::simulation::{ByCount, Ramp, Run, Seating, Setup, Simulator, Spread};
use crate::maths::strategy::Layout;
use crate::maths::{OddsError, Progress};
use crate::model::Chips;
use crate::rule::Rule;

/// The usual ramp goes from 1 unit to this many, if the table takes that.
const USUAL_TOP: u32 = 8;
/// The rounds of the trial that a ramp is chosen on. Its seed is fixed, so that a game's ramp is always the same.
const TRIAL: Run<'static> = Run {
    rounds: 10_000_000,
    seed: 21,
    spread: None,
};

pub(super) struct AnswerKey {
    pub method: CountMethod,
    /// The table's smallest bet.
    pub unit: Chips,
    /// In units.
    pub ramp: Ramp,
    pub indices: Indices,
}

impl AnswerKey {
    pub fn prepare(trainer: &mut Trainer<'_>, choice: &RampChoice) -> Result<Self, Stop> {
        let bets = trainer.rule.bets().ok_or(OddsError::NothingToCount)?;
        let indices = indices::most_valuable_indices(trainer)?;
        let most_units = (bets.end().hundredths() / bets.start().hundredths()) as u32;
        let ramp = match *choice {
            RampChoice::Given(ref spread) => spread.whole_ramp(),
            RampChoice::BestBetween { low, high } => best_ramp(trainer, &indices, low, high)?,
            RampChoice::Usual => {
                let top = USUAL_TOP.min(most_units);
                by_doubling(&best_ramp(trainer, &indices, 1, top)?, top)
            }
        };
        Ok(Self {
            method: trainer.syllabus.method,
            unit: *bets.start(),
            ramp,
            indices,
        })
    }

    pub fn bet_at(&self, count: i32) -> Chips {
        self.unit.multiplied_by(i64::from(self.ramp.bet_at(count)))
    }

    pub fn layout(&self) -> &Layout {
        &self.indices.on_chart.chart.layout
    }

    pub fn in_units(&self, chips: Chips) -> f64 {
        chips.hundredths() as f64 / self.unit.hundredths() as f64
    }
}

/// The same `ramp` with only 1, 2, 4 and so on below its `top`, which is easier to remember.
fn by_doubling(ramp: &Ramp, top: u32) -> Ramp {
    let nearest = |bet: u32| {
        if bet == top {
            top
        } else {
            nearest_power_of_two(bet).min(top)
        }
    };
    let mut simple = Ramp::starting_with(nearest(ramp.0[0].bet));
    for step in &ramp.0 {
        if let Some(count) = step.from {
            simple.step_to(count, nearest(step.bet));
        }
    }
    simple
}

fn nearest_power_of_two(number: u32) -> u32 {
    f64::from(number).log2().round().exp2() as u32
}

fn best_ramp(
    trainer: &mut Trainer<'_>,
    indices: &Indices,
    low: u32,
    high: u32,
) -> Result<Ramp, Stop> {
    let rule = trainer.rule.house_rule().clone();
    let indices = indices.clone();
    let results = wait_for(trainer.classroom, move |progress| {
        trial(&rule, &indices, progress)
    })?;
    Ok(Spread::best(&results?, low, high).whole_ramp())
}

/// How a player of these `indices` does at each count.
fn trial(rule: &dyn Rule, indices: &Indices, progress: Progress<'_>) -> Result<ByCount, OddsError> {
    let setup = Setup {
        rule,
        strategy: indices,
        method: Some(indices.on_chart.method),
        seating: Seating::ALONE,
    };
    let go_on = |share| {
        progress(share);
        true
    };
    let tally = Simulator::new(setup, None)?.play(TRIAL, &go_on)?;
    Ok(tally.by_count.when_playing())
}
