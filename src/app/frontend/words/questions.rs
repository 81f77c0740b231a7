//! The questions, as they are put to a person.

use super::hands;
use crate::app::session::{BetQuestion, Decision, RefillQuestion, Scene};
use crate::app::text::{Locale, capitalised};
use crate::game::Place;
use crate::language::{Phrase, say};
use crate::maths::counting::CountKind;
use crate::rule::Offer;

pub(crate) const PLAY_AGAIN: Phrase = Phrase("Play again?", "한 판 더 할까요?");
pub(crate) const GO_ON: Phrase = Phrase("Go on?", "계속할까요?");
pub(crate) const READY: Phrase = Phrase("Ready?", "시작할까요?");

pub(crate) fn another_set(scene: &Scene) -> Phrase {
    if scene.is_exam() {
        Phrase("Another shoe?", "한 번 더 볼까요?")
    } else {
        Phrase("Another set?", "한 세트 더 할까요?")
    }
}

pub(crate) fn bet(locale: Locale, scene: &Scene, question: &BetQuestion) -> String {
    let BetQuestion { seat, min, max, .. } = *question;
    let chips = scene.seats[seat].chips;
    let question = say!(
        locale,
        "you have {chips} chips. Your bet ({min}-{max})?",
        "{chips}칩이 있습니다. 얼마를 걸까요({min}~{max}칩)?"
    );
    addressed(locale, scene, seat, &question)
}

pub(crate) fn refill(locale: Locale, scene: &Scene, question: &RefillQuestion) -> String {
    let RefillQuestion { seat, chips } = *question;
    let question = say!(
        locale,
        "you are out of chips. Take a fresh {chips}?",
        "칩이 떨어졌습니다. {chips}칩을 새로 받을까요?"
    );
    addressed(locale, scene, seat, &question)
}

pub(crate) fn decision(locale: Locale, scene: &Scene, decision: &Decision<'_>) -> String {
    let stake = scene.hand(decision.place).stake.whole();
    let half = stake.half();
    let offer = match decision.choice.offer {
        None => return your_move(locale, scene, decision.place),
        Some(Offer::Surrender) => say!(locale, "surrender now?", "지금 서렌더할까요?"),
        Some(Offer::Insurance) if decision.is_even_money => {
            say!(
                locale,
                "take even money, a sure {stake}?",
                "이븐 머니로 {stake}칩을 확정할까요?"
            )
        }
        Some(Offer::Insurance) => say!(
            locale,
            "insurance for {half}?",
            "인슈어런스에 {half}칩을 걸까요?"
        ),
    };
    addressed(locale, scene, decision.place.seat, &offer)
}

pub(crate) fn count(kind: CountKind) -> Phrase {
    match kind {
        CountKind::Running => Phrase("Running count?", "러닝 카운트는?"),
        CountKind::True => Phrase("True count?", "트루 카운트는?"),
    }
}

fn your_move(locale: Locale, scene: &Scene, place: Place) -> String {
    if scene.is_drill() {
        return say!(locale, "Your move?", "어떻게 할까요?");
    }
    let score = hands::score(locale, scene.hand(place)).unwrap_or_default();
    let is_your_only_hand = scene.is_you(place.seat) && scene.seats[place.seat].hands.len() == 1;
    let hand = if is_your_only_hand {
        capitalised(&score)
    } else {
        format!("{}, {score}", hands::owner(locale, scene, place))
    };
    say!(locale, "{hand}. Your move?", "{hand}. 어떻게 할까요?")
}

/// A `question` after the name of the player in `seat`, unless that is "You".
fn addressed(locale: Locale, scene: &Scene, seat: usize, question: &str) -> String {
    if scene.is_you(seat) {
        return capitalised(question);
    }
    let name = &scene.seats[seat].name;
    say!(locale, "{name}, {question}", "{name}: {question}")
}
