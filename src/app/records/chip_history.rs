//! A player's chips over time, in a bounded number of points.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use crate::model::Chips;

pub(super) const MAX_POINTS: usize = 512;

/// The chips at the start, and after every `step`th round that was played for chips.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChipHistory {
    rounds: u64,
    step: NonZeroU64,
    chips_in_hundredths: Vec<i64>,
}

impl ChipHistory {
    pub fn starting_with(chips: Chips) -> Self {
        Self {
            rounds: 0,
            step: NonZeroU64::MIN,
            chips_in_hundredths: vec![chips.hundredths()],
        }
    }

    /// Notes the `chips` after one more round.
    pub fn note(&mut self, chips: Chips) {
        self.rounds = self.rounds.saturating_add(1);
        if self.is_on_a_step() {
            self.chips_in_hundredths.push(chips.hundredths());
        }
        if self.chips_in_hundredths.len() > MAX_POINTS {
            self.double_the_step();
        }
    }

    /// The points from the start to the last round. If that round has no point, the chips `now` stand for it.
    pub fn up_to(&self, now: Chips) -> Vec<Chips> {
        let saved = self.chips_in_hundredths.iter().copied();
        let mut points: Vec<Chips> = saved.map(Chips::from_hundredths).collect();
        if !self.is_on_a_step() {
            points.push(now);
        }
        points
    }

    fn is_on_a_step(&self) -> bool {
        self.rounds % self.step == 0
    }

    fn double_the_step(&mut self) {
        let every_other = self.chips_in_hundredths.iter().step_by(2);
        self.chips_in_hundredths = every_other.copied().collect();
        self.step = self.step.saturating_add(self.step.get());
    }
}
