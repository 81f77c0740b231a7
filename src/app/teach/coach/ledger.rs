//! The coach's account of a player's result: what best play expects, what mistakes cost, and luck.

use crate::app::session::{PlayedRound, Scene};
use crate::app::text::as_number;
use crate::maths::exact::Solved;
use crate::model::Chips;

/// The rounds that the coach has watched. Expectations aren't real chips, so they are floats.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ledger {
    pub net: Chips,
    pub expected: f64,
    pub mistakes_cost: f64,
    pub decisions: u32,
    pub mistakes: u32,
    pub is_estimate: bool,
}

/// One player's ledgers. Chips and points can't be added together.
#[derive(Default)]
pub(super) struct Ledgers {
    pub for_chips: Option<Ledger>,
    pub for_points: Option<Ledger>,
}

/// What best play expected of a player's bets in one round.
#[derive(Clone, Copy)]
pub(super) struct Expectation {
    chips: f64,
    is_estimate: bool,
}

/// What one move adds to a ledger.
#[derive(Clone, Copy)]
pub(super) struct PricedMove {
    /// What it gave up. The chart's move may cost a little, and yet be no mistake.
    pub cost: f64,
    pub is_mistake: bool,
    /// A round's expectation leaves out insurance, so this is added wherever the bet is a good one.
    pub insurance_gain: f64,
}

impl Ledger {
    /// The part of the result that neither the game nor the player accounts for.
    pub fn luck(&self) -> f64 {
        as_number(self.net) - self.expected + self.mistakes_cost
    }

    pub(super) fn enter_round(&mut self, net: Chips, expectation: Expectation) {
        self.net += net;
        self.expected += expectation.chips;
        self.is_estimate |= expectation.is_estimate;
    }

    pub(super) fn enter_move(&mut self, priced: PricedMove) {
        self.decisions += 1;
        self.expected += priced.insurance_gain;
        self.mistakes_cost += priced.cost;
        if priced.is_mistake {
            self.mistakes += 1;
        }
    }
}

impl Ledgers {
    pub fn for_game_of(&mut self, scene: &Scene) -> &mut Ledger {
        if scene.has_chips() {
            self.for_chips.get_or_insert_default()
        } else {
            self.for_points.get_or_insert_default()
        }
    }
}

impl Expectation {
    /// `player_ev` is for each chip of the main bet. The `scene` has the odds of the side bets.
    pub fn of(round: &PlayedRound, player_ev: Solved<f64>, scene: &Scene) -> Self {
        let mut chips = player_ev.value * as_number(round.bet());
        for side_bet in round.side_bets() {
            let name = scene.rule.side_bets.name(side_bet.bet);
            if let Some(odds) = scene.side_bet_odds.iter().find(|odds| odds.name == name) {
                chips += odds.player_ev * as_number(side_bet.stake);
            }
        }
        Self {
            chips,
            is_estimate: player_ev.caveat.is_some(),
        }
    }
}
