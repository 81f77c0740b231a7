//! The program on a terminal.

use vt100::Color;

use crate::pty::Pty;
use crate::sandbox::{PROGRAM, Sandbox, words};

const HAND: &str = "--cards '10S 9H 6D 8C 5S'";
/// A saved game can't be seeded, but this one asks for a move first whatever the cards.
const ALWAYS_A_MOVE: &str = "--bet 10 --set points.A=1 --set insurance=false";
/// Its odds take some twenty times as long as it takes for a wait to show. No test waits for them.
const SLOW_GAME: &str = "--set target=31 --set decks=6 --set hole_card=exposed";

pub fn start(line: &str, variables: &[(&str, &str)]) -> Pty {
    Pty::start(PROGRAM, &words(line), variables)
}

fn has_colour(pty: &Pty) -> bool {
    itertools::iproduct!(0..24, 0..80)
        .any(|(row, column)| pty.screen().cell(row, column).unwrap().fgcolor() != Color::Default)
}

#[test]
fn keys_set_the_bet_and_play_and_q_gives_the_terminal_back() {
    let mut pty = start(HAND, &[]);
    pty.expect("Your bet")
        .press("25\x1b[A\x1b[D\r")
        .expect("hard 16, bet 34")
        .expect("Your move");
    assert!(pty.screen().alternate_screen() && has_colour(&pty));
    // `x` answers no question, so it does no harm if the wait is already over.
    pty.press("ㅗ")
        .expect("skips the wait")
        .press("x")
        .expect("You win 34")
        .press("q");
    assert_eq!(pty.finish(), 0);
    pty.expect("Chips: 1,034 (+34)");
}

#[test]
fn the_dealer_s_cards_turn_without_any_key() {
    let mut pty = start("--bet 10 --cards '10 2 10 3 4 8'", &[]);
    pty.expect("Your move")
        .press("s")
        .expect("Dealer  hard 5")
        .expect("Dealer  hard 9")
        .expect("You win 10");
}

#[test]
fn control_keys_are_not_moves_and_ctrl_c_settles_the_round() {
    let mut pty = start(&format!("--bet 10 {HAND}"), &[]);
    pty.expect("Your move")
        .press("\x04\x08\x10\x13\x1bh?")
        .expect("push  lose")
        .press("\x03");
    assert_eq!(pty.finish(), 130);
    pty.expect("You lose 10: 16 against");
}

#[test]
fn a_resize_redraws_and_a_tiny_window_says_what_it_needs() {
    let mut pty = start(&format!("--bet 10 {HAND}"), &[]);
    pty.expect("Your move")
        .resize(30, 8)
        .expect("Needs 40x16")
        .resize(100, 30)
        .expect(&format!("classic{}Round 1", " ".repeat(48)))
        .expect("hard 16");
}

#[test]
fn a_window_that_shrinks_and_grows_back_at_once_is_redrawn() {
    let mut pty = start(&format!("--bet 10 {HAND}"), &[]);
    pty.expect("[q] quit")
        .resize(30, 8)
        .resize(80, 24)
        .expect("[q] quit");
}

#[test]
fn a_key_behind_a_flood_of_input_is_read() {
    let mut pty = start(&format!("--bet 10 {HAND}"), &[]);
    pty.expect("Your move")
        .press(&format!("{}?", "\x1b[15~".repeat(500)))
        .expect("push  lose");
}

#[test]
fn no_color_is_respected_unless_colour_is_asked_for() {
    let colour = |flags: &str| {
        has_colour(
            start(&format!("--bet 10 {HAND} {flags}"), &[("NO_COLOR", "1")]).expect("[q] quit"),
        )
    };
    assert!(!colour("") && colour("--color always"));
}

#[test]
fn plain_mode_clears_the_screen_for_a_new_round_unless_the_terminal_is_dumb() {
    for (flags, term, is_cleared) in [("--plain", "xterm", true), ("", "dumb", false)] {
        let mut pty = start(
            &format!("--rule showdown --seed 1 {flags}"),
            &[("TERM", term)],
        );
        pty.resize(80, 60)
            .expect("Play again?")
            .press("\r")
            .expect("Round 2");
        assert_eq!(pty.screen().contents().contains("Round 1"), !is_cleared);
        assert!(!pty.screen().alternate_screen());
        assert_eq!(pty.press("\x03").finish(), 130);
    }
}

#[test]
fn a_simulation_shows_progress_and_ctrl_c_prints_the_result_so_far() {
    let mut pty = start("simulate --rounds 10T --strategy dealer", &[]);
    assert_eq!(pty.expect("0%").press("\x03").finish(), 130);
    pty.expect("(stopped early)").expect("Standard error");
    assert!(!pty.screen().contents().contains("Simulating"));
}

#[test]
fn ctrl_c_during_a_plan_s_trial_takes_its_bar_off_the_screen() {
    let line = "plan --rule vegas --strategy chart --bankroll 50000 --rounds 10T";
    let mut pty = start(line, &[]);
    pty.expect("Choosing the spread").expect("0%").press("\x03");
    assert_eq!(pty.finish(), 130);
    pty.expect("Stopped before there was a result.");
    let screen = pty.screen().contents();
    assert!(!screen.contains("Choosing the spread"), "{screen}");
}

#[test]
fn a_slow_coach_shows_progress_and_quitting_settles_the_round_without_it() {
    for (flags, quit, status) in [("", "q", 0), ("", "\x03", 130), ("--plain", "\x03", 130)] {
        let mut pty = start(&format!("{SLOW_GAME} --coach --bet 10 {HAND} {flags}"), &[]);
        pty.expect("Your move")
            .press("s\r")
            .expect("Working it out")
            .expect("%")
            .press(quit);
        assert_eq!(pty.finish(), status);
        pty.expect("1 round").expect("Thanks for playing");
        assert!(!pty.screen().contents().contains("best play expects"));
    }
}

#[test]
fn one_q_leaves_the_screen_however_slow_the_coach() {
    let mut pty = start(&format!("{SLOW_GAME} --coach --bet 10 {HAND}"), &[]);
    pty.expect("Your move").press("q");
    assert_eq!(pty.finish(), 0);
    pty.expect("1 round").expect("Thanks for playing");
    assert!(!pty.screen().contents().contains("best play expects"));
}

#[test]
fn the_wait_for_bots_or_a_drill_shows_progress_and_ends_on_ctrl_c() {
    for command in ["play --bots 1", "train", "train --drill indices"] {
        let mut pty = start(&format!("{command} {SLOW_GAME}"), &[]);
        pty.expect("Working it out").press("\x03");
        assert_eq!(pty.finish(), 130, "{command}");
    }
}

#[test]
fn the_bar_beside_json_is_in_the_language_that_was_asked_for() {
    let mut pty = start(&format!("--json --lang ko --bots 1 {SLOW_GAME}"), &[]);
    pty.expect("계산 중").press("\x03");
    assert_eq!(pty.finish(), 130);
}

#[test]
fn the_side_bet_menu_shows_the_wait_for_its_odds_and_ends_on_q() {
    // The menu prices `buster`, which is slow where the dealer draws so many cards.
    let rule = "--set target=31 --set decks=8 --set hole_card=exposed --set dealer_stands_on=31";
    let mut pty = start(&format!("{rule} --no-save"), &[]);
    pty.expect("Your bet")
        .press("b")
        .expect("Working it out")
        .press("q");
    assert_eq!(pty.finish(), 0);
    pty.expect("Thanks for playing");
}

#[test]
fn a_rule_with_very_many_hands_shows_the_wait_for_its_card() {
    let sandbox = Sandbox::new();
    let file = sandbox.path("many.toml");
    let points = "{ 2 = 1, 3 = [1, 5], 4 = [2, 9], J = [1, 3], Q = [1, 2], K = 2 }";
    let settings = format!("base = 'simple'\ndecks = 8\ntarget = 31\npoints = {points}");
    std::fs::write(&file, settings).unwrap();
    for (command, shown) in [
        ("rules", "Reading the rule"),
        ("replay --cards 10,9,6,8 --actions s", "Reading the rule"),
        ("train --no-save", "Reading the rule"),
        ("play --no-save", "Working it out"),
    ] {
        let mut pty = start(&format!("{command} --rule '{}'", file.display()), &[]);
        pty.expect(shown).press("\x03");
        assert_ne!(pty.finish(), 0, "{command}");
    }
}

#[test]
fn a_command_says_what_its_progress_bar_is_for() {
    let mut pty = start(&format!("chart {SLOW_GAME}"), &[]);
    pty.expect("Making the chart").expect("%").press("\x03");
    pty.finish();
}

#[test]
fn the_search_for_the_best_system_shows_progress() {
    for command in [
        "play --no-save",
        "train --no-save --drill indices",
        "simulate",
    ] {
        let mut pty = start(&format!("{command} --system best {SLOW_GAME}"), &[]);
        pty.expect("Finding the best system").press("\x03");
        pty.finish();
    }
}

#[test]
fn a_signal_settles_saves_and_gives_the_terminal_back() {
    for (signal, status) in [("TERM", 143), ("HUP", 129), ("INT", 130), ("QUIT", 131)] {
        let sandbox = Sandbox::new();
        let mut pty = start(
            ALWAYS_A_MOVE,
            &[("BLACKJACK_HOME", sandbox.path("home").to_str().unwrap())],
        );
        let kill = format!(
            "kill -{signal} {}",
            pty.expect("[q] quit").child.process_id().unwrap()
        );
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(pty.finish(), status);
        assert_eq!(sandbox.run("stats --json", "").json()["rounds"], 1);
    }
}

#[test]
fn a_terminal_that_goes_without_a_signal_ends_the_game_with_the_round_saved() {
    for flags in ["", "--plain"] {
        let sandbox = Sandbox::new();
        let (arguments, home) = (
            words(&format!("{ALWAYS_A_MOVE} {flags}")),
            sandbox.path("home"),
        );
        let command = crate::pty::command(
            PROGRAM,
            &arguments,
            &[("BLACKJACK_HOME", home.to_str().unwrap())],
        );
        assert_eq!(crate::pty::vanish_under(command, "move?"), 1);
        assert_eq!(sandbox.run("stats --json", "").json()["rounds"], 1);
    }
}

#[test]
fn a_paste_may_fill_the_bet_and_never_makes_a_move() {
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    let mut pty = start(HAND, &[]);
    pty.expect("Your bet")
        .press(&paste("10\rhh\r"))
        .expect("one short line")
        .press(&paste("257"))
        .press("\x08\r");
    pty.expect("hard 16, bet 25")
        .expect("Your move")
        .press(&paste("h"))
        .expect("makes no move")
        .press("q")
        .expect("16 against");
    let mut plain = start(&format!("--plain --bet 10 {HAND}"), &[]);
    plain
        .expect("Your move")
        .press(&(paste("h\rh\r") + "\r"))
        .expect("makes no move")
        .press("q\r")
        .expect("16 against");
}

#[test]
fn a_resize_is_seen_after_an_unfinished_escape_sequence() {
    start(HAND, &[])
        .expect("[q] quit")
        .press("\x1b[1;")
        .resize(30, 8)
        .expect("Needs 40x16");
}

#[test]
fn the_screen_remembers_the_game_the_bet_and_the_switches_and_flags_win() {
    let sandbox = Sandbox::new();
    let home = sandbox.path("home");
    let open = |line: &str| start(line, &[("BLACKJACK_HOME", home.to_str().unwrap())]);
    assert_eq!(
        open("--rule european")
            .expect("New here?")
            .press("c")
            .expect("coach on")
            .press("35\r")
            .expect("bet 35")
            .press("q")
            .finish(),
        0
    );
    assert_eq!(
        open("")
            .expect("european")
            .expect("coach on")
            .expect("?  35")
            .press("q")
            .finish(),
        0
    );
    let mut flagged = open("--rule vegas --no-coach");
    let screen = flagged
        .expect("vegas")
        .expect("[q] quit")
        .screen()
        .contents();
    assert!(!screen.contains("coach on") && !screen.contains("New here?"));
}
