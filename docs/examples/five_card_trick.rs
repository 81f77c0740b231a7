//! A new game: the dealer shows nothing and wins ties, you must draw to 15, and a blackjack or five
//! cards pay 2:1.
//! Try `cargo run --release --example five_card_trick -- odds`.

use std::process::ExitCode;

use blackjack::{Action, Actions, Hand, Outcome, Ratio, Reason, Rule, Step, Verdict};

struct FiveCardTrick;

fn is_trick(hand: &Hand) -> bool {
    hand.size() >= 5 && !hand.is_bust()
}

impl Rule for FiveCardTrick {
    fn opening(&self) -> Vec<Step> {
        vec![
            Step::PlayerCard,
            Step::HoleCard,
            Step::PlayerCard,
            Step::HoleCard,
            Step::Peek,
        ]
    }

    fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
        let usual = self.base().actions(hand, dealer);
        let must_draw = hand.score().total() < 15 && usual.contains(Action::Hit);
        if must_draw {
            usual.without(Action::Stand)
        } else {
            usual
        }
    }

    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        is_trick(hand) || self.base().is_decided(hand, dealer)
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        if is_trick(hand) {
            return Verdict::win(Reason::Charlie);
        }
        match self.base().judge(hand, dealer) {
            verdict if verdict.outcome() == Outcome::Push => Verdict::lose(Reason::Tie),
            verdict => verdict,
        }
    }

    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        match (verdict.outcome(), verdict.reason()) {
            (Outcome::Win, Reason::Charlie | Reason::Blackjack) => Ratio::wins(2, 1),
            _ => self.base().payout(verdict, hand, dealer),
        }
    }
}

fn main() -> ExitCode {
    blackjack::run(FiveCardTrick)
}

#[test]
fn five_cards_pay_double() {
    let round = blackjack::replay(&FiveCardTrick, "2 10 3 10 2 4 5", "hit hit hit").unwrap();
    assert_eq!(round.verdicts, [Verdict::win(Reason::Charlie)]);
    assert_eq!(round.net, blackjack::Chips::whole(20));
}

#[test]
fn ties_lose() {
    let round = blackjack::replay(&FiveCardTrick, "10 10 9 9", "stand").unwrap();
    assert_eq!(round.verdicts, [Verdict::lose(Reason::Tie)]);
}

#[test]
fn fourteen_must_draw() {
    assert!(blackjack::replay(&FiveCardTrick, "10 10 4 9", "stand").is_err());
}
