//! The casino games and the side bets, compiled here as a rule maker's crate would compile them.

#[path = "../../src/rule/games/mod.rs"]
mod games;
#[path = "../../src/rule/side_bets/mod.rs"]
mod side_bets;

use blackjack::*;

use crate::overrides::rule;
use crate::short_hands::ShortHands;
use crate::support::{house, play, try_play};

#[test]
fn a_copy_of_each_game_has_the_same_exact_odds() {
    let copies: [(&dyn Rule, &dyn Rule); 6] = [
        (&games::Spanish21, &Spanish21),
        (&games::FreeBet, &FreeBet),
        (&games::Pontoon, &Pontoon),
        (&games::Race, &Race),
        (&games::Simple, &Simple),
        (&games::Showdown, &Showdown),
    ];
    for (copy, built_in) in copies {
        let named = house(&format!("base = '{}'", built_in.name()));
        let [copy, named] = [copy, &named].map(|rule| odds(&ShortHands(rule)).unwrap());
        assert_eq!(
            (copy.player_ev(), copy.method()),
            (named.player_ev(), Method::Exact)
        );
    }
}

#[test]
fn a_copy_of_each_side_bet_has_its_published_edge() {
    let rule = rule! {
        fn base(&self) -> &dyn Rule { &Vegas }
        fn side_bets(&self) -> Vec<&dyn SideBet> {
            vec![&side_bets::PerfectPairs, &side_bets::TwentyOnePlusThree, &side_bets::LuckyLucky,
                &side_bets::LuckyLadies, &side_bets::Buster]
        }
    };
    let edges = odds(rule)
        .unwrap()
        .side_bets()
        .iter()
        .map(|bet| format!("{:.4}", bet.player_ev))
        .collect::<Vec<_>>();
    assert_eq!(
        edges,
        ["-0.0611", "-0.0324", "-0.0266", "-0.2471", "-0.0621"]
    );
}

#[test]
fn a_side_bet_is_paid_as_soon_as_the_cards_are_dealt_and_only_once() {
    let rule = house("decks = 2\nside_bets = ['perfect-pairs']");
    let mut game = Game::new(&rule, vec![Player::new("Ann")], 1).unwrap();
    game.stack(&parse_cards("KH 9S KD 10C 8S 9D 8S 8C", rule.deck()).unwrap())
        .unwrap();
    assert_eq!(
        game.side_bet(0, "21+3", Chips::whole(5)),
        Err(GameError::NoSuchSideBet)
    );
    game.side_bet(0, "perfect-pairs", Chips::whole(500))
        .unwrap();
    assert_eq!(
        game.deal(&[Chips::whole(501)], ()).err(),
        Some(GameError::BetLimits(Chips::whole(1), Chips::whole(500)))
    );
    game.side_bet(0, "perfect-pairs", Chips::whole(5)).unwrap();
    for _ in 0..2 {
        let round = game.deal(&[Chips::whole(10)], ()).unwrap();
        assert_eq!(round.turn().unwrap().player.chips(), Chips::whole(1_060));
    }
}

#[test]
fn a_free_stake_and_a_bonus_are_named_when_they_pay() {
    assert_eq!(
        play(&FreeBet, "5 9 6 K 9", "double").words,
        ["Ann wins 20: 20 against the dealer's 19. The free stake of 10 wins too."]
    );
    assert_eq!(
        play(&Spanish21, "6S 9H 7S KC 8S", "hit").words,
        ["Ann wins 30: a 3:1 bonus for a 21 of three spades."]
    );
    assert_eq!(
        play(&Pontoon, "A 9 K 9", "").words,
        ["Ann wins 20: a pontoon pays 2:1."]
    );
    let broke = vec![Player::new("Ann").with_chips(Chips::whole(10))];
    assert_eq!(
        try_play(&FreeBet, broke, "8 9 8 K 3 K Q", "split double stand")
            .unwrap()
            .net,
        20.0
    );
}

#[test]
fn overriding_the_target_alone_gives_the_game_of_the_setting() {
    let ev = |rule: &dyn Rule| odds(rule).unwrap().player_ev();
    let race = rule! {
        fn base(&self) -> &dyn Rule { &Race }
        fn target(&self) -> u8 { 18 }
    };
    assert_eq!(
        ev(rule! { fn target(&self) -> u8 { 23 } }),
        ev(&house("target = 23"))
    );
    assert_eq!(ev(race), ev(&house("base = 'race'\ntarget = 18")));
}

#[test]
fn original_bets_only_has_the_odds_of_a_peek() {
    for more in [
        "",
        "surrender = 'late'\nresplit_aces = true",
        "max_doubles = 2\ndouble_rescue = true",
    ] {
        let [obo, peek] = ["obo", "peek"].map(|hole| {
            odds(&house(&format!("hole_card = '{hole}'\n{more}")))
                .unwrap()
                .player_ev()
        });
        assert!((obo - peek).abs() < 1e-12, "{more}: {obo} {peek}");
    }
}

#[test]
fn insurance_that_cannot_win_is_not_offered_and_a_maker_can_widen_it() {
    assert_eq!(play(&house("points.A = 1"), "10 A 9 K 8", "stand").net, 0.0);
    let against_tens = rule! { fn offers(&self, _: Offer, _: &Hand, _: &Hand) -> bool { true } };
    assert_eq!(play(against_tens, "10 K 9 A", "insure").net, 0.0);
    assert_eq!(play(against_tens, "10 9 9 A", "stand").net, -10.0);
}
