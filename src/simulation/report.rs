//! What a simulation found.

use super::UNIT;
use crate::table::{Chips, Player};

/// The totals of a simulation. Rates are shares of the rounds played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    rounds: u64,
    wins: u64,
    losses: u64,
    blackjacks: u64,
    busts: u64,
    // Sums of whole numbers come out the same in any order. Bets are in units, and nets in hundredths.
    bet: u64,
    bet_squared: u64,
    net: i128,
    net_squared: u128,
    net_by_bet: i128,
}

impl Report {
    /// The number of rounds played.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The player's return per unit of opening bet.
    pub fn player_ev(&self) -> f64 {
        units(self.net) / self.bet.max(1) as f64
    }

    /// The standard error of [`player_ev`](Self::player_ev). It takes two rounds to have one.
    pub fn standard_error(&self) -> Option<f64> {
        let ev = self.player_ev();
        let spread = self.squares() - 2.0 * ev * units(self.net_by_bet) + ev * ev * self.bet_squared as f64;
        Some((spread.max(0.0) / self.freedom()? * self.rounds as f64).sqrt() / self.bet as f64)
    }

    /// The units won in 100 rounds.
    pub fn units_per_100_rounds(&self) -> f64 {
        100.0 * self.per_round(units(self.net))
    }

    /// The standard deviation of one round's result, in units.
    pub fn standard_deviation(&self) -> Option<f64> {
        Some(((self.squares() - self.per_round(units(self.net).powi(2))).max(0.0) / self.freedom()?).sqrt())
    }

    /// The mean opening bet, in units.
    pub fn average_bet(&self) -> f64 {
        self.per_round(self.bet as f64)
    }

    /// How often a round gained chips.
    pub fn win_rate(&self) -> f64 {
        self.per_round(self.wins as f64)
    }

    /// How often a round broke even.
    pub fn push_rate(&self) -> f64 {
        self.per_round((self.rounds - self.wins - self.losses) as f64)
    }

    /// How often a round lost chips.
    pub fn loss_rate(&self) -> f64 {
        self.per_round(self.losses as f64)
    }

    /// How often the player was dealt a blackjack.
    pub fn blackjack_rate(&self) -> f64 {
        self.per_round(self.blackjacks as f64)
    }

    /// How often the player bust at least one hand.
    pub fn bust_rate(&self) -> f64 {
        self.per_round(self.busts as f64)
    }

    /// Adds the round that `player` has just finished, who had `before` and bet `units`.
    #[inline]
    pub(crate) fn record(&mut self, units: u32, player: &Player, before: Chips) {
        let net = player.chips().hundredths() - before.hundredths();
        self.rounds += 1;
        self.wins += u64::from(net > 0);
        self.losses += u64::from(net < 0);
        let (blackjack, bust) = match player.wagers() {
            [only] => (only.hand().is_blackjack(), only.hand().is_bust()),
            split => (false, split.iter().any(|wager| wager.hand().is_bust())),
        };
        self.blackjacks += u64::from(blackjack);
        self.busts += u64::from(bust);
        self.bet += u64::from(units);
        self.bet_squared += u64::from(units).pow(2);
        self.net += i128::from(net);
        self.net_squared = self.net_squared.saturating_add((i128::from(net) * i128::from(net)) as u128);
        self.net_by_bet += i128::from(net) * i128::from(units);
    }

    pub(super) fn merged(&self, other: &Self) -> Self {
        Self {
            rounds: self.rounds + other.rounds,
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            blackjacks: self.blackjacks + other.blackjacks,
            busts: self.busts + other.busts,
            bet: self.bet + other.bet,
            bet_squared: self.bet_squared + other.bet_squared,
            net: self.net + other.net,
            net_squared: self.net_squared.saturating_add(other.net_squared),
            net_by_bet: self.net_by_bet + other.net_by_bet,
        }
    }

    fn per_round(&self, total: f64) -> f64 {
        total / self.rounds.max(1) as f64
    }

    fn squares(&self) -> f64 {
        self.net_squared as f64 / (UNIT.hundredths() as f64).powi(2)
    }

    fn freedom(&self) -> Option<f64> {
        (self.rounds > 1).then(|| (self.rounds - 1) as f64)
    }
}

fn units(hundredths: i128) -> f64 {
    hundredths as f64 / UNIT.hundredths() as f64
}
