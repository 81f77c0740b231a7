//! Stacked decks, each named for what it shows. Cards go player, dealer, player, dealer.

use blackjack::*;

use crate::support::{house, play, try_play};

fn three_players() -> Vec<Player> {
    ["Ann", "Bo", "Cy"].map(Player::new).into()
}

#[test]
fn a_blackjack_pays_three_to_two_and_the_dealer_draws_nothing() {
    let round = play(&Classic, "A 6 K 5", "");
    assert_eq!((round.net, &*round.dealer), (15.0, "6 5"));
    assert_eq!(round.words, ["Ann wins 15: blackjack."]);
}

#[test]
fn players_are_dealt_in_turn_and_a_bust_loses_though_the_dealer_busts_later() {
    let round = try_play(
        &Classic,
        three_players(),
        "10 9 5 6 6 9 6 10 K 2 Q",
        "hit stand double",
    )
    .unwrap();
    assert_eq!(round.hands, ["10 6 K", "9 9", "5 6 2"]);
    assert_eq!((&*round.dealer, round.net), ("6 10 Q", -10.0 + 10.0 + 20.0));
}

#[test]
fn a_resplit_hand_takes_the_place_after_its_parent() {
    let round = play(&Classic, "K 9 Q 9 J 2 3 4", "split split stand stand stand");
    assert_eq!(round.hands, ["K 2", "J 3", "Q 4"]);
}

#[test]
fn split_aces_get_one_card_and_make_no_blackjack() {
    let round = play(&Classic, "A 9 A 10 K A", "split");
    assert_eq!(
        (round.hands, round.net),
        (vec!["A K".to_owned(), "A A".to_owned()], 0.0)
    );
}

#[test]
fn insurance_on_a_blackjack_is_even_money_either_way() {
    assert_eq!(
        [
            play(&Classic, "A A K 9", "insure").net,
            play(&Classic, "A A K Q", "insure").net
        ],
        [10.0, 10.0]
    );
}

#[test]
fn only_an_early_surrender_saves_half_against_a_blackjack() {
    assert_eq!(
        play(&house("surrender = 'early'"), "10 A 6 K", "surrender").net,
        -5.0
    );
    assert_eq!(
        play(&house("surrender = 'late'"), "10 A 6 K", "decline").net,
        -10.0
    );
}

#[test]
fn without_a_hole_card_the_dealer_takes_only_a_card_that_can_matter() {
    let charlie = house("hole_card = 'none'\ncharlie = 3");
    assert_eq!(play(&European, "A 9 K", "").dealer, "9");
    assert_eq!(play(&European, "A 10 K 2", "").dealer, "10 2");
    assert_eq!(play(&European, "10 A 6 K 5", "insure hit").dealer, "A 5");
    assert_eq!(play(&charlie, "2 K 3 4 A", "hit").net, -10.0);
    assert_eq!(
        play(&house("hole_card = 'none'\npoints.K = 15"), "A 6 10 K", "").net,
        0.0,
        "6 and K make 21"
    );
}

#[test]
fn a_dealer_s_22_pushes_but_not_against_a_charlie() {
    let rule = house("dealer_22_pushes = true\ncharlie = 3");
    let round = try_play(
        &rule,
        three_players()[..2].to_vec(),
        "10 2 6 9 3 6 4 K",
        "stand hit",
    )
    .unwrap();
    assert_eq!(
        round.verdicts,
        [
            Verdict::push(Reason::Dealer22),
            Verdict::win(Reason::Charlie)
        ]
    );
}

#[test]
fn ties_go_where_the_rule_says_but_two_blackjacks_push() {
    assert_eq!(
        play(&DoubleExposure, "10 10 9 9", "stand").words,
        ["Ann loses 10: a tie at 19 goes to the dealer."]
    );
    assert_eq!(
        play(&house("ties = 'player'"), "10 10 9 9", "stand").net,
        10.0
    );
    assert_eq!(play(&DoubleExposure, "A A K K", "").net, 0.0);
}

#[test]
fn a_move_that_the_player_cannot_afford_is_not_offered() {
    let with = |chips, cards, moves| {
        try_play(
            &Classic,
            vec![Player::new("Ann").with_chips(Chips::whole(chips))],
            cards,
            moves,
        )
    };
    let only_free = Actions::of(&[Action::Hit, Action::Stand]);
    assert_eq!(
        with(19, "8 9 8 9", "split"),
        Err(GameError::IllegalMove(Action::Split, only_free))
    );
    assert_eq!(
        with(24, "5 A 6 9", "insure double"),
        Err(GameError::IllegalMove(Action::Double, only_free))
    );
    assert_eq!(
        with(14, "10 A 10 8", "stand").unwrap().net,
        10.0,
        "no insurance is offered"
    );
}

#[test]
fn a_bad_bet_is_refused_before_any_card_moves() {
    let mut game = Game::new(
        &Classic,
        vec![Player::new("Ann").with_chips(Chips::whole(50))],
        1,
    )
    .unwrap();
    let limits = GameError::BetLimits(Chips::whole(1), Chips::whole(500));
    for (hundredths, error) in [
        (0, limits),
        (-500, limits),
        (250, limits),
        (50_100, limits),
        (5_100, GameError::CannotAfford(Chips::whole(50))),
    ] {
        assert_eq!(
            game.deal(&[Chips::from_hundredths(hundredths)], ()).err(),
            Some(error)
        );
    }
    assert_eq!(game.deal(&[], ()).err(), Some(GameError::BetCount(1)));
    assert_eq!(game.cards_until_shuffle(), Some(34));
}

#[test]
fn a_player_must_afford_the_bet_and_their_own_side_bets_together() {
    let rule = house("side_bets = ['21+3', 'perfect-pairs']");
    let players = ["Ann", "Bo"].map(|name| Player::new(name).with_chips(Chips::whole(20)));
    let mut game = Game::new(&rule, players.to_vec(), 0).unwrap();
    // Ann's second stake on 21+3 replaces her first, and leaves the other two alone.
    for (seat, name, stake) in [
        (0, "21+3", 9),
        (0, "perfect-pairs", 3),
        (1, "21+3", 1),
        (0, "21+3", 5),
    ] {
        game.side_bet(seat, name, Chips::whole(stake)).unwrap();
    }
    let mut refusal_of = |bets: [u32; 2]| game.deal(&bets.map(Chips::whole), ()).err();
    let cannot_afford = Some(GameError::CannotAfford(Chips::whole(20)));
    assert_eq!(refusal_of([13, 19]), cannot_afford);
    assert_eq!(refusal_of([12, 20]), cannot_afford);
    assert_eq!(refusal_of([12, 19]), None);
}

#[test]
fn a_shuffle_is_announced_once_and_comes_again_at_the_cut_card() {
    let mut game = Game::new(&Classic, three_players(), 0).unwrap();
    let shuffles_now = |game: &mut Game<'_, Classic>| {
        let mut events = Vec::new();
        game.prepare(&mut events);
        events == [Event::Shuffled]
    };
    assert!(shuffles_now(&mut game));
    while game.cards_until_shuffle() != Some(0) {
        assert!(!shuffles_now(&mut game));
        let mut round = game.deal(&[Chips::whole(1); 3], ()).unwrap();
        while let Some(turn) = round.turn() {
            let may_stand = turn.actions.contains(Action::Stand);
            round
                .play(if may_stand {
                    Action::Stand
                } else {
                    Action::Decline
                })
                .unwrap();
        }
    }
    assert!(shuffles_now(&mut game));
    assert_eq!(game.cards_until_shuffle(), Some(34));
}

#[test]
fn with_no_card_left_anywhere_the_round_is_void() {
    let kings = house("removed_ranks = ['A', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'J', 'Q']");
    let round = play(&kings, "", "double");
    assert_eq!(
        (round.events.last(), round.net, round.verdicts),
        (Some(&Event::Void), 0.0, vec![])
    );
}

#[test]
fn showdown_counts_an_ace_as_one_and_two_busts_push() {
    assert_eq!(play(&Showdown, "A 9 K 3", "").net, -1.0);
    assert_eq!(
        play(&house("base = 'showdown'\npoints.K = 15"), "K K K 9", "").verdicts,
        [Verdict::push(Reason::Bust)]
    );
}

#[test]
fn in_simple_the_dealer_wins_when_both_have_blackjack() {
    assert_eq!(
        [
            play(&Simple, "A A K Q", "").net,
            play(&Simple, "A 5 K 6", "").net
        ],
        [-1.0, 1.0]
    );
}

#[test]
fn in_race_only_the_round_s_first_ace_is_eleven() {
    assert_eq!(play(&Race, "A 5 4 9", "hit").scores, [25]);
    assert_eq!(play(&Race, "10 9 A A 7", "hit stand").scores, [20]);
}

#[test]
fn race_seats_one_player() {
    assert_eq!(
        Game::new(&Race, three_players(), 1).err(),
        Some(GameError::Players(1))
    );
}
