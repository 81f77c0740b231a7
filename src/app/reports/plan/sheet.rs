//! A plan on one printed sheet: the rules, the tags, the ramp, and the chart with its indices.

use itertools::Itertools;

use super::PlanReport;
use super::figures::hours;
use crate::app::reports::chart::grids::Grids;
use crate::app::reports::chart::page::{Page, Panel};
use crate::app::reports::simulation::figure::Figure;
use crate::app::reports::{chart::indexed as indexed_grid, counting_words, titles};
use crate::app::rulebook::{Fact, RuleCard};
use crate::app::text::{Line, Locale, Tone};
use crate::language::say;

impl PlanReport<'_> {
    /// The whole web page.
    pub fn sheet(&self, words: Locale) -> String {
        let card = self.rule_card(words);
        let mut in_bold = vec![self.conclusion(words)];
        in_bold.extend(self.doubts.iter().map(|doubt| words.say(doubt)));
        let page = Page {
            title: self.title(words, &card),
            paragraphs: vec![
                card.all_facts().join(". ") + ".",
                self.about_the_play(words),
            ],
            in_bold,
            panels: vec![
                self.tags_panel(words),
                Panel {
                    title: say!(words.language, "Ramp", "베팅표"),
                    rows: self.ramp_rows(words),
                },
                self.figures_panel(words),
            ],
            grids: self.grids(words, &card),
            small_print: Some(self.small_print(words)),
        };
        page.html(words)
    }

    /// It has enough to tell one table's sheet from another's.
    fn title(&self, words: Locale, card: &RuleCard) -> String {
        let name = card.title();
        let decks = card.facts_that(|fact| matches!(fact, Fact::Decks(_)));
        let smallest = self.currency.whole(self.terms.bets.smallest.into());
        let largest = self.currency.whole(self.terms.bets.largest.into());
        say!(
            words.language,
            "Counting plan: {name}, {decks}, {smallest} to {largest}",
            "카운팅 계획: {name}, {decks}, {smallest}~{largest}"
        )
    }

    /// The legend says what to do about insurance, even where that has no index.
    fn grids(&self, words: Locale, card: &RuleCard) -> Grids {
        let chart = &self.play.worth_learning;
        let mut grids = indexed_grid::grids(words, chart);
        if card.found.has_insurance() && !chart.ever_insures() {
            let name = say!(words.language, "Insurance", "인슈어런스");
            let never = say!(words.language, "never take it", "걸지 않기");
            grids.legend.insert(0, (Line::new(name, Tone::Lit), never));
        }
        grids
    }

    fn small_print(&self, words: Locale) -> String {
        let method = self.method_note(words);
        match self.play.number_worthless {
            0 => method,
            number => say!(
                words.language,
                "Indices that are worth nothing ({number} of them) are left off the chart. {method}",
                "가치가 없는 인덱스 {number}개는 전략표에서 뺐습니다. {method}"
            ),
        }
    }

    fn tags_panel(&self, words: Locale) -> Panel {
        let language = words.language;
        let system = self.play.chart.method.system;
        let mut rows = vec![titles([
            say!(language, "Cards", "카드"),
            say!(language, "Tag", "태그"),
        ])];
        for group in counting_words::tag_groups(&system, self.rule.deck()) {
            let cards = group.ranks.iter().join(" ");
            rows.push(vec![Line::plain(cards), Line::plain(group.tag)]);
        }
        Panel {
            title: say!(language, "Tags", "태그"),
            rows,
        }
    }

    fn figures_panel(&self, words: Locale) -> Panel {
        let mut figures = self.figures(words);
        figures.push(self.trip_range(words));
        let row = |figure: Figure| vec![Line::plain(figure.label), Line::plain(figure.value)];
        Panel {
            title: say!(words.language, "What to expect", "예상 결과"),
            rows: figures.into_iter().map(row).collect(),
        }
    }

    fn trip_range(&self, words: Locale) -> Figure {
        let range = self.trip(self.hours).likely_range(&self.plan.outlook);
        let low = self.currency.signed(range.low);
        let high = self.currency.signed(range.high);
        let hours = hours(words, self.hours);
        Figure::new(
            say!(
                words.language,
                "Likely after {hours}",
                "{hours} 뒤 예상 범위"
            ),
            say!(words.language, "{low} to {high}", "{low} ~ {high}"),
        )
    }
}
