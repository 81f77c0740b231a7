//! What the coach has to say about one decision.

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::bars::bars;
use super::words;
use crate::app::reports::{PAGE_WIDTH, Printable};
use crate::app::text::{Line, Locale, Tone, as_number};
use crate::maths::exact::Chances;
use crate::model::Chips;
use crate::rule::{Action, Offer};

/// Values that are this close are the same but for rounding.
const EQUAL: f64 = 1e-9;
/// Two moves whose returns are nearer than this, in bets, are a close call.
const CLOSE: f64 = 0.02;

/// The legal answers to a decision, with what each is worth.
#[derive(Clone, Debug)]
pub(crate) struct Hint {
    /// Best first, and never empty.
    pub(super) moves: Vec<ValuedMove>,
    pub(super) is_estimate: bool,
    pub(super) offer: Option<Offer>,
    /// The chips on the hand, or `None` to speak of bets.
    pub(super) stake: Option<Chips>,
    pub(super) insurance: Option<InsuranceOdds>,
    // The rest is filled in only when the hint is to be explained.
    /// Whether the house would pay for the best move.
    pub(super) is_free: bool,
    pub(super) overruled: Option<Overruled>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ValuedMove {
    pub action: Action,
    /// The return for each chip at stake.
    pub value: f64,
    /// Only a move in a hint that is to be explained has these. The answer to an offer has none.
    pub chances: Option<Chances>,
}

/// The two chances that say whether to insure.
#[derive(Clone, Copy, Debug)]
pub(super) struct InsuranceOdds {
    /// That the dealer has a blackjack.
    pub chance: f64,
    /// The chance at which insurance neither gains nor loses.
    pub break_even: f64,
}

/// Why the best move isn't this one, which the player may have learned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Overruled {
    /// It is the chart's, but the very cards in the hand change that.
    ByCards(Action),
    /// It is best on a full deck, but the cards that have been seen change that.
    ByCount(Action),
}

/// A move that was worse than the best.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mistake {
    pub made: Action,
    pub best: Action,
    /// The return given up, for each chip at stake.
    pub cost: f64,
}

impl InsuranceOdds {
    /// For insurance that `pays` so many to one, and returns `value` for each chip on the hand.
    /// It costs half of those chips, so `value = (chance × (pays + 1) − 1) / 2`.
    pub fn new(value: f64, pays: f64) -> Self {
        Self {
            chance: (2.0 * value + 1.0) / (pays + 1.0),
            break_even: 1.0 / (pays + 1.0),
        }
    }
}

impl Hint {
    /// The best move and why.
    pub fn advice(&self, locale: Locale) -> Line {
        Line::new(words::advice(locale, self), Tone::Advice)
    }

    /// The advice, and then a row for each move. Its bars fit the `width`.
    pub fn lines_within(&self, locale: Locale, width: usize) -> Vec<Line> {
        let mut lines = vec![self.advice(locale)];
        lines.extend(bars(self, locale, width));
        lines
    }

    pub(super) fn best(&self) -> ValuedMove {
        self.moves[0]
    }

    pub(super) fn second_best(&self) -> Option<ValuedMove> {
        self.moves.get(1).copied()
    }

    /// The second best move, if it is nearly as good as the best.
    pub(super) fn close_rival(&self) -> Option<Action> {
        let rival = self.second_best()?;
        let is_close = self.best().value - rival.value < CLOSE && self.insurance.is_none();
        is_close.then_some(rival.action)
    }

    /// What is wrong with making `made`, if anything.
    pub(super) fn mistake_in(&self, made: Action) -> Option<Mistake> {
        let best = self.best();
        let cost = best.value - self.find(made)?.value;
        (cost > EQUAL).then_some(Mistake {
            made,
            best: best.action,
            cost,
        })
    }

    pub(super) fn chances_of(&self, action: Action) -> Option<Chances> {
        self.find(action)?.chances
    }

    /// A return on this hand in chips, or in bets if it has none.
    pub(super) fn worth_of(&self, value: f64) -> f64 {
        match self.stake {
            Some(stake) => value * as_number(stake),
            None => value,
        }
    }

    fn find(&self, action: Action) -> Option<&ValuedMove> {
        self.moves.iter().find(|valued| valued.action == action)
    }
}

impl Printable for Hint {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        self.lines_within(locale, PAGE_WIDTH)
    }

    fn json(&self) -> Value {
        let mut values = json!({});
        for valued in &self.moves {
            values[valued.action.to_string()] = valued.value.into();
        }
        let mut all_chances = json!({});
        for action in Action::iter() {
            if let Some(chances) = self.chances_of(action) {
                all_chances[action.to_string()] =
                    json!({ "win": chances.win, "push": chances.push(), "lose": chances.lose });
            }
        }
        json!({
            "event": "hint",
            "best": self.best().action.to_string(),
            "ev": values,
            "estimate": self.is_estimate,
            "chances": all_chances,
            "message": words::advice(Locale::ENGLISH, self),
        })
    }
}
