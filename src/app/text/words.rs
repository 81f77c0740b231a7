//! The words for what is wrong with a typed amount.

use crate::language::{Explain, Phrase, Text, say};

pub(super) const HAS_EXPONENT: Phrase =
    Phrase("that has an exponent", "지수 표기는 쓸 수 없습니다");
pub(super) const IS_NEGATIVE: Phrase = Phrase("that is negative", "음수는 쓸 수 없습니다");
pub(super) const HAS_FRACTION: Phrase = Phrase("that has a fraction", "소수는 쓸 수 없습니다");

/// What is wrong with a bet, and then what a bet must be.
pub(super) fn cause_and_limits(cause: &impl Explain, limits: &impl Explain) -> Text {
    Text::new(|language| {
        let cause = cause.explain(language);
        let limits = limits.explain(language);
        say!(language, "{cause}, and {limits}", "{cause}. {limits}")
    })
}
