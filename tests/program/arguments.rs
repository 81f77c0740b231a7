//! Flags that work, and flags that are refused by name.

use crate::sandbox::{Sandbox, finish, run};

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let eight_players = (1..=8)
        .map(|number| format!("--player {number} "))
        .collect::<String>();
    for (line, words) in [
        ("--rule vegs", "Did you mean vegas?"),
        ("--rule nowhere.toml", "can't read nowhere.toml"),
        ("--set decks", "should be KEY=VALUE"),
        ("--set decks=0", "1 to 32"),
        ("--rule vegas --set base=simple", "--rule has chosen"),
        (
            "--set hole_card=exposed --set insurance=true",
            "nothing to insure",
        ),
        ("--rule race --player A --player B", "one player only"),
        (&eight_players, "1 to 7 players"),
        ("--player A --player A", "two seats"),
        (
            &format!("--player {}", "x".repeat(33)),
            "1 to 32 characters",
        ),
        ("--player a\x1b[2J", "control codes"),
        ("--lang \x1b[2J", "en and ko"),
        ("--bet -5", "from 1 to 500"),
        ("--bet 1e99", "from 1 to 500"),
        ("--rule simple --bet 5", "no bets"),
        ("--count --set decks=infinite", "nothing to count"),
        ("--cards 'AS AS'", "too many of AS"),
        ("replay --cards '10 9 6'", "the dealer needs card 4"),
        (
            "replay --cards '10 9 6 8'",
            "move 1, on 10S 6S (hard 16) against 9S: too few moves",
        ),
        (
            "replay --cards '10 9 6 8' --actions 'hit'",
            "the player needs card 5",
        ),
        (
            "replay --cards '10 9 6 8' --actions 'stand hit'",
            "moves left over",
        ),
        (
            "replay --cards '10 9 6 8' --actions 'jump'",
            "\"jump\" isn't a move",
        ),
        (
            "replay --cards '5 9 6 8 K' --actions double --chips 15",
            "you can't double",
        ),
        ("advise 'A A A A A' --vs 9", "too many of A"),
        ("advise 'K Q 5' --vs 9", "bust with 25"),
        ("advise 'K X' --vs 9", "unknown card \"X\""),
        (
            "advise 'K 5' --vs 9 --rule double-exposure",
            "shows 2 cards",
        ),
        (
            "advise 'K 5' --vs 9 --seen 2 --set decks=infinite",
            "--seen",
        ),
        ("chart --json --format csv", "--format"),
        ("simulate --rounds 11T", "10^13"),
        ("simulate --threads 0", "1 to 1,024"),
        ("simulate --spread 1:x", "bad step \"1:x\""),
        ("stats --rule vegas", "--rule"),
        ("--coach odds", "--coach"),
        (
            "odds --set decks=0 --lang ko",
            "오류: --set: decks: \"0\" 값은 쓸 수 없습니다",
        ),
    ] {
        run(line, "").assert_refused(2, words);
    }
}

#[test]
fn flags_count_on_either_side_of_the_command() {
    let settings = &run(
        "--set decks=2 --rule vegas rules --set charlie=5 --json",
        "",
    )
    .json()["settings"];
    assert_eq!([&settings["decks"], &settings["charlie"]], [2, 5]);
    assert!(
        run("--player odds --no-save", "")
            .ok()
            .contains("odds, you have 1,000 chips")
    );
}

#[test]
fn the_language_comes_from_the_locale_and_json_is_the_same_in_both() {
    let in_locale = |line, variables: [&str; 3]| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(line);
        finish(
            command
                .envs(["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().zip(variables))
                .spawn()
                .unwrap(),
            b"",
        )
        .ok()
    };
    assert!(in_locale("rules", ["", "", "ko_KR.UTF-8"]).contains("딜러"));
    assert!(in_locale("rules", ["en_US", "ko_KR", "ko_KR"]).contains("dealer"));
    assert!(in_locale("rules", ["", "kok_IN", "ko_KR"]).contains("dealer"));
    for line in [
        "rules vegas",
        "replay --cards 'A 9 K 7'",
        "play --seed 1 --bet 5",
        "odds --rule simple",
        "stats",
    ] {
        assert_eq!(
            run(&format!("{line} --json --lang ko"), "").ok(),
            run(&format!("{line} --json"), "").ok()
        );
    }
}

#[test]
fn every_report_is_plain_in_a_pipe_ascii_on_request_and_translated() {
    for line in [
        "rules",
        "rules vegas",
        "odds",
        "odds --against vegas",
        "advise 8 8 --vs A",
        "chart",
        "simulate --rounds 1k",
        "stats",
        "train",
        "replay --cards 'A 9 K 7'",
    ] {
        let (english, korean) = (
            run(&format!("{line} --ascii"), "").ok(),
            run(&format!("{line} --lang ko"), "").ok(),
        );
        assert!(english.is_ascii() && !english.contains('\x1b'), "{english}");
        assert!(
            korean.contains(|letter| ('가'..='힣').contains(&letter)) && !korean.contains(" the "),
            "{korean}"
        );
    }
    assert!(run("chart --color always", "").ok().contains("\x1b["));
}

#[test]
fn the_chart_is_the_same_in_every_format() {
    let (json, csv) = (
        run("chart --format json --rule vegas", "").json(),
        run("chart --format csv --rule vegas", "").ok(),
    );
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows.len(), 1 + 17 + 9 + 10);
    for row in &rows[1..] {
        for (dealer, cell) in itertools::zip_eq(&rows[0], row).skip(2) {
            let moves =
                [&json, &json["otherwise"]].map(|moves| moves[row[0]][row[1]][dealer].as_str());
            assert_eq!(*cell, itertools::join(moves.into_iter().flatten(), "/"));
        }
    }
}

#[test]
fn against_lists_the_difference_and_the_cells_that_change() {
    let odds = run(
        "odds --rule atlantic-city --set dealer_hits_soft_17=true --against atlantic-city --json",
        "",
    )
    .json();
    let changes = odds["chart_changes"].as_array().unwrap();
    let eleven = changes
        .iter()
        .find(|change| change["section"] == "hard" && change["hand"] == "11")
        .unwrap();
    assert!(
        (odds["difference"].as_f64().unwrap() + 0.002).abs() < 0.0002,
        "{odds}"
    );
    assert_eq!(
        [&eleven["dealer"], &eleven["from"], &eleven["to"]],
        ["A", "hit", "double"]
    );
}

#[test]
fn a_simulation_reports_the_seed_that_repeats_it() {
    let first = run(
        "simulate --rounds 70_000 --strategy chart --spread -1:1,2:4 --json",
        "",
    )
    .json();
    let again = run(
        &format!(
            "simulate --rounds 70k --strategy chart --spread -1:1,2:4 --json --threads 1 --seed {}",
            first["seed"]
        ),
        "",
    )
    .json();
    assert_eq!(first, again);
    assert_eq!(first["rounds"], 70_000);
}

#[test]
fn help_has_examples_and_every_shell_has_completions() {
    assert!(run("--help", "").ok().contains("Examples:"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(
            run(&format!("completions {shell}"), "")
                .ok()
                .contains("simulate")
        );
    }
}

#[test]
fn advice_without_the_dealer_s_card_names_the_flag() {
    for hand in ["21", "'10 6'"] {
        run(&format!("advise {hand}"), "").assert_refused(2, "with --vs");
    }
    let too_many = run("advise 16 --vs 5,6", "").err;
    assert!(
        too_many.ends_with("shows one card in this game\n"),
        "{too_many}"
    );
}
