//! What the table looks like.

use super::{ASCII, ENGLISH, KOREAN, Player, SEVEN};

#[test]
fn choosing_a_bet() {
    insta::assert_snapshot!(Player::new(ENGLISH).sees_after("25^"));
}

#[test]
fn a_hint_with_every_move_legal() {
    let player = Player::new(ENGLISH)
        .at("base = 'vegas'")
        .dealt("8S 10H 8D 7C");
    insta::assert_snapshot!(player.sees_after("\n?"));
}

#[test]
fn a_mistake_and_its_result_in_korean() {
    insta::assert_snapshot!(Player::new(KOREAN).dealt("5S 10H 6D 7C").sees_after("\ns"));
}

#[test]
fn four_split_hands_in_ascii() {
    let screen = Player::new(ASCII)
        .dealt("8 6 8 10 8 8 3 9 2 4 5 10")
        .sees_after("\npppdhhs");
    assert!(screen.is_ascii());
    insta::assert_snapshot!(screen);
}

#[test]
fn a_twelve_card_hand() {
    let player = Player::new(ENGLISH)
        .at("decks = 8")
        .dealt("2 6 A 10 A A A A 6 A A A A A");
    insta::assert_snapshot!(player.sees_after("\nhhhhhhhhhh"));
}

#[test]
fn seven_players_with_every_result_in_view() {
    let mut player = Player::new(ENGLISH).dealt("2 3 4 5 6 7 8 9 K K K K Q Q Q 8");
    player.names = SEVEN;
    insta::assert_snapshot!(player.sees_after("\n\n\n\n\n\n\nsssssss"));
}

#[test]
fn three_bots_at_80_by_24() {
    let mut player = Player::new(ENGLISH)
        .at("base = 'vegas'")
        .dealt("10 2 8 10 7 9 3 8 10 10 2 2 3 5 10 10");
    player.bots = 3;
    insta::assert_snapshot!(player.sees_after("\ns"));
}

#[test]
fn with_bots_the_hands_stay_pictures_or_stay_text_from_card_to_card() {
    for bots in 1..=6 {
        for size in [[80, 24], [120, 40]] {
            let mut player = Player::new(ENGLISH).at("base = 'simple'\ndecks = 6");
            player.bots = bots;
            player.sizes = vec![size];
            // The coach is turned off, since a long remark may rightly take rows from the felt.
            let frames = player
                .plays(&"s\n".repeat(12).replacen('s', "cs", 1))
                .frames;
            let has_cards = |frame: &&String| frame.contains("Dealer  ");
            let with_cards: Vec<&String> = frames.iter().filter(has_cards).collect();
            let in_pictures = with_cards
                .iter()
                .filter(|frame| frame.contains('╭'))
                .count();
            assert!(with_cards.len() > 100);
            assert!(
                in_pictures == 0 || in_pictures == with_cards.len(),
                "{bots} bots at {size:?}"
            );
        }
    }
}

#[test]
fn the_bots_sentences_leave_the_player_s_own_in_the_log() {
    let mut player = Player::new(ENGLISH)
        .at("base = 'vegas'")
        .dealt("10 2 2 2 2 2 2 7 2 3 3 3 3 3 3 10 8");
    player.bots = 6;
    let screen = player.sees_after("\nhs");
    for own in ["You hit.", "You get 8", "You stand.", "You win 10"] {
        assert!(screen.contains(own), "{own}:\n{screen}");
    }
}

#[test]
fn a_split_hand_that_waits_for_its_card_has_no_gap_for_a_score() {
    let mut player = Player::new(ENGLISH).dealt("8 6 8 10 8 8 3");
    player.sizes = vec![[40, 16]];
    let screen = player.sees_after("\nppp");
    assert!(screen.contains("Hand 3, bet 10"), "{screen}");
}

#[test]
fn at_80_by_24_neither_the_print_nor_the_result_makes_the_cards_smaller() {
    let player = Player::new(ENGLISH)
        .at("base = 'spanish-21'")
        .dealt("KS 9H QD 8C");
    for keys in ["\n", "\ns"] {
        let screen = player.sees_after(keys);
        assert!(screen.contains("╭───────╮"), "{screen}");
    }
    assert!(player.sees_after("\n").contains("6 decks"));
    assert!(player.sees_after("\ns").contains("YOU WIN  +10"));
}

#[test]
fn only_the_rule_says_what_is_a_blackjack() {
    let race = Player::new(ENGLISH)
        .at("base = 'race'")
        .dealt("A 9 K 5")
        .sees_after("");
    assert!(!race.contains("blackjack 21"), "{race}");
    let pontoon = Player::new(ENGLISH)
        .at("base = 'pontoon'")
        .dealt("A 9 A 9 K 5")
        .sees_after("\np");
    assert!(pontoon.contains("Hand 1  blackjack 21"), "{pontoon}");
    let vegas = Player::new(ENGLISH)
        .at("base = 'vegas'")
        .dealt("A 9 A 9 K 5")
        .sees_after("\np");
    assert!(vegas.contains("Hand 1  soft 21"), "{vegas}");
}

#[test]
fn a_result_stays_under_its_own_round_and_the_shuffle_goes() {
    let player = Player::new(ENGLISH).dealt("10 9 10 8");
    assert!(player.sees_after("").contains("shuffles"));
    assert!(!player.sees_after("\n").contains("shuffles"));
    let screen = player.sees_after("\ns");
    for shown in ["Round 1", "YOU WIN  +10", "Your bet"] {
        assert!(screen.contains(shown), "{shown}:\n{screen}");
    }
}

#[test]
fn a_tiny_window_says_what_it_needs_and_deals_nothing() {
    let mut player = Player::new(ENGLISH);
    player.sizes = vec![[30, 5]];
    let visit = player.plays("\n");
    assert!(visit.last_question.starts_with("Needs 40x16."));
    assert_eq!(visit.record.rounds(), 0);
}

/// The scripted window checks that each frame fits.
#[test]
fn nothing_is_cut_off_at_any_size_even_with_28_hands() {
    let keys = "\n".repeat(7) + &"ppp?hhsssss".repeat(7) + "l__~t___~w_~o_~z_~v_~\t_~e_~b_~g^";
    for locale in [ASCII, KOREAN] {
        let mut player = Player::new(locale)
            .at("decks = 32")
            .dealt(&"2 ".repeat(110));
        player.names = SEVEN;
        player.sizes = vec![
            [0, 0],
            [1, 1],
            [40, 16],
            [41, 30],
            [57, 19],
            [200, 60],
            [80, 24],
        ];
        let screen = player.sees_after(&keys);
        assert!(
            screen.contains(locale.symbol("더블 익스포저", "double-exposure")),
            "{screen}"
        );
    }
}

#[test]
fn two_splits_at_a_table_of_four_squeeze_the_pictures() {
    let mut player = Player::new(ENGLISH)
        .at("base = 'vegas'")
        .dealt("8 10 9 8 6 8 5 5 5 6 3 10 8 2 9 4");
    player.bots = 3;
    insta::assert_snapshot!(player.sees_after("\npdp"));
}
