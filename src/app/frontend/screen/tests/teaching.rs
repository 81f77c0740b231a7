//! The coach's "Sure?", the map and the exam.

use super::{ASCII, ENGLISH, KOREAN, Player};

/// Each opens the menu of drills, and picks from it. The exam then needs an Enter after its opening words.
const DRILL_THE_TIPS: &str = "e1";
const SHOW_THE_MAP: &str = "e6";
const SIT_THE_EXAM: &str = "e0\n";

#[test]
fn a_costly_mistake_can_be_chosen_again_or_made_anyway() {
    let player = Player::new(ENGLISH).dealt("10 7 10 10 5");
    assert!(player.sees_after("f\nh").contains("Sure?"));
    assert!(player.sees_after("f\nhh").contains("Sure?"));

    assert!(player.sees_after("f\nh?").contains("Stand. For each 100"));

    let thought_again = player.plays("f\nh\ns");
    assert!(thought_again.last_question.contains("You win"));
    assert_eq!(thought_again.record.rules[0].mistakes, 0);
    assert!(thought_again.record.preferences.asks_first);

    assert!(player.sees_after("f\nhy").contains("Standing was better"));
    assert!(player.sees_after("\nh").contains("Standing was better"));
}

#[test]
fn a_cheap_mistake_is_not_asked_about() {
    let player = Player::new(ENGLISH).at("decks = 6").dealt("10 10 6 7");
    assert!(player.sees_after("f\ns").contains("Hitting was better"));
}

#[test]
fn the_map_has_its_legend_and_the_whole_picture_at_80_by_24() {
    let player = Player::new(ENGLISH).dealt("10 7 10 10 J 4 4 J K");
    insta::assert_snapshot!(player.sees_after(&format!("\ns\nh{SHOW_THE_MAP}")));
}

#[test]
fn the_last_verdict_of_a_set_is_shown_before_the_map() {
    // Enter goes on after a wrong answer, and does nothing at a question.
    let visit = Player::new(ENGLISH)
        .at("max_hands = 1")
        .plays(&format!("{DRILL_THE_TIPS}{}", "s\n".repeat(20)));
    let map = visit
        .frames
        .iter()
        .position(|frame| frame.starts_with("Tips learned"));
    assert!(visit.frames[map.unwrap()].contains("[Enter] go on"));
    let before_it = &visit.frames[map.unwrap() - 1];
    assert!(
        before_it.contains("20 of 20") && before_it.contains("Go on?"),
        "{before_it}"
    );
    assert!(
        before_it.contains("Right.") || before_it.contains("was better"),
        "{before_it}"
    );
}

#[test]
fn an_exam_fits_any_window_hides_the_count_and_leaves_the_table_alone() {
    for locale in [ASCII, KOREAN] {
        let mut player = Player::new(locale).at("max_hands = 1");
        player.sizes = vec![[40, 16], [160, 50], [80, 24]];
        // The count is on at the table. In the exam: a bet, two stands, and the keys for the chart and a hint.
        let visit = player.plays(&format!("k{SIT_THE_EXAM}\nssv?"));
        let is_the_exam =
            |frame: &&String| frame.contains(locale.symbol("쓴 카드 |", "Discards |"));
        let frames: Vec<&String> = visit.frames.iter().filter(is_the_exam).collect();
        assert!(frames.len() > 5);
        assert!(
            frames
                .iter()
                .all(|frame| !frame.contains("hi-lo") && !frame.contains("Hi-Lo"))
        );
        assert_eq!(visit.record.rounds(), 0);
        assert_eq!(visit.record.preferences.bet(), None);
    }
}

#[test]
fn the_arrows_move_an_exam_s_bet_by_its_unit() {
    let player = Player::new(ENGLISH).at("max_hands = 1\nmin_bet = 25");
    // From one unit, three up and one down.
    let screen = player.sees_after(&format!("{SIT_THE_EXAM}^^^_"));
    assert!(
        screen.contains("?  75") && screen.contains("by a unit"),
        "{screen}"
    );
}

#[test]
fn words_that_do_not_fit_a_small_window_say_where_the_rest_is() {
    let mut player = Player::new(ENGLISH);
    assert!(!player.sees_after("u").contains("Press l"));
    player.sizes = vec![[40, 16]];
    assert!(
        player
            .sees_after("u")
            .contains("Press l to read all of this.")
    );
    assert!(player.sees_after("ul").contains("to stand is to stop"));
}
