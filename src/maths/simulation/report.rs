//! What a simulation found.

use super::Outlook;
use crate::model::{Chips, Player};

/// One unit of bet. It divides by every number up to 10, so that ordinary payouts don't round.
pub(crate) const UNIT: Chips = Chips::whole(2_520);

/// The chips that a round is played for. One that is sat out is played for a unit that doesn't count.
pub(super) fn stake_of(units: u32) -> Chips {
    UNIT.multiplied_by(i64::from(units.max(1)))
}

/// How one round went.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    /// On all of the player's spots together.
    pub units: u32,
    pub net: Chips,
    pub has_blackjack: bool,
    pub has_bust: bool,
}

impl Played {
    /// What the results of a round's bets are added to.
    pub const NOTHING: Self = Self {
        units: 0,
        net: Chips::ZERO,
        has_blackjack: false,
        has_bust: false,
    };

    pub fn add(&mut self, other: Self) {
        self.units += other.units;
        self.net += other.net;
        self.has_blackjack |= other.has_blackjack;
        self.has_bust |= other.has_bust;
    }

    /// The round that `player` has just finished, who bet `units` and had `before`.
    pub fn by(player: &Player, units: u32, before: Chips) -> Self {
        let wagers = player.wagers();
        Self {
            units,
            net: player.chips() - before,
            has_blackjack: wagers.iter().any(|wager| wager.hand().is_blackjack()),
            has_bust: wagers.iter().any(|wager| wager.hand().is_bust()),
        }
    }
}

/// The totals of a simulation. Rates are shares of the rounds that were bet on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    rounds: u64,
    sat_out: u64,
    wins: u64,
    losses: u64,
    blackjacks: u64,
    busts: u64,
    // Sums of whole numbers come out the same in any order. Bets are in units, and nets in hundredths.
    bet: u64,
    bet_squared: u128,
    net: i128,
    net_squared: u128,
    net_by_bet: i128,
}

impl Report {
    /// The number of rounds dealt, those sat out included.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The player's return per unit of opening bet.
    pub fn player_ev(&self) -> f64 {
        in_units(self.net) / self.bet.max(1) as f64
    }

    /// The standard error of [`player_ev`](Self::player_ev). It takes two rounds to have one.
    pub fn standard_error(&self) -> Option<f64> {
        if self.bet == 0 {
            return None;
        }
        // The return is a ratio of two sums, so its error comes from Σ (net − return × bet)².
        let ev = self.player_ev();
        let residuals = self.squares() - 2.0 * ev * in_units(self.net_by_bet)
            + ev * ev * self.bet_squared as f64;
        let variance = residuals.max(0.0) / self.freedom()?;
        Some((variance * self.rounds as f64).sqrt() / self.bet as f64)
    }

    /// The units won in 100 rounds.
    pub fn units_per_100_rounds(&self) -> f64 {
        100.0 * self.per_round(in_units(self.net))
    }

    /// The standard deviation of one round's result, in units.
    pub fn standard_deviation(&self) -> Option<f64> {
        let about_the_mean = self.squares() - self.per_round(in_units(self.net).powi(2));
        Some((about_the_mean.max(0.0) / self.freedom()?).sqrt())
    }

    /// The mean opening bet, in units.
    pub fn average_bet(&self) -> f64 {
        self.per_round(self.bet as f64)
    }

    /// How often a round gained chips.
    pub fn win_rate(&self) -> f64 {
        self.rate(self.wins)
    }

    /// How often a round broke even.
    pub fn push_rate(&self) -> f64 {
        self.rate(self.rounds - self.sat_out - self.wins - self.losses)
    }

    /// How often a round lost chips.
    pub fn loss_rate(&self) -> f64 {
        self.rate(self.losses)
    }

    /// How often the player was dealt a blackjack.
    pub fn blackjack_rate(&self) -> f64 {
        self.rate(self.blackjacks)
    }

    /// How often the player bust at least one hand.
    pub fn bust_rate(&self) -> f64 {
        self.rate(self.busts)
    }

    /// The rounds after which the expected gain equals its standard deviation. `None` for a losing player.
    pub fn n0(&self) -> Option<f64> {
        self.outlook()?.n0()
    }

    /// A million over [`n0`](Self::n0): the gain in 100 rounds from 10,000 chips that are bet at their best.
    pub fn score(&self) -> Option<f64> {
        self.outlook()?.score()
    }

    /// The chance of ever losing a `bankroll` of this many units. It is 1 for a player who doesn't gain.
    pub fn risk_of_ruin(&self, bankroll: f64) -> f64 {
        let outlook = self.outlook();
        outlook.map_or(1.0, |outlook| outlook.risk_of_ruin(bankroll))
    }

    /// In units. It takes two rounds to have one.
    pub(crate) fn outlook(&self) -> Option<Outlook> {
        Some(Outlook {
            mean: self.units_per_100_rounds() / 100.0,
            deviation: self.standard_deviation()?,
            rounds: self.rounds,
        })
    }

    /// The share of the rounds that were bet on.
    #[cfg(feature = "cli")]
    pub(crate) fn share_played(&self) -> f64 {
        self.per_round((self.rounds - self.sat_out) as f64)
    }

    /// Adds `times` rounds that went the same way.
    pub(crate) fn record(&mut self, played: Played, times: u64) {
        self.rounds += times;
        if played.units == 0 {
            self.sat_out += times;
            return;
        }
        let net = i128::from(played.net.hundredths());
        let units = u64::from(played.units);
        self.wins += times * u64::from(net > 0);
        self.losses += times * u64::from(net < 0);
        self.blackjacks += times * u64::from(played.has_blackjack);
        self.busts += times * u64::from(played.has_bust);
        self.bet += times * units;
        self.bet_squared += u128::from(times) * u128::from(units * units);
        self.net += i128::from(times) * net;
        self.net_squared = self
            .net_squared
            .saturating_add(net.unsigned_abs().pow(2).saturating_mul(times.into()));
        self.net_by_bet += i128::from(times * units) * net;
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.rounds += other.rounds;
        self.sat_out += other.sat_out;
        self.wins += other.wins;
        self.losses += other.losses;
        self.blackjacks += other.blackjacks;
        self.busts += other.busts;
        self.bet += other.bet;
        self.bet_squared += other.bet_squared;
        self.net += other.net;
        self.net_squared = self.net_squared.saturating_add(other.net_squared);
        self.net_by_bet += other.net_by_bet;
    }

    fn rate(&self, rounds: u64) -> f64 {
        rounds as f64 / (self.rounds - self.sat_out).max(1) as f64
    }

    fn per_round(&self, total: f64) -> f64 {
        total / self.rounds.max(1) as f64
    }

    /// The sum of the squares of the rounds' results, in units.
    fn squares(&self) -> f64 {
        self.net_squared as f64 / (UNIT.hundredths() as f64).powi(2)
    }

    /// The degrees of freedom, if there are any.
    fn freedom(&self) -> Option<f64> {
        (self.rounds > 1).then(|| (self.rounds - 1) as f64)
    }
}

pub(super) fn in_units(hundredths: i128) -> f64 {
    hundredths as f64 / UNIT.hundredths() as f64
}
