//! The architecture, checked against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those before it, and only the last may do I/O.
const LAYERS: &[&str] = &[
    "language", "model", "rule", "game", "settings", "maths", "app",
];
const SIGNS_OF_IO: &[&str] = &[
    "std::io",
    "std::fs",
    "std::env",
    "std::process",
    "std::net",
    "std::time",
    "std::{",
    "print!",
    "println!",
    "dbg!",
    "rand::random",
    "rand::rng(",
    "clap",
    "crossterm",
    "indicatif",
];

/// A file's modules from the crate's root down, and its code without comments or tests.
pub type Source = (Vec<String>, String);

fn height(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|known| *known == layer)
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files(&entry.unwrap().path()))
            .collect(),
        Err(_) => path
            .extension()
            .filter(|extension| *extension == "rs")
            .map(|_| path.to_owned())
            .into_iter()
            .collect(),
    }
}

pub fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let text = fs::read_to_string(&file).unwrap();
        let lines = text
            .lines()
            .take_while(|line| *line != "mod tests {")
            .filter(|line| !line.trim_start().starts_with("//"));
        (
            path.iter()
                .map(|part| part.to_str().unwrap().to_owned())
                .collect::<Vec<_>>(),
            lines.collect::<Vec<_>>().join("\n"),
        )
    };
    files(&root)
        .into_iter()
        .map(read)
        .filter(|(path, _)| {
            !path
                .iter()
                .any(|part| ["lib", "main", "tests"].contains(&part.as_str()))
        })
        .collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

/// The built-in games and side bets are written as a maker's would be, against the crate's root.
fn is_like_a_maker_s(path: &[String]) -> bool {
    path.len() == 3 && path[0] == "rule"
}

/// The lines that reach up a layer, or do I/O below the top one.
fn faults((path, code): &Source) -> Vec<&str> {
    let own =
        height(&path[0]).unwrap_or_else(|| panic!("{} has no place among the layers", path[0]));
    let depth = path.iter().filter(|part| *part != "mod").count();
    let is_fault = |line: &&str| {
        let mut used = line.split("crate::").skip(1).map(|rest| {
            rest.split(|letter: char| !letter.is_alphanumeric())
                .next()
                .unwrap()
        });
        let climbs = used
            .any(|other| height(other).map_or(!is_like_a_maker_s(path), |other| other > own))
            || line.contains(&"super::".repeat(depth));
        climbs || (own + 1 < LAYERS.len() && SIGNS_OF_IO.iter().any(|sign| line.contains(sign)))
    };
    code.lines().filter(is_fault).collect()
}

pub fn types(code: &str) -> impl Iterator<Item = &str> {
    let named = |line| {
        words(line)
            .skip_while(|word| !matches!(*word, "struct" | "enum" | "trait"))
            .nth(1)
    };
    code.lines()
        .filter(|line| !line.starts_with(' '))
        .filter_map(named)
}

/// The types that a file gives methods to, though they belong to another layer.
fn strays<'a>((path, code): &'a Source, all: &[Source]) -> Vec<&'a str> {
    let is_ours = |name: &str| {
        all.iter()
            .any(|(other, code)| other[0] == path[0] && types(code).any(|own| own == name))
    };
    code.lines()
        .filter_map(extended_by)
        .filter(|name| !is_ours(name))
        .collect()
}

/// The name of the type that a line such as `impl<R> Round<R> {` gives methods to.
pub fn extended_by(line: &str) -> Option<&str> {
    if !line.starts_with("impl") || !line.ends_with('{') || line.contains(" for ") {
        return None;
    }
    let after_generics = match line.split_once("> ") {
        Some((_, rest)) if line.starts_with("impl<") => rest,
        _ => &line["impl".len()..],
    };
    words(after_generics).next()
}

/// The words in a file's `use` lines.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    let after_use = code
        .split("\nuse ")
        .skip(1)
        .chain(code.strip_prefix("use "));
    after_use.flat_map(|rest| words(rest.split(';').next().unwrap()))
}

/// For each file of the game's three folders, the others whose types it imports. A file that gives
/// methods to another's type counts as part of that one, or it could hide a circle.
fn needs(all: &[Source]) -> BTreeMap<String, BTreeSet<String>> {
    let is_core = |(path, _): &&Source| {
        ["model", "rule", "game"].contains(&path[0].as_str())
            && !is_like_a_maker_s(path)
            && path[1] != "mod"
    };
    let mut homes = BTreeMap::new();
    for (path, code) in all.iter().filter(is_core) {
        homes.extend(types(code).map(|name| (name, path.join("/"))));
    }
    let mut needs = BTreeMap::<_, BTreeSet<_>>::new();
    for (path, code) in all.iter().filter(is_core) {
        let extended = code.lines().find_map(extended_by).map(|name| &homes[name]);
        let home = extended.cloned().unwrap_or_else(|| path.join("/"));
        needs.entry(path.join("/")).or_default();
        let imported = imports(code).filter_map(|word| homes.get(word));
        let others: Vec<_> = imported.filter(|other| **other != home).cloned().collect();
        needs.entry(home).or_default().extend(others);
    }
    needs
}

/// The files that lead back to themselves through what they need.
fn circles(all: &[Source]) -> Vec<String> {
    let needs = needs(all);
    let leads_back = |start: &&String| {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![*start];
        while let Some(file) = waiting.pop() {
            waiting.extend(needs[file].iter().filter(|&next| reached.insert(next)));
        }
        reached.contains(*start)
    };
    needs.keys().filter(leads_back).cloned().collect()
}

#[test]
fn imports_point_down_and_only_the_app_does_io() {
    let all = sources();
    assert!(all.len() > LAYERS.len());
    for source in &all {
        assert_eq!(
            [faults(source), strays(source, &all)].concat(),
            [""; 0],
            "in {}",
            source.0.join("/")
        );
    }
}

/// They name what they use from the crate's root, which doesn't show its layer.
#[test]
fn the_built_in_games_and_side_bets_use_nothing_from_a_later_layer() {
    let all = sources();
    let mut known = BTreeSet::from(["crate", "std", "fmt"]);
    for (path, code) in &all {
        if height(&path[0]) <= height("rule") {
            known.extend(types(code));
        }
    }
    for (path, code) in &all {
        if is_like_a_maker_s(path) && path[2] != "mod" {
            let unknown: Vec<_> = imports(code).filter(|name| !known.contains(name)).collect();
            assert_eq!(unknown, [""; 0], "in {}", path.join("/"));
        }
    }
}

/// A rule's default answers are the classic game's, and a game opens a round that borrows it.
#[test]
fn only_two_pairs_of_objects_in_the_game_need_each_other() {
    assert_eq!(
        circles(&sources()),
        [["game/game", "game/round"], ["rule/classic", "rule/rule"]].concat()
    );
}

#[test]
fn the_checks_catch_each_kind_of_fault() {
    let source = |path: &str, code: &str| {
        (
            path.split('/').map(str::to_owned).collect(),
            code.to_owned(),
        )
    };
    for line in [
        "use crate::rule::Rule;",
        "use crate::Rule;",
        "use crate::{rule, model};",
        "use super::super::rule;",
        "println!();",
        "use std::fs::File;",
    ] {
        assert_eq!(faults(&source("model/card", line)), [line]);
    }
    assert_eq!(
        faults(&source(
            "app/plain",
            "use crate::rule::Rule; use std::io::Write;"
        )),
        [""; 0]
    );
    let all = [
        source("model/a", "use super::B;\npub struct A;"),
        source("model/b", "use super::A;\npub struct B;"),
        source("maths/c", "impl A {"),
    ];
    assert_eq!(
        (strays(&all[2], &all), circles(&all)),
        (vec!["A"], vec!["model/a".to_owned(), "model/b".to_owned()])
    );
}

#[test]
fn methods_in_another_file_do_not_hide_a_circle() {
    let source =
        |name: &str, code: &str| (vec!["game".to_owned(), name.to_owned()], code.to_owned());
    let all = [
        source("a", "pub struct A;"),
        source("more_of_a", "use super::{A, B};\nimpl A {"),
        source("b", "use super::A;\npub struct B;"),
    ];
    assert_eq!(circles(&all), ["game/a", "game/b"]);
}
