//! The decisions on one hand, in the order that they come.

use serde_json::Value;

use super::ranking::Ranking;
use super::words;
use crate::app::reports::{Printable, chart_words, heading_from, method_note, with_method};
use crate::app::rulebook::RuleCard;
use crate::app::text::{Line, Locale, Tone, capitalised};
use crate::maths::odds::Advice;
use crate::maths::strategy::Row;
use crate::model::Card;
use crate::rule::{Action, Rule};

pub(crate) struct AdviceReport<'a> {
    pub rule: &'a dyn Rule,
    pub hand: AskedHand,
    pub dealer: Vec<Card>,
    pub advice: Advice,
    /// Whether suits were left out, and so taken as mixed.
    pub lacks_suits: bool,
}

/// The hand that advice is asked for.
pub(crate) enum AskedHand {
    Cards(Vec<Card>),
    /// Any hand of this total, such as soft 18.
    Total(Row),
}

impl Printable for AdviceReport<'_> {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let card = RuleCard::new(self.rule, locale.language);
        let mut lines = vec![heading_from(&card), self.headline(locale)];
        if let Some(answers) = self.early_surrender() {
            lines.extend(answers.lines(locale, locale.say(&words::EARLY_SURRENDER_TITLE)));
        }
        if let Some(answers) = self.insurance() {
            lines.extend(answers.lines(locale, locale.say(&words::INSURANCE_TITLE)));
        }
        lines.extend(self.moves().lines(locale, self.moves_title(locale, &card)));
        if self.lacks_suits && card.found.reads_suits {
            lines.push(Line::plain(locale.say(&words::SUITS_TAKEN_AS_MIXED)));
        }
        lines.extend(method_note(locale, self.advice.method()));
        lines
    }

    fn json(&self) -> Value {
        let mut object = self.moves().json();
        if let Some(answers) = self.early_surrender() {
            object["early_surrender"] = answers.json();
        }
        if let Some(answers) = self.insurance() {
            object["insurance"] = answers.json();
        }
        with_method(object, self.advice.method())
    }
}

impl AdviceReport<'_> {
    /// As in "Soft 18 against 9♠: hit is best."
    fn headline(&self, locale: Locale) -> Line {
        let mut line = match &self.hand {
            AskedHand::Cards(cards) => locale.cards(cards),
            AskedHand::Total(row) => Line::plain(capitalised(&chart_words::row_name(locale, *row))),
        };
        if !self.dealer.is_empty() {
            line = words::hand_against(locale, line, &self.dealer);
        }
        line.then(": ", Tone::Plain)
            .then(self.verdict(locale), Tone::Strong)
    }

    fn verdict(&self, locale: Locale) -> String {
        if let Some(answers) = self.early_surrender()
            && answers.best() == Action::Surrender
        {
            return locale.say(&words::SURRENDER_AT_ONCE);
        }
        let best = self.advice.best();
        match self.insurance() {
            Some(answers) if answers.best() == Action::Insure => words::insure_then(locale, best),
            Some(_) => words::decline_insurance_then(locale, best),
            None => words::is_best(locale, best),
        }
    }

    /// An offer is valued before the peek and the moves after it, so where both are shown, it says so.
    fn moves_title(&self, locale: Locale, card: &RuleCard) -> String {
        let has_offer = self.early_surrender().is_some() || self.insurance().is_some();
        if card.peeks && has_offer {
            words::returns_after_the_peek(locale, self.advice.method())
        } else {
            words::returns(locale, self.advice.method())
        }
    }

    fn early_surrender(&self) -> Option<Ranking> {
        Ranking::of_early_surrender(&self.advice)
    }

    fn insurance(&self) -> Option<Ranking> {
        Ranking::of_insurance(&self.advice)
    }

    fn moves(&self) -> Ranking {
        Ranking::of_moves(&self.advice)
    }
}
