//! The README and the docs say only what the program does. Their Rust is compiled as doc tests.
//!
//! In a `console` block, each `$ ` line is run and must print what follows it, where `...` stands
//! for any lines. A `toml` or `csv` block is saved first, under the name in its opening comment.

use std::fs;

use itertools::Itertools;

use crate::sandbox::{Sandbox, project_file};

fn pages() -> Vec<(std::path::PathBuf, String)> {
    let docs = project_file("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = docs
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([project_file("README.md")]);
    pages
        .map(|path| {
            (
                path.clone(),
                fs::read_to_string(path).unwrap().replace("\r\n", "\n"),
            )
        })
        .collect()
}

fn run_example(sandbox: &Sandbox, example: &str) {
    let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
    // The example's own test shows that it equals this setting.
    let line = line.replace(
        "cargo run --release --example aces_low --",
        "blackjack --set name=AcesLow --set points.A=1",
    );
    let (input, line) = line
        .strip_prefix("echo ")
        .and_then(|rest| rest.split_once(" | "))
        .unwrap_or(("", &line));
    let run = sandbox.run(line.strip_prefix("blackjack").unwrap(), input);
    assert_eq!(
        run.status == Some(0),
        !shown.starts_with("error"),
        "{line}: {run:?}"
    );
    let printed = format!("\n{}{}", run.out, run.err);
    let parts = shown.lines().chunk_by(|line| *line == "...");
    let parts = parts
        .into_iter()
        .filter(|(is_gap, _)| !is_gap)
        .map(|(_, mut lines)| format!("\n{}", lines.join("\n")))
        .collect_vec();
    crate::sandbox::assert_in_order(&printed, &parts.iter().map(String::as_str).collect_vec());
}

#[test]
fn every_example_runs_and_prints_what_is_shown() {
    let mut examples = 0;
    for (_, page) in pages() {
        let sandbox = Sandbox::new();
        for (kind, block) in page
            .split("```")
            .skip(1)
            .step_by(2)
            .map(|block| block.split_once('\n').unwrap())
        {
            if kind == "toml" && !block.starts_with("[dependencies]") {
                let name = block.lines().next().unwrap().strip_prefix("# ").unwrap();
                fs::write(sandbox.path(name), block).unwrap();
                sandbox.run(&format!("rules {name}"), "").ok();
            } else if kind == "csv" {
                let name = block.lines().next().unwrap().strip_prefix("# ").unwrap();
                fs::write(sandbox.path(name), block).unwrap();
            } else if kind == "console" {
                examples += format!("\n{block}")
                    .split("\n$ ")
                    .skip(1)
                    .map(|example| run_example(&sandbox, example))
                    .count();
            }
        }
    }
    let prompts: usize = pages()
        .iter()
        .map(|(_, page)| page.matches("\n$ ").count())
        .sum();
    assert!(
        examples > 0 && examples == prompts,
        "{examples} of {prompts} commands were run"
    );
}

#[test]
fn every_link_leads_somewhere() {
    for (path, page) in pages() {
        for link in page
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
        {
            assert!(
                path.with_file_name(link).exists(),
                "{link} in {}",
                path.display()
            );
        }
    }
}

#[test]
fn the_readme_s_first_rule_is_the_runnable_example() {
    let read = |name| {
        fs::read_to_string(project_file(name))
            .unwrap()
            .replace("\r\n", "\n")
    };
    let readme = read("README.md");
    let snippet = readme
        .split("```rust,no_run\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    assert!(read("docs/examples/aces_low.rs").contains(snippet));
}
