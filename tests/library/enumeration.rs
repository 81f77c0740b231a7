//! The odds against the plainest possible check: every order of a small deck, through the real round.

use blackjack::*;
use itertools::Itertools;

use crate::every_order::{SMALL_DECK, return_over_every_order};
use crate::overrides::rule;
use crate::random::{Dice, quick_or_full, scale};
use crate::support::house;

#[track_caller]
fn assert_odds_match_every_order(rule: &dyn Rule, label: &str) {
    assert_odds_match(rule, label, None);
}

/// Suits are told apart only in the `suited` rank, if any.
#[track_caller]
fn assert_odds_match(rule: &dyn Rule, label: &str, suited: Option<Rank>) {
    let counted = return_over_every_order(rule, &BestPlay::new(rule).unwrap(), suited);
    let exact = odds(rule).unwrap();
    assert_eq!(exact.method(), Method::Exact, "{label}");
    assert!(
        (counted - exact.player_ev()).abs() < 1e-11,
        "{label}\n{counted} by counting, {} by the odds",
        exact.player_ev()
    );
}

#[test]
fn under_seeded_settings() {
    for seed in 0..24 * scale() {
        // 7:3 would round, and split aces that hit make too many orders.
        let settings = Dice::new(seed).settings().replace("7:3", "7:5");
        let is_kept = |line: &&str| {
            !["decks", "removed_ranks", "hit_split_aces", "target"]
                .iter()
                .any(|key| line.starts_with(key))
        };
        let mut settings = format!(
            "{SMALL_DECK}{}",
            settings.lines().filter(is_kept).join("\n")
        );
        // A fourth hand makes several times as many orders.
        if settings.contains("classic") && !settings.contains("max_hands") {
            settings += quick_or_full("\nmax_hands = 3", "");
        }
        assert_odds_match_every_order(&house(&settings), &settings);
    }
}

#[test]
fn with_resplits_and_hits_on_split_aces() {
    let settings = format!(
        "{SMALL_DECK}resplit_aces = true\nhit_split_aces = true\nmax_hands = 3\ncharlie = 4"
    );
    assert_odds_match_every_order(&house(&settings), &settings);
}

#[test]
fn with_a_pair_of_two_ranks_that_play_differently() {
    let settings = format!("{SMALL_DECK}points.A = 8\ndealer_stands_on = 19");
    assert_odds_match_every_order(&house(&settings), &settings);
}

#[test]
fn with_an_early_surrender_against_an_exposed_blackjack() {
    let settings = format!("{SMALL_DECK}hole_card = 'exposed'\nsurrender = 'early'");
    assert_odds_match_every_order(&house(&settings), &settings);
}

/// A rule over the small deck with just these methods.
macro_rules! small {
    ($($methods:item)*) => {
        rule! {
            fn base(&self) -> &dyn Rule {
                static BASE: std::sync::LazyLock<HouseRule> = std::sync::LazyLock::new(|| house(&format!("{SMALL_DECK}max_hands = 3")));
                &*BASE
            }
            $($methods)*
        }
    };
}

#[test]
fn for_a_rule_that_counts_ranks_and_remembers_splits() {
    let rule = small! {
        fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
            match (hand.count(Rank::Eight), dealer.count(Rank::King)) {
                (2, 1) if hand.size() == 3 && hand.is_split() => Ratio::wins(4, 1),
                (1, 2) => Ratio::PUSH,
                _ => self.base().payout(verdict, hand, dealer),
            }
        }
    };
    assert_odds_match_every_order(rule, "counts");
}

#[test]
fn for_a_split_that_is_best_not_made_twice() {
    let rule = small! {
        fn is_free(&self, action: Action, hand: &Hand, _: &Hand) -> bool { action == Action::Split && !hand.is_split() }
    };
    assert_odds_match_every_order(rule, "only the first split is free");
}

#[test]
fn for_a_dealer_who_stops_once_ahead() {
    let rule = small! {
        fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
            (dealer.size() > 1 && dealer.score().total() > hand.score().total()) || self.base().is_decided(hand, dealer)
        }
    };
    assert_odds_match_every_order(rule, "stops once ahead");
}

#[test]
fn for_unusual_openings_and_moves() {
    let one_card = small! { fn opening(&self) -> Vec<Step> { vec![Step::PlayerCard, Step::HoleCard, Step::HoleCard, Step::Peek] } };
    let anything_goes = small! {
        fn limits(&self) -> Limits { self.base().limits().with_hands(2) }
        fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
            self.base().actions(hand, dealer).with(Action::Split).with(Action::Surrender).with(Action::Double)
        }
    };
    assert_odds_match_every_order(one_card, "one card");
    assert_odds_match_every_order(anything_goes, "anything goes");
}

#[test]
fn for_free_stakes_and_moves_after_a_double() {
    let rule = small! {
        fn is_free(&self, action: Action, hand: &Hand, _: &Hand) -> bool {
            if action == Action::Split { hand.count(Rank::King) == 0 } else { hand.score().is_soft() }
        }
        fn actions_after_double(&self, hand: &Hand, _: &Hand) -> Actions {
            Actions::STAND.with(Action::Hit).with(Action::Surrender).with_if(Action::Double, hand.doubles() < 2)
        }
    };
    assert_odds_match_every_order(rule, "free stakes");
}

#[test]
fn for_other_targets_and_original_bets_only() {
    for settings in [
        "target = 18",
        "target = 24\nmax_hands = 2",
        "hole_card = 'obo'\nsurrender = 'early-10'\npoints.A = 8",
    ] {
        assert_odds_match_every_order(&house(&format!("{SMALL_DECK}{settings}")), settings);
    }
}

#[test]
fn for_offers_that_a_maker_narrows() {
    let rule = small! {
        fn opening(&self) -> Vec<Step> { vec![Step::PlayerCard, Step::UpCard, Step::PlayerCard, Step::Offer(Offer::Surrender)] }
        fn offers(&self, _: Offer, hand: &Hand, dealer: &Hand) -> bool { hand.is_pair() && dealer.count(Rank::King) == 0 }
    };
    assert_odds_match_every_order(rule, "narrow offers");
}

/// So few ranks that the sevens can be told apart by their suits.
static SEVENS_AND_KINGS: std::sync::LazyLock<HouseRule> = std::sync::LazyLock::new(|| {
    house(
        "decks = 2\nmax_hands = 3\nhole_card = 'none'\ndouble_on = 'never'\nremoved_ranks = ['A', 2, 3, 4, 5, 6, 8, 9, 10, 'J', 'Q']",
    )
});

#[test]
fn for_suit_bonuses_across_splits_and_resplits() {
    let rule = rule! {
        fn base(&self) -> &dyn Rule { &*SEVENS_AND_KINGS }
        fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
            match (hand.size() == 3 && hand.count(Rank::Seven) == 3).then(|| hand.suit()).flatten() {
                Some(Suit::Spade) => Ratio::wins(40, 1),
                Some(_) => Ratio::wins(5, 1),
                None => self.base().payout(verdict, hand, dealer),
            }
        }
    };
    assert_odds_match(rule, "suits", Some(Rank::Seven));
}

#[test]
fn for_a_resplit_that_turns_on_suits() {
    let rule = rule! {
        fn base(&self) -> &dyn Rule { &*SEVENS_AND_KINGS }
        fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
            let usual = self.base().actions(hand, dealer);
            if hand.count(Rank::Seven) == 2 && hand.size() == 2 && hand.suit().is_some() { usual.without(Action::Split) } else { usual }
        }
        fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
            if hand.is_split() && hand.size() == 2 { Ratio::wins(1, 2) } else { self.base().payout(verdict, hand, dealer) }
        }
    };
    assert_odds_match(rule, "suited sevens don't split", Some(Rank::Seven));
}

#[test]
fn for_a_pair_whose_order_decides_which_is_resplit() {
    let rule = rule! {
        fn base(&self) -> &dyn Rule { &*SEVENS_AND_KINGS }
        fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
            match (hand.size() == 2 && hand.is_split(), hand.count(Rank::Seven)) {
                (true, 2) if hand.suit() == Some(Suit::Spade) => Ratio::wins(3, 1),
                (true, _) => Ratio::EVEN,
                (false, _) => self.base().payout(verdict, hand, dealer),
            }
        }
    };
    assert_odds_match(rule, "split spades", Some(Rank::Seven));
}
