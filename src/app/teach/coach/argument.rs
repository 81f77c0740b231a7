//! The case for the best move over one other. It speaks of those two moves, and of no third.

use std::rc::Rc;

use super::reason::Reason;
use super::valuation::{CLOSE, Valuation, ValuedMove};
use crate::maths::Choice;
use crate::maths::tips::{Tip, Tips};
use crate::rule::{Action, Offer};

#[derive(Clone, Debug)]
pub(super) struct Argument {
    pub better: Action,
    pub rival: Action,
    pub offer: Option<Offer>,
    pub reason: Reason,
    pub is_close: bool,
    pub is_estimate: bool,
    /// Set if the rival is the move that the player may have learned.
    pub overruled: Option<Overruled>,
    pub tip: Option<QuotedTip>,
}

/// Why the move that a player may have learned isn't the best here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Overruled {
    /// It is the chart's, but the very cards in the hand change that.
    ByCards,
    /// It is best on a full deck, but the cards that have been seen change that.
    ByCount,
}

/// What the tips say of a hand.
#[derive(Clone, Debug)]
pub(super) enum QuotedTip {
    Applies(Quotation),
    /// One fits, but its move isn't allowed, so the move is to hit.
    NotAllowed,
    /// None applies, so the move is to hit. The rival may have one that stops short of this column.
    NoneApplies {
        nearest: Option<Quotation>,
    },
}

/// A tip, with the others of its chart, which it takes to word it.
#[derive(Clone, Debug)]
pub(super) struct Quotation {
    pub tip: Tip,
    pub among: Rc<Tips>,
}

impl Argument {
    pub fn against(rival: ValuedMove, valuation: &Valuation) -> Self {
        let better = valuation.best();
        let reason = Reason::against(rival, valuation);
        let says_how_close = matches!(reason, Reason::AllButEqual | Reason::Insurance { .. });
        Self {
            better: better.action,
            rival: rival.action,
            offer: valuation.offer,
            reason,
            is_close: better.value - rival.value < CLOSE && !says_how_close,
            is_estimate: valuation.is_estimate,
            overruled: None,
            tip: None,
        }
    }

    /// Adds what the `tips` say, if they make the better move.
    pub fn quote(&mut self, tips: &Rc<Tips>, choice: &Choice<'_>) {
        if tips.pick(choice) != self.better {
            return;
        }
        let quotation = |tip: &Tip| Quotation {
            tip: tip.clone(),
            among: Rc::clone(tips),
        };
        if let Some(tip) = tips.deciding(choice) {
            self.tip = Some(QuotedTip::Applies(quotation(tip)));
        } else if self.better == Action::Hit && tips.has_one_for(choice) {
            self.tip = Some(QuotedTip::NotAllowed);
        } else if self.better == Action::Hit {
            let nearest = tips.nearly_for(self.rival, choice).map(quotation);
            self.tip = Some(QuotedTip::NoneApplies { nearest });
        }
    }
}
