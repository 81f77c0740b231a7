//! What the scripts for zsh and fish offer. They are read, since those shells may not be installed.

use crate::sandbox::run;

/// Each flag that takes a name or a file, with a name that it offers.
const NAMES_OR_FILES: [(&str, &str); 3] = [
    ("rule", "classic"),
    ("against", "classic"),
    ("strategy", "chart"),
];

/// What `script` says after each `start`, up to the next `end`.
fn entries<'a>(script: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let after_each_start = script.split(start).skip(1);
    let entries: Vec<_> = after_each_start
        .map(|rest| rest.split(end).next().unwrap())
        .collect();
    assert!(!entries.is_empty(), "there is no {start}");
    entries
}

#[test]
fn zsh_offers_both_names_and_files() {
    let script = run("completions zsh", "").ok();
    for (flag, name) in NAMES_OR_FILES {
        for entry in entries(&script, &format!("'--{flag}=["), "\n") {
            let (_, names) = entry.split_once(":{_files; compadd -- ").expect(entry);
            assert!(names.contains(name), "{entry}");
        }
    }
    assert!(script.contains("The rule to show in full:{_files; compadd -- classic "));
    assert!(script.contains(":FILE:_files'"));
    assert!(script.contains(":(en ko)'"));
}

#[test]
fn fish_offers_both_names_and_files() {
    let script = run("completions fish", "").ok();
    for (flag, name) in NAMES_OR_FILES {
        for entry in entries(&script, &format!(" -l {flag} "), "\ncomplete") {
            let (_, names) = entry.split_once("-r -F -a ").expect(entry);
            assert!(names.contains(name), "{entry}");
        }
    }
    assert!(script.contains("__fish_seen_subcommand_from rules' -a \"classic "));
    assert!(script.contains("__fish_prev_arg_in --rule' -l rule -r -F -a \"classic "));
    for entry in entries(&script, " -l lang ", "\ncomplete") {
        assert!(entry.contains(" -r -f -a "), "{entry}");
    }
}
