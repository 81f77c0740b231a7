//! How a replayed round went.

use serde_json::{Value, json};

use crate::app::frontend::json::pieces::{self, outcome_name};
use crate::app::reports::Printable;
use crate::app::session::{HandView, Seat};
use crate::app::text::json::amount;
use crate::app::text::{Line, Locale};
use crate::language::Language;
use crate::model::Chips;

pub(crate) struct RoundReport {
    /// The round as plain mode tells it.
    pub(super) transcript: Vec<Line>,
    /// The player and the dealer at the end.
    pub(super) seat: Seat,
    pub(super) dealer: HandView,
    /// The rule's words for each hand.
    pub(super) messages: Vec<String>,
}

impl RoundReport {
    /// What the player won or lost in all.
    pub fn net(&self) -> Chips {
        self.seat.net()
    }
}

impl Printable for RoundReport {
    fn lines(&self, _locale: Locale) -> Vec<Line> {
        self.transcript.clone()
    }

    fn json(&self) -> Value {
        let mut hands = Vec::new();
        for (number, hand) in self.seat.hands.iter().enumerate() {
            hands.push(hand_json(hand, self.messages.get(number)));
        }
        let mut object = json!({
            "hands": hands,
            "dealer": pieces::hand(&self.dealer),
            "insurance": self.seat.insurance_net.map(amount),
            "net": amount(self.net()),
        });
        for side in &self.seat.side_results {
            object["side_bets"][&side.name] = json!({
                "stake": amount(side.stake),
                "net": amount(side.net),
                "prize": side.prize.map(|prize| prize.name(Language::English)),
            });
        }
        object
    }
}

fn hand_json(hand: &HandView, message: Option<&String>) -> Value {
    let mut object = pieces::hand(hand);
    if let Some(result) = hand.result {
        let reason: &str = result.verdict.reason().into();
        object["outcome"] = outcome_name(result.verdict.outcome()).into();
        object["reason"] = reason.into();
    } else {
        object["outcome"] = "push".into();
        object["reason"] = "void".into();
    }
    object["stake"] = amount(hand.stake.whole());
    object["net"] = amount(hand.net());
    object["message"] = message.cloned().into();
    if hand.stake.free > Chips::ZERO {
        object["free"] = amount(hand.stake.free);
    }
    object
}
