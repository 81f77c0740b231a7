//! The game line by line, through pipes.

use std::io::{BufRead, BufReader};

use crate::random::{Dice, scale};
use crate::sandbox::{Sandbox, assert_in_order, finish, run};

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
            "민수 승리: 20 대 딜러 18.",
            "2번째 판",
            "민수 패배: 17 대 딜러 20.",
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

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let sandbox = Sandbox::new();
    for line in [
        "--rule showdown --no-save",
        "--rule showdown --json",
        "train",
        "chart",
        "completions bash",
    ] {
        let mut child = sandbox.spawn(line);
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut String::new())
            .unwrap();
        assert_eq!(finish(child, "y\n".repeat(200_000).as_bytes()).ok(), "");
    }
}

#[test]
fn junk_among_the_moves_never_upsets_a_game() {
    let mut dice = Dice::new(1);
    for (seed, flags) in [
        "--rule vegas --player A --player B",
        "--rule race --lang ko",
        "--set surrender=early --json",
        "--rule european --json",
    ]
    .iter()
    .enumerate()
    {
        let line = |_| {
            if dice.below(2) == 0 {
                dice.junk()
            } else {
                dice.pick(&["h", "s", "d", "p", "r", "i", "decline", "y", "5"])
                    .to_owned()
            }
        };
        let out = run(
            &format!("--seed {seed} {flags}"),
            itertools::join((0..2_000 * scale()).map(line), "\n"),
        )
        .ok();
        assert!(out.lines().count() > 2_000 && !out.contains(['\x1b', '\0', '\u{202e}']));
        assert!(
            !flags.contains("json")
                || out
                    .lines()
                    .all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok())
        );
    }
}
