//! The sentences around the list of rules, and at the top of a rule file.

use crate::app::rulebook::RuleCard;
use crate::app::text::Locale;
use crate::language::{Phrase, say};

pub(super) const HOW_TO_CHOOSE: Phrase = Phrase(
    "Play with --rule NAME. Make your own: blackjack rules vegas --output mine.toml",
    "--rule 이름으로 고르세요. 직접 만들기: blackjack rules vegas --output mine.toml",
);

pub(super) const HOW_TO_CHANGE: Phrase = Phrase(
    "Change a line, and play with this file's name: blackjack --rule FILE.toml",
    "원하는 줄을 고친 뒤 이 파일을 지정해 실행하세요: blackjack --rule 파일.toml",
);

pub(super) fn before_any_change(locale: Locale, card: &RuleCard) -> String {
    let name = &card.name;
    let facts = card.all_facts().join(". ");
    say!(
        locale,
        "{name}, before any change of yours: {facts}.",
        "고치기 전의 {name} 규칙: {facts}."
    )
}
