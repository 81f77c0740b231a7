//! The words of the lesson.

use super::topic::Topic;
use crate::app::rulebook::RuleCard;
use crate::app::text::Locale;
use crate::language::{Phrase, say};

pub(super) const THE_WHOLE_GAME: Phrase = Phrase(
    "That is the whole game. At the table, ? gives a hint on any hand, and `blackjack train` drills the rest.",
    "이것으로 다 배웠습니다. 테이블에서 ?를 누르면 언제든 힌트를 볼 수 있고, `blackjack train`으로 더 연습할 수 있습니다.",
);

pub(super) fn step_title(locale: Locale, topic: Topic, number: usize, steps: usize) -> String {
    let heading = locale.say(&heading(topic));
    say!(
        locale,
        "Lesson {number} of {steps}: {heading}",
        "레슨 {number}/{steps}: {heading}"
    )
}

fn heading(topic: Topic) -> Phrase {
    match topic {
        Topic::Aim => Phrase("The aim", "목표"),
        Topic::Dealer => Phrase("The dealer", "딜러"),
        Topic::Blackjack => Phrase("Blackjack", "블랙잭"),
        Topic::Soft => Phrase("Soft hands", "소프트 핸드"),
        Topic::Double => Phrase("Doubling", "더블"),
        Topic::Split => Phrase("Splitting", "스플릿"),
        Topic::Free => Phrase("Free stakes", "무료 베팅"),
        Topic::AfterDouble => Phrase("After a double", "더블한 뒤"),
        Topic::Insurance => Phrase("Insurance", "인슈어런스"),
        Topic::Surrender => Phrase("Surrender", "서렌더"),
        Topic::Bonus => Phrase("Bonuses", "보너스"),
    }
}

/// What to know of a topic, and then what this table's card says of it.
pub(super) fn teaching(locale: Locale, topic: Topic, card: &RuleCard) -> String {
    let idea = idea(locale, topic, card);
    let facts = card.facts_that(|fact| topic.covers(fact));
    if facts.is_empty() {
        return idea;
    }
    say!(
        locale,
        "{idea} At this table: {facts}.",
        "{idea} 이 테이블의 규칙: {facts}."
    )
}

fn idea(locale: Locale, topic: Topic, card: &RuleCard) -> String {
    let target = card.target;
    let own_facts = card.own_facts.join("; ");
    match topic {
        Topic::Aim => say!(
            locale,
            "Finish with more points than the dealer, without going over {target}. Unless the table says otherwise, a card is worth its number, and J, Q and K are 10.",
            "{target}점을 넘지 않으면서 딜러보다 높은 점수를 만들면 이깁니다. 따로 정하지 않았다면 카드는 숫자 그대로, J·Q·K는 10점입니다."
        ),
        Topic::Dealer => say!(
            locale,
            "Going over {target} is a bust, and loses at once. The dealer has no choices and must draw by the rules, so a low hand can win by standing and letting the dealer bust.",
            "{target}점을 넘으면 버스트로 바로 집니다. 딜러는 규칙대로만 카드를 받으므로, 점수가 낮아도 스탠드하고 딜러의 버스트를 기다려 이길 수 있습니다."
        ),
        Topic::Blackjack => say!(
            locale,
            "{target} in your first two cards is the best hand there is.",
            "처음 두 장으로 {target}점을 만들면 가장 좋은 핸드입니다."
        ),
        Topic::Soft => say!(
            locale,
            "A hand is soft while a card in it, usually an ace, counts high and can still drop. Draw freely, and watch it drop when it must.",
            "에이스처럼 높은 점수로 세던 카드를 낮은 점수로 바꿀 수 있으면 소프트 핸드입니다. 부담 없이 카드를 받아 보세요. 필요할 때 점수가 저절로 내려갑니다."
        ),
        Topic::Double => say!(
            locale,
            "When one more card is likely to win, double: your stake is doubled, and you get that card.",
            "한 장만 더 받으면 이길 것 같을 때는 더블하세요. 베팅을 두 배로 올리고 한 장을 받습니다."
        ),
        Topic::Split => say!(
            locale,
            "Two cards of equal points can be split into two hands, each with a stake and a new card.",
            "점수가 같은 두 장은 두 핸드로 나눌 수 있습니다. 핸드마다 베팅을 걸고 카드를 새로 받습니다."
        ),
        Topic::Free => say!(
            locale,
            "The house pays for some moves. Its stake wins like your own, and costs you nothing if it loses. {own_facts}",
            "하우스가 비용을 내주는 선택이 있습니다. 이기면 내 베팅처럼 받고, 져도 잃지 않습니다. {own_facts}"
        ),
        Topic::AfterDouble => say!(
            locale,
            "Here a doubled hand still has a choice once it has its card.",
            "이 게임에서는 더블해서 카드를 받은 뒤에도 선택할 수 있습니다."
        ),
        Topic::Insurance => say!(
            locale,
            "Insurance is a bet of half your stake that the dealer has a blackjack. It protects nothing: it is a bet of its own, so weigh it on its own.",
            "인슈어런스는 딜러가 블랙잭이라는 데 베팅의 절반을 거는 것입니다. 내 핸드를 지켜 주는 보험이 아니라 별개의 베팅이니 따로 따져 보세요."
        ),
        Topic::Surrender => say!(
            locale,
            "With a very bad hand, you may give it up and lose just half of your bet.",
            "핸드가 아주 나쁠 때는 베팅의 절반만 잃고 포기할 수 있습니다."
        ),
        Topic::Bonus => say!(
            locale,
            "Some hands pay more than even money here. {own_facts}",
            "이 게임에는 1:1보다 많이 받는 핸드가 있습니다. {own_facts}"
        ),
    }
}
