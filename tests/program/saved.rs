//! Saved players.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Child;

use crate::random::{Dice, scale};
use crate::sandbox::{Sandbox, finish, project_file};

/// Stands through about `rounds` rounds, whatever is dealt.
fn standing(rounds: usize) -> String {
    "decline\ns\nyes\n".repeat(rounds)
}

/// Reads the child's output up to a line with `words`, and keeps the pipe open.
pub fn wait_for(child: &mut Child, words: &str) {
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(words)));
}

/// A sandbox in which 민수 is saved as the version 1 fixture, with that file's path and text.
pub fn with_fixture() -> (Sandbox, std::path::PathBuf, String) {
    let sandbox = Sandbox::new();
    let text = fs::read_to_string(project_file("tests/data/player-v1.json")).unwrap();
    let file = sandbox.save_minsu(&text);
    (sandbox, file, text)
}

#[test]
fn chips_record_and_mistakes_carry_over() {
    let sandbox = Sandbox::new();
    let out = sandbox.run("--bet 5 --rule vegas", standing(40)).ok();
    let first = sandbox.run("stats --json", "").json();
    let chips =
        blackjack::Chips::from_hundredths((first["chips"].as_f64().unwrap() * 100.0) as i64);
    assert!(
        out.contains(&format!("Player: {} rounds", first["rounds"]))
            && out.contains(&format!("Chips: {chips} (")),
        "{first}"
    );
    assert!(first["rules"]["vegas"]["accuracy"].as_f64().unwrap() < 1.0);

    assert!(
        sandbox
            .run("--lang ko", "")
            .ok()
            .contains(&format!("{chips}칩이"))
    );
    sandbox.run("--rule showdown", "n\n").ok();
    let second = sandbox.run("stats --json", "").json();
    assert!(second["chips"] == first["chips"] && second["rules"]["showdown"]["rounds"] == 1);
}

#[test]
fn practice_games_neither_read_nor_write() {
    let (sandbox, file, _) = with_fixture();
    fs::write(&file, "damaged").unwrap();
    for flag in ["--no-save", "--seed 1", "--cards A", "--json"] {
        sandbox
            .run(
                &format!("--player 민수 --player New --bet 5 {flag}"),
                standing(2),
            )
            .ok();
    }
    assert_eq!(sandbox.path("home").read_dir().unwrap().count(), 1);
}

#[test]
fn a_version_1_file_opens_whole() {
    let (sandbox, ..) = with_fixture();
    insta::assert_snapshot!(sandbox.run("stats --player 민수", "").ok());
}

#[test]
fn training_goes_back_to_the_player_s_own_mistakes() {
    let (sandbox, ..) = with_fixture();
    let spots =
        sandbox.run("stats --player 민수 --json", "").json()["rules"]["classic"]["weak_spots"]
            .clone();
    let worst = &spots[0]["situation"];
    let hand = format!(
        "({} {})",
        worst["shape"].as_str().unwrap(),
        worst["hand"].as_str().unwrap()
    );
    let times = |flags: &str| {
        sandbox
            .run(&format!("train --player 민수 {flags}"), "?\n".repeat(400))
            .ok()
            .lines()
            .filter(|line| line.contains("You") && line.contains(&hand))
            .count()
    };
    let (own, anyones) = (times(""), times("--no-save"));
    assert!(own > anyones + 10, "{hand}: {own} against {anyones}");
}

#[test]
fn a_damaged_or_newer_file_is_left_alone() {
    let (sandbox, file, text) = with_fixture();
    let newer = text.replace("\"version\": 1", "\"version\": 4");
    let extended = text.replacen('{', "{\"more\": 1,", 1);
    for (content, words) in [
        ("", "is damaged"),
        (&text[..99], "is damaged"),
        (&extended, "is damaged"),
        (&newer, "newer blackjack"),
    ] {
        fs::write(&file, content).unwrap();
        for line in [
            "--bet 5 --player 민수",
            "train --player 민수",
            "stats --player 민수",
        ] {
            let run = sandbox.run(line, standing(2));
            run.assert_refused(1, words);
            assert!(run.err.contains("--no-save") && fs::read_to_string(&file).unwrap() == content);
        }
    }
}

#[test]
fn a_mangled_file_plays_on_or_is_left_alone() {
    let ((sandbox, file, text), mut dice) = (with_fixture(), Dice::new(0));
    let numbers: Vec<_> = text
        .match_indices(|letter: char| letter.is_ascii_digit())
        .map(|(at, _)| at)
        .collect();
    for _ in 0..25 * scale() {
        let extreme = dice.pick(&[
            "0",
            "-1",
            "4294967295",
            "9223372036854775807",
            "-9223372036854775808",
            "1e308",
        ]);
        let (head, tail) = text.split_at(dice.pick(&numbers));
        let is_number = |letter: char| letter.is_ascii_digit() || letter == '.' || letter == '-';
        for content in [
            dice.mangled(&text),
            format!(
                "{}{extreme}{}",
                head.trim_end_matches(is_number),
                tail.trim_start_matches(is_number)
            ),
        ] {
            fs::write(&file, &content).unwrap();
            let statuses = [
                "stats --player 민수",
                "--bet 5 --player 민수",
                "stats --player 민수 --json",
            ]
            .map(|line| sandbox.run(line, standing(1)).status);
            assert!(
                statuses == [Some(0); 3]
                    || (statuses == [Some(1); 3] && fs::read_to_string(&file).unwrap() == content),
                "{content}"
            );
        }
    }
}

#[test]
fn a_second_game_is_told_that_the_player_is_busy() {
    let sandbox = Sandbox::new();
    let mut first = sandbox.spawn("--player Ann");
    wait_for(&mut first, "Your bet");
    sandbox
        .run("--player Bo --player Ann", "")
        .assert_refused(1, "Ann is at another table");
    sandbox.run("--player Bo", "").ok();
    finish(first, b"").ok();
    sandbox.run("--player Ann", "").ok();
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_the_game_goes_on() {
    let no_folder = Sandbox::new();
    fs::write(no_folder.path("home"), "a file in the way").unwrap();
    let (no_room, file, text) = with_fixture();
    fs::create_dir(file.with_extension("lock")).unwrap();
    for sandbox in [&no_folder, &no_room] {
        let run = sandbox.run("--rule showdown --player 민수", "y\ny\nn\n");
        assert!(
            run.status == Some(0)
                && run.out.contains("3 rounds")
                && run.err.matches("isn't being saved").count() == 1,
            "{run:?}"
        );
    }
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn any_name_is_saved_inside_the_folder() {
    let (sandbox, names) = (
        Sandbox::new(),
        ["민수", "../x", "CON", "con", "a/b\\c", "=1+1", "."],
    );
    sandbox
        .run(
            &format!(
                "--rule showdown {}",
                names.map(|name| format!("--player {name} ")).concat()
            ),
            "n\n",
        )
        .ok();
    assert_eq!(
        (
            sandbox.saved_files().len(),
            sandbox.path("").read_dir().unwrap().count()
        ),
        (7, 1)
    );
    for name in names
        .into_iter()
        .chain(["\u{1106}\u{1175}\u{11ab}\u{1109}\u{116e}"])
    {
        assert_eq!(
            sandbox
                .run(&format!("stats --json --player {name}"), "")
                .json()["rounds"],
            1,
            "{name}"
        );
    }
}
