//! The words for a system, and for how to keep its count.

use itertools::Itertools;

use crate::app::reports::counting::tags::{TagGroup, tag_groups};
use crate::app::text::{Locale, capitalised, rounded, signed_count};
use crate::language::{Text, say, text};
use crate::maths::counting::{CountKind, CountMethod, System};
use crate::model::DeckPlan;

/// A system's name as books write it, or its tags.
pub(crate) fn system_name(system: &System) -> String {
    match system.name() {
        Some("ko") => "KO".to_owned(),
        Some(name) => name.split('-').map(capitalised).join("-"),
        None => system.to_string(),
    }
}

/// The ranks of each tag, as in "+1 for 2 3 4 5 6, -1 for 10 J Q K A".
pub(crate) fn tags(locale: Locale, system: &System, deck: DeckPlan) -> String {
    let mut groups = Vec::new();
    for TagGroup { tag, ranks } in tag_groups(system, deck) {
        groups.push(say!(locale, "{tag} for {ranks}", "{ranks} = {tag}"));
    }
    groups.join(", ")
}

/// "True count" or "Running count", to head a column.
pub(crate) fn count_heading(locale: Locale, kind: CountKind) -> String {
    match kind {
        CountKind::True => say!(locale, "True count", "트루 카운트"),
        CountKind::Running => say!(locale, "Running count", "러닝 카운트"),
    }
}

/// As in "the KO running count".
pub(crate) fn count_name(locale: Locale, method: CountMethod) -> String {
    let system = system_name(&method.system);
    match method.kind {
        CountKind::True => say!(locale, "the {system} true count", "{system} 트루 카운트"),
        CountKind::Running => say!(locale, "the {system} running count", "{system} 러닝 카운트"),
    }
}

/// How to come by the count that bets and indices go by.
pub(crate) fn how_to_count(locale: Locale, method: CountMethod, deck: DeckPlan) -> String {
    let start = signed_count(method.start(deck));
    let pivot = signed_count(method.system.pivot(deck));
    match method.kind {
        CountKind::Running => say!(
            locale,
            "Start the count at {start} after each shuffle, and never divide it. Its pivot is {pivot}.",
            "셔플할 때마다 카운트를 {start}에서 시작하고, 나누지 않습니다. 피벗은 {pivot}입니다."
        ),
        CountKind::True if method.system.is_balanced(deck) => say!(
            locale,
            "Start the count at 0 after each shuffle. Divide it by the decks left, and round down, for the true count.",
            "셔플할 때마다 카운트를 0에서 시작합니다. 남은 덱 수로 나누어 내림한 값이 트루 카운트입니다."
        ),
        CountKind::True => say!(
            locale,
            "Start the count at 0 after each shuffle. These tags aren't balanced: each deck adds {pivot}. For the true count, take that off the running count for each deck seen, divide by the decks left, and round down.",
            "셔플할 때마다 카운트를 0에서 시작합니다. 이 태그는 한 덱의 합이 0이 아니라 {pivot}입니다. 한 덱이 나올 때마다 러닝 카운트에서 그만큼을 빼고, 남은 덱 수로 나누어 내림하면 트루 카운트가 됩니다."
        ),
    }
}

// ---- Doubts. ----

pub(crate) fn does_not_fit(system: &System, fit: f64, best_fit: f64) -> Text {
    let name = system_name(system);
    let fit = rounded(fit, 2);
    text!(
        "{name} doesn't fit this game, so its count is a poor guide to the edge. Its betting correlation is about {fit:.2}, and that of --system best is about {best_fit:.2}.",
        "{name} 시스템은 이 게임에 맞지 않아 카운트로 유불리를 알기 어렵습니다. 베팅 상관계수는 약 {fit:.2}이며, --system best를 쓰면 약 {best_fit:.2}입니다."
    )
}

pub(crate) fn is_better_divided(system: &System) -> Text {
    let name = system_name(system);
    text!(
        "{name} is balanced, so it does better with a true count. --running is meant for a system such as ko.",
        "{name} 시스템은 태그의 합이 0이어서 트루 카운트로 쓰는 편이 낫습니다. --running은 ko 같은 시스템에 쓰세요."
    )
}
