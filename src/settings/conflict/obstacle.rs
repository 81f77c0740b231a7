//! Settings that ask for what another setting has ruled out.

use crate::language::{Text, text};
use crate::rule::Rule;
use crate::settings::house_rule::HouseRule;
use crate::settings::key::Key;
use crate::settings::values::HoleCard;

/// Why the value of `key` can do nothing in `rule`, with the key that is the cause.
pub(super) fn without_effect(rule: &HouseRule, key: Key) -> Option<(&'static str, Text)> {
    let (deck, values) = (rule.deck(), &rule.values);
    let needs_shuffle =
        (key.is("penetration") && deck.penetration() > 0.0) || (key.is("burn") && deck.burn() > 0);
    match key {
        _ if needs_shuffle && deck.is_infinite() => Some((
            "decks",
            text!(
                "decks = \"infinite\" is never shuffled, so it has no {key}",
                "decks = \"infinite\"는 셔플하지 않으므로 {key} 설정을 쓸 수 없습니다"
            ),
        )),
        Key::Points(rank) if !deck.holds(rank) => Some((
            "removed_ranks",
            text!(
                "removed_ranks leaves {rank} out of the deck",
                "removed_ranks 때문에 덱에 {rank} 카드가 없습니다"
            ),
        )),
        _ if key.is("insurance") && values.insurance && values.hole_card == HoleCard::Exposed => {
            Some((
                "hole_card",
                text!(
                    "there is nothing to insure with hole_card = \"exposed\"",
                    "hole_card = \"exposed\"에서는 인슈어런스가 없습니다"
                ),
            ))
        }
        _ => None,
    }
}
