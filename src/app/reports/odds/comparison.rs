//! One rule's odds against another's.

use serde_json::{Value, json};

use crate::app::reports::Printable;
use crate::app::reports::chart_words;
use crate::app::reports::odds::report::OddsReport;
use crate::app::text::{Line, Locale, Tone, signed_percent};
use crate::language::say;
use crate::maths::odds::Method;
use crate::maths::strategy::{Cell, Chart};

/// One rule's odds and chart beside another's.
pub(crate) struct Comparison<'a> {
    pub own: (OddsReport<'a>, Chart),
    pub against: (OddsReport<'a>, Chart),
}

impl Comparison<'_> {
    fn difference(&self) -> f64 {
        self.own.0.odds.player_ev() - self.against.0.odds.player_ev()
    }

    /// The cells that both charts have, as they were and as they are.
    fn shared_cells(&self) -> impl Iterator<Item = (&Cell, &Cell)> {
        self.own
            .1
            .cells()
            .filter_map(|cell| Some((self.against.1.cell(cell.row(), cell.column())?, cell)))
    }

    fn changes(&self) -> Vec<(&Cell, &Cell)> {
        let play = |cell: &Cell| (cell.best(), cell.otherwise());
        self.shared_cells()
            .filter(|(before, after)| play(before) != play(after))
            .collect()
    }
}

impl Printable for Comparison<'_> {
    fn lines(&self, words: Locale) -> Vec<Line> {
        let (language, changes, other) = (
            words.language,
            self.changes(),
            crate::app::rulebook::game_name(words.language, self.against.0.rule.name()),
        );
        let (difference, count) = (signed_percent(self.difference()), changes.len());
        let is_exact = |side: &OddsReport<'_>| side.odds.method() == Method::Exact;
        let difference = if is_exact(&self.own.0) && is_exact(&self.against.0) {
            say!(
                language,
                "Against {other}, the player's return changes by {difference}.",
                "{other} 대비 플레이어 기댓값 차이: {difference}."
            )
        } else {
            say!(
                language,
                "Against {other}, the player's return changes by an estimated {difference}.",
                "{other} 대비 플레이어 기댓값 차이(추정): {difference}."
            )
        };
        let title = match count {
            _ if self.shared_cells().next().is_none() => say!(
                language,
                "The two charts have no cells in common.",
                "두 전략표에는 비교할 수 있는 칸이 없습니다."
            ),
            0 => say!(
                language,
                "No chart cell changes.",
                "전략표에서 바뀌는 칸은 없습니다."
            ),
            _ => say!(
                language,
                "Chart cells that change: {count}",
                "전략표에서 바뀌는 칸: {count}개"
            ),
        };
        let change = |&(before, after): &(&Cell, &Cell)| {
            let place = Line::plain(format!(
                "  {}:",
                chart_words::cell_place(words, &self.own.1.layout, after)
            ));
            place.padded(26).then(
                format!(
                    "{} -> {}",
                    chart_words::cell(words, before),
                    chart_words::cell(words, after)
                ),
                Tone::Plain,
            )
        };
        let middle = vec![
            Line::default(),
            Line::new(difference, Tone::Strong),
            Line::plain(title),
        ];
        [
            self.own.0.headline(words),
            vec![Line::default()],
            self.against.0.headline(words),
            middle,
            changes.iter().map(change).collect(),
        ]
        .concat()
    }

    fn json(&self) -> Value {
        let otherwise = |cell: &Cell| cell.otherwise().map(|action| action.to_string());
        let change = |&(before, after): &(&Cell, &Cell)| {
            json!({
                "section": after.row().section(), "hand": after.row().to_string(), "dealer": after.column().to_string(),
                "from": before.best().to_string(), "to": after.best().to_string(),
                "from_otherwise": otherwise(before), "to_otherwise": otherwise(after),
            })
        };
        let mut object = self.own.0.json();
        (object["against"], object["difference"]) =
            (self.against.0.json(), self.difference().into());
        object["chart_changes"] = self.changes().iter().map(change).collect();
        object
    }
}
