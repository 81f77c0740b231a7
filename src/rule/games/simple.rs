use crate::{
    Action, Actions, DeckPlan, Hand, Language, Limits, Outcome, Ratio, Reason, Rule, Step, Verdict,
};

/// Hit or stand, without chips. A dealer's blackjack beats even a player's.
#[derive(Clone, Copy, Debug)]
pub struct Simple;

impl Rule for Simple {
    fn name(&self) -> &str {
        "simple"
    }

    fn description(&self, language: Language) -> String {
        match language {
            Language::Korean => "칩 없이 히트와 스탠드만 하는 게임".into(),
            _ => "Just hit or stand, without chips".into(),
        }
    }

    fn deck(&self) -> DeckPlan {
        DeckPlan::SINGLE
    }

    fn limits(&self) -> Limits {
        self.base().limits().without_bets()
    }

    fn opening(&self) -> Vec<Step> {
        vec![
            Step::PlayerCard,
            Step::UpCard,
            Step::PlayerCard,
            Step::HoleCard,
            Step::Peek,
        ]
    }

    fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
        self.base()
            .actions(hand, dealer)
            .without(Action::Double)
            .without(Action::Split)
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        if dealer.is_blackjack() && !hand.is_surrendered_early() {
            return Verdict::lose(Reason::Blackjack);
        }
        self.base().judge(hand, dealer)
    }

    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        match verdict.outcome() {
            Outcome::Win => Ratio::EVEN,
            _ => self.base().payout(verdict, hand, dealer),
        }
    }
}
