//! A saved player's latest rounds.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::records::{Record, SavedRound};
use crate::app::reports::Printable;
use crate::app::text::json::amount;
use crate::app::text::{Line, Locale, Shell, Tone};
use crate::language::say;
use crate::model::{Chips, DeckPlan};
use crate::settings::parse_cards;

pub(crate) struct History {
    name: String,
    pub rounds: Vec<SavedRound>,
}

impl History {
    /// At most `most` of them, oldest first.
    pub fn last(name: &str, record: &Record, most: usize) -> Self {
        Self {
            name: name.to_owned(),
            rounds: record.last_rounds[record.last_rounds.len().saturating_sub(most)..].to_vec(),
        }
    }

    /// For each round, how it went and the command that plays it again.
    pub fn entries(&self, words: Locale) -> Vec<Line> {
        let cards = |codes: &str| {
            words.cards(&parse_cards(codes, DeckPlan::SINGLE.infinite()).unwrap_or_default())
        };
        let entry = |round: &SavedRound| {
            let net = Chips::from_hundredths(round.net_in_hundredths);
            let tone = [Tone::Bad, Tone::Strong, Tone::Good]
                [(round.net_in_hundredths.signum() + 1) as usize];
            let hands = round
                .hands
                .iter()
                .map(|hand| cards(hand))
                .reduce(|all, hand| all.then(" / ", Tone::Plain).join(hand))
                .unwrap_or_default();
            let against = Line::plain(say!(words.language, " against ", " 대 딜러 "))
                .join(cards(&round.dealer));
            let summary = Line::new(format!("{net:+}"), tone)
                .padded(7)
                .join(hands)
                .join(against)
                .then(format!(" ({})", round.rule), Tone::Plain);
            let command = Line::new(format!("       {}", replay_command(round)), Tone::Cool);
            [summary, command]
        };
        let name = &self.name;
        let nothing = Line::plain(say!(
            words.language,
            "{name} has no saved rounds yet.",
            "{name}: 아직 저장된 판이 없습니다."
        ));
        self.rounds
            .iter()
            .flat_map(entry)
            .chain(self.rounds.is_empty().then_some(nothing))
            .collect()
    }
}

impl Printable for History {
    fn lines(&self, words: Locale) -> Vec<Line> {
        self.entries(words)
    }

    fn json(&self) -> Value {
        let round = |round: &SavedRound| {
            let net = amount(Chips::from_hundredths(round.net_in_hundredths));
            json!({ "rule": round.rule, "net": net, "hands": round.hands, "dealer": round.dealer, "replay": round.replay })
        };
        json!({ "rounds": self.rounds.iter().map(round).collect::<Value>() })
    }
}

/// The command that plays `round` again, for this system's shell.
fn replay_command(round: &SavedRound) -> String {
    let shell = Shell::of_this_system();
    let arguments = round.replay.iter().map(|word| shell.quote(word)).join(" ");
    format!("blackjack replay {arguments}")
}
