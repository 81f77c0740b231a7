//! One replayed round.

use serde_json::{Value, json};

use crate::app::reports::Printable;
use crate::app::session::scene::{HandView, Scene};
use crate::app::text::json::{amount, hand_json, outcome_name};
use crate::app::text::{Line, Locale};
use crate::language::Language;
use crate::model::Chips;

#[derive(Default)]
pub(crate) struct RoundReport {
    /// The round as plain mode tells it.
    pub transcript: Vec<Line>,
    /// The table at the end.
    pub scene: Scene,
    /// The rule's words for each hand.
    pub messages: Vec<String>,
}

impl Printable for RoundReport {
    fn lines(&self, _words: Locale) -> Vec<Line> {
        self.transcript.clone()
    }

    fn json(&self) -> Value {
        let seat = self.scene.seats.first().cloned().unwrap_or_default();
        let hand = |(index, hand): (usize, &HandView)| {
            let mut object = hand_json(hand);
            let (outcome, reason) = hand.result.map_or(("push", "void"), |(verdict, _)| {
                (outcome_name(verdict.outcome()), verdict.reason().into())
            });
            (object["outcome"], object["reason"], object["stake"]) =
                (outcome.into(), reason.into(), amount(hand.stake));
            (object["net"], object["message"]) = (
                amount(hand.result.map(|(_, net)| net).unwrap_or_default()),
                self.messages.get(index).cloned().into(),
            );
            if hand.free > Chips::ZERO {
                object["free"] = amount(hand.free);
            }
            object
        };
        let mut object = json!({
            "hands": seat.hands.iter().enumerate().map(hand).collect::<Value>(),
            "dealer": hand_json(&self.scene.dealer),
            "insurance": seat.insurance_net.map(amount),
            "net": amount(seat.net()),
        });
        for side in &seat.side_results {
            let prize = side.prize.map(|prize| prize.name(Language::English));
            object["side_bets"][&self.scene.rule.side_bet_names[side.bet]] =
                json!({ "stake": amount(side.stake), "net": amount(side.net), "prize": prize });
        }
        object
    }
}
