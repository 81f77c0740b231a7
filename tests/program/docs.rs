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
    // The example's own tests show that it equals this setting, and has the figure that is shown.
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
    let printed = run.err + &run.out;
    let printed = printed.lines().collect_vec();
    let shown = shown.trim_end().lines().collect_vec();
    assert!(
        fits(&shown, &printed),
        "{line} printed:\n{}",
        printed.join("\n")
    );
}

/// Whether the lines that are `shown` are all that was `printed`, but for those that a `...` stands for.
fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [first, rest @ ..] => printed.first() == Some(first) && fits(rest, &printed[1..]),
    }
}

#[test]
fn an_example_must_show_whole_lines_and_mark_any_that_it_leaves_out() {
    let printed = ["hit -0.50", "stand -0.54", "double -1.01"];
    assert!(fits(&["hit -0.50", "...", "double -1.01"], &printed));
    assert!(!fits(&["hit -0.5", "..."], &printed));
    assert!(!fits(&["hit -0.50", "stand -0.54"], &printed));
    assert!(!fits(&["stand -0.54", "..."], &printed));
    assert!(!fits(&[], &printed));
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
