//! A player's last rounds, as `history` prints them and the screen shows them.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Record, SavedRound, record_title, shown_name, words};
use crate::app::reports::Printable;
use crate::app::text::json::amount;
use crate::app::text::{Line, Locale, Shell, Tone};
use crate::model::DeckPlan;
use crate::settings::parse_cards;

/// The columns that a round's result takes, before its cards.
const RESULT_WIDTH: usize = 7;

/// Some of one player's saved rounds.
pub(crate) struct History {
    player: String,
    /// Oldest first.
    rounds: Vec<SavedRound>,
}

impl History {
    /// The latest rounds in `record`, and at most `most` of them.
    pub fn last(record: &Record, most: usize) -> Self {
        let first = record.last_rounds.len().saturating_sub(most);
        Self {
            player: record.name.clone(),
            rounds: record.last_rounds[first..].to_vec(),
        }
    }

    /// A line for each round, with no command to replay it.
    pub fn newest_first(&self, locale: Locale) -> Vec<Line> {
        if self.rounds.is_empty() {
            return vec![self.nothing_yet(locale)];
        }
        let rounds = self.rounds.iter().rev();
        rounds.map(|round| how_it_went(round, locale)).collect()
    }

    fn nothing_yet(&self, locale: Locale) -> Line {
        let name = shown_name(&self.player, locale);
        Line::plain(words::no_saved_rounds(locale, &name))
    }
}

impl Printable for History {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        if self.rounds.is_empty() {
            return vec![self.nothing_yet(locale)];
        }
        let mut lines = Vec::new();
        for round in &self.rounds {
            let indent = Line::default().padded(RESULT_WIDTH);
            lines.push(how_it_went(round, locale));
            lines.push(indent.then(replay_command(round), Tone::Cool));
        }
        lines
    }

    fn json(&self) -> Value {
        let rounds: Value = self.rounds.iter().map(round_json).collect();
        json!({ "rounds": rounds })
    }
}

/// As in `+10    K♠ 9♦ against 8♣ 10♥ (vegas)`.
fn how_it_went(round: &SavedRound, locale: Locale) -> Line {
    let tone = match round.net.hundredths() {
        1.. => Tone::Good,
        0 => Tone::Strong,
        ..0 => Tone::Bad,
    };
    let result = Line::new(format!("{:+}", round.net), tone);
    let hands = round.hands.iter().map(|hand| cards(hand, locale));
    result
        .padded(RESULT_WIDTH)
        .join(Line::joined(hands, " / "))
        .then(locale.say(&words::AGAINST), Tone::Plain)
        .join(cards(&round.dealer, locale))
        .then(
            format!(" ({})", record_title(locale, &round.rule)),
            Tone::Plain,
        )
}

fn cards(codes: &str, locale: Locale) -> Line {
    let any_deck = DeckPlan::SINGLE.infinite();
    locale.cards(&parse_cards(codes, any_deck).unwrap_or_default())
}

/// The command that plays `round` again, for this system's shell.
fn replay_command(round: &SavedRound) -> String {
    let shell = Shell::of_this_system();
    let arguments = round.replay.iter().map(|word| shell.quote(word)).join(" ");
    format!("blackjack replay {arguments}")
}

fn round_json(round: &SavedRound) -> Value {
    json!({
        "rule": round.rule,
        "net": amount(round.net),
        "hands": round.hands,
        "dealer": round.dealer,
        "replay": round.replay,
    })
}
