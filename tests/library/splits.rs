//! How far a pair is resplit. `tests/data/resplits.jsonl` holds some figures.

use blackjack::*;

use crate::overrides::rule;
use crate::support::house;

/// The return of splitting the first two of `cards` against the rest.
pub fn value_of_split(rule: &dyn Rule, cards: &[Card]) -> f64 {
    let advice = advise(rule, &cards[..2], &cards[2..], &[]).unwrap();
    let split = advice
        .moves()
        .iter()
        .find(|(action, _)| *action == Action::Split);
    split.unwrap().1
}

/// How many hands best play ends with on `cards`, once the first pair has been split for it.
fn hands_after_a_split(rule: &dyn Rule, cards: &str) -> usize {
    let best = BestPlay::new(rule).unwrap();
    let mut game = Game::new(rule, vec![Player::new("Ann")], 0).unwrap();
    game.stack(&parse_cards(cards, rule.deck()).unwrap())
        .unwrap();
    let mut round = game.deal(&[Chips::whole(10)], ()).unwrap();
    round.play(Action::Split).unwrap();
    while let Some(turn) = round.turn() {
        round
            .play(best.choose(&turn, &Count::new(rule.deck())))
            .unwrap();
    }
    game.players()[0].wagers().len()
}

#[test]
fn best_play_resplits_eights_but_not_tens() {
    let rule = house("decks = 6");
    assert_eq!(hands_after_a_split(&rule, "8 6 8 9 8 8 8 8 8"), 4);
    assert_eq!(hands_after_a_split(&rule, "K 6 K 9 K K K K K"), 2);
}

#[test]
fn a_resplit_that_cannot_be_declined_is_priced() {
    let forced = rule! {
        fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
            if hand.is_split() && hand.is_pair() { Actions::of(&[Action::Split]) } else { self.base().actions(hand, dealer) }
        }
    };
    let tens = parse_cards("K K 6", Classic.deck()).unwrap();
    assert!(value_of_split(forced, &tens) < value_of_split(&Classic, &tens) - 0.1);
    assert_eq!(hands_after_a_split(forced, "K 6 K 9 K Q Q Q J"), 4);
}

#[test]
fn resplits_of_unlike_cards_are_an_estimate() {
    struct SplitAnything(usize);

    impl Rule for SplitAnything {
        fn deck(&self) -> DeckPlan {
            crate::short_hands::ShortHands(&Vegas).deck()
        }

        fn limits(&self) -> Limits {
            self.base().limits().with_hands(self.0)
        }

        fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
            self.base().actions(hand, dealer).with(Action::Split)
        }
    }

    let caveat = |hands| Chart::new(&SplitAnything(hands)).unwrap().caveat();
    assert_eq!(caveat(2), None);
    assert_eq!(caveat(3), Some(Caveat::ResplitsUnlikeCards));
}
