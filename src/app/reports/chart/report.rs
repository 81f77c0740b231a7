//! The strategy chart as text and as JSON.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::reports::chart::grids::Grids;
use crate::app::reports::chart::page::Page;
use crate::app::reports::chart_file::Label;
use crate::app::reports::{PAGE_WIDTH, Printable, heading, seen_note};
use crate::app::rulebook::RuleCard;
use crate::app::text::{Line, Locale};
use crate::language::say;
use crate::maths::strategy::{Cell, Chart, Sheet};
use crate::rule::{Action, Rule};

pub(crate) struct ChartReport<'a> {
    pub rule: &'a dyn Rule,
    pub chart: Chart,
    /// How many cards have left the deck.
    pub seen: usize,
    pub is_compact: bool,
}

impl Printable for ChartReport<'_> {
    fn lines(&self, words: Locale) -> Vec<Line> {
        let (language, grids) = (
            words.language,
            Grids::new(words, &self.chart, self.is_compact, |_, _, code| code),
        );
        let top = heading(words, self.rule)
            .wrapped(PAGE_WIDTH)
            .into_iter()
            .chain(self.remarks(words))
            .collect_vec();
        let how = how_to_read(words);
        let no_chart = say!(
            language,
            "The player never has a choice, so there is no chart.",
            "플레이어가 선택할 것이 없어 전략표가 없습니다."
        );
        match (grids.grids.is_empty(), self.is_compact) {
            (true, _) => [top, vec![Line::plain(no_chart)]].concat(),
            (false, true) => [top, grids.compact(PAGE_WIDTH)].concat(),
            (false, false) => [
                top,
                vec![Line::plain(how), Line::default()],
                grids.stacked(PAGE_WIDTH),
            ]
            .concat(),
        }
    }

    fn json(&self) -> Value {
        let mut object = self.sheet_json(Sheet::MAIN);
        object["rule"] = self.rule.name().into();
        object["method"] = if self.chart.caveat().is_some() {
            "estimated"
        } else {
            "exact"
        }
        .into();
        if let Some(caveat) = self.chart.caveat() {
            object["reason"] = caveat.to_string().into();
        }
        for sheet in self
            .chart
            .sheets()
            .into_iter()
            .filter(|&sheet| sheet != Sheet::MAIN)
        {
            let mut other = self.sheet_json(sheet);
            (other["doubles"], other["free"]) = (sheet.doubles.into(), sheet.is_free.into());
            object["sheets"] = object["sheets"]
                .as_array()
                .into_iter()
                .flatten()
                .cloned()
                .chain([other])
                .collect();
        }
        object
    }
}

fn how_to_read(words: Locale) -> String {
    say!(
        words.language,
        "Your hand is on the left, and what the dealer shows is along the top.",
        "왼쪽은 내 핸드, 위쪽은 딜러가 보여 주는 카드입니다."
    )
}

impl ChartReport<'_> {
    /// The web page that prints it on one sheet.
    pub fn page(&self, words: Locale) -> String {
        let card = RuleCard::new(self.rule, words.language);
        let name = card.title();
        let mut paragraphs = vec![card.description.clone(), card.all_facts().join(". ") + "."];
        paragraphs.extend(self.remarks(words).iter().map(Line::to_string));
        paragraphs.push(how_to_read(words));
        let page = Page {
            title: say!(
                words.language,
                "Blackjack strategy: {name}",
                "블랙잭 전략표: {name}"
            ),
            paragraphs,
            in_bold: Vec::new(),
            panels: Vec::new(),
            small_print: None,
            grids: Grids::new(words, &self.chart, true, |_, _, code| code),
        };
        page.html(words)
    }

    /// What the chart is for, if not a full deck, and whether it is an estimate.
    pub fn remarks(&self, words: Locale) -> Vec<Line> {
        let estimate = |reason| {
            Line::plain(say!(
                words.language,
                "This chart is an estimate: {reason}.",
                "이 전략표는 추정입니다. {reason}."
            ))
        };
        seen_note(words, self.seen)
            .into_iter()
            .chain(
                self.chart
                    .caveat()
                    .map(|caveat| estimate(words.say(&caveat))),
            )
            .collect()
    }

    fn sheet_json(&self, sheet: Sheet) -> Value {
        let sections = |pick: fn(&Cell) -> Option<Action>| {
            let mut sections = json!({ "hard": {}, "soft": {}, "pairs": {} });
            for (cell, action) in self
                .chart
                .cells_on(sheet)
                .filter_map(|cell| Some((cell, pick(cell)?)))
            {
                sections[cell.row().section()][cell.row().to_string()][cell.column().to_string()] =
                    action.to_string().into();
            }
            sections
        };
        let exceptions = self.chart.cells_on(sheet).flat_map(|cell| cell.exceptions.iter().map(move |exception| {
            let label = Label { sheet: Sheet::MAIN, row: cell.row(), when: Some(exception.when) }.section();
            json!({
                "section": cell.row().section(), "hand": cell.row().to_string(), "dealer": cell.column().to_string(),
                "with": label.split_once("with ").map(|(_, when)| when), "best": exception.ranking[0].to_string(),
                "otherwise": exception.otherwise().map(|action| action.to_string()),
            })
        }));
        let (mut object, exceptions) =
            (sections(|cell| Some(cell.best())), exceptions.collect_vec());
        object["otherwise"] = sections(Cell::otherwise);
        if !exceptions.is_empty() {
            object["exceptions"] = exceptions.into();
        }
        object
    }
}
