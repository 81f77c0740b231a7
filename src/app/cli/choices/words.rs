//! What is said of a flag that can't be followed, or that may not mean what was meant.

use itertools::Itertools;

use crate::language::{Explain, Phrase, Text, say};
use crate::model::DeckPlan;
use crate::settings::typed::CardsError;

// ---- Cards. ----

pub(super) const NO_CARD_LEAVES: Phrase = Phrase(
    "no card leaves an infinite deck",
    "무한 덱에서는 카드가 줄지 않습니다",
);

pub(super) fn with_ranks_of(deck: DeckPlan, error: &CardsError) -> Text {
    let ranks = deck.ranks().join(" ");
    Text::new(|language| {
        let error = error.explain(language);
        say!(
            language,
            "{error}; its ranks are {ranks}",
            "{error}. 이 덱의 랭크는 {ranks}입니다"
        )
    })
}
