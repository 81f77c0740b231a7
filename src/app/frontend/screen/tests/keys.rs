//! Which layer takes which key.

use super::{ENGLISH, KOREAN, Player};

#[test]
fn the_field_shows_what_was_typed() {
    for typed in ["5.00", "12.5", "-50", "max", "1k", "1e2", "최대"] {
        let screen = Player::new(ENGLISH).sees_after(typed);
        assert!(screen.contains(&format!(" {typed}_")), "{screen}");
    }
}

#[test]
fn only_what_was_typed_is_bet() {
    let player = Player::new(ENGLISH).dealt("10 9 6 8");
    assert!(player.sees_after("5.00\n").contains("bet 5\n"));
    assert!(player.sees_after("$25\n").contains("bet 25\n"));
    assert!(player.sees_after("25~\n").contains("bet 10\n"));
    assert!(player.sees_after("all\n").contains("bet 500\n"));
    for typed in ["12.5\n", "-50\n", "1e2\n", "ma\n"] {
        let screen = player.sees_after(typed);
        assert!(
            screen.contains("won't do") && screen.contains("Your bet"),
            "{screen}"
        );
    }
}

#[test]
fn a_stray_key_at_the_bet_prompt_swallows_no_command() {
    for stray in ["x", "m", "a", "/", "h", "é"] {
        let player = Player::new(ENGLISH);
        assert!(
            player
                .sees_after(&format!("{stray}v"))
                .starts_with("The chart"),
            "{stray}"
        );
        assert!(
            player
                .sees_after(&format!("{stray}u"))
                .contains("Lesson 1 of"),
            "{stray}"
        );
    }
}

#[test]
fn a_key_that_no_layer_takes_gets_a_reason_until_the_next_key() {
    let player = Player::new(ENGLISH).dealt("10 9 6 8");
    assert!(player.sees_after("x").contains("type a number, min or max"));
    assert!(player.sees_after("h").contains("No hand is in play"));
    assert!(player.sees_after("\nx").contains("the choices are hit"));
    assert!(!player.sees_after("x5").contains("won't do"));
}

#[test]
fn a_move_that_is_not_allowed_is_refused_with_its_reason() {
    let mut player = Player::new(ENGLISH).dealt("5 9 6 8");
    player.chips = 10;
    let screen = player.sees_after("\nd");
    assert!(screen.contains("doubling needs 10 more chips"), "{screen}");
}

#[test]
fn a_page_keeps_the_bet_and_the_hint_that_are_beneath_it() {
    let player = Player::new(ENGLISH).dealt("10 9 6 8");
    assert!(player.sees_after("35\tt~").contains(" 35_"));
    assert!(player.sees_after("\n?v~").contains("win  push  lose"));
    assert!(!player.sees_after("\n?c").contains("win  push  lose"));
}

#[test]
fn keys_joined_by_the_korean_input_method_make_no_move_and_say_what_to_press() {
    for locale in [ENGLISH, KOREAN] {
        let player = Player::new(locale).dealt("10 9 6 8 5");
        for keys in ["\n노", "\nㅘ", "\nv노"] {
            let screen = player.sees_after(keys);
            assert!(
                screen.contains("한/영") && screen.contains("16"),
                "{screen}"
            );
        }
        assert!(player.sees_after("노").contains("한/영"));
        for keys in ["\nㅗ", "\né", "최대", "최대\n", "x"] {
            assert!(!player.sees_after(keys).contains("한/영"), "{keys}");
        }
    }
}

#[test]
fn plus_and_minus_set_the_pace_of_the_running_count() {
    let screen = Player::new(ENGLISH).sees_after("e7++-+");
    assert!(screen.contains("Each card stays for 0.8 s."), "{screen}");
    assert!(screen.contains("The count stands at 0."), "{screen}");
}

#[test]
fn a_key_that_skips_a_pause_may_begin_the_next_bet_but_makes_no_move() {
    let player = Player::new(ENGLISH).dealt("10 9 10 8");
    assert!(player.sees_after("\ns!25").contains(" 25_"));
    assert!(player.sees_after("\ns!min").contains(" min_"));
    assert!(player.sees_after("\ns!x").contains("(1-500)?  10\n"));
    assert!(player.sees_after("\n!h").contains("Hard 20. Your move?"));
}

#[test]
fn a_q_during_the_deal_stands_and_ends_the_game_without_a_question() {
    let visit = Player::new(ENGLISH).dealt("10 9 10 8").plays("\n!q");
    assert_eq!(visit.record.rounds(), 1);
    assert!(!visit.frames.iter().any(|frame| frame.contains("Your move")));
    assert_eq!(visit.last_question, "");
}

#[test]
fn the_arrows_bring_a_bet_that_is_too_large_down_to_the_limit() {
    assert!(
        Player::new(ENGLISH)
            .sees_after("600_")
            .contains("(1-500)?  500")
    );
}

#[test]
fn a_hint_hides_no_notice() {
    let player = Player::new(ENGLISH)
        .at("decks = 'infinite'")
        .dealt("10 9 6 8");
    assert!(player.sees_after("\n?k").contains("nothing to count"));
}

#[test]
fn a_command_works_in_the_middle_of_a_number_and_leaves_it_there() {
    let player = Player::new(ENGLISH);
    assert!(player.sees_after("25v").starts_with("The chart"));
    assert!(player.sees_after("25v~0").contains(" 250_"));
    assert!(player.sees_after("2x5\n").contains("\"2x5\" won't do"));
}

#[test]
fn a_command_that_cannot_be_given_now_says_when_it_can() {
    let player = Player::new(ENGLISH).dealt("10 9 6 8");
    assert!(
        player
            .sees_after("\ng")
            .contains("The game key works only between rounds.")
    );
    assert!(
        player
            .sees_after("uc")
            .contains("The coach key works only in a real game.")
    );
    let simple = Player::new(ENGLISH).at("base = 'simple'").dealt("10 9 6 8");
    assert!(simple.sees_after("sb").contains("This game has no chips"));
}
