//! Solutions to `exercises.md`. `tests/library/exercises.rs` runs them.

use blackjack::{
    Action, Actions, Card, Count, Hand, Outcome, Points, Prize, Rank, Ratio, Reason, Rule, SideBet,
    Strategy, Turn, Vegas, Verdict,
};

/// 1. The dealer stands on 16.
pub struct StandsOn16;

impl Rule for StandsOn16 {
    fn dealer_hits(&self, dealer: &Hand) -> bool {
        dealer.score().total() < 16
    }
}

/// 2. Kings are worth 1 or 10.
pub struct SoftKings;

impl Rule for SoftKings {
    fn convert_score(&self, rank: Rank) -> Points {
        if rank == Rank::King {
            Points::either(1, 10)
        } else {
            self.base().convert_score(rank)
        }
    }
}

/// 3. No splitting, in Las Vegas.
pub struct NoSplits;

impl Rule for NoSplits {
    fn base(&self) -> &dyn Rule {
        &Vegas
    }

    fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
        self.base().actions(hand, dealer).without(Action::Split)
    }
}

/// 4. A bonus for three sevens, over any game.
pub struct Sevens<B>(pub B);

impl<B: Rule> Rule for Sevens<B> {
    fn base(&self) -> &dyn Rule {
        &self.0
    }

    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        let is_bonus = verdict.outcome() == Outcome::Win && hand.count(Rank::Seven) == 3;
        if is_bonus {
            Ratio::wins(5, 1)
        } else {
            self.base().payout(verdict, hand, dealer)
        }
    }
}

/// 5. When both bust, it is a push.
pub struct BothBust;

impl Rule for BothBust {
    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        !hand.is_bust() && self.base().is_decided(hand, dealer)
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        if hand.is_bust() && dealer.is_bust() {
            Verdict::push(Reason::Bust)
        } else {
            self.base().judge(hand, dealer)
        }
    }
}

/// 6. Playing to 31.
pub struct ThirtyOne;

impl Rule for ThirtyOne {
    fn target(&self) -> u8 {
        31
    }
}

/// 7. A side bet on two cards of one suit, and a table that takes it.
pub struct Suited;

impl SideBet for Suited {
    fn name(&self) -> &str {
        "suited"
    }

    fn prize(&self, [first, second]: [Card; 2], _up: Option<Card>) -> Option<Prize> {
        (first.suit() == second.suit()).then_some(Prize::new(Ratio::wins(3, 1), "one suit"))
    }
}

pub struct SuitedTable;

impl Rule for SuitedTable {
    fn side_bets(&self) -> Vec<&dyn SideBet> {
        vec![&Suited]
    }
}

/// 8. A bot that never risks a bust.
pub struct NeverBust;

impl Strategy for NeverBust {
    fn choose(&self, turn: &Turn<'_>, _count: &Count) -> Action {
        match turn.offer {
            Some(_) => Action::Decline,
            None if turn.hand.score().total() < 12 => Action::Hit,
            None => Action::Stand,
        }
    }
}
