//! The line that describes each casino table.

use crate::language::Phrase;

pub(crate) const ABOUT_VEGAS: Phrase =
    Phrase("A Las Vegas shoe game", "슈를 쓰는 라스베이거스식 게임");

pub(crate) const ABOUT_ATLANTIC_CITY: Phrase = Phrase(
    "An Atlantic City shoe game",
    "슈를 쓰는 애틀랜틱시티식 게임",
);

pub(crate) const ABOUT_EUROPEAN: Phrase = Phrase("The game as Europe deals it", "유럽식 블랙잭");

pub(crate) const ABOUT_DOUBLE_EXPOSURE: Phrase = Phrase(
    "See the dealer's cards, at a price",
    "딜러의 카드를 보는 대신 조건이 불리한 게임",
);
