//! `replay`, which rule makers test with, and the other small things that they reach for.

use blackjack::*;

use crate::overrides::rule;
use crate::short_hands::ShortHands;
use crate::support::{assert_simulation_agrees, house};

#[test]
fn a_replay_gives_the_hands_the_verdicts_the_words_and_the_net() {
    let round = replay(&Classic, "8 10 8 9 3 K 9", "Split, DOUBLE stand").unwrap();
    assert_eq!(round.hands, ["8 3 K", "8 9"]);
    assert_eq!(round.dealer, "10 9");
    assert_eq!(
        round.verdicts,
        [Verdict::win(Reason::Total), Verdict::lose(Reason::Total)]
    );
    assert_eq!(round.words[1], "Ann loses 10: 17 against the dealer's 19.");
    assert_eq!(round.net, Chips::whole(10));
}

#[test]
fn a_replay_bets_what_the_table_takes() {
    let net = |rule: &dyn Rule| replay(rule, "10H 10 10S 9", "stand").unwrap().net;
    assert_eq!(net(&Simple), Chips::whole(1));
    assert_eq!(net(&house("min_bet = 25")), Chips::whole(25));
    assert_eq!(
        net(&house("side_bets = ['perfect-pairs']")),
        Chips::whole(10 + 60)
    );
}

#[test]
fn a_replay_that_is_not_one_whole_round_says_what_to_change() {
    let error = |cards, moves| replay(&Classic, cards, moves).unwrap_err().to_string();
    assert_eq!(
        error("10 9 6 7", "stand"),
        "too few cards: the dealer needs another after the 4 given"
    );
    assert_eq!(
        error("10 9 6", ""),
        "too few cards: the dealer needs another after the 3 given"
    );
    assert_eq!(
        error("10 A 6 7", ""),
        "too few moves: 10 6 has yet to choose from insure, decline"
    );
    assert_eq!(
        error("10 9 6 8", "stand hit"),
        "too many moves: the round ends before \"hit\""
    );
    assert_eq!(
        error("10 9 6 8", "split"),
        "\"split\" is no move for 10 6, which chooses from hit, stand, double"
    );
    assert!(error("10 9 X 8", "").starts_with("unknown card \"X\""));
    let broken = rule! { fn target(&self) -> u8 { 99 } };
    assert!(
        replay(broken, "", "")
            .unwrap_err()
            .to_string()
            .contains("`target`")
    );
}

#[test]
fn a_count_knows_how_many_decks_it_began_with() {
    assert_eq!(Count::new(Vegas.deck()).decks(), Some(6));
    assert_eq!(Count::new(DeckPlan::SINGLE.infinite()).decks(), None);
}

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
