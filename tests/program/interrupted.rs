//! Saves that are cut short, by a kill or by a write that fails.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use serde_json::Value;

use crate::cases::matches;
use crate::random::{Dice, scale};
use crate::sandbox::{PLAYER_FILE, Sandbox};
use crate::saved::{wait_for, with_fixture};

/// A game that needs no move. The version 1 player has no record under its name.
const GAME: &str = "--player 민수 --rule showdown --set name=newcomer";
const GAME_NAME: &str = "newcomer";

/// The files in `folder` that aren't a player or a player's lock.
fn other_files(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if !name.ends_with(".json") && !name.ends_with(".lock") {
            names.push(name);
        }
    }
    names.sort();
    names
}

/// Asserts that `file` is in the latest version, and holds all of the version 1 `text`.
#[track_caller]
fn assert_migrated(file: &Path, text: &str) {
    let mut before: Value = serde_json::from_str(text).unwrap();
    before["version"] = 3.into();
    let mut after: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    let rules = after["rules"].as_array_mut().unwrap();
    rules.retain(|rule| !rule["name"].as_str().unwrap().starts_with(GAME_NAME));
    assert!(matches(&before, &after, 1e-12), "{before}\n{after}");
}

#[test]
fn a_kill_leaves_the_last_finished_round_whole() {
    let sandbox = Sandbox::new();
    for game in 1..=5 {
        let mut child = sandbox.spawn("--rule showdown");
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all("y\n".repeat(2_000).as_bytes())
            .unwrap();
        wait_for(&mut child, "Round 11 ");
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(
            sandbox.run("stats --json", "").json()["rounds"]
                .as_u64()
                .unwrap()
                >= 10 * game
        );
    }
}

#[test]
fn a_kill_around_the_migration_leaves_one_version_or_the_other_whole() {
    let mut dice = Dice::new(0);
    for _ in 0..10 * scale() {
        let (sandbox, file, text) = with_fixture();
        let mut child = sandbox.spawn(GAME);
        // The first save, which is the migration, comes at the end of this round.
        wait_for(&mut child, "Round 1 ");
        std::thread::sleep(Duration::from_micros(dice.below(2_000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();

        if fs::read_to_string(&file).unwrap() != text {
            assert_migrated(&file, &text);
        }
        sandbox.run(GAME, "n\n").ok();
        assert_migrated(&file, &text);
        assert_eq!(other_files(&sandbox.path("home")), [""; 0]);
    }
}

#[test]
fn the_next_game_clears_its_player_s_drafts_and_nothing_else() {
    let (sandbox, ..) = with_fixture();
    let drafts = [
        format!(".{PLAYER_FILE}.Ab3dE9"),
        format!(".{PLAYER_FILE}.000000"),
    ];
    let others = [
        ".ann-0123456789abcdef.json.Ab3dE9".to_owned(),
        format!(".{PLAYER_FILE}.backup"),
        format!(".{PLAYER_FILE}.swp"),
        format!("{PLAYER_FILE}.Ab3dE9"),
    ];
    for name in drafts.iter().chain(&others) {
        fs::write(sandbox.path("home").join(name), "{").unwrap();
    }
    sandbox.run(GAME, "n\n").ok();
    assert_eq!(other_files(&sandbox.path("home")), others);
}

#[test]
fn a_draft_is_left_to_the_game_that_may_be_writing_it() {
    let (sandbox, ..) = with_fixture();
    let mut first = sandbox.spawn("--player 민수");
    wait_for(&mut first, "Your bet");
    let draft = sandbox.path(&format!("home/.{PLAYER_FILE}.Ab3dE9"));
    fs::write(&draft, "{").unwrap();

    sandbox.run(GAME, "").assert_refused(1, "another table");
    sandbox.run("stats --player 민수", "").ok();

    assert!(draft.exists());
    crate::sandbox::finish(first, b"").ok();
}

/// Under a limit on the size of files, a write stops part-way. The system then kills the program,
/// unless that signal is ignored, in which case the write fails as on a full disk.
#[cfg(unix)]
mod with_a_size_limit {
    use super::*;

    const LIMIT: &str = "ulimit -c 0; ulimit -f 1";

    #[test]
    fn a_kill_in_the_middle_of_the_migration_leaves_version_1_as_it_was() {
        let (sandbox, file, text) = with_fixture();
        let run = sandbox.run_in_bash(&format!("{LIMIT}; exec \"$0\" {GAME}"), "n\n");
        assert_eq!(run.status, None, "a signal should end it: {run:?}");
        assert_eq!(fs::read_to_string(&file).unwrap(), text);

        sandbox.run(GAME, "n\n").ok();
        assert_migrated(&file, &text);
        assert_eq!(other_files(&sandbox.path("home")), [""; 0]);
    }

    #[test]
    fn a_write_that_fails_part_way_gives_one_warning_and_keeps_the_last_save() {
        let (sandbox, file, text) = with_fixture();
        let script = format!("trap '' XFSZ; {LIMIT}; exec \"$0\" {GAME}");
        let run = sandbox.run_in_bash(&script, "y\ny\nn\n");

        assert_eq!(run.status, Some(0));
        assert!(run.out.contains("3 rounds"), "{run:?}");
        assert_eq!(run.err.matches("isn't being saved").count(), 1, "{run:?}");
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
        assert_eq!(other_files(&sandbox.path("home")), [""; 0]);
    }
}

#[test]
#[cfg(unix)]
fn the_drafts_of_a_linked_file_are_cleared_where_it_really_is() {
    let (sandbox, link, _) = with_fixture();
    fs::rename(&link, sandbox.path("real.json")).unwrap();
    std::os::unix::fs::symlink(sandbox.path("real.json"), &link).unwrap();
    let draft = sandbox.path(".real.json.Ab3dE9");
    fs::write(&draft, "{").unwrap();
    sandbox.run(GAME, "n\n").ok();
    assert!(!draft.exists());
}
