//! What the commands say when they can't do as they are asked.

use crate::language::{Explain, Text, say};
use crate::maths::OddsError;

// ---- `advise`. ----

pub(super) fn give_the_dealer_s_cards(error: &OddsError) -> Text {
    Text::new(|language| {
        let error = error.explain(language);
        say!(
            language,
            "{error}; give the dealer's cards with --vs",
            "{error}. 무슨 카드인지 --vs로 알려 주세요"
        )
    })
}
