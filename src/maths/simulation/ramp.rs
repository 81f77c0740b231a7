//! The bet at every count. A `Spread` is what a user types: it is in units, and leaves its lowest bet
//! unsaid. A ramp has every bet, and may be in money.

/// Steps from the lowest count up. The first holds for every count below the second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ramp(pub Vec<RampStep>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RampStep {
    /// The lowest count that has this bet. The first step has none.
    pub from: Option<i32>,
    /// On each spot, in units or in money.
    pub bet: u32,
}

impl Ramp {
    /// The ramp that makes the `lowest_bet` below the first of its steps.
    pub fn starting_with(lowest_bet: u32) -> Self {
        Self(vec![RampStep {
            from: None,
            bet: lowest_bet,
        }])
    }

    /// Makes `bet` the bet from this `count` up, which is above every step so far.
    pub fn step_to(&mut self, count: i32, bet: u32) {
        if bet != self.bet_at(count) {
            let from = Some(count);
            self.0.push(RampStep { from, bet });
        }
    }

    pub fn bet_at(&self, count: i32) -> u32 {
        self.0[self.step_at(count)].bet
    }

    pub fn highest_bet(&self) -> u32 {
        self.0.iter().map(|step| step.bet).max().unwrap_or(0)
    }

    /// The place of the step that holds at `count`.
    pub fn step_at(&self, count: i32) -> usize {
        let is_reached = |step: &RampStep| step.from.is_none_or(|from| count >= from);
        self.0.iter().rposition(is_reached).unwrap_or(0)
    }
}
