//! The pages and the menus, and where they lead.

use super::{ASCII, ENGLISH, KOREAN, Player, SEVEN};
use crate::model::Chips;

#[test]
fn the_rules() {
    insta::assert_snapshot!(Player::new(ENGLISH).at("base = 'vegas'").sees_after("t"));
}

#[test]
fn the_choice_of_game_in_korean() {
    insta::assert_snapshot!(Player::new(KOREAN).sees_after("g___"));
}

#[test]
fn the_chart_fits_80_by_24_with_the_hand_named() {
    let player = Player::new(ENGLISH).at("base = 'vegas'").dealt("10 10 6 7");
    insta::assert_snapshot!(player.sees_after("\nv"));
}

#[test]
fn a_game_is_changed_to_unless_it_has_too_few_seats() {
    let mut player = Player::new(ENGLISH);
    assert!(player.sees_after("g__\n").contains("Blackjack · simple"));
    player.names = SEVEN;
    assert!(
        player
            .sees_after("g___\n")
            .contains("This game takes one player only.")
    );
}

#[test]
fn a_changed_game_is_named_in_words_on_every_page() {
    let player = Player::new(ENGLISH)
        .at("name = 'classic'\nblackjack_pays = '6:5'")
        .dealt("10 9 10 8");
    for page in ["g", "o", "z"] {
        let screen = player.sees_after(&format!("\ns{page}"));
        assert!(screen.contains("classic (blackjack pays 6:5)"), "{screen}");
    }
}

#[test]
fn the_last_rounds_are_shown_as_cards_and_not_as_commands() {
    let screen = Player::new(ENGLISH)
        .dealt("10S 9H 10D 8C")
        .sees_after("\nsz");
    assert!(screen.contains("+10    10♠ 10♦ against 9♥ 8♣"), "{screen}");
    assert!(!screen.contains("replay"), "{screen}");
}

#[test]
fn a_side_bet_that_is_chosen_is_staked_and_paid_in_the_same_shoe_and_the_same_record() {
    let player = Player::new(ENGLISH).dealt("10 9 10 8 7H 8H 9H 10C");
    assert!(
        player
            .sees_after("b_\n")
            .contains("Your stake on 21+3 each round")
    );

    let visit = player.plays("\nsb_\n5\n\ns");
    assert!(
        visit
            .frames
            .iter()
            .any(|frame| frame.contains("You win 45 on 21+3"))
    );
    assert!(
        visit.last_question.contains("5 on 21+3"),
        "{}",
        visit.last_question
    );
    assert_eq!(visit.record.rules.len(), 1);
    assert_eq!(visit.record.rounds(), 2);
    let replays: Vec<String> = visit
        .record
        .last_rounds
        .iter()
        .map(|round| round.replay.join(" "))
        .collect();
    assert!(
        replays[0].starts_with("--rule classic --cards"),
        "{replays:?}"
    );
    assert!(
        replays[1].starts_with("--rule classic --set side_bets=[21+3] --cards"),
        "{replays:?}"
    );
    assert_eq!(
        visit.record.preferences.side_bets()["21+3"],
        Chips::whole(5)
    );
}

#[test]
fn a_side_bet_is_taken_off_with_0_and_left_as_it_is_with_esc() {
    let player = Player::new(ENGLISH);
    assert!(
        player
            .sees_after("b\n5\nb")
            .contains("perfect-pairs: 5 chips a round")
    );
    assert!(
        player
            .sees_after("b\n5\nb\n7~")
            .contains("5 on perfect-pairs")
    );
    let visit = player.plays("b\n5\nb\n0\n");
    assert!(!visit.last_question.contains("on perfect-pairs"));
    assert!(visit.record.preferences.side_bets().is_empty());
}

#[test]
fn the_menu_gives_a_side_bet_the_odds_that_it_has_at_its_own_table() {
    let odds_shown = |settings, keys| {
        let menu = Player::new(ENGLISH).at(settings).sees_after(keys);
        let (_, odds) = menu.split_once("Side bet ").unwrap();
        odds.trim_end().to_owned()
    };
    let as_offered = odds_shown("side_bets = ['lucky-ladies']", "b____");
    assert!(as_offered.starts_with("buster (return"), "{as_offered}");
    assert_eq!(as_offered, odds_shown("side_bets = ['buster']", "b"));
}

#[test]
fn the_menu_says_why_a_game_cannot_have_a_side_bet() {
    let menu = Player::new(ENGLISH)
        .at("base = 'pontoon'")
        .sees_after("b___");
    assert!(
        menu.contains("21+3 looks at cards that this game doesn't show"),
        "{menu}"
    );
    assert!(!menu.contains("--set"), "{menu}");
}

#[test]
fn lessons_and_drills_fit_the_smallest_window_and_lead_back_to_the_table() {
    for keys in [
        "u?hs\ns\n\nq",
        "e1h\ns\n?\nq",
        "e6_\n",
        "e7\n1\n\nq",
        "e80\n\n?\nq",
        "e7+~",
    ] {
        for locale in [ASCII, KOREAN] {
            let mut player = Player::new(locale);
            player.sizes = vec![[40, 16], [160, 50], [80, 24]];
            let screen = player.sees_after(keys);
            assert!(
                screen.contains(locale.symbol("(1~500칩)?  10", "(1-500)?  10")),
                "{keys}: {screen}"
            );
        }
    }
}

#[test]
fn a_lesson_leaves_the_table_its_cards_and_the_record_as_they_were() {
    let visit = Player::new(ENGLISH).dealt("10S 9H 6D 8C").plays("uhs~\n");
    assert!(
        visit.last_question.contains("hard 16, bet 10"),
        "{}",
        visit.last_question
    );
    // The one round is the one that was stood when the keys ran out.
    assert_eq!(visit.record.rounds(), 1);
}

#[test]
fn a_side_bet_goes_along_to_another_game_and_is_no_part_of_either() {
    let visit = Player::new(ENGLISH).plays("b\n5\ng____\n");
    for shown in ["Blackjack · vegas", "5 on perfect-pairs"] {
        assert!(
            visit.last_question.contains(shown),
            "{}",
            visit.last_question
        );
    }
    assert!(
        !visit.last_question.contains("Side bet"),
        "{}",
        visit.last_question
    );
    assert_eq!(
        visit.record.preferences.game.unwrap().arguments(),
        ["--rule", "vegas"]
    );
}
