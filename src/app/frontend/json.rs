//! The table for programs: a JSON object a line out, and an answer a line in.
//! `docs/extending.md` lists the objects. They are the same in every language.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::records::account::Summary;
use crate::app::session::frontend::{Frontend, News, Question, Reply};
use crate::app::session::scene::Scene;
use crate::app::system::{Console, Input, Interrupted, Pasting, Waiter, WorkInProgress};
use crate::app::text::json::{amount, count_json, hand_json, move_values, outcome_name};
use crate::app::text::{Locale, as_number};
use crate::game::Event;
use crate::language::{Explain, Language};
use crate::maths::exact::Chances;
use crate::rule::{Action, Offer};

pub(crate) struct Bot<'a> {
    pub console: &'a mut Console,
    pub input: Input,
    /// For a progress bar, which is shown to a person and is no part of the JSON.
    pub bar_words: Locale,
}

impl Bot<'_> {
    /// Writes `fields` as an object of this `kind`, such as `{"type": "event", "event": "bet", …}`.
    fn send(&mut self, kind: &str, (name, fields): (&str, Value)) {
        let mut object = json!({ "type": kind, kind: name });
        if let (Some(object), Value::Object(fields)) = (object.as_object_mut(), fields) {
            object.extend(fields);
        }
        self.console.json(&object);
    }
}

impl Waiter for Bot<'_> {
    fn wait(&mut self, work: &WorkInProgress) -> Result<(), Interrupted> {
        self.input.show_until_done(work, self.bar_words)
    }
}

impl Frontend for Bot<'_> {
    fn tell(&mut self, scene: &Scene, news: &News) {
        if let Some(event) = news_fields(scene, news) {
            self.send("event", event);
        }
    }

    fn ask(&mut self, scene: &Scene, question: &Question) -> Reply {
        loop {
            self.send("question", question_fields(scene, question));
            let Some(typed) = (!self.console.is_closed())
                .then(|| self.input.line(Pasting::Refused))
                .flatten()
            else {
                return Reply::Quit;
            };
            match typed
                .map_err(|why| crate::language::Text::of(&why))
                .and_then(|line| question.read(&unwrapped(line)))
            {
                Ok(reply) => return reply,
                Err(why) => self.send("error", (&why.explain(Language::English), json!({}))),
            }
        }
    }
}

/// An answer may be bare, a JSON string, or `{"answer": …}`.
fn unwrapped(line: String) -> String {
    let value: Value = serde_json::from_str(&line).unwrap_or_default();
    match (value.get("answer"), &value) {
        (Some(Value::String(answer)), _) | (None, Value::String(answer)) => answer.clone(),
        (Some(Value::Number(answer)), _) => answer.to_string(),
        _ => line,
    }
}

fn news_fields(scene: &Scene, news: &News) -> Option<(&'static str, Value)> {
    let players = || {
        scene
            .seats
            .iter()
            .map(|seat| json!({ "name": seat.name, "chips": scene.rule.has_chips.then(|| amount(seat.chips)) }))
            .collect_vec()
    };
    Some(match news {
        News::Welcome => {
            let side_bets: Value = scene
                .side_bet_odds
                .iter()
                .map(|bet| (bet.name.clone(), json!({ "player_ev": bet.player_ev })))
                .collect();
            let facts = scene.rule.all_facts();
            (
                "welcome",
                json!({ "rule": scene.rule.name, "facts": facts, "players": players(), "side_bets": side_bets }),
            )
        }
        News::NewRound => ("round", json!({ "round": scene.round })),
        News::Event(event) => return event_fields(scene, *event),
        News::Result(place, _, words) => {
            let (verdict, net) = scene.hand(*place).result?;
            let (outcome, reason) = (
                outcome_name(verdict.outcome()),
                <&str>::from(verdict.reason()),
            );
            (
                "result",
                json!({ "seat": place.seat, "hand": place.hand, "outcome": outcome, "reason": reason, "net": amount(net), "message": words }),
            )
        }
        News::Standings => ("round_over", json!({ "players": players() })),
        News::Hint(hint) => {
            let chances = |(action, odds): &(Action, Chances)| {
                (
                    action.to_string(),
                    json!({ "win": odds.win, "push": odds.push(), "lose": odds.lose }),
                )
            };
            let mut fields = json!({ "best": hint.best().0.to_string(), "ev": move_values(&hint.moves), "estimate": hint.is_estimate });
            fields["chances"] = hint.chances.iter().map(chances).collect();
            fields["message"] = Locale::ENGLISH.advice(hint).to_string().into();
            ("hint", fields)
        }
        News::Mistake(place, mistake, hint) => {
            let cost = mistake.cost * as_number(scene.hand(*place).stake);
            (
                "mistake",
                json!({ "seat": place.seat, "made": mistake.made.to_string(), "best": mistake.best.to_string(), "cost": cost, "estimate": hint.is_estimate }),
            )
        }
        News::Notice(notice) => (
            "notice",
            json!({ "message": notice.explain(Language::English) }),
        ),
        News::Goodbye(summaries) => (
            "summary",
            json!({ "players": summaries.iter().map(summary).collect_vec() }),
        ),
        _ => return None,
    })
}

fn event_fields(scene: &Scene, event: Event) -> Option<(&'static str, Value)> {
    let card = |card: crate::model::Card, score: crate::model::Score| json!({ "card": card.code(), "score": score.total(), "soft": score.is_soft() });
    Some(match event {
        Event::Shuffled => ("shuffle", json!({ "discards_only": false })),
        Event::DiscardsShuffled => ("shuffle", json!({ "discards_only": true })),
        Event::Bet { seat, stake } => ("bet", json!({ "seat": seat, "stake": amount(stake) })),
        Event::PlayerCard {
            place,
            card: dealt,
            score,
        } => {
            let mut fields = card(dealt, score);
            (fields["seat"], fields["hand"]) = (place.seat.into(), place.hand.into());
            ("player_card", fields)
        }
        Event::DealerCard { card: dealt, score } => ("dealer_card", card(dealt, score)),
        Event::HoleCardDealt => ("hole_card_dealt", json!({})),
        Event::HoleCardShown { card: dealt, score } => ("hole_card_shown", card(dealt, score)),
        Event::Peeked => ("no_dealer_blackjack", json!({})),
        Event::Acted {
            place,
            action,
            stake,
            free,
        } => (
            "move",
            json!({ "seat": place.seat, "hand": place.hand, "move": action.to_string(), "stake": amount(stake), "free": amount(free) }),
        ),
        Event::InsuranceSettled { seat, net } => (
            "insurance_result",
            json!({ "seat": seat, "net": amount(net) }),
        ),
        Event::SideBetSettled {
            seat,
            bet,
            stake,
            prize,
            net,
        } => {
            let (name, prize) = (
                scene.rule.side_bet_names.get(bet)?,
                prize.map(|prize| prize.name(Language::English)),
            );
            (
                "side_bet_result",
                json!({ "seat": seat, "name": name, "stake": amount(stake), "prize": prize, "net": amount(net) }),
            )
        }
        Event::Void => ("void", json!({})),
        Event::Settled { .. } => return None,
    })
}

fn question_fields(scene: &Scene, question: &Question) -> (&'static str, Value) {
    let on_hand = |place: crate::game::Place| {
        let mut fields = hand_json(scene.hand(place));
        fields["legal"] = question
            .actions()
            .into_iter()
            .flat_map(|actions| actions.iter())
            .map(|action| action.to_string())
            .collect();
        (fields["seat"], fields["hand"], fields["dealer"]) = (
            place.seat.into(),
            place.hand.into(),
            hand_json(&scene.dealer),
        );
        fields
    };
    let (name, mut fields) = match *question {
        Question::Bet {
            seat,
            usual,
            min,
            max,
        } => {
            let legal = [usual, min, max]
                .into_iter()
                .unique()
                .map(|bet| amount(bet).to_string())
                .collect_vec();
            (
                "bet",
                json!({ "seat": seat, "chips": amount(scene.seats[seat].chips), "min": amount(min), "max": amount(max), "legal": legal }),
            )
        }
        Question::Move { place, .. } => ("move", on_hand(place)),
        Question::Offer {
            place,
            offer: Offer::Insurance,
            ..
        } => ("insurance", on_hand(place)),
        Question::Offer {
            place,
            offer: Offer::Surrender,
            ..
        } => ("early_surrender", on_hand(place)),
        Question::Refill { seat, chips } => (
            "refill",
            json!({ "seat": seat, "chips": amount(chips), "legal": ["yes", "no"] }),
        ),
        Question::Again { .. } | Question::Next(_) | Question::Number { .. } => {
            ("again", json!({ "legal": ["yes", "no"] }))
        }
    };
    if let Some(count) = scene.count {
        let running = count_json(count.running);
        fields["count"] = json!({ "running": running, "true": count.true_count });
    }
    (name, fields)
}

fn summary(
    Summary {
        name,
        tally,
        chips,
        ledger,
    }: &Summary,
) -> Value {
    json!({
        "name": name,
        "rounds": tally.rounds(),
        "wins": tally.wins,
        "losses": tally.losses,
        "pushes": tally.pushes,
        "chips": chips.map(|(chips, _)| amount(chips)),
        "net": chips.map(|(_, net)| amount(net)),
        "coach": ledger.map(|ledger| json!({ "expected": ledger.expected, "mistakes_cost": ledger.mistakes_cost, "luck": ledger.luck(), "estimate": ledger.is_estimate })),
    })
}
