//! A tip as one sentence.

use super::lists;
use crate::app::text::{Locale, capitalised};
use crate::language::say;
use crate::maths::strategy::{Sheet, Suits, When};
use crate::maths::tips::{Tip, Tips};
use crate::model::Card;
use crate::rule::Action;

/// As in "With 4 or more cards, hit 14 against 4."
pub(crate) fn tip(locale: Locale, tip: &Tip, tips: &Tips) -> String {
    let order = order(locale, tip, tips);
    let mut conditions = Vec::new();
    conditions.extend(on_sheet(locale, tip.scope.sheet));
    conditions.extend(tip.scope.when.map(|when| with_cards(locale, when)));
    conditions.extend(tip.in_place_of.map(|barred| if_barred(locale, barred)));
    if conditions.is_empty() {
        return capitalised(&order);
    }
    let conditions = capitalised(&conditions.join(", "));
    say!(locale, "{conditions}, {order}", "[{conditions}] {order}")
}

fn order(locale: Locale, tip: &Tip, tips: &Tips) -> String {
    let name = locale.say(&tip.action);
    let on = if tip.action == Action::Stand {
        " on"
    } else {
        ""
    };
    let hands = lists::rows(locale, &tip.rows, tips);
    if tip.against == tips.columns {
        return say!(
            locale,
            "{name}{on} {hands}.",
            "{hands}일 때는 {name}하세요."
        );
    }
    let dealers = lists::columns(locale, &tip.against, tips);
    say!(
        locale,
        "{name}{on} {hands} against {dealers}.",
        "{hands}일 때 딜러가 {dealers}이면 {name}하세요."
    )
}

fn if_barred(locale: Locale, barred: Action) -> String {
    let barred = locale.say(&barred);
    say!(locale, "if you may not {barred}", "{barred}할 수 없을 때")
}

fn on_sheet(locale: Locale, Sheet { doubles, is_free }: Sheet) -> Option<String> {
    let clause = match doubles {
        0 if is_free => say!(locale, "on a free stake", "무료 베팅 핸드"),
        0 => return None,
        1 if is_free => say!(
            locale,
            "on a free stake that has doubled",
            "더블한 무료 베팅 핸드"
        ),
        1 => say!(locale, "after a double", "더블한 뒤"),
        _ if is_free => say!(
            locale,
            "on a free stake that has doubled {doubles} times",
            "{doubles}번 더블한 무료 베팅 핸드"
        ),
        _ => say!(locale, "after {doubles} doubles", "{doubles}번 더블한 뒤"),
    };
    Some(clause)
}

fn with_cards(locale: Locale, when: When) -> String {
    match when {
        When::Cards(cards) => say!(locale, "with {cards} or more cards", "{cards}장 이상"),
        When::Holding([low, high], Suits::Any) => {
            say!(locale, "holding {low},{high}", "{low}·{high} 조합")
        }
        When::Holding([low, high], Suits::Same) => say!(
            locale,
            "holding {low},{high} of one suit",
            "같은 무늬 {low}·{high} 조합"
        ),
        When::Holding(ranks, Suits::Both(suit)) => {
            let cards = locale.cards(&ranks.map(|rank| Card::new(rank, suit)));
            say!(locale, "holding {cards}", "{cards} 조합")
        }
    }
}
