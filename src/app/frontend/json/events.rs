//! The news, as the fields of an event.

use serde_json::{Value, json};

use super::pieces::{merged, outcome_name};
use crate::app::session::{News, Scene};
use crate::app::text::Locale;
use crate::app::text::json::amount;
use crate::game::{Event, Place};
use crate::language::Language;
use crate::model::{Card, Score};

/// `None` for news that tells a program nothing.
pub(super) fn of_news(scene: &Scene, news: &News<'_>) -> Option<Value> {
    let fields = match *news {
        News::Welcome => welcome(scene),
        News::NewRound => json!({ "event": "round", "round": scene.round }),
        News::Event(event) => of_event(scene, event)?,
        News::Result(place, message) => result(scene, place, message)?,
        News::Standings => json!({ "event": "round_over", "players": players(scene) }),
        News::Notice(notice) => {
            json!({ "event": "notice", "message": Locale::ENGLISH.say(notice) })
        }
        News::Comment(comment) => comment.json(),
        News::SideBetsChanged
        | News::Dealt
        | News::Finished
        | News::Praise(_)
        | News::Teaching(_) => return None,
    };
    Some(fields)
}

fn welcome(scene: &Scene) -> Value {
    let mut side_bets = json!({});
    for odds in scene.side_bet_odds.iter() {
        side_bets[&odds.name] = json!({ "player_ev": odds.player_ev });
    }
    json!({
        "event": "welcome",
        "rule": scene.rule.rule_card.name,
        "facts": scene.rule.rule_card.all_facts(),
        "players": players(scene),
        "side_bets": side_bets,
    })
}

fn players(scene: &Scene) -> Vec<Value> {
    let mut players = Vec::new();
    for seat in &scene.seats {
        let chips = scene.has_chips().then_some(amount(seat.chips));
        players.push(json!({ "name": seat.name, "chips": chips }));
    }
    players
}

fn result(scene: &Scene, place: Place, message: &str) -> Option<Value> {
    let result = scene.hand(place).result?;
    let reason: &str = result.verdict.reason().into();
    Some(json!({
        "event": "result",
        "seat": place.seat,
        "hand": place.hand,
        "outcome": outcome_name(result.verdict.outcome()),
        "reason": reason,
        "net": amount(result.net),
        "message": message,
    }))
}

fn of_event(scene: &Scene, event: Event) -> Option<Value> {
    let fields = match event {
        Event::Shuffled => json!({ "event": "shuffle", "discards_only": false }),
        Event::DiscardsShuffled => json!({ "event": "shuffle", "discards_only": true }),
        Event::Bet { seat, stake } => {
            json!({ "event": "bet", "seat": seat, "stake": amount(stake) })
        }
        Event::PlayerCard { place, card, score } => {
            let whose = json!({ "seat": place.seat, "hand": place.hand });
            merged(card_event("player_card", card, score), whose)
        }
        Event::DealerCard { card, score } => card_event("dealer_card", card, score),
        Event::HoleCardDealt => json!({ "event": "hole_card_dealt" }),
        Event::HoleCardShown { card, score } => card_event("hole_card_shown", card, score),
        Event::Peeked => json!({ "event": "no_dealer_blackjack" }),
        Event::Acted {
            place,
            action,
            stake,
            free,
        } => json!({
            "event": "move",
            "seat": place.seat,
            "hand": place.hand,
            "move": action.to_string(),
            "stake": amount(stake),
            "free": amount(free),
        }),
        Event::InsuranceSettled { seat, net } => {
            json!({ "event": "insurance_result", "seat": seat, "net": amount(net) })
        }
        Event::SideBetSettled {
            seat,
            bet,
            stake,
            prize,
            net,
        } => json!({
            "event": "side_bet_result",
            "seat": seat,
            "name": scene.rule.side_bets.name(bet),
            "stake": amount(stake),
            "prize": prize.map(|prize| prize.name(Language::English)),
            "net": amount(net),
        }),
        Event::Void => json!({ "event": "void" }),
        // The result follows, with the rule's words for it.
        Event::Settled { .. } => return None,
    };
    Some(fields)
}

fn card_event(name: &str, card: Card, score: Score) -> Value {
    json!({ "event": name, "card": card.code(), "score": score.total(), "soft": score.is_soft() })
}
