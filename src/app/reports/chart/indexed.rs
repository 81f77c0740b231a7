//! A chart's grids with its indices written into the cells.

use itertools::Itertools;

use crate::app::reports::chart::grids::{Grids, exception_notes};
use crate::app::reports::{chart_words, counting_words};
use crate::app::text::typed::answer::key_for;
use crate::app::text::{Line, Locale, Tone, capitalised};
use crate::language::say;
use crate::maths::counting::{IndexedCell, IndexedChart, Subject};
use crate::maths::strategy::{Cell, Sheet};
use crate::rule::Action;

/// An index that is worth less than this, in units per 100 rounds, isn't shown to people. Its worth
/// would be printed as 0.000.
pub(crate) const LEAST_WORTH_SHOWN: f64 = 0.000_5;

/// A cell of the main sheet that has an index.
struct IndexAt<'a> {
    cell: &'a Cell,
    indexed: &'a IndexedCell,
}

pub(crate) fn grids(words: Locale, chart: &IndexedChart) -> Grids {
    let show = |sheet, cell: &Cell, plain| match chart.indexed(cell) {
        Some(indexed) if sheet == Sheet::MAIN => {
            Line::new(IndexAt { cell, indexed }.code(), Tone::Lit)
        }
        _ => plain,
    };
    let mut grids = Grids::new(words, &chart.chart, true, show);

    let mut indices = Vec::new();
    for cell in chart.chart.cells() {
        indices.extend(chart.indexed(cell).map(|indexed| IndexAt { cell, indexed }));
    }
    add_missing_letters(words, &mut grids, &indices);
    grids.legend.splice(0..0, legend(words, chart, &indices));
    grids.notes = notes(words, chart, &indices);
    grids
}

impl IndexAt<'_> {
    /// As in `H+2S`, with a star if the notes say more.
    fn code(&self) -> String {
        let lowest = &self.indexed.lowest;
        let Some(change) = self.indexed.changes.first() else {
            return letters(lowest);
        };
        // A second choice mostly goes without saying, and the cell stays narrow.
        let have_same_first = lowest[0] == change.moves[0];
        let written = |moves: &[Action]| {
            if have_same_first || moves.contains(&Action::Split) {
                letters(moves)
            } else {
                letters(&moves[..1])
            }
        };
        let below = written(lowest);
        let from = written(&change.moves);
        let star = if self.has_note() { "*" } else { "" };
        format!("{below}{:+}{from}{star}", change.count)
    }

    fn changes_again(&self) -> bool {
        self.indexed.changes.len() > 1
    }

    fn has_note(&self) -> bool {
        self.changes_again() || !self.cell.exceptions.is_empty()
    }
}

/// The first move's key as a capital, and any other's in lower case.
fn letters<'a>(moves: impl IntoIterator<Item = &'a Action>) -> String {
    let keys: String = moves.into_iter().map(|&action| key_for(action)).collect();
    capitalised(&keys)
}

/// Insurance, which has no cell, and then how to read an index.
fn legend(words: Locale, chart: &IndexedChart, indices: &[IndexAt<'_>]) -> Vec<(Line, String)> {
    let language = words.language;
    let mut legend = Vec::new();
    if let Some(insurance) = chart.cells.get(&Subject::Insurance) {
        let name = say!(language, "Insurance", "인슈어런스");
        legend.push((
            Line::new(name, Tone::Lit),
            counting_words::when_to_insure(words, insurance),
        ));
    }
    if !indices.is_empty() {
        let meaning = say!(
            language,
            "hit below +2, and stand from there",
            "+2 미만이면 히트, 이상이면 스탠드"
        );
        legend.push((Line::new("H+2S", Tone::Lit), meaning));
    }
    if indices.iter().any(IndexAt::has_note) {
        let meaning = say!(
            language,
            "see below; an exception there holds at any count",
            "아래 설명 참고(예외는 카운트와 상관없이 적용)"
        );
        legend.push((Line::new("H+2S*", Tone::Lit), meaning));
    }
    legend
}

/// Explains a move that only an index makes, such as a surrender that the plain chart never does.
fn add_missing_letters(words: Locale, grids: &mut Grids, indices: &[IndexAt<'_>]) {
    let changes = indices.iter().flat_map(|index| &index.indexed.changes);
    let higher = changes.map(|change| change.moves[0]);
    let lowest = indices.iter().map(|index| index.indexed.lowest[0]);
    for action in lowest.chain(higher).unique() {
        let letter = letters([&action]);
        let mut codes = grids.legend.iter().map(|(code, _)| code.to_string());
        if !codes.any(|code| code.starts_with(&letter)) {
            grids.legend.push((Line::plain(letter), words.say(&action)));
        }
    }
}

/// In full, the cells that change at two counts or more, and those that have exceptions.
fn notes(words: Locale, chart: &IndexedChart, indices: &[IndexAt<'_>]) -> Vec<String> {
    let mut notes = Vec::new();
    for index in indices
        .iter()
        .filter(|index| index.changes_again() && index.cell.exceptions.is_empty())
    {
        let place = capitalised(&chart_words::cell_place(
            words,
            &chart.chart.layout,
            index.cell,
        ));
        notes.push(format!(
            "{place}: {}.",
            counting_words::indexed_cell(words, index.indexed)
        ));
    }
    let usual = |sheet, cell: &Cell| match chart.indexed(cell) {
        Some(indexed) if sheet == Sheet::MAIN => counting_words::indexed_cell(words, indexed),
        _ => chart_words::cell(words, cell),
    };
    notes.extend(exception_notes(words, &chart.chart, usual));
    notes
}
