//! A plan on one printed sheet: the rules, the tags, the ramp, and the chart with its indices.

use itertools::Itertools;

use super::PlanReport;
use super::figures::hours;
use crate::app::facts::Fact;
use crate::app::report::error_bars::Figure;
use crate::app::report::html::{Page, Panel};
use crate::app::report::{indexed_grid, titles};
use crate::app::rule_card::RuleCard;
use crate::app::text::Line;
use crate::app::words::Words;
use crate::language::say;

impl PlanReport<'_> {
    /// The whole web page.
    pub fn sheet(&self, words: Words) -> String {
        let mut card = RuleCard::new(self.rule, words.language);
        // The plan's own limits take the place of the rule's.
        let facts = &mut card.found.facts;
        facts.retain(|fact| !matches!(fact, Fact::Bets(..)));

        let name = words.game(&card.name);
        let page = Page {
            title: say!(
                words.language,
                "Blackjack counting plan: {name}",
                "블랙잭 카운팅 계획: {name}"
            ),
            paragraphs: vec![
                words.facts(&card).join(". ") + ".",
                self.about_the_play(words),
                self.verdict(words),
            ],
            panels: vec![
                self.tags_panel(words),
                Panel {
                    title: say!(words.language, "Ramp", "카운트별 베팅"),
                    rows: self.ramp_rows(words),
                },
                self.figures_panel(words),
            ],
            grids: indexed_grid::grids(words, &self.play.worth_learning),
            small_print: Some(self.method_note(words)),
        };
        page.html(words)
    }

    fn tags_panel(&self, words: Words) -> Panel {
        let language = words.language;
        let system = self.play.chart.method.system;
        let mut rows = vec![titles([
            say!(language, "Cards", "카드"),
            say!(language, "Tag", "태그"),
        ])];
        for group in words.tag_groups(&system, self.rule.deck()) {
            let cards = group.ranks.iter().join(" ");
            rows.push(vec![Line::plain(cards), Line::plain(group.tag)]);
        }
        Panel {
            title: say!(language, "Tags", "태그"),
            rows,
        }
    }

    fn figures_panel(&self, words: Words) -> Panel {
        let mut figures = self.figures(words);
        figures.push(self.trip_range(words));
        let row = |figure: Figure| vec![Line::plain(figure.label), Line::plain(figure.value)];
        Panel {
            title: say!(words.language, "What to expect", "예상 결과"),
            rows: figures.into_iter().map(row).collect(),
        }
    }

    fn trip_range(&self, words: Words) -> Figure {
        let range = self.trip(self.hours).likely_range(&self.plan.outlook);
        let low = self.currency.signed(range.low);
        let high = self.currency.signed(range.high);
        let hours = hours(words, self.hours);
        Figure::new(
            say!(
                words.language,
                "After {hours}, 19 in 20",
                "{hours} 뒤(20번 중 19번)"
            ),
            say!(words.language, "{low} to {high}", "{low} ~ {high}"),
        )
    }
}
