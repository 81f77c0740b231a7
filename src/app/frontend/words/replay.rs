//! How a replay's moves or cards can fail to fit the round.

use super::hands::cards_and_score;
use crate::app::session::Scene;
use crate::app::text::Locale;
use crate::game::Place;
use crate::language::{Explain, Phrase, Text, say, text};
use crate::rule::Actions;
use crate::settings::typed::quoted;

pub(crate) const THE_PLAYER: Phrase = Phrase("the player", "플레이어");
pub(crate) const THE_DEALER: Phrase = Phrase("the dealer", "딜러");
pub(crate) const NO_ROUND: Phrase = Phrase(
    "the player can't afford a round",
    "칩이 모자라 판을 시작할 수 없습니다",
);

/// `why` the move of this `number` fails, with the hand that was to make it.
pub(crate) fn at_move(number: usize, scene: &Scene, place: Place, why: &Text) -> Text {
    Text::new(|language| {
        let locale = Locale {
            language,
            is_ascii: true,
        };
        let hand = cards_and_score(locale, scene.hand(place));
        let dealer = locale.cards(&scene.dealer.cards);
        let why = locale.say(why);
        if dealer.is_empty() {
            say!(
                locale,
                "move {number}, on {hand}: {why}",
                "{number}번째 선택, {hand}: {why}"
            )
        } else {
            say!(
                locale,
                "move {number}, on {hand} against {dealer}: {why}",
                "{number}번째 선택, {hand} 대 딜러 {dealer}: {why}"
            )
        }
    })
}

pub(crate) fn too_few_moves(legal: Actions) -> Text {
    Text::new(|language| {
        let legal = legal.explain(language);
        say!(
            language,
            "too few moves; the choices are {legal}",
            "선택이 모자랍니다. 가능한 선택: {legal}"
        )
    })
}

pub(crate) fn not_a_move(typed: &str, legal: Actions) -> Text {
    let typed = quoted(typed);
    Text::new(|language| {
        let legal = legal.explain(language);
        say!(
            language,
            "{typed} isn't a move; the choices are {legal}",
            "알 수 없는 선택입니다({typed}). 가능한 선택: {legal}"
        )
    })
}

pub(crate) fn moves_left_over(number: usize, moves: &[&str]) -> Text {
    let moves = quoted(&moves.join(" "));
    text!(
        "moves left over: the round ends before move {number}, {moves}",
        "판이 먼저 끝나서 {number}번째 선택부터는 쓰이지 않습니다: {moves}"
    )
}

pub(crate) fn too_few_cards(taker: Phrase, number: usize, given: usize) -> Text {
    Text::new(|language| {
        let taker = taker.explain(language);
        say!(
            language,
            "too few cards: {taker} needs card {number}, and --cards has {given}",
            "카드가 모자랍니다. {taker}에게 {number}번째 카드가 필요한데 --cards에는 {given}장뿐입니다"
        )
    })
}
