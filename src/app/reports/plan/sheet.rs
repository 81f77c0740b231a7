//! A plan on one printed sheet: the rules, the tags, the ramp, and the chart with its indices.

use super::{PlanReport, words};
use crate::app::reports::chart::{Grids, LegendEntry, Page, Panel, indexed_grids};
use crate::app::reports::counting::tag_groups;
use crate::app::reports::simulation::Figure;
use crate::app::reports::{chart_words, plain_row, titles};
use crate::app::rulebook::RuleCard;
use crate::app::text::{Line, Locale, Tone};

impl PlanReport<'_> {
    /// The whole web page.
    pub fn sheet(&self, locale: Locale) -> String {
        let card = self.rule_card(locale);
        let rules = card.all_facts().join(". ") + ".";
        let mut in_bold = vec![words::conclusion(locale, self)];
        in_bold.extend(self.doubts.iter().map(|doubt| locale.say(doubt)));
        let page = Page {
            title: words::sheet_title(locale, self, &card),
            paragraphs: vec![rules, self.about_the_play(locale)],
            in_bold,
            panels: vec![
                self.tags_panel(locale),
                self.ramp_panel(locale),
                self.figures_panel(locale),
            ],
            grids: self.grids(locale, &card),
            tips: None,
            small_print: Some(self.small_print(locale)),
        };
        page.html(locale)
    }

    fn tags_panel(&self, locale: Locale) -> Panel {
        let mut rows = vec![titles([locale.say(&words::CARDS), locale.say(&words::TAG)])];
        for group in tag_groups(&self.method().system, self.rule.deck()) {
            rows.push(plain_row([group.ranks, group.tag]));
        }
        Panel {
            title: locale.say(&words::TAGS),
            rows,
        }
    }

    fn ramp_panel(&self, locale: Locale) -> Panel {
        Panel {
            title: locale.say(&words::RAMP),
            rows: self.ramp_rows(locale),
        }
    }

    fn figures_panel(&self, locale: Locale) -> Panel {
        let mut figures = self.figures(locale);
        figures.push(self.trip_range(locale));
        let row = |figure: Figure| plain_row([figure.label, figure.value]);
        Panel {
            title: locale.say(&words::WHAT_TO_EXPECT),
            rows: figures.into_iter().map(row).collect(),
        }
    }

    /// It stands in for the plot, which the sheet has no room for.
    fn trip_range(&self, locale: Locale) -> Figure {
        let range = self.whole_trip().likely_range(&self.plan.outlook);
        Figure::new(
            words::likely_after(locale, self.hours),
            words::range_of_money(locale, range, self.currency),
        )
    }

    /// The legend says what to do about insurance, even where that has no index.
    fn grids(&self, locale: Locale, card: &RuleCard) -> Grids {
        let chart = &self.play.worth_learning;
        let mut grids = indexed_grids(locale, chart);
        if card.found.has_insurance() && !chart.ever_insures() {
            let insurance = Line::new(locale.say(&chart_words::INSURANCE), Tone::Lit);
            let never = locale.say(&words::NEVER_INSURE);
            grids.legend.insert(0, LegendEntry::new(insurance, never));
        }
        grids
    }

    fn small_print(&self, locale: Locale) -> String {
        let mut sentences = Vec::new();
        if self.play.number_worthless > 0 {
            sentences.push(words::left_off(locale, self.play.number_worthless));
        }
        sentences.push(self.about_the_figures(locale));
        sentences.join(" ")
    }
}
