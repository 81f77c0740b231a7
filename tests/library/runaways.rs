//! A rule that leaves no playable game gets a typed error, from the table and from the odds alike.

use blackjack::*;

use crate::overrides::rule;

/// The error that comes of always hitting.
fn play_until_broken(rule: &dyn Rule) -> Result<(), GameError> {
    let mut game = Game::new(rule, vec![Player::new("Ann")], 1)?;
    for _ in 0..100 {
        let mut round = game.deal(&[Chips::whole(1)], ())?;
        while let Some(turn) = round.turn() {
            round.play(turn.actions.iter().next().unwrap())?;
        }
    }
    Ok(())
}

#[track_caller]
fn assert_broken(rule: &dyn Rule, error: RuleError) {
    assert_eq!(play_until_broken(rule), Err(GameError::Rule(error)));
    assert_eq!(odds(rule).err(), Some(OddsError::Rule(error)));
    assert_eq!(Chart::new(rule).err(), Some(OddsError::Rule(error)));
}

#[test]
fn a_dealer_who_never_stops() {
    assert_broken(
        rule! { fn dealer_hits(&self, _: &Hand) -> bool { true } },
        RuleError::EndlessHand,
    );
}

#[test]
fn cards_worth_nothing() {
    assert_broken(
        rule! { fn convert_score(&self, _: Rank) -> Points { Points::fixed(0) } },
        RuleError::Points(Rank::Ace),
    );
    assert_broken(
        rule! { fn convert_score(&self, _: Rank) -> Points { Points::either(1, 255) } },
        RuleError::Points(Rank::Ace),
    );
    assert_broken(
        rule! { fn score(&self, hand: &Hand, _: &Draw) -> Score { hand.score() } },
        RuleError::EndlessHand,
    );
}

#[test]
fn a_player_s_hand_that_never_grows() {
    let rule = rule! {
        fn deck(&self) -> DeckPlan { DeckPlan::SINGLE.with_decks(8) }
        fn score(&self, hand: &Hand, _: &Draw) -> Score { hand.score() }
        fn dealer_hits(&self, _: &Hand) -> bool { false }
    };
    assert_broken(rule, RuleError::EndlessHand);
}

#[test]
fn an_opening_that_is_empty_or_out_of_order() {
    assert_broken(
        rule! { fn opening(&self) -> Vec<Step> { Vec::new() } },
        RuleError::Opening,
    );
    assert_broken(
        rule! { fn opening(&self) -> Vec<Step> { vec![Step::PlayerCard, Step::Peek, Step::UpCard] } },
        RuleError::Opening,
    );
    assert_broken(
        rule! { fn opening(&self) -> Vec<Step> { [Step::PlayerCard, Step::HoleCard].repeat(3) } },
        RuleError::Opening,
    );
}

#[test]
fn endless_splits_cannot_be_asked_for() {
    assert_broken(
        rule! { fn limits(&self) -> Limits { self.base().limits().with_hands(usize::MAX) } },
        RuleError::Limits,
    );
    let always_split = rule! { fn actions(&self, _: &Hand, _: &Hand) -> Actions { Actions::of(&[Action::Split]) } };
    assert_eq!(
        crate::support::play(always_split, "2 9 3 9", "split split split")
            .hands
            .len(),
        4
    );
}

#[test]
fn a_rule_that_is_its_own_base() {
    struct Ping;
    struct Pong;
    impl Rule for Ping {
        fn base(&self) -> &dyn Rule {
            &Pong
        }
    }
    impl Rule for Pong {
        fn base(&self) -> &dyn Rule {
            &Ping
        }
    }
    assert_broken(
        rule! { fn base(&self) -> &dyn Rule { self } },
        RuleError::CircularBase,
    );
    assert_broken(&Ping, RuleError::CircularBase);
}

#[test]
fn a_deck_out_of_range() {
    assert_broken(
        rule! { fn deck(&self) -> DeckPlan { DeckPlan::SINGLE.with_decks(0) } },
        RuleError::Deck,
    );
    assert_broken(
        rule! { fn deck(&self) -> DeckPlan { DeckPlan::SINGLE.with_penetration(f64::NAN) } },
        RuleError::Deck,
    );
}

#[test]
fn a_payout_to_zero() {
    assert_broken(
        rule! { fn payout(&self, _: Verdict, _: &Hand, _: &Hand) -> Ratio { Ratio::wins(3, 0) } },
        RuleError::Payout,
    );
}

#[test]
fn an_offer_among_the_moves() {
    assert_broken(
        rule! { fn actions(&self, _: &Hand, _: &Hand) -> Actions { Actions::of(&[Action::Insure]) } },
        RuleError::NotAMove,
    );
}

#[test]
fn a_game_of_too_many_hands_is_estimated_and_one_of_far_too_many_is_refused() {
    let caveat =
        |file: &str| Chart::new(&HouseRule::from_toml(file).unwrap()).map(|chart| chart.caveat());
    assert_eq!(
        caveat("base = 'race'\ndecks = 8\npoints = { 2 = 1, 3 = 1, Q = 3, K = 2 }"),
        Ok(Some(Caveat::TooManyHands))
    );
    assert_eq!(
        caveat(
            "base = 'simple'\ndecks = 8\ntarget = 31\npoints = { 2 = 1, 3 = [1, 5], 4 = [2, 9], J = [1, 3], Q = [1, 2], K = 2 }"
        ),
        Err(OddsError::TooComplex)
    );
}
