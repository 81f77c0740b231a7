//! The words for a hand, and for whose it is.

use crate::app::session::{HandView, Scene};
use crate::app::text::{Line, Locale, Tone, capitalised};
use crate::game::Place;
use crate::language::{Phrase, say};
use crate::model::Chips;

pub(crate) const YOU: Phrase = Phrase("You", "나");
pub(crate) const DEALER: Phrase = Phrase("Dealer", "딜러");
pub(crate) const INSURANCE: Phrase = Phrase("insurance", "인슈어런스");

pub(crate) fn name(locale: Locale, scene: &Scene, seat: usize) -> String {
    if scene.is_you(seat) {
        locale.say(&YOU)
    } else {
        scene.seats[seat].name.clone()
    }
}

/// The player's name, and which hand if there are several.
pub(crate) fn owner(locale: Locale, scene: &Scene, place: Place) -> String {
    let name = name(locale, scene, place.seat);
    match which_hand(locale, scene, place) {
        None => name,
        Some(hand) if scene.is_you(place.seat) => capitalised(&hand),
        Some(hand) => say!(locale, "{name} ({hand})", "{name}의 {hand}"),
    }
}

/// `None` if the player has only the one.
pub(crate) fn which_hand(locale: Locale, scene: &Scene, place: Place) -> Option<String> {
    if scene.seats[place.seat].hands.len() < 2 {
        return None;
    }
    let number = place.hand + 1;
    Some(say!(locale, "hand {number}", "핸드 {number}"))
}

/// "soft 17", "hard 12", "blackjack 21" or "bust 24".
pub(crate) fn score(locale: Locale, hand: &HandView) -> Option<String> {
    let score = hand.score?;
    let total = score.total();
    let words = if hand.cards.len() == 1 {
        total.to_string()
    } else if hand.is_blackjack {
        say!(locale, "blackjack {total}", "블랙잭 {total}")
    } else if score.is_bust() {
        say!(locale, "bust {total}", "버스트 {total}")
    } else if hand.has_bare_total {
        total.to_string()
    } else if score.is_soft() {
        say!(locale, "soft {total}", "소프트 {total}")
    } else {
        say!(locale, "hard {total}", "하드 {total}")
    };
    Some(words)
}

/// As in `A♠ 6♥ (soft 17)`.
pub(crate) fn cards_and_score(locale: Locale, hand: &HandView) -> Line {
    with_hidden_cards(locale, hand, 0)
}

/// As in `6♦ ?? (6)`, for a hand with one more card that is `hidden`.
pub(crate) fn with_hidden_cards(locale: Locale, hand: &HandView, hidden: usize) -> Line {
    let mut parts: Vec<Line> = hand.cards.iter().map(|&card| locale.card(card)).collect();
    parts.extend(vec![Line::new("??", Tone::Cool); hidden]);
    if let Some(score) = score(locale, hand) {
        parts.push(Line::plain(format!("({score})")));
    }
    Line::joined(parts, " ")
}

/// What is on a hand, with the house's part of it apart.
pub(crate) fn stake(locale: Locale, hand: &HandView) -> String {
    let own = hand.stake.own;
    let free = hand.stake.free;
    if free == Chips::ZERO {
        say!(locale, "bet {own}", "베팅 {own}칩")
    } else if own == Chips::ZERO {
        say!(locale, "{free} free", "무료 {free}칩")
    } else {
        say!(
            locale,
            "bet {own} + {free} free",
            "베팅 {own}칩 + 무료 {free}칩"
        )
    }
}

/// What has been done to a hand that changes its moves.
pub(crate) fn stage(hand: &HandView) -> Option<Phrase> {
    if hand.is_doubled {
        Some(Phrase("doubled", "더블한 핸드"))
    } else if hand.stake.free > Chips::ZERO {
        Some(Phrase("on a free stake", "무료 베팅 핸드"))
    } else if hand.is_split {
        Some(Phrase("after a split", "스플릿한 핸드"))
    } else {
        None
    }
}
