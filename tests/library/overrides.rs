//! Overriding any one method of `Rule` changes the game that is played.

use std::fmt;

use blackjack::*;

use crate::support::{house, play, try_play};

/// A rule with just these methods.
macro_rules! rule {
    ($($methods:item)*) => {{
        struct Tweak;
        impl Rule for Tweak {
            $($methods)*
        }
        &Tweak
    }};
}
pub(crate) use rule;

#[test]
fn base() {
    let rule = rule! { fn base(&self) -> &dyn Rule { &Vegas } };
    assert_eq!(play(rule, "10 6 8 A 3", "stand").dealer, "6 A 3");
}

#[test]
fn name_and_description() {
    let named = rule! {
        fn name(&self) -> &str { "mine" }
        fn description(&self, _: Language) -> String { "My game".to_owned() }
    };
    assert_eq!(
        (named.name(), &*named.description(Language::Korean)),
        ("mine", "My game")
    );
    assert_eq!(
        (rule! {}.name(), &*rule! {}.description(Language::English)),
        ("Tweak", "")
    );
}

#[test]
fn deck() {
    let rule = rule! { fn deck(&self) -> DeckPlan { self.base().deck().with_decks(2) } };
    let two_alike = parse_cards("AS AS", rule.deck()).unwrap();
    let stacks = |rule: &dyn Rule| {
        Game::new(rule, vec![Player::new("")], 0)
            .unwrap()
            .stack(&two_alike)
            .is_ok()
    };
    assert!(stacks(rule) && !stacks(&Classic));
    assert_ne!(
        odds(rule).unwrap().player_ev(),
        odds(&Classic).unwrap().player_ev()
    );
}

#[test]
fn limits() {
    let rule =
        rule! { fn limits(&self) -> Limits { self.base().limits().without_bets().with_hands(1) } };
    assert_eq!(play(rule, "10 9 10 9", "stand").net, 1.0);
    assert!(matches!(
        try_play(rule, vec![Player::new("Ann")], "8 9 8 9", "split"),
        Err(GameError::IllegalMove(..))
    ));
}

#[test]
fn opening() {
    let rule = rule! { fn opening(&self) -> Vec<Step> { vec![Step::UpCard, Step::PlayerCard] } };
    let round = play(rule, "9 K A 9", "hit");
    assert_eq!((&*round.hands[0], &*round.dealer), ("K A", "9"));
}

#[test]
fn convert_score() {
    let rule = rule! {
        fn convert_score(&self, rank: Rank) -> Points {
            if rank == Rank::Ace { Points::fixed(1) } else { self.base().convert_score(rank) }
        }
    };
    assert_eq!(play(rule, "A 9 5 9", "stand").scores, [6]);
}

#[test]
fn score() {
    let rule = rule! {
        fn score(&self, hand: &Hand, draw: &Draw) -> Score {
            if draw.card().suit().is_red() { hand.score().plus(Points::fixed(1)) } else { self.base().score(hand, draw) }
        }
    };
    assert_eq!(play(rule, "KS 9S KH 9C", "stand").scores, [11]);
}

#[test]
fn actions() {
    let rule = rule! { fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions { self.base().actions(hand, dealer).with(Action::Double) } };
    assert_eq!(play(rule, "2 9 3 9 6 K", "hit double").net, 20.0);
}

#[test]
fn dealer_replies() {
    let rule = rule! { fn dealer_replies(&self, _: &Hand, _: &Hand) -> bool { true } };
    assert_eq!(play(rule, "10 5 2 9 8 4", "hit stand").dealer, "5 4 9");
}

#[test]
fn is_decided() {
    let rule = rule! { fn is_decided(&self, hand: &Hand, _: &Hand) -> bool { hand.score().total() >= 20 } };
    let round = play(rule, "10 5 10 9", "");
    assert_eq!((&*round.dealer, round.net), ("5 9", 10.0));
}

#[test]
fn dealer_hits() {
    let rule =
        rule! { fn dealer_hits(&self, dealer: &Hand) -> bool { dealer.score().total() < 19 } };
    assert_eq!(play(rule, "10 9 10 9 3", "stand").dealer, "9 9 3");
}

#[test]
fn judge() {
    let rule = rule! { fn judge(&self, _: &Hand, _: &Hand) -> Verdict { Verdict::win(Reason::HouseRule) } };
    assert_eq!(
        play(rule, "2 10 3 10", "stand").words,
        ["Ann wins 10: a house rule."]
    );
}

#[test]
fn payout() {
    let rule =
        rule! { fn payout(&self, _: Verdict, _: &Hand, _: &Hand) -> Ratio { Ratio::wins(1, 3) } };
    assert_eq!(play(rule, "10 9 10 9", "stand").net, 3.33);
}

#[test]
fn insurance_payout() {
    let rule = rule! { fn insurance_payout(&self) -> Ratio { Ratio::wins(3, 1) } };
    assert_eq!(play(rule, "10 A 9 K", "insure").net, 5.0);
}

#[test]
fn print_result() {
    let rule = rule! { fn print_result(&self, result: &HandResult, out: &mut dyn fmt::Write) -> fmt::Result { write!(out, "{}!", result.player) } };
    assert_eq!(play(rule, "10 9 10 9", "stand").words, ["Ann!"]);
}

#[test]
fn tweaks_stack_on_each_other_and_on_a_rule_file() {
    struct Generous<B>(B);
    impl<B: Rule> Rule for Generous<B> {
        fn base(&self) -> &dyn Rule {
            &self.0
        }

        fn convert_score(&self, rank: Rank) -> Points {
            Points::fixed(self.base().convert_score(rank).low() + u8::from(rank == Rank::Two))
        }
    }
    let rule = Generous(Generous(house("points.3 = 9")));
    assert_eq!(
        (play(&rule, "2 9 3 9", "stand").scores, rule.name()),
        (vec![13], "Generous")
    );
}
