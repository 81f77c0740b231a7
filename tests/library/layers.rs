//! The architecture, checked against the source.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module may use only those before it.
const LAYERS: &[&str] = &[
    "language",
    "table",
    "rule",
    "play",
    "wording",
    "notation",
    "house",
    "analysis",
    "strategy",
    "simulation",
    "odds",
    "coach",
    "profile",
    "ui",
    "cli",
];
/// The first module that may do I/O.
const FIRST_WITH_IO: &str = "profile";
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
    "ratatui",
    "indicatif",
];

fn height(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| *layer == module)
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => path
            .extension()
            .filter(|extension| *extension == "rs")
            .map(|_| path.to_owned())
            .into_iter()
            .collect(),
    }
}

/// What is wrong with `source`, a file of `module` that lies `depth` modules below the crate's root.
fn faults(module: &str, depth: usize, source: &str) -> Vec<String> {
    let own = height(module).unwrap_or_else(|| panic!("{module} has no place among the layers"));
    let lines = source
        .lines()
        .take_while(|line| *line != "mod tests {")
        .filter(|line| !line.trim_start().starts_with("//"));
    let is_fault = |line: &&str| {
        let mut used = line
            .split("crate::")
            .skip(1)
            .map(|path| path.split(|c: char| !c.is_alphanumeric()).next().unwrap());
        let climbs = used.any(|other| height(other).is_none_or(|other| other > own))
            || line.contains(&"super::".repeat(depth));
        climbs || (Some(own) < height(FIRST_WITH_IO) && SIGNS_OF_IO.iter().any(|sign| line.contains(sign)))
    };
    lines.filter(is_fault).map(str::to_owned).collect()
}

#[test]
fn imports_point_down_and_the_domain_does_no_io() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = files(&root);
    assert!(files.len() > LAYERS.len());
    for file in files {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<_> =
            path.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod").collect();
        if !matches!(parts[..], ["lib" | "main"] | [.., "tests"]) {
            assert_eq!(
                faults(parts[0], parts.len(), &fs::read_to_string(&file).unwrap()),
                [""; 0],
                "in {}",
                file.display()
            );
        }
    }
}

#[test]
fn the_check_catches_each_kind_of_fault() {
    for line in [
        "use crate::rule::Rule;",
        "use crate::Rule;",
        "use crate::{rule, table};",
        "use super::super::rule;",
        "println!();",
        "use std::fs::File;",
    ] {
        assert_eq!(faults("table", 2, line), [line]);
    }
    assert_eq!(faults("ui", 2, "use crate::rule::Rule; use std::io::Write;"), [""; 0]);
}
