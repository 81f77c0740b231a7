//! The chart, coloured by what a player knows of it.

use crate::app::records::{LEARNED, RuleRecord, Situation, Stage};
use crate::app::reports::{AlikeRows, Grids, LegendEntry};
use crate::app::session::frontend::Reading;
use crate::app::text::{Line, Locale, Tone};
use crate::language::say;
use crate::maths::strategy::{Cell, Chart, Sheet};
use crate::rule::Referee;

pub(crate) fn mastery_map(
    words: Locale,
    chart: &Chart,
    referee: &Referee<'_>,
    record: &RuleRecord,
) -> Reading {
    // The marks tell the levels apart without colour too.
    let marked = |code: &str, level| match level {
        None => Line::plain(if words.is_ascii { "." } else { "·" }),
        Some(0) => Line::new(format!("{code}!"), Tone::Bad),
        Some(LEARNED..) => Line::new(code, Tone::Good),
        Some(_) => Line::new(code.to_lowercase(), Tone::Warm),
    };
    let level = |sheet: Sheet, cell: &Cell| {
        let stage = (sheet.doubles > 0)
            .then_some(Stage::Doubled)
            .or(sheet.is_free.then_some(Stage::Free));
        record.level(&Situation::at(cell, stage, referee))
    };
    let mut grids = Grids::new(words, chart, AlikeRows::Apart, |sheet, cell, code| {
        marked(&code.to_string()[..1], level(sheet, cell))
    });
    let meanings = [
        (Some(LEARNED), say!(words.language, "learned", "익힘")),
        (Some(1), say!(words.language, "on its way", "익히는 중")),
        (
            Some(0),
            say!(words.language, "missed last time", "지난번에 틀림"),
        ),
        (None, say!(words.language, "not met yet", "아직 안 나옴")),
    ];
    grids.legend = meanings
        .map(|(level, meaning)| LegendEntry::new(marked("H", level), meaning))
        .into();
    let count = |levels: std::ops::RangeInclusive<u8>| {
        chart
            .cells()
            .filter(|&cell| level(Sheet::MAIN, cell).is_some_and(|level| levels.contains(&level)))
            .count()
    };
    let (cells, learned, begun) = (
        chart.cells().count(),
        count(LEARNED..=u8::MAX),
        count(1..=LEARNED - 1),
    );
    let title = say!(
        words.language,
        "Of {cells} cells, {learned} are learned and {begun} on their way",
        "전략표 {cells}칸 중 익힌 칸 {learned}개, 익히는 중 {begun}개"
    );
    Reading::new(title, move |width| grids.compact(width))
}
