//! A rule's odds.

use serde_json::{Value, json};

use super::hundred_rounds::HundredRounds;
use super::{FixedPlay, dealer, side_bet, words};
use crate::app::reports::{Printable, heading, method_note, seen_note, with_method};
use crate::app::text::{Line, Locale, Tone};
use crate::maths::odds::{Method, Odds};
use crate::rule::Rule;

pub(crate) struct OddsReport<'a> {
    pub rule: &'a dyn Rule,
    pub odds: Odds,
    /// How the player plays, if not best.
    pub play: Option<FixedPlay>,
    /// How many cards have left the deck.
    pub seen: usize,
}

impl Printable for OddsReport<'_> {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let mut sections = vec![
            self.headline(locale),
            dealer::lines(locale, self.rule, &self.odds),
        ];
        for bet in self.odds.side_bets() {
            sections.push(side_bet::lines(locale, bet));
        }
        sections.join(&Line::default())
    }

    fn json(&self) -> Value {
        let figures = json!({
            "rule": self.rule.name(),
            "player_ev": self.player_ev(),
            // To negate a zero would write `-0.0`.
            "house_edge": 0.0 - self.player_ev(),
        });
        let mut object = with_method(figures, self.odds.method());
        if let Some(play) = &self.play {
            play.add_json(&mut object);
        }
        object["dealer"] = dealer::json(&self.odds);
        for bet in self.odds.side_bets() {
            object["side_bets"][&bet.name] = side_bet::json(bet);
        }
        object
    }
}

impl OddsReport<'_> {
    pub(super) fn player_ev(&self) -> f64 {
        self.odds.player_ev()
    }

    pub(super) fn is_exact(&self) -> bool {
        self.odds.method() == Method::Exact
    }

    /// The rule, its edge, and what that edge is for.
    pub(super) fn headline(&self, locale: Locale) -> Vec<Line> {
        let mut lines = vec![
            heading(locale, self.rule),
            Line::new(self.edge(locale), Tone::Strong),
        ];
        if self.is_exact() {
            lines.push(Line::plain(self.over_100_rounds(locale)));
        }
        lines.extend(seen_note(locale, self.seen));
        lines.extend(self.about_the_play(locale));
        lines
    }

    /// A simulation of best play falls short of it. One of a fixed strategy errs only by chance.
    fn edge(&self, locale: Locale) -> String {
        if self.is_exact() || self.play.is_some() {
            words::edge(locale, &self.odds)
        } else {
            words::bound_on_edge(locale, &self.odds)
        }
    }

    fn over_100_rounds(&self, locale: Locale) -> String {
        let result = HundredRounds::at(self.rule, self.player_ev());
        match self.play {
            None => words::with_best_play(locale, result),
            Some(_) => words::with_this_play(locale, result),
        }
    }

    fn about_the_play(&self, locale: Locale) -> Vec<Line> {
        let method = self.odds.method();
        let Some(play) = &self.play else {
            return Vec::from_iter(method_note(locale, method));
        };
        let mut lines = Vec::new();
        if let Method::Simulated { reason, .. } = method {
            lines.push(Line::plain(words::was_simulated(locale, reason)));
        }
        lines.extend(play.lines(locale));
        lines
    }
}
