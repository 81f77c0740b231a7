//! Input as people really give it, and the system as they really have it.

use std::fs;

use crate::sandbox::{Sandbox, assert_in_order, run};

const HAND: &str = "--cards '10S 9H 6D 8C 5S'";

#[test]
fn a_bet_is_taken_as_typed_or_refused_with_the_cause() {
    for (typed, bet) in [
        ("5.00", "bet 5\n"),
        ("$25", "bet 25\n"),
        ("max", "bet 500\n"),
        ("MIN", "bet 1\n"),
    ] {
        assert!(
            run(HAND, format!("{typed}\n")).ok().contains(bet),
            "{typed}"
        );
    }
    for typed in ["12.5", "-50", "1e2"] {
        assert!(
            !run(HAND, format!("{typed}\n")).ok().contains(", bet "),
            "{typed}"
        );
    }
}

#[test]
fn advice_leads_with_the_first_decision_and_prices_insurance() {
    assert_in_order(
        &run(
            "advise '10 4' --vs 10 --rule vegas --set surrender=early",
            "",
        )
        .ok(),
        &["10", "surrender at once", "hit"],
    );
    let advice = run("advise '10 9' --vs A --json", "").json();
    assert!(
        (advice["insurance"]["ev"]["insure"].as_f64().unwrap() - (1.5 * 15.0 / 49.0 - 0.5)).abs()
            < 1e-12
    );
    assert!(
        !run(
            "advise '10 4' --vs 10 --rule european --set surrender=early",
            ""
        )
        .ok()
        .contains("peek")
    );
}

#[test]
fn figures_are_given_for_the_table_as_it_is() {
    assert!(
        run("odds --set min_bet=15", "")
            .ok()
            .contains("at 15 chips")
    );
    assert!(
        !run("--count --bet 10 --set decks=21 --cards '10 7 8 10'", "")
            .ok()
            .contains("-0.0")
    );
}

#[test]
fn suits_are_asked_for_only_when_they_could_change_the_result() {
    run(
        "replay --rule spanish-21 --cards '6 K 7 9 8' --actions 'hit'",
        "",
    )
    .assert_refused(2, "suits");
    assert_eq!(
        run(
            "replay --rule spanish-21 --cards 'K K Q 9' --actions stand --json",
            ""
        )
        .json()["net"],
        10
    );
}

#[test]
fn a_rule_s_name_points_to_its_file_and_shorthand_is_checked() {
    let sandbox = Sandbox::new();
    fs::write(
        sandbox.path("friday.toml"),
        sandbox
            .run("rules vegas", "")
            .ok()
            .replace("decks = 6", "decks = \"infinite\""),
    )
    .unwrap();
    sandbox
        .run("odds --rule friday", "")
        .assert_refused(2, "--rule friday.toml");
    assert_eq!(
        sandbox.run("odds --rule friday.toml --json", "").json()["method"],
        "exact"
    );
    run("odds --rule '6D H17 S17'", "").assert_refused(2, "H17");
    run("odds --rule '6D XYZ'", "").assert_refused(2, "XYZ");
}

#[test]
fn stats_names_a_damaged_file_and_lists_a_copied_player_once() {
    let sandbox = Sandbox::new();
    sandbox.run("--player Ann --bet 1", "").ok();
    fs::copy(&sandbox.saved_files()[0], sandbox.path("home/copy.json")).unwrap();
    fs::write(sandbox.path("home/broken.json"), "{").unwrap();
    assert_in_order(
        &sandbox.run("stats", "").ok(),
        &["NAME): Ann\n", "broken.json", "copy.json"],
    );
}

#[test]
fn the_help_and_its_errors_come_in_korean() {
    assert_in_order(
        &run("simulate --help --lang ko", "").ok(),
        &["사용법", "파산 확률"],
    );
    run("simulate --rounds x --lang=ko", "").assert_refused(2, "정수를 쓰세요");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;
    use crate::pty::Pty;
    use crate::sandbox::PROGRAM;

    #[test]
    fn a_save_keeps_permissions_and_writes_through_a_link() {
        let sandbox = Sandbox::new();
        sandbox.run("--bet 1", "").ok();
        let (link, real) = (sandbox.saved_files().remove(0), sandbox.path("elsewhere"));
        fs::rename(&link, &real)
            .and_then(|()| symlink(&real, &link))
            .unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        sandbox.run("--bet 1", "").ok();
        assert!(
            link.is_symlink() && real.metadata().unwrap().permissions().mode() & 0o777 == 0o640
        );
        assert_eq!(sandbox.run("stats --json", "").json()["rounds"], 2);
    }

    #[test]
    fn the_table_comes_back_after_ctrl_z() {
        let mut pty = Pty::start(
            "bash",
            &["--norc", "-i"].map(str::to_owned),
            &[("PS1", "shell>"), ("HISTFILE", "")],
        );
        pty.expect("shell>")
            .press(&format!("{PROGRAM} --bet 10 {HAND}\r"))
            .expect("Your move")
            .press("\x1a")
            .expect("Stopped");
        pty.press("fg\r")
            .expect("[q] quit")
            .press("h")
            .expect("hard 21");
    }

    #[test]
    fn a_hangup_under_nohup_does_not_end_a_simulation() {
        let script = "trap '' HUP; \"$0\" simulate --rounds 5M --json & while kill -HUP $! 2>/dev/null; do sleep 0.02; done";
        assert!(
            Sandbox::new()
                .run_in_bash(script, "")
                .out
                .contains("\"interrupted\":false")
        );
    }

    #[test]
    fn bash_completes_a_hyphenated_program_and_its_rules() {
        let sandbox = Sandbox::new();
        symlink(PROGRAM, sandbox.path("my-game")).unwrap();
        let script = "eval \"$(./my-game completions bash)\"; f=$(complete -p my-game | sed 's/.*-F //; s/ .*//')
            try() { COMP_WORDS=(my-game odds \"$@\"); COMP_CWORD=3; $f my-game \"$2\" \"$1\"; echo \"${COMPREPLY[@]}\"; }
            try --rule ve; try --lang k";
        assert_eq!(sandbox.run_in_bash(script, "").out, "vegas\nko\n");
    }
}

#[test]
fn advice_on_a_rank_that_the_deck_lacks_names_those_that_it_has() {
    run("advise 16 --vs 10 --rule spanish-21", "")
        .assert_refused(2, "holds no 10; its ranks are A 2 3 4 5 6 7 8 9 J Q K");
}

#[test]
fn the_odds_name_the_dealer_s_cards_as_the_chart_does_in_a_deck_with_no_10() {
    let rule = "--rule spanish-21 --set max_hands=1";
    let chart = run(&format!("chart {rule}"), "").ok();
    let headings = chart.lines().find(|line| line.starts_with("Hard")).unwrap();
    let in_chart: Vec<_> = headings.split_whitespace().skip(1).collect();

    let odds = run(&format!("odds {rule}"), "").ok();
    let (_, dealer_table) = odds.split_once("bust\n").unwrap();
    let rows = dealer_table.lines();
    let in_odds: Vec<_> = rows.filter_map(|row| row.split(' ').next()).collect();

    assert_eq!(in_odds, in_chart);
    assert!(in_odds.contains(&"10"), "{odds}");
}

#[test]
fn a_total_with_no_choice_is_advised_to_stand_and_is_no_blackjack() {
    for (total, cards) in [("21", "10,9,2"), ("soft21", "A,5,5")] {
        let standing = |hand: &str| {
            let line = format!("advise {hand} --vs 6 --set decks=infinite --json");
            let advice: serde_json::Value = serde_json::from_str(&run(&line, "").out).unwrap();
            advice["ev"]["stand"].as_f64().unwrap()
        };
        assert!((standing(total) - standing(cards)).abs() < 1e-12, "{total}");
    }
}
