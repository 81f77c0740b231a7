//! An edge in terms that a player can feel: the average result of 100 rounds.

use crate::app::text::as_number;
use crate::model::Chips;
use crate::rule::Rule;

/// The bet to suppose, if the table takes it.
const USUAL_BET: Chips = Chips::whole(10);
/// A smaller edge than this is only the rounding of the sums.
const NO_EDGE: f64 = 1e-9;

/// Every amount is above zero. A `margin` is in rounds, for a game that has no chips.
#[derive(Clone, Copy)]
pub(super) enum HundredRounds {
    BreaksEven,
    LosesChips { bet: Chips, chips: f64 },
    WinsChips { bet: Chips, chips: f64 },
    LosesRounds { margin: f64 },
    WinsRounds { margin: f64 },
}

impl HundredRounds {
    pub fn at(rule: &dyn Rule, player_ev: f64) -> Self {
        if player_ev.abs() < NO_EDGE {
            return Self::BreaksEven;
        }
        match rule.limits().bets() {
            Some(bets) => Self::in_chips(player_ev, USUAL_BET.clamp(*bets.start(), *bets.end())),
            None => Self::in_rounds(player_ev),
        }
    }

    fn in_chips(player_ev: f64, bet: Chips) -> Self {
        let chips = 100.0 * as_number(bet) * player_ev.abs();
        if player_ev < 0.0 {
            Self::LosesChips { bet, chips }
        } else {
            Self::WinsChips { bet, chips }
        }
    }

    fn in_rounds(player_ev: f64) -> Self {
        let margin = 100.0 * player_ev.abs();
        if player_ev < 0.0 {
            Self::LosesRounds { margin }
        } else {
            Self::WinsRounds { margin }
        }
    }
}
