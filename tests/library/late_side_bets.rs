//! Side bets that wait for the dealer: what is drawn for them, when they are paid, and their odds.

use blackjack::*;

use crate::overrides::rule;
use crate::random::{Dice, quick_or_full};
use crate::short_hands::ShortHands;
use crate::support::{FreshDeck, house};

/// A table with one side bet.
struct With(&'static dyn SideBet, Box<dyn Rule>);

impl Rule for With {
    fn base(&self) -> &dyn Rule {
        &*self.1
    }

    fn limits(&self) -> Limits {
        self.base().limits().with_bets(1, 500)
    }

    fn side_bets(&self) -> Vec<&dyn SideBet> {
        vec![self.0]
    }
}

fn with(bet: &'static dyn SideBet, settings: &str) -> With {
    With(bet, Box::new(house(settings)))
}

/// A bet that waits, with these methods.
macro_rules! late_bet {
    ($($methods:item)*) => {{
        struct Bet;
        impl SideBet for Bet {
            fn name(&self) -> &str { "own" }
            fn waits_for_dealer(&self) -> bool { true }
            $($methods)*
        }
        &Bet
    }};
}

const EVENS: Prize = Prize::new(Ratio::EVEN, "evens");

fn bet_odds(rule: &dyn Rule) -> SideBetOdds {
    odds(rule).unwrap().side_bets()[0].clone()
}

#[test]
fn the_dealer_plays_on_for_a_buster_when_no_hand_is_left() {
    let rule = with(&Buster, "surrender = 'late'");
    for (cards, moves, hand_net) in [
        ("10 6 6 10 K 9", "hit", -Chips::whole(10)),
        ("10 6 6 10 9", "surrender", -Chips::whole(5)),
        ("A 6 K 10 9", "", Chips::whole(15)),
    ] {
        let round = replay(&rule, cards, moves).unwrap();
        assert_eq!(round.dealer, "6 10 9");
        assert_eq!(round.net, hand_net + Chips::whole(20));
    }
}

#[test]
fn each_size_of_bust_has_its_prize() {
    let rule = with(&Buster, "decks = 8");
    for (draws, pays) in [
        ("10 K", 2),
        ("2 6 K", 4),
        ("2 2 6 K", 12),
        ("2 2 2 4 K", 50),
        ("2 2 2 2 2 K", 250),
    ] {
        let round = replay(&rule, &format!("K 2 K 2 {draws}"), "stand").unwrap();
        assert_eq!(round.net, Chips::whole(10 + 10 * pays), "{draws}");
    }
}

#[test]
fn no_card_is_drawn_for_a_bet_that_is_decided() {
    let rule = with(&LuckyLadies, "base = 'european'");
    let dealer = |cards| replay(&rule, cards, "hit").unwrap().dealer;
    assert_eq!(dealer("QH 10 QS K 5 9"), "10");
    assert_eq!(dealer("QH 10 QH K 5 9"), "10 5");
    let round = replay(&rule, "QH 10 QH K A", "hit").unwrap();
    assert_eq!(round.net, Chips::whole(10_000 - 10));
}

#[test]
fn a_bet_keeps_its_two_cards_through_a_split() {
    let round = replay(
        &with(&LuckyLadies, "decks = 2"),
        "KS 9 KS 9 7 7",
        "split stand stand",
    )
    .unwrap();
    assert_eq!(round.net, Chips::whole(190 - 20));
}

#[test]
fn its_stake_is_held_until_it_is_paid_after_the_hands() {
    let rule = with(&Buster, "");
    let ann = Player::new("Ann").with_chips(Chips::whole(24));
    let mut game = Game::new(&rule, vec![ann], 1).unwrap();
    game.stack(&parse_cards("6 9 5 9", rule.deck()).unwrap())
        .unwrap();
    game.side_bet(0, "buster", Chips::whole(5)).unwrap();
    let mut round = game.deal(&[Chips::whole(10)], Vec::new()).unwrap();
    let turn = round.turn().unwrap();
    assert_eq!(turn.player.chips(), Chips::whole(24));
    assert!(!turn.actions.contains(Action::Double));
    round.play(Action::Stand).unwrap();
    let events = round.observer();
    assert!(
        matches!(
            events[..],
            [
                ..,
                Event::Settled { .. },
                Event::SideBetSettled { prize: None, .. }
            ]
        ),
        "{events:?}"
    );
    assert_eq!(game.players()[0].chips(), Chips::whole(9));
}

#[test]
fn a_prize_to_zero_is_a_broken_rule() {
    let rule = with(
        late_bet! {
            fn late_prize(&self, _: [Card; 2], _: &Hand) -> Option<Prize> { Some(Prize::new(Ratio::wins(1, 0), "")) }
        },
        "",
    );
    assert_eq!(odds(&rule).err(), Some(OddsError::Rule(RuleError::Payout)));
    assert_eq!(
        replay(&rule, "K 9 K 9", "stand"),
        Err(GameError::Rule(RuleError::Payout).into())
    );
}

#[test]
fn chances_that_can_be_worked_by_hand_come_out_exactly() {
    let blackjack = late_bet! {
        fn late_prize(&self, _: [Card; 2], dealer: &Hand) -> Option<Prize> { dealer.is_blackjack().then_some(EVENS) }
    };
    // The dealer's hole card is a seven like both of the player's, and the up card is a king.
    let sevens = late_bet! {
        fn is_decided(&self, _: [Card; 2], _: &Hand) -> bool { true }
        fn late_prize(&self, cards: [Card; 2], dealer: &Hand) -> Option<Prize> {
            let has_sevens = cards.iter().all(|card| card.rank() == Rank::Seven);
            (has_sevens && dealer.starts_with(Rank::King) && dealer.count(Rank::Seven) == 1).then_some(EVENS)
        }
    };
    let cases: [(&'static dyn SideBet, _, _); 4] = [
        (blackjack, "", 2.0 * 4.0 * 16.0 / (52.0 * 51.0)),
        (blackjack, "decks = 'infinite'", 2.0 * 4.0 / (13.0 * 13.0)),
        (
            sevens,
            "",
            4.0 * 3.0 * 4.0 * 2.0 / (52.0 * 51.0 * 50.0 * 49.0),
        ),
        (sevens, "decks = 'infinite'", 13.0_f64.powi(-4)),
    ];
    for (bet, settings, chance) in cases {
        let odds = bet_odds(&with(bet, settings));
        assert_eq!(odds.method, Method::Exact);
        assert!(
            (odds.prizes[0].1 - chance).abs() < 1e-14,
            "{odds:?} {chance}"
        );
    }
}

#[test]
fn cards_seen_change_the_odds() {
    let rule = with(&LuckyLadies, "decks = 2");
    let best_prize = |seen| {
        let seen = parse_cards(seen, rule.deck()).unwrap();
        odds_after(&rule, &seen).unwrap().side_bets()[0].prizes[0]
            .0
            .pays()
    };
    assert_eq!(best_prize("QS"), Ratio::wins(1000, 1));
    assert_eq!(best_prize("QH"), Ratio::wins(19, 1));
}

/// The prize of the rule's side bet in each real round that wins one, whatever is done with the hand.
fn prizes_won(rule: &dyn Rule, rounds: u32) -> Vec<Prize> {
    let fresh = FreshDeck(rule);
    let rich = Player::new("Ann").with_chips(Chips::whole(u32::MAX));
    let mut game = Game::new(&fresh, vec![rich], 4).unwrap();
    let mut dice = Dice::new(4);
    let mut won = Vec::new();
    for _ in 0..rounds {
        game.side_bet(0, rule.side_bets()[0].name(), Chips::whole(1))
            .unwrap();
        let mut round = game.deal(&[Chips::whole(10)], Vec::new()).unwrap();
        while let Some(turn) = round.turn() {
            let legal: Vec<_> = turn.actions.iter().collect();
            round.play(dice.pick(&legal)).unwrap();
        }
        if let Some(&Event::SideBetSettled { prize, .. }) = round.observer().last() {
            won.extend(prize);
        }
    }
    won
}

#[test]
fn the_odds_are_those_of_real_rounds() {
    // It stops looking at 15, though the dealer draws on and could still bust.
    let impatient = late_bet! {
        fn is_decided(&self, cards: [Card; 2], dealer: &Hand) -> bool {
            cards[0].suit().is_red() && dealer.score().total() >= 15
        }
        fn late_prize(&self, _: [Card; 2], dealer: &Hand) -> Option<Prize> { dealer.is_bust().then_some(EVENS) }
    };
    let rounds = quick_or_full(20_000, 400_000);
    for settings in [
        "",
        "hole_card = 'none'",
        "base = 'pontoon'\ndecks = 1",
        "target = 19",
    ] {
        for bet in [&Buster as &'static dyn SideBet, impatient] {
            let rule = with(bet, settings);
            let odds = bet_odds(&rule);
            assert_eq!(odds.method, Method::Exact);
            assert!(!odds.prizes.is_empty());
            let won = prizes_won(&rule, rounds);
            let chance: f64 = odds.prizes.iter().map(|(_, chance)| chance).sum();
            let error = (chance * (1.0 - chance) / f64::from(rounds)).sqrt();
            let share_won = won.len() as f64 / f64::from(rounds);
            assert!(
                (share_won - chance).abs() < 4.0 * error,
                "{settings}: {odds:?}"
            );
            for &(prize, chance) in &odds.prizes {
                let expected = chance * f64::from(rounds);
                let times = won.iter().filter(|&&other| other == prize).count() as f64;
                // The one more allows for a prize too rare to be expected even once.
                let margin = 4.0 * expected.sqrt() + 1.0;
                assert!((times - expected).abs() < margin, "{settings}: {prize:?}");
            }
        }
    }
}

#[test]
fn a_bet_that_reads_the_dealer_s_suits_is_simulated() {
    let suited = late_bet! {
        fn is_decided(&self, _: [Card; 2], _: &Hand) -> bool { true }
        fn late_prize(&self, _: [Card; 2], dealer: &Hand) -> Option<Prize> { dealer.suit().map(|_| EVENS) }
    };
    let odds = bet_odds(&with(suited, ""));
    let Method::Simulated {
        standard_error,
        reason,
        ..
    } = odds.method
    else {
        panic!("{odds:?}")
    };
    assert_eq!(reason, Caveat::ReadsCards);
    assert!(standard_error < 0.002);
    assert!((odds.player_ev - (2.0 * 12.0 / 51.0 - 1.0)).abs() < 4.0 * standard_error);
}

#[test]
fn a_dealer_who_replies_to_hits_is_simulated() {
    let replying = rule! {
        fn base(&self) -> &dyn Rule { &Simple }
        fn dealer_replies(&self, hand: &Hand, dealer: &Hand) -> bool { hand.size() == 3 && dealer.size() == 1 }
    };
    let odds = bet_odds(&With(&Buster, Box::new(FreshDeck(replying))));
    assert!(
        matches!(
            odds.method,
            Method::Simulated {
                reason: Caveat::HandsInteract,
                ..
            }
        ),
        "{odds:?}"
    );
}

#[test]
fn so_is_one_who_replies_only_to_a_split_or_a_doubled_hand() {
    let to_splits = rule! {
        fn dealer_replies(&self, hand: &Hand, _: &Hand) -> bool { hand.is_split() }
    };
    let to_doubles = rule! {
        fn base(&self) -> &dyn Rule { &Pontoon }
        fn dealer_replies(&self, hand: &Hand, _: &Hand) -> bool { hand.is_doubled() }
    };
    for replying in [to_splits as &'static dyn Rule, to_doubles] {
        let rule = With(&Buster, Box::new(ShortHands(replying)));
        // With a card gone, a tenth as many rounds are played.
        let seen = parse_cards("K", rule.deck()).unwrap();
        let odds = odds_after(&rule, &seen).unwrap();
        assert_ne!(odds.side_bets()[0].method, Method::Exact);
    }
}
