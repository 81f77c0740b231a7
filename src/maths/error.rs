//! Why a figure can't be given.

use super::Caveat;
use crate::game::GameError;
use crate::language::{Explain, Language, explained_error, say};
use crate::model::Card;
use crate::rule::RuleError;

/// Why there are no odds, advice, chart or simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OddsError {
    /// The rule is broken.
    Rule(RuleError),
    /// The rule tells too many hands apart, even on an infinite deck.
    TooComplex,
    /// The deck doesn't hold this card that often.
    MissingCard(Card),
    /// The hand has fewer cards than this, the number dealt.
    ShortHand(usize),
    /// The dealer should show this many cards.
    DealerShows(usize),
    /// The hand is bust, with this total.
    Bust(u8),
    /// No round can reach this hand, under these rules and with the cards that are left.
    Unreachable,
    /// A strategy made a move that the game refused.
    Strategy(GameError),
    /// A simulation with a bet spread or a count needs chips, and a deck that is dealt over several rounds.
    NothingToCount,
    /// The threads couldn't be started.
    Threads,
    /// Effects of removal and indices need chips and a finite deck, however far it is dealt.
    Uncountable,
    /// This needs exact odds, which the rule lacks for this reason.
    NotExact(Caveat),
    /// The system gives every card of the deck the same tag.
    EvenTags,
    /// A strategy bet more than the limit of 1,000 units.
    BetTooLarge,
}

impl From<RuleError> for OddsError {
    fn from(error: RuleError) -> Self {
        Self::Rule(error)
    }
}

impl From<GameError> for OddsError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Rule(error) => Self::Rule(error),
            GameError::MissingCard(card) => Self::MissingCard(card),
            other => Self::Strategy(other),
        }
    }
}

impl Explain for OddsError {
    fn explain(&self, language: Language) -> String {
        match *self {
            Self::Rule(error) => error.explain(language),
            Self::MissingCard(card) => GameError::MissingCard(card).explain(language),
            Self::TooComplex => say!(
                language,
                "the rule tells too many hands apart to be analysed; use a lower target, fewer cards of few points, or `Hand::count` and `Hand::suit` on fewer ranks and smaller hands",
                "규칙이 구분하는 핸드가 너무 많아 분석할 수 없습니다. 목표 점수나 점수가 낮은 카드를 줄이거나, `Hand::count`와 `Hand::suit`를 더 적은 랭크와 더 작은 핸드에만 쓰세요"
            ),
            Self::ShortHand(cards) => say!(
                language,
                "a hand has at least {cards} cards in this game",
                "이 게임의 핸드는 적어도 {cards}장입니다"
            ),
            Self::DealerShows(0) => {
                say!(
                    language,
                    "the dealer shows no card in this game",
                    "이 게임에는 딜러의 오픈 카드가 없습니다"
                )
            }
            Self::DealerShows(1) => say!(
                language,
                "the dealer shows one card in this game",
                "이 게임에서 딜러의 오픈 카드는 1장입니다"
            ),
            Self::DealerShows(cards) => say!(
                language,
                "the dealer shows {cards} cards in this game",
                "이 게임에서 딜러의 오픈 카드는 {cards}장입니다"
            ),
            Self::Bust(total) => say!(
                language,
                "the hand is bust with {total}, so it has no move",
                "{total}점으로 버스트한 핸드라 선택할 것이 없습니다"
            ),
            Self::Unreachable => say!(
                language,
                "no round can reach this hand, under these rules and with this deck",
                "이 규칙과 덱에서는 이 상황이 나올 수 없습니다"
            ),
            Self::Strategy(error) => {
                let error = error.explain(language);
                say!(
                    language,
                    "the strategy made an illegal move: {error}",
                    "전략이 허용되지 않는 선택을 했습니다: {error}"
                )
            }
            Self::NothingToCount => say!(
                language,
                "a bet spread or a count needs a game with chips, a finite deck and a penetration above 0",
                "베팅 스프레드와 카운팅은 칩을 걸고, 덱이 유한하며, 페네트레이션이 0보다 큰 게임에서만 쓸 수 있습니다",
            ),
            Self::Uncountable => say!(
                language,
                "counting needs a game with chips and a deck that isn't infinite",
                "카운팅은 칩을 걸고 덱이 유한한 게임에서만 할 수 있습니다"
            ),
            Self::NotExact(caveat) => {
                let caveat = caveat.explain(language);
                say!(
                    language,
                    "this needs exact odds, but {caveat}",
                    "정확한 확률이 필요하지만 구할 수 없습니다. {caveat}"
                )
            }
            Self::EvenTags => say!(
                language,
                "the system gives every card of this deck the same tag, so it counts nothing",
                "이 덱의 모든 카드에 같은 태그가 붙어 셀 것이 없습니다"
            ),
            Self::BetTooLarge => {
                say!(
                    language,
                    "the strategy bet more than 1,000 units",
                    "전략이 1,000유닛보다 많이 걸었습니다"
                )
            }
            Self::Threads => say!(
                language,
                "the threads couldn't be started",
                "스레드를 시작할 수 없습니다"
            ),
        }
    }
}

explained_error!(OddsError);
