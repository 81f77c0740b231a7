//! A hint's table: each move's worth, and its chances in figures and as a bar.
//!
//! ```text
//!        chips  win  push  lose
//! hit    -5.35  20%    6%   74%  ██████▒▒░░░░░░░░░░░░░░░░░░░░░░
//! stand  -5.37  23%    0%   77%  ███████░░░░░░░░░░░░░░░░░░░░░░░
//! ```

use super::reason::in_100;
use super::valuation::{Valuation, ValuedMove};
use super::words;
use crate::app::text::{Line, Locale, Tone, signed, table, width_of};
use crate::maths::exact::Chances;

const GAP: usize = 2;
const LONGEST_BAR: usize = 30;
/// A shorter bar would tell nothing, and is left out.
const SHORTEST_BAR: usize = 5;

pub(super) fn bars(valuation: &Valuation, locale: Locale, width: usize) -> Vec<Line> {
    let mut rows = vec![titles(valuation, locale)];
    for valued in &valuation.moves {
        rows.push(figures(valuation, valued, locale));
    }
    let mut lines = table(&rows, GAP);

    let length = width
        .saturating_sub(width_of(&lines) + GAP)
        .min(LONGEST_BAR);
    for (line, valued) in lines[1..].iter_mut().zip(&valuation.moves) {
        if let Some(chances) = valued.chances
            && length >= SHORTEST_BAR
        {
            let figures = line.clone().padded(line.width() + GAP);
            *line = figures.join(bar(chances, length, locale));
        }
    }
    lines
}

fn titles(valuation: &Valuation, locale: Locale) -> Vec<Line> {
    let unit = if valuation.stake.is_some() {
        words::IN_CHIPS
    } else {
        words::IN_BETS
    };
    let mut titles = vec![Line::default(), Line::plain(locale.say(&unit))];
    if valuation.best().chances.is_some() {
        for outcome in [words::WIN, words::PUSH, words::LOSE] {
            titles.push(Line::plain(locale.say(&outcome)));
        }
    }
    titles
}

fn figures(valuation: &Valuation, valued: &ValuedMove, locale: Locale) -> Vec<Line> {
    let places = if valuation.stake.is_some() { 2 } else { 3 };
    let mut cells = vec![
        locale.say(&valued.action),
        signed(valuation.worth_of(valued.value), places),
    ];
    if let Some(chances) = valued.chances {
        for chance in [chances.win, chances.push(), chances.lose] {
            cells.push(format!("{}%", in_100(chance)));
        }
    }
    let is_best = valued.action == valuation.best().action;
    let tone = if is_best { Tone::Strong } else { Tone::Plain };
    cells.iter().map(|cell| Line::new(cell, tone)).collect()
}

fn bar(chances: Chances, length: usize, locale: Locale) -> Line {
    let columns_for = |share: f64| ((share * length as f64).round() as usize).min(length);
    let wins = columns_for(chances.win);
    let wins_and_pushes = columns_for(chances.win + chances.push());
    Line::new(locale.symbol("█", "#").repeat(wins), Tone::Good)
        .then(
            locale.symbol("▒", "=").repeat(wins_and_pushes - wins),
            Tone::Plain,
        )
        .then(
            locale.symbol("░", ".").repeat(length - wins_and_pushes),
            Tone::Bad,
        )
}
