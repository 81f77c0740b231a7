//! Values the moves of one decision with the exact analysis.

use std::collections::HashMap;

use super::valuation::{InsuranceOdds, Valuation, ValuedMove};
use crate::app::session::Decision;
use crate::maths::exact::{MoveValues, OverBudget, SolvedHand, Unseen, solve};
use crate::maths::rule_table::RuleTable;
use crate::maths::{Choice, FreeShare, OddsError};
use crate::model::{Chips, Hand, Payer};
use crate::rule::{Action, Actions, Offer, Referee, Rule};
use crate::settings::HouseRule;

/// How much a [`Valuation`] is to have in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Values,
    /// Also how often each move wins and loses, which takes longer.
    Chances,
}

/// A decision to value. It has its own copy of everything, so that it can go to another thread.
pub(super) struct ValuationRequest {
    rule: HouseRule,
    /// The cards to value it on. They include its own, which the solver takes out itself.
    deck: Unseen,
    hand: Hand,
    dealer: Hand,
    actions: Actions,
    offer: Option<Offer>,
    free: FreeShare,
    hands_held: usize,
    stake: Option<Chips>,
}

impl ValuationRequest {
    pub fn new(rule: &HouseRule, decision: &Decision<'_>, deck: Unseen) -> Self {
        let choice = decision.choice;
        Self {
            rule: rule.clone(),
            deck,
            hand: choice.hand.clone(),
            dealer: choice.dealer.clone(),
            actions: choice.actions,
            offer: choice.offer,
            free: choice.free,
            hands_held: choice.hands_held,
            stake: decision.stake,
        }
    }

    pub fn solve(&self, detail: Detail) -> Result<Valuation, OddsError> {
        let choice = self.choice();
        let referee = Referee::new(&self.rule as &dyn Rule)?;
        let table = RuleTable::for_hand(&referee, &self.hand, &self.dealer)?;
        let solved = solve(&table, &self.deck, |solver| {
            let start = solver.start_of(&choice);
            let mut hand = SolvedHand::new(&start, &choice)?;
            self.value_moves(&mut hand, detail, &referee)
        })?;
        let moves = solved.value;
        if moves.is_empty() {
            return Err(OddsError::Unreachable);
        }
        Ok(Valuation {
            insurance: self.insurance_odds(&moves),
            moves,
            is_estimate: solved.caveat.is_some(),
            offer: self.offer,
            stake: self.stake,
        })
    }

    /// Best first.
    fn value_moves(
        &self,
        hand: &mut SolvedHand<'_>,
        detail: Detail,
        referee: &Referee<'_>,
    ) -> Result<Vec<ValuedMove>, OverBudget> {
        let mut chances = HashMap::new();
        if detail == Detail::Chances && self.offer.is_none() {
            chances.extend(hand.chances()?);
        }
        let mut moves = Vec::new();
        for (action, value) in answers(hand, self.offer).iter() {
            moves.push(ValuedMove {
                action,
                value,
                chances: chances.get(&action).copied(),
                is_free: self.is_free(action, referee),
            });
        }
        Ok(moves)
    }

    fn is_free(&self, action: Action, referee: &Referee<'_>) -> bool {
        let needs_a_stake = matches!(action, Action::Double | Action::Split);
        needs_a_stake && referee.payer(action, &self.hand, &self.dealer) == Payer::House
    }

    fn insurance_odds(&self, moves: &[ValuedMove]) -> Option<InsuranceOdds> {
        let insured = moves
            .iter()
            .find(|valued| valued.action == Action::Insure)?;
        let pays = self.rule.insurance_payout().value().unwrap_or_default();
        Some(InsuranceOdds::new(insured.value, pays))
    }

    fn choice(&self) -> Choice<'_> {
        Choice {
            hand: &self.hand,
            dealer: &self.dealer,
            actions: self.actions,
            offer: self.offer,
            free: self.free,
            hands_held: self.hands_held,
        }
    }
}

/// The answers to `offer`, or with none the moves, best first.
fn answers(hand: &SolvedHand<'_>, offer: Option<Offer>) -> MoveValues {
    let mut answers = MoveValues::default();
    match offer {
        None => return hand.moves(),
        Some(Offer::Insurance) => {
            if let Some(value) = hand.insurance() {
                // Insurance is a bet of its own, so declining it is worth nothing either way.
                answers = answers
                    .with(Action::Decline, 0.0)
                    .with(Action::Insure, value);
            }
        }
        Some(Offer::Surrender) => {
            if let Some(early) = hand.early_surrender() {
                answers = answers
                    .with(Action::Decline, early.declined)
                    .with(Action::Surrender, early.taken);
            }
        }
    }
    answers.ranked()
}
