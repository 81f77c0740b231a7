//! What stands over a game, a drill and a round.

use crate::app::rulebook::RuleCard;
use crate::app::text::Locale;
use crate::language::{Phrase, say};

pub(crate) const HOW_TO_PLAY: Phrase = Phrase(
    "Type ? on your turn for a hint, or q to quit.",
    "내 차례에 힌트를 보려면 ?를, 종료하려면 q를 입력하세요.",
);

pub(crate) fn game(locale: Locale, card: &RuleCard) -> String {
    let game = card.title();
    say!(locale, "Blackjack: {game}", "블랙잭: {game}")
}

pub(crate) fn training(locale: Locale, card: &RuleCard) -> String {
    let game = card.title();
    say!(locale, "Training: {game}", "연습: {game}")
}

pub(crate) fn round(locale: Locale, number: u64) -> String {
    say!(locale, "Round {number}", "{number}판째")
}

pub(crate) const DISCARDS: Phrase = Phrase("Discards", "쓴 카드");
