//! The README and the docs say only what the program does. Their Rust is compiled as doc tests.
//!
//! In a `console` block, each `$ ` line is run and must print what follows it, where `...` stands
//! for any lines. A `toml` block is saved first, under the name in its opening comment.

use std::fmt::Write;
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
    let (line, file) = line
        .split_once(" > ")
        .map_or((line, None), |(line, file)| (line, Some(file)));
    let run = sandbox.run(line.strip_prefix("blackjack").unwrap(), input);
    assert_eq!(
        run.status == Some(0),
        !shown.starts_with("error"),
        "{line}: {run:?}"
    );
    file.inspect(|file| fs::write(sandbox.path(file), &run.out).unwrap());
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

/// Set `BLACKJACK_REDRAW` to write the picture anew.
#[test]
fn the_readme_s_picture_is_the_real_table() {
    let mut pty = crate::terminal::start(
        "--rule vegas --coach --bet 25 --cards '8S 6D 8H KC 3D 9C AH'",
        &[],
    );
    pty.expect("Your move")
        .press("p")
        .expect("hard 11")
        .press("d")
        .expect("soft 19")
        .press("?")
        .expect("push  lose")
        .finish_frame();
    let (picture, path) = (svg(pty.screen()), project_file("docs/table.svg"));
    if std::env::var_os("BLACKJACK_REDRAW").is_some() {
        fs::write(&path, &picture).unwrap();
    }
    assert_eq!(
        fs::read_to_string(path).unwrap().replace("\r\n", "\n"),
        picture
    );
}

fn svg(screen: &vt100::Screen) -> String {
    let mut svg = String::from(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 740 428\" width=\"740\" font-size=\"15\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">\n<rect width=\"740\" height=\"428\" rx=\"8\" fill=\"#14181c\"/>\n",
    );
    for row in 0..24 {
        let cells = (0..80).map(|column| (column, screen.cell(row, column).unwrap()));
        for (colour, cells) in &cells.clone().chunk_by(|(_, cell)| cell.bgcolor()) {
            let columns = cells.map(|(column, _)| column).collect_vec();
            let (x, y, width) = (10 + 9 * columns[0], 11 + 17 * row, 9 * columns.len());
            if let Some(fill) = rgb(colour) {
                writeln!(
                    svg,
                    "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"17.5\" fill=\"{fill}\"/>"
                )
                .unwrap();
            }
        }
        let runs = cells.chunk_by(|(_, cell)| {
            (
                cell.contents().trim().is_empty(),
                cell.fgcolor(),
                cell.bold(),
            )
        });
        for ((_, colour, is_bold), cells) in
            runs.into_iter().filter(|((is_blank, ..), _)| !is_blank)
        {
            let (columns, text): (Vec<u16>, String) = cells
                .map(|(column, cell)| (column, cell.contents()))
                .unzip();
            let fill = rgb(colour).unwrap_or_else(|| "#e6edf3".to_owned());
            let (x, y, weight) = (
                10 + 9 * columns[0],
                24 + 17 * row,
                if is_bold { " font-weight=\"bold\"" } else { "" },
            );
            writeln!(
                svg,
                "<text x=\"{x}\" y=\"{y}\" fill=\"{fill}\"{weight}>{}</text>",
                text.replace('>', "&gt;")
            )
            .unwrap();
        }
    }
    svg + "</svg>\n"
}

/// One of a dark terminal's 256 colours.
fn rgb(colour: vt100::Color) -> Option<String> {
    let vt100::Color::Idx(index) = colour else {
        return None;
    };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    Some(match index {
        ..16 => [
            "#484f58", "#ff7b72", "#56b870", "#d29922", "#58a6ff", "#d2a8ff", "#56c2d6", "#e6edf3",
        ][usize::from(index % 8)]
        .to_owned(),
        16..232 => format!(
            "#{}",
            [36, 6, 1]
                .map(|place| format!("{:02x}", level((index - 16) / place % 6)))
                .concat()
        ),
        232.. => format!("#{}", format!("{:02x}", 8 + 10 * (index - 232)).repeat(3)),
    })
}
