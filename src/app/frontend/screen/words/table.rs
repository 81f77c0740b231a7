//! The words in the header and on the felt.

use crate::app::frontend::words::hands;
use crate::app::session::Scene;
use crate::app::text::{Locale, plural};
use crate::game::Place;
use crate::language::{Phrase, say};
use crate::model::{Chips, Outcome};

pub(crate) const BLACKJACK: Phrase = Phrase("Blackjack", "블랙잭");
pub(crate) const COACH_ON: Phrase = Phrase("coach on", "코치 켜짐");

pub(crate) fn cards_to_the_shuffle(locale: Locale, cards: usize) -> String {
    let s = plural(cards);
    say!(
        locale,
        "{cards} card{s} to the shuffle",
        "셔플까지 {cards}장"
    )
}

pub(crate) const A_BLACKJACK: Phrase = Phrase("BLACKJACK!", "블랙잭!");
pub(crate) const YOU_WIN: Phrase = Phrase("YOU WIN", "이겼습니다");
pub(crate) const EVEN: Phrase = Phrase("EVEN", "비겼습니다");
pub(crate) const YOU_LOSE: Phrase = Phrase("YOU LOSE", "졌습니다");

pub(crate) fn chips_won(locale: Locale, net: Chips) -> String {
    say!(locale, "{net:+}", "{net:+}칩")
}

pub(crate) fn outcome(outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::Win => Phrase("win", "승"),
        Outcome::Lose => Phrase("loss", "패"),
        Outcome::Push => Phrase("push", "무"),
    }
}

/// Whose a hand is, where there is little room to say it.
pub(crate) fn short_owner(locale: Locale, scene: &Scene, place: Place) -> String {
    let name = hands::name(locale, scene, place.seat);
    let number = place.hand + 1;
    if scene.seats[place.seat].hands.len() == 1 {
        name
    } else if scene.is_you(place.seat) {
        say!(locale, "Hand {number}", "핸드 {number}")
    } else {
        format!("{name} #{number}")
    }
}

pub(crate) fn chips_held(locale: Locale, name: &str, chips: Chips) -> String {
    say!(locale, "{name}: {chips} chips", "{name}: {chips}칩")
}

pub(crate) fn stake_on(locale: Locale, stake: Chips, bet: &str) -> String {
    say!(locale, "{stake} on {bet}", "{bet} {stake}칩")
}

pub(crate) const THE_REST_IS_IN_THE_LOG: Phrase = Phrase(
    "... Press l to read all of this.",
    "... 전체 내용은 l 키로 볼 수 있습니다.",
);
