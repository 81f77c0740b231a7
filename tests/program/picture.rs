//! The README's picture, drawn from the real screen.

use std::fmt::Write;
use std::fs;

use itertools::Itertools;

use crate::sandbox::project_file;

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
