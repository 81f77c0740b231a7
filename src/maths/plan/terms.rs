//! What a plan has to keep within. Amounts are whole, in whatever money the player thinks in.

use crate::maths::simulation::Outlook;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub bankroll: u32,
    pub bets: BetLimits,
    /// The highest chance of ever losing the bankroll, above 0 and below 1.
    pub risk: f64,
}

/// The bets that can be made on one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BetLimits {
    /// Like every bet, these two are multiples of the chip.
    pub smallest: u32,
    pub largest: u32,
    pub chip: u32,
}

impl Terms {
    pub fn is_within_risk(&self, outlook: &Outlook) -> bool {
        outlook.risk_of_ruin(self.bankroll.into()) <= self.risk
    }
}

impl BetLimits {
    /// The multiples of `chip` from a table's `minimum` to its `maximum`, if there are any.
    pub fn new(minimum: u32, maximum: u32, chip: u32) -> Option<Self> {
        let smallest = minimum.checked_next_multiple_of(chip)?;
        let largest = maximum - maximum % chip;
        (0 < smallest && smallest <= largest).then_some(Self {
            smallest,
            largest,
            chip,
        })
    }

    pub fn nearest(&self, bet: f64) -> u32 {
        let chip = f64::from(self.chip);
        let in_chips = (bet / chip).round() * chip;
        in_chips.clamp(self.smallest.into(), self.largest.into()) as u32
    }
}
