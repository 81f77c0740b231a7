//! A rule that asks for a hand's first card, such as the dealer's up card, keeps exact odds.

use blackjack::*;

use crate::short_hands::ShortHands;
use crate::support::assert_simulation_agrees;

/// A win pays double when a side's first card has this rank.
struct FirstCardDoubles {
    rank: Rank,
    is_the_dealer_s: bool,
    base: &'static dyn Rule,
}

impl Rule for FirstCardDoubles {
    fn base(&self) -> &dyn Rule {
        self.base
    }

    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        let usual = self.base().payout(verdict, hand, dealer);
        let side = if self.is_the_dealer_s { dealer } else { hand };
        if verdict.outcome() == Outcome::Win && side.starts_with(self.rank) {
            usual.times(2)
        } else {
            usual
        }
    }
}

#[test]
fn the_up_card_is_told_from_the_hole_card() {
    let rule = FirstCardDoubles {
        rank: Rank::Queen,
        is_the_dealer_s: true,
        base: &Classic,
    };
    let net = |cards| replay(&rule, cards, "stand").unwrap().net;
    assert_eq!(net("10 Q 10 9"), Chips::whole(20));
    assert_eq!(net("10 9 10 Q"), Chips::whole(10));
}

#[test]
fn asking_for_a_first_card_keeps_the_odds_exact() {
    for base in [
        &Classic as &'static dyn Rule,
        &European,
        &DoubleExposure,
        &Pontoon,
    ] {
        for is_the_dealer_s in [true, false] {
            let rule = FirstCardDoubles {
                rank: Rank::Queen,
                is_the_dealer_s,
                base,
            };
            assert_simulation_agrees(&ShortHands(&rule));
        }
    }
}

/// Which of the tens is singled out can't matter.
#[test]
fn a_bonus_for_an_up_card_is_the_same_for_each_ten() {
    let gain = |rank| {
        let rule = FirstCardDoubles {
            rank,
            is_the_dealer_s: true,
            base: &Classic,
        };
        let ev = |rule: &dyn Rule| odds(&ShortHands(rule)).unwrap().player_ev();
        ev(&rule) - ev(&Classic)
    };
    assert!(gain(Rank::Ten) > 0.01);
    assert!((gain(Rank::Ten) - gain(Rank::King)).abs() < 1e-12);
}
