//! `--output`, for `rules` and `chart`.

use std::fs;

use crate::sandbox::Sandbox;

fn text_of(sandbox: &Sandbox, file: &str) -> String {
    fs::read_to_string(sandbox.path(file)).unwrap()
}

#[test]
fn a_file_holds_what_would_have_been_printed_in_the_format_of_its_name() {
    let sandbox = Sandbox::new();
    for (command, file, same_as) in [
        ("rules vegas --lang ko", "우리집.toml", ""),
        ("rules --json", "all.json", ""),
        ("rules vegas", "vegas.json", "--json"),
        ("chart", "chart.txt", ""),
        ("chart", "chart.CSV", "--format csv"),
        ("chart", "chart.html", "--format html"),
        ("chart", "chart.json", "--json"),
        ("chart --format compact", "compact.csv", ""),
        ("chart --color always", "coloured", ""),
    ] {
        let quiet = sandbox.run(&format!("{command} --output {file}"), "").ok();
        let printed = sandbox.run(&format!("{command} {same_as}"), "").ok();
        assert_eq!(quiet, "");
        assert_eq!(text_of(&sandbox, file), printed, "{file}");
    }
    assert!(sandbox.run("rules --output -", "").ok().contains("vegas"));
}

#[test]
fn a_name_that_promises_a_format_that_we_lack_gets_a_warning() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("chart --output chart.xlsx", "");
    assert_eq!(run.status, Some(0));
    assert!(
        run.err.contains("chart.xlsx: this gets plain text"),
        "{run:?}"
    );
    assert_eq!(
        text_of(&sandbox, "chart.xlsx"),
        sandbox.run("chart", "").ok()
    );
}

#[test]
#[cfg(unix)]
fn a_device_is_written_to_without_force() {
    let sandbox = Sandbox::new();
    let written = sandbox.run("rules vegas --output /dev/stdout", "").ok();
    assert_eq!(written, sandbox.run("rules vegas", "").ok());
}

#[test]
fn a_file_is_replaced_only_by_force_and_only_with_a_whole_result() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("mine.toml"), "decks = 3").unwrap();
    for (line, cause) in [
        ("rules vegas --output mine.toml", "--force"),
        ("chart --output mine.toml", "--force"),
        ("rules nonsense --output mine.toml --force", "nonsense"),
        ("rules vegas --force", "--output"),
        ("rules vegas --output . --force", "is a folder"),
    ] {
        sandbox.run(line, "").assert_refused(2, cause);
        assert_eq!(text_of(&sandbox, "mine.toml"), "decks = 3");
    }
    let nowhere = sandbox.run("rules vegas --output nowhere/mine.toml", "");
    nowhere.assert_refused(1, "can't write nowhere/mine.toml");

    let over_itself = "rules mine.toml --set burn=2 --output mine.toml --force";
    sandbox.run(over_itself, "").ok();
    let text = text_of(&sandbox, "mine.toml");
    assert!(text.contains("decks = 3") && text.contains("burn = 2"));
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_no_part_of_a_file() {
    let sandbox = Sandbox::new();
    let script = "trap '' XFSZ; ulimit -f 1; \"$0\" rules vegas --output mine.toml";
    let run = sandbox.run_in_bash(script, "");
    run.assert_refused(1, "can't write mine.toml");
    assert!(!sandbox.path("mine.toml").exists());
}
