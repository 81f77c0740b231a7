//! The game line by line, through pipes.

use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::random::{Dice, scale};
use crate::sandbox::{Sandbox, assert_in_order, finish, run};
use crate::saved::wait_for;

#[test]
fn a_round_is_told_from_the_title_to_the_summary() {
    let out = run("--cards 'AS 6D 6H KC 4S 9H'", "25\nh\nn\n").ok();
    let parts = [
        "Blackjack: classic",
        "blackjack pays 3:2",
        "shuffles",
        "Your bet (1-500)?",
        "6♦ ?? (6)",
        "A♠ 6♥ (soft 17), bet 25",
        "[h] hit [s] stand [d] double >",
        "gets 4♠",
        "turns over K♣",
        "draws 9♥",
        "6♦ K♣ 9♥ (bust 25)",
        "A♠ 6♥ 4♠ (soft 21)",
        "Player wins 25: the dealer busts with 25.",
        "1,025 chips",
        "Play again?",
        "Summary",
        "1 round, 1 won",
    ];
    assert_in_order(&out, &parts);
    assert!(!out.split("turns over").next().unwrap().contains("K♣") && !out.contains('\x1b'));
}

#[test]
fn korean_words_and_a_korean_layout_both_play() {
    let out = run(
        "--lang ko --rule simple --player 민수 --cards '10 9 2 9 8 10 10 7 10'",
        "ㅗ\r\n ㄴ \r\n네\nｓ\n아니요\n",
    )
    .ok();
    assert_in_order(
        &out,
        &[
            "20 대 18로 민수 승리",
            "2판째",
            "17 대 20으로 민수 패배",
            "1승 1패 0무",
        ],
    );
}

#[test]
fn bad_input_gets_one_line_and_changes_nothing() {
    let line = "--seed 1 --cards '10 9 6 8 5' --set max_bet=5000";
    let bad_bets = [
        "junk",
        "0",
        "-5",
        "1e99",
        "1001",
        "2.5",
        "?",
        &"9".repeat(1 << 20),
    ]
    .join("\n");
    let input = [
        bad_bets.as_bytes(),
        b"\n\xff\xfe\n10\np\nr\n\n\x1b[2J\nh\nmaybe\nn\n",
    ]
    .concat();
    let (out, clean) = (run(line, input).ok(), run(line, "10\nh\nn\n").ok());
    let is_complaint = |line: &&str| {
        ["won't do", "You can't", "That line"]
            .iter()
            .any(|words| line.contains(words))
    };
    let mut rest: Vec<_> = out.lines().filter(|line| !is_complaint(line)).collect();
    rest.dedup();
    assert_eq!(out.lines().filter(is_complaint).count(), 14, "{out}");
    assert_eq!(rest, clean.lines().collect::<Vec<_>>());
    assert!(out.len() < 5_000 && !out.contains('\x1b'));
}

#[test]
fn quitting_declines_offers_stands_hands_and_settles() {
    for input in ["q\n", ""] {
        let out = run(
            "--player Ann --player Bo --bet 10 --cards '10 5 A 10 6 7'",
            input,
        )
        .ok();
        assert_in_order(
            &out,
            &[
                "Ann declines",
                "Bo declines",
                "Ann stands",
                "Bo stands",
                "Ann wins 10",
                "Bo loses 10",
                "Summary",
            ],
        );
        assert!(!out.contains("Play again?"));
    }
}

#[test]
fn enter_repeats_the_bet_and_a_broke_player_is_offered_fresh_chips() {
    let out = run("--cards '10 10 8 9 10 10 8 9'", "500\ns\n\n\ns\n\ny\nq\n").ok();
    assert_in_order(
        &out,
        &[
            "loses 500",
            "[500]",
            "loses 500",
            "out of chips. Take a fresh 1,000?",
            "you have 1,000 chips",
            "(-1,000)",
        ],
    );
}

#[test]
fn a_player_who_declines_fresh_chips_leaves_and_the_rest_play_on() {
    let out = run(
        "--player Ann --player Bo --set max_bet=1000 --cards '10 10 10 8 K 9 A 9 K 9'",
        "1000\n1\ns\ns\n\nn\n2\n",
    )
    .ok();
    assert_in_order(
        &out,
        &[
            "Ann, you are out of chips",
            "Bo, you have 1,001",
            "Bo wins 3",
            "Ann: 1 round,",
            "Bo: 2 rounds",
        ],
    );
}

#[test]
fn a_refusal_names_the_flag_that_was_typed_and_no_chips_that_nobody_has() {
    for flag in ["--count", "--running", "--system zen"] {
        let name = flag.split(' ').next().unwrap();
        run(&format!("--set decks=infinite {flag}"), "")
            .assert_refused(2, &format!("{name}: an infinite deck"));
    }
    let replay = "replay --cards '7H 8H 9H 10C' --set side_bets=21+3 --side-bet 21+3=5 --chips 3";
    run(replay, "").assert_refused(2, "the side bets alone need 5");
}

#[test]
fn even_money_is_called_that_only_when_it_is() {
    assert!(
        run("--bet 10 --cards 'A A K 9'", "")
            .ok()
            .contains("even money, a sure 10")
    );
    assert!(
        run("--bet 10 --cards 'A A K 9' --set blackjack_pays=6:5", "")
            .ok()
            .contains("insurance for 5")
    );
}

/// Runs a command whose reader stops after the first line, and returns that line.
fn first_line_only(command: &str, input: &str) -> String {
    let sandbox = Sandbox::new();
    let mut child = sandbox.spawn(command);
    let mut first_line = String::new();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut first_line)
        .unwrap();
    let run = finish(child, input.as_bytes());
    assert_eq!(run.status, Some(0), "{command}");
    assert_eq!(run.err, "", "{command}");
    first_line
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let input = "y\n".repeat(200_000);
    for (command, start) in [
        (
            "--rule showdown --json",
            r#"{"type":"event","event":"welcome""#,
        ),
        ("train", "Training: classic"),
        ("chart", "classic: "),
        ("completions bash", "_blackjack()"),
    ] {
        let first_line = first_line_only(command, &input);
        assert!(first_line.starts_with(start), "{command}: {first_line}");
    }
}

#[test]
fn a_game_whose_reader_has_gone_stops_with_its_answers_unread() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.spawn("--rule showdown");
    // The game is now waiting, so it can't get any further before its reader goes.
    wait_for(&mut child, "Play again?");
    drop(child.stdout.take());
    finish(child, "y\n".repeat(2_000).as_bytes()).ok();
    // The first answer deals a second round, whose question finds the pipe closed.
    assert_eq!(sandbox.run("stats --json", "").json()["rounds"], 2);
}

/// Of the `lines` that a JSON game was given, those that its `output` doesn't refuse.
fn accepted<'a>(lines: &[&'a str], output: &str) -> Vec<&'a str> {
    let mut lines = lines.iter();
    let mut accepted = Vec::new();
    for object in output.lines() {
        let object: Value = serde_json::from_str(object).unwrap();
        if object["type"] == "question" {
            accepted.extend(lines.next());
        } else if object["type"] == "error" {
            accepted.pop();
        }
    }
    accepted
}

#[test]
fn junk_among_the_moves_changes_nothing_in_a_game() {
    let tables = [
        "--rule vegas --player A --player B",
        "--rule race --lang ko",
        "--set surrender=early --coach",
        "--rule european",
    ];
    let mut dice = Dice::new(1);
    for (seed, flags) in tables.iter().enumerate() {
        let mut input = String::new();
        for _ in 0..1_000 * scale() {
            let answer = dice.pick(&["h", "s", "d", "p", "r", "i", "decline", "y", "5"]);
            input += &format!("{}\n{answer}\n", dice.junk());
        }
        let table = format!("--seed {seed} {flags}");
        let lines: Vec<&str> = input.split_terminator('\n').collect();
        let accepted = accepted(&lines, &run(&format!("{table} --json"), &input).ok());
        assert!(
            (100..lines.len() / 2).contains(&accepted.len()),
            "{}",
            accepted.len()
        );

        let with_junk = run(&table, &input).ok();
        let clean = run(&table, accepted.join("\n") + "\n").ok();
        assert!(!with_junk.contains(['\x1b', '\0', '\u{202e}']));
        let summary = |out: &str| out.rsplit("\n\n").next().unwrap().to_owned();
        assert_eq!(summary(&with_junk), summary(&clean), "{table}");
    }
}

#[test]
fn a_move_that_is_not_allowed_is_refused_with_its_reason() {
    let table = "--chips 10 --bet 10 --cards '5 9 6 8'";
    let english =
        "You can't double now (doubling needs 10 more chips); the choices are hit, stand.";
    assert_in_order(&run(table, "d\n").ok(), &[english]);
    let korean = "지금은 더블할 수 없습니다. 더블하려면 10칩이 더 필요합니다.";
    assert_in_order(&run(&format!("{table} --lang ko"), "d\n").ok(), &[korean]);
    run(&format!("replay {table} --actions d"), "")
        .assert_refused(2, "doubling needs 10 more chips");
}

#[test]
fn a_korean_result_gives_the_reason_and_then_the_outcome() {
    let rounds = [
        [
            "--cards '10 10 10 7' --actions stand",
            "20 대 17로 플레이어 승리(+10칩)\n",
        ],
        [
            "--cards '8 10 8 10 10 10' --actions 'split stand stand'",
            "핸드 2: 18 대 20으로 플레이어 패배(-10칩)\n",
        ],
        [
            "--cards '10 10 6 7 10' --actions hit",
            "26점으로 버스트해 플레이어 패배(-10칩)\n",
        ],
        [
            "--rule pontoon --cards 'A 9 K 9'",
            "폰툰이라 베팅의 2배를 땁니다. 플레이어 승리(+20칩)\n",
        ],
    ];
    for [flags, line] in rounds {
        let out = run(&format!("replay --lang ko {flags}"), "").ok();
        assert_in_order(&out, &[line]);
    }
}

#[test]
fn a_side_bet_is_typed_in_english_and_told_in_korean() {
    let table = "replay --lang ko --set side_bets=buster --cards '10 10 10 7' --actions stand";
    let out = run(&format!("{table} --side-bet buster=5"), "").ok();
    assert_in_order(&out, &["버스터에서 5칩을 잃었습니다."]);
    run(&format!("{table} --side-bet 21+3=5"), "").assert_refused(2, "버스터(buster)");
}
