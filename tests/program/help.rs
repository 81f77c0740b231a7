//! The help, and the way to it.

use unicode_width::UnicodeWidthStr;

use crate::sandbox::run;

/// Every command that the help lists.
fn commands() -> Vec<String> {
    let help = run("--help", "").ok();
    let (_, after_heading) = help.split_once("Commands:\n").unwrap();
    let (list, _) = after_heading.split_once("\n\n").unwrap();
    let mut commands = Vec::new();
    for line in list.lines() {
        let is_wrapped_text = line.starts_with("   ");
        if !is_wrapped_text {
            commands.push(line.split_whitespace().next().unwrap().to_owned());
        }
    }
    assert!(commands.len() > 10, "{help}");
    commands
}

fn line_after(label: &str, help: &str) -> String {
    let line = help.lines().find_map(|line| line.strip_prefix(label));
    line.unwrap().to_owned()
}

#[test]
fn korean_help_fits_80_columns() {
    let mut requests = vec!["--lang ko --help".to_owned()];
    for command in commands() {
        requests.push(format!("--lang ko help {command}"));
    }
    for request in requests {
        for line in run(&request, "").ok().lines() {
            assert!(line.width() <= 80, "{request}: {line}");
        }
    }
}

#[test]
fn a_korean_usage_line_shows_all_that_the_english_one_does() {
    for command in commands() {
        if command == "help" {
            continue;
        }
        let english = run(&format!("{command} --help"), "").ok();
        let korean = run(&format!("{command} --help --lang ko"), "").ok();
        assert_eq!(
            line_after("사용법: ", &korean).replace(" [옵션]", ""),
            line_after("Usage: ", &english).replace(" [OPTIONS]", ""),
        );
    }
    let advise = run("advise --help --lang ko", "").ok();
    assert_eq!(
        line_after("사용법: ", &advise),
        "blackjack advise [옵션] <HAND>..."
    );
}

#[test]
fn the_help_command_speaks_the_language_that_is_asked_for() {
    for (line, same_as) in [
        ("--lang ko help", "--lang ko --help"),
        ("help --lang=ko", "--lang ko --help"),
        ("--lang ko help chart", "chart --help --lang ko"),
        ("help chart --lang ko", "chart --help --lang ko"),
        ("--color always help chart", "chart --help --color always"),
    ] {
        assert_eq!(run(line, "").ok(), run(same_as, "").ok(), "{line}");
    }
}

#[test]
fn help_and_completions_take_the_global_flags_on_either_side() {
    let flags = "--lang en --json --ascii --color=never --rule vegas --set decks=2";
    for command in ["help", "help chart", "completions bash"] {
        let plain = run(command, "").ok();
        assert_eq!(run(&format!("{flags} {command}"), "").ok(), plain);
        assert_eq!(run(&format!("{command} {flags}"), "").ok(), plain);
        run(&format!("--lang xx {command}"), "").assert_refused(2, "en and ko");
        run(&format!("--coach {command}"), "").assert_refused(2, "--coach");
    }
    assert_eq!(
        run("--lang ko completions bash", "").ok(),
        run("completions bash", "").ok()
    );
}

#[test]
fn a_misspelt_command_gets_a_suggestion_after_flags_too() {
    for (line, words) in [
        ("chrt", "a similar subcommand exists: 'chart'"),
        ("--rule vegas chrt", "a similar subcommand exists: 'chart'"),
        (
            "--format=csv --ascii chrt",
            "a similar subcommand exists: 'chart'",
        ),
        ("--vs 10 advse 16", "'advise'"),
        ("--lang ko chrt", "비슷한 이름: chart"),
    ] {
        run(line, "").assert_refused(2, words);
    }
}

#[test]
fn a_bad_flag_is_not_taken_for_a_misspelt_command() {
    run("--rul vegas chart", "").assert_refused(2, "a similar argument exists: '--rule'");
    run("--player --seed 5", "").assert_refused(2, "a value is required for '--player");
}
