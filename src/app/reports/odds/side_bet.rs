//! A side bet's return, and the chance of each of its prizes.

use serde_json::{Value, json};

use super::words;
use crate::app::reports::{plain_row, with_method};
use crate::app::text::{Line, Locale, Tone, percent, table};
use crate::language::Language;
use crate::maths::odds::{Method, SideBetOdds};
use crate::settings::SIDE_BETS;

/// The smallest chance that three decimals of a percentage can show.
const SMALLEST_SHOWN: f64 = 0.000_01;

pub(super) fn lines(locale: Locale, bet: &SideBetOdds) -> Vec<Line> {
    let mut rows = Vec::new();
    for &(prize, chance) in &bet.prizes {
        rows.push(plain_row([
            format!("  {}", prize.name(locale.language)),
            prize.pays().to_string(),
            chance_of_prize(chance),
        ]));
    }
    let mut lines = vec![Line::new(words::side_bet(locale, bet), Tone::Strong)];
    lines.extend(table(&rows, 2));
    if let Some(note) = note(locale, bet) {
        lines.push(Line::plain(note));
    }
    lines
}

pub(super) fn json(bet: &SideBetOdds) -> Value {
    let mut prizes = Vec::new();
    for &(prize, chance) in &bet.prizes {
        prizes.push(json!({
            "name": prize.name(Language::English),
            "pays": prize.pays().to_string(),
            "chance": chance,
        }));
    }
    let figures = json!({ "player_ev": bet.player_ev, "prizes": prizes });
    with_method(figures, bet.method)
}

/// A prize that can come is never shown as having no chance.
fn chance_of_prize(chance: f64) -> String {
    if chance < SMALLEST_SHOWN / 2.0 {
        format!("<{}", percent(SMALLEST_SHOWN, 3))
    } else {
        percent(chance, 3)
    }
}

/// Why the bet was simulated, or what to look at if it has no prize.
fn note(locale: Locale, bet: &SideBetOdds) -> Option<String> {
    if let Method::Simulated { reason, .. } = bet.method {
        return Some(words::was_simulated(locale, reason));
    }
    if !bet.prizes.is_empty() {
        return None;
    }
    let is_built_in = SIDE_BETS.iter().any(|known| known.name() == bet.name);
    if is_built_in {
        Some(locale.say(&words::NO_CARDS_WIN_IT))
    } else {
        Some(locale.say(&words::NO_CARDS_WIN_YOUR_OWN_BET))
    }
}
