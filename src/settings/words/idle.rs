//! The warnings about a setting that never comes up in its game.

use crate::language::{Explain, Language, Text, say};
use crate::settings::idle::Need;

pub(crate) fn does_nothing(unmet: Need, causes: &[String]) -> Text {
    let causes = causes.join(", ");
    Text::new(|language| {
        let reason = unmet.explain(language);
        if causes.is_empty() {
            say!(
                language,
                "this does nothing, since {reason}",
                "이 설정은 효과가 없습니다. {reason}"
            )
        } else {
            say!(
                language,
                "this does nothing with {causes}, since {reason}",
                "{causes}일 때 이 설정은 효과가 없습니다. {reason}"
            )
        }
    })
}

/// For a setting that comes to the same as its other `value`.
pub(crate) fn same_as(value: &str, unmet: Need, causes: &[String]) -> Text {
    let causes = causes.join(", ");
    Text::new(|language| {
        let reason = unmet.explain(language);
        if causes.is_empty() {
            say!(
                language,
                "this is the same as \"{value}\", since {reason}",
                "이 설정은 \"{value}\" 설정과 효과가 같습니다. {reason}"
            )
        } else {
            say!(
                language,
                "this is the same as \"{value}\" with {causes}, since {reason}",
                "{causes}일 때 이 설정은 \"{value}\" 설정과 효과가 같습니다. {reason}"
            )
        }
    })
}

/// The reason that a warning gives, when this need isn't met.
impl Explain for Need {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Blackjack => say!(
                language,
                "no two cards make a blackjack",
                "어떤 두 장으로도 블랙잭이 되지 않습니다"
            ),
            Self::AceForBlackjack => say!(
                language,
                "no ace can make a blackjack",
                "에이스로 블랙잭을 만들 수 없습니다"
            ),
            Self::Soft17 => say!(
                language,
                "the dealer never has a soft 17",
                "딜러에게 소프트 17이 나오지 않습니다"
            ),
            Self::StandingOn17 => say!(
                language,
                "the dealer draws to every 17",
                "딜러는 어떤 17에서도 카드를 받습니다"
            ),
            Self::Dealer22 => say!(
                language,
                "the dealer never has 22",
                "딜러에게 22가 나오지 않습니다"
            ),
            Self::Double => say!(
                language,
                "no hand can double",
                "더블할 수 있는 핸드가 없습니다"
            ),
            Self::DoubleOnMoreCards => say!(
                language,
                "no hand of three cards or more can double",
                "세 장 이상으로 더블할 수 있는 핸드가 없습니다"
            ),
            Self::DoubleAfterSplit => say!(
                language,
                "no hand can split and then double",
                "스플릿한 뒤 더블할 수 있는 핸드가 없습니다"
            ),
            Self::MoveAfterDouble => say!(
                language,
                "no hand can double and then move again",
                "더블한 뒤 다시 선택할 수 있는 핸드가 없습니다"
            ),
            Self::SecondStake => say!(
                language,
                "no hand can double or split",
                "더블이나 스플릿을 할 수 있는 핸드가 없습니다"
            ),
            Self::Split => say!(
                language,
                "no hand can split",
                "스플릿할 수 있는 핸드가 없습니다"
            ),
            Self::ResplitAces => say!(
                language,
                "aces can't be split into three hands",
                "에이스를 세 핸드로 스플릿할 수 없습니다"
            ),
            Self::HitSplitAces => say!(
                language,
                "aces can't be split",
                "에이스를 스플릿할 수 없습니다"
            ),
            Self::Charlie(cards) => say!(
                language,
                "no hand reaches {cards} cards without a bust",
                "버스트하지 않고 {cards}장을 받을 수 있는 핸드가 없습니다"
            ),
            Self::Total(_) => say!(
                language,
                "no hand reaches this target or the game's usual one",
                "이 목표 점수에도, 원래의 목표 점수에도 이르는 핸드가 없습니다"
            ),
        }
    }
}
