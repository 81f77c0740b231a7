//! A move, in the forms that the coach's sentences need.

use crate::app::text::{Locale, capitalised};
use crate::language::say;
use crate::rule::{Action, Offer};

/// As an order.
pub(super) fn order(locale: Locale, action: Action, offer: Option<Offer>) -> String {
    match action {
        Action::Hit => say!(locale, "Hit.", "히트하세요."),
        Action::Stand => say!(locale, "Stand.", "스탠드하세요."),
        Action::Double => say!(locale, "Double.", "더블하세요."),
        Action::Split => say!(locale, "Split.", "스플릿하세요."),
        Action::Surrender => say!(locale, "Surrender.", "서렌더하세요."),
        Action::Insure => say!(locale, "Insure.", "인슈어런스를 거세요."),
        Action::Decline if offer == Some(Offer::Insurance) => {
            say!(locale, "Decline.", "인슈어런스는 거절하세요.")
        }
        Action::Decline => say!(locale, "Decline.", "서렌더하지 말고 계속하세요."),
    }
}

/// As the subject of an English sentence, and as the "if" of a Korean one.
pub(super) fn doing(locale: Locale, action: Action, offer: Option<Offer>) -> String {
    match action {
        Action::Hit => say!(locale, "hitting", "히트하면"),
        Action::Stand => say!(locale, "standing", "스탠드하면"),
        Action::Double => say!(locale, "doubling", "더블하면"),
        Action::Split => say!(locale, "splitting", "스플릿하면"),
        Action::Surrender => say!(locale, "surrendering", "서렌더하면"),
        Action::Insure => say!(locale, "insuring", "인슈어런스를 걸면"),
        Action::Decline if offer == Some(Offer::Insurance) => say!(locale, "declining", "거절하면"),
        Action::Decline => say!(locale, "playing on", "계속하면"),
    }
}

/// That the `better` move should have been made, and what the `rival` cost.
pub(super) fn was_better(
    locale: Locale,
    better: Action,
    rival: Action,
    offer: Option<Offer>,
    cost: &str,
) -> String {
    match (better, offer) {
        (Action::Insure, _) => say!(
            locale,
            "Insuring was better: declining cost {cost}.",
            "인슈어런스를 거는 편이 나았습니다({cost} 손해)."
        ),
        (_, Some(Offer::Insurance)) => say!(
            locale,
            "Declining was better: insuring cost {cost}.",
            "인슈어런스는 거절하는 편이 나았습니다({cost} 손해)."
        ),
        (Action::Decline, _) => say!(
            locale,
            "Playing on was better: surrendering cost {cost}.",
            "서렌더하지 않는 편이 나았습니다({cost} 손해)."
        ),
        (_, Some(_)) => say!(
            locale,
            "Surrendering was better: playing on cost {cost}.",
            "서렌더하는 편이 나았습니다({cost} 손해)."
        ),
        (_, None) => {
            let doing_better = capitalised(&doing(locale, better, None));
            let doing_rival = doing(locale, rival, None);
            let better = locale.say(&better);
            let rival = locale.say(&rival);
            say!(
                locale,
                "{doing_better} was better: {doing_rival} cost {cost}.",
                "{rival} 대신 {better}하는 편이 나았습니다({cost} 손해)."
            )
        }
    }
}
