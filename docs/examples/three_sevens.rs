//! Three sevens pay 3:1, or 10:1 in one suit. The rule calls `cards`, to show what becomes of one
//! that reads real cards: its odds are simulated. With `hand.suit().is_some()` they would be exact.
//! Try `cargo run --release --example three_sevens -- --bet 10 --cards "7S 9D 7S 8C 7S"`.

use std::process::ExitCode;

use blackjack::{Hand, Outcome, Rank, Ratio, Rule, Vegas, Verdict};

struct ThreeSevens;

impl Rule for ThreeSevens {
    fn base(&self) -> &dyn Rule {
        &Vegas
    }

    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        if verdict.outcome() != Outcome::Win || hand.count(Rank::Seven) != 3 {
            return self.base().payout(verdict, hand, dealer);
        }
        let is_suited = hand
            .cards()
            .windows(2)
            .all(|pair| pair[0].suit() == pair[1].suit());
        Ratio::wins(if is_suited { 10 } else { 3 }, 1)
    }
}

fn main() -> ExitCode {
    blackjack::run(ThreeSevens)
}

#[test]
fn sevens_pay_more_and_suited_sevens_most() {
    use blackjack::{Chips, replay};
    let net = |cards| replay(&ThreeSevens, cards, "hit").unwrap().net;
    assert_eq!(net("7S 9D 7S 8C 7S"), Chips::whole(100));
    assert_eq!(net("7S 9D 7H 8C 7S"), Chips::whole(30));
    assert_eq!(net("7S 9D 6S 8C 8S"), Chips::whole(10));
}

#[test]
fn its_odds_say_that_they_are_simulated() {
    use blackjack::{Caveat, Method, odds_after, parse_cards};
    // With a card gone, a tenth as many rounds are played.
    let seen = parse_cards("8C", Vegas.deck()).unwrap();
    let own = odds_after(&ThreeSevens, &seen).unwrap();
    let Method::Simulated {
        reason,
        standard_error,
        ..
    } = own.method()
    else {
        panic!("{own:?}")
    };
    let gain = own.player_ev() - odds_after(&Vegas, &seen).unwrap().player_ev();
    assert_eq!(reason, Caveat::ReadsCards);
    assert!(
        (-4.0 * standard_error..0.001 + 4.0 * standard_error).contains(&gain),
        "{gain}"
    );
}

#[test]
fn advice_knows_the_suits() {
    let hit = |hand| {
        let cards = blackjack::parse_cards(hand, ThreeSevens.deck()).unwrap();
        let advice = blackjack::advise(&ThreeSevens, &cards[..2], &cards[2..], &[]).unwrap();
        advice
            .moves()
            .iter()
            .find(|(action, _)| *action == blackjack::Action::Hit)
            .unwrap()
            .1
    };
    // Four of the 309 cards left turn 3:1 into 10:1, and 21 nearly always wins.
    let gain = hit("7S 7S 10D") - hit("7S 7H 10D");
    assert!((gain - 7.0 * 4.0 / 309.0).abs() < 0.025, "{gain}");
}
