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
    let mut requests = vec!["--help --lang ko".to_owned()];
    for command in commands() {
        if command != "help" {
            requests.push(format!("{command} --help --lang ko"));
        }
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
