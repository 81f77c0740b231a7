//! The order of the app's own folders, and the place of its sentences, checked against the source.

use crate::layers::{Source, extended_by, sources, types};

/// Each may use only those before it.
const FOLDERS: [&str; 9] = [
    "text", "system", "rulebook", "reports", "session", "records", "teach", "frontend", "cli",
];

/// The ways to write something in both languages.
const SIGNS_OF_A_SENTENCE: [&str; 4] = ["say!(", "text!(", "Phrase(", ".pick(["];

/// The files that are inside one of the app's folders.
fn app_sources() -> Vec<Source> {
    let mut all = sources();
    all.retain(|(path, _)| path[0] == "app" && path[1] != "mod");
    all
}

fn height(folder: &str) -> Option<usize> {
    FOLDERS.iter().position(|known| *known == folder)
}

/// The lines that use a later folder, or that hide which one they use.
fn upward_lines((path, code): &Source) -> Vec<&str> {
    let own =
        height(&path[1]).unwrap_or_else(|| panic!("{} has no place among the folders", path[1]));
    let depth_in_folder = path[1..].iter().filter(|part| *part != "mod").count();
    let out_of_the_folder = "super::".repeat(depth_in_folder);

    let mut lines = Vec::new();
    for line in code.lines() {
        let mut goes_up = line.contains(&out_of_the_folder);
        for rest in line.split("crate::app::").skip(1) {
            let folder = rest
                .split(|letter: char| !letter.is_alphanumeric())
                .next()
                .unwrap();
            goes_up |= height(folder).is_none_or(|used| used > own);
        }
        if goes_up {
            lines.push(line);
        }
    }
    lines
}

/// The types that a file gives methods to, though its folder has no type of that name.
fn adopted_types<'a>((path, code): &'a Source, all: &[Source]) -> Vec<&'a str> {
    let mut own_types = Vec::new();
    for (other_path, other_code) in all {
        if other_path[1] == path[1] {
            own_types.extend(types(other_code));
        }
    }
    let extended = code.lines().filter_map(extended_by);
    extended.filter(|name| !own_types.contains(name)).collect()
}

/// The lines that write a sentence, unless the file is one for words.
fn stray_sentences((path, code): &Source) -> Vec<&str> {
    if path.iter().any(|part| part == "words") {
        return Vec::new();
    }
    let has_a_sentence = |line: &&str| SIGNS_OF_A_SENTENCE.iter().any(|sign| line.contains(sign));
    code.lines().filter(has_a_sentence).collect()
}

fn source(path: &str, code: &str) -> Source {
    (
        path.split('/').map(str::to_owned).collect(),
        code.to_owned(),
    )
}

#[test]
fn a_folder_uses_only_those_before_it_and_gives_methods_only_to_its_own_types() {
    let all = app_sources();
    for folder in FOLDERS {
        assert!(
            all.iter().any(|(path, _)| path[1] == folder),
            "{folder} is gone"
        );
    }
    for file in &all {
        let faults = [upward_lines(file), adopted_types(file, &all)].concat();
        assert_eq!(faults, [""; 0], "in {}", file.0.join("/"));
    }
}

#[test]
fn the_sentences_of_the_app_and_the_settings_are_in_files_of_words() {
    for file in sources() {
        if ["app", "settings"].contains(&file.0[0].as_str()) {
            assert_eq!(stray_sentences(&file), [""; 0], "in {}", file.0.join("/"));
        }
    }
}

#[test]
fn the_checks_catch_each_kind_of_fault() {
    for line in [
        "use crate::app::teach::Coach;",
        "use crate::app::{teach, text};",
        "use super::super::teach;",
    ] {
        assert_eq!(upward_lines(&source("app/session/scene", line)), [line]);
    }
    let downward = "use crate::app::text::Line; use super::Seat; use crate::game::Game;";
    assert_eq!(
        upward_lines(&source("app/session/scene", downward)),
        [""; 0]
    );

    let all = [
        source("app/text/locale", "pub struct Locale;"),
        source("app/teach/hint", "impl Locale {"),
    ];
    assert_eq!(adopted_types(&all[1], &all), ["Locale"]);

    let sentence = r#"say!(locale, "Hit", "히트")"#;
    assert_eq!(
        stray_sentences(&source("app/teach/hint", sentence)),
        [sentence]
    );
    assert_eq!(
        stray_sentences(&source("app/teach/words", sentence)),
        [""; 0]
    );
}
