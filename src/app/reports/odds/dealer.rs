//! How the dealer finishes: a row for each first card, and a column for each total.

use itertools::Itertools;
use serde_json::{Value, json};

use super::words;
use crate::app::reports::{NO_FIGURE, titles};
use crate::app::text::{Line, Locale, Tone, banded, percent};
use crate::maths::odds::{DealerChances, Method, Odds};
use crate::model::Rank;
use crate::rule::Rule;

/// The most chances that stand side by side. A dealer who has more ways to finish gets a second table.
const CHANCES_ACROSS: usize = 9;

pub(super) fn lines(locale: Locale, rule: &dyn Rule, odds: &Odds) -> Vec<Line> {
    let totals = every_total(odds.dealer());
    let mut rows = vec![headings(locale, &totals)];
    for chances in odds.dealer() {
        let first_card = spoken_rank(rule, chances.up);
        let mut row = vec![Line::new(first_card.to_string(), Tone::Strong)];
        row.extend(cells(chances, &totals));
        rows.push(row);
    }

    let title = match odds.method() {
        Method::Exact => words::HOW_THE_DEALER_FINISHES,
        Method::Simulated { .. } => words::HOW_THE_DEALER_FINISHES_ESTIMATED,
    };
    let mut lines = vec![Line::new(locale.say(&title), Tone::Strong)];
    lines.extend(banded(&rows, 2, CHANCES_ACROSS));
    lines
}

pub(super) fn json(odds: &Odds) -> Value {
    let mut object = json!({});
    for chances in odds.dealer() {
        let finishes = &mut object[chances.up.to_string()];
        for &(total, chance) in &chances.totals {
            finishes[total.to_string()] = chance.into();
        }
        finishes["blackjack"] = chances.blackjack.into();
        finishes["bust"] = chances.bust.into();
    }
    object
}

/// `rank` as the chart names it. Where a jack stands for the ten-point cards only because the deck
/// has no 10, people still call that a 10.
fn spoken_rank(rule: &dyn Rule, rank: Rank) -> Rank {
    let deck = rule.deck();
    let counts_as_a_ten =
        |&other: &Rank| rule.convert_score(other) == rule.convert_score(Rank::Ten);
    if !deck.holds(Rank::Ten) && deck.ranks().find(counts_as_a_ten) == Some(rank) {
        Rank::Ten
    } else {
        rank
    }
}

/// Those that the dealer reaches from any first card, lowest first.
fn every_total(dealer: &[DealerChances]) -> Vec<u8> {
    let finishes = dealer.iter().flat_map(|chances| &chances.totals);
    finishes.map(|&(total, _)| total).sorted().dedup().collect()
}

fn headings(locale: Locale, totals: &[u8]) -> Vec<Line> {
    let mut headings = vec![String::new()];
    headings.extend(totals.iter().map(u8::to_string));
    headings.push(locale.say(&words::BLACKJACK));
    headings.push(locale.say(&words::BUST));
    titles(headings)
}

fn cells(chances: &DealerChances, totals: &[u8]) -> Vec<Line> {
    let mut cells = Vec::new();
    for &total in totals {
        cells.push(cell(chance_of(total, chances)));
    }
    cells.push(cell(chances.blackjack));
    cells.push(cell(chances.bust));
    cells
}

fn chance_of(wanted: u8, chances: &DealerChances) -> f64 {
    for &(total, chance) in &chances.totals {
        if total == wanted {
            return chance;
        }
    }
    0.0
}

fn cell(chance: f64) -> Line {
    if chance > 0.0 {
        Line::plain(percent(chance, 1))
    } else {
        Line::plain(NO_FIGURE)
    }
}
