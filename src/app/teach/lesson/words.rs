//! The words of the lesson.

use super::search::Step;
use super::topic::Topic;
use crate::app::rulebook::{Fact, RuleCard, SurrenderKind};
use crate::app::text::Locale;
use crate::language::{Phrase, say};
use crate::model::{Outcome, Rank};
use crate::rule::Action;

pub(super) const THE_WHOLE_GAME: Phrase = Phrase(
    "That is the whole game. At the table, ? gives a hint on any hand. To learn the best moves one tip at a time, press e there, or run `blackjack train`.",
    "규칙은 이것이 전부입니다. 테이블에서 ?를 누르면 언제든 힌트가 나옵니다. 최선의 선택을 요령으로 익히려면 테이블에서 e를 누르거나 `blackjack train`을 실행하세요.",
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

pub(super) fn at_this_table(locale: Locale, facts: &[String]) -> String {
    let facts = facts.join(&say!(locale, "; ", ", "));
    say!(
        locale,
        "At this table: {facts}.",
        "이 테이블의 규칙: {facts}."
    )
}

/// What to know of a topic, in words that have been explained.
pub(super) fn idea(locale: Locale, step: &Step, card: &RuleCard) -> String {
    match step.topic {
        Topic::Aim => aim(locale, card).join(" "),
        Topic::Soft => say!(
            locale,
            "A hand is soft while a card in it, usually an ace, counts high and can still drop to its low value. Any other hand is hard. Hit, and watch the total drop when it must.",
            "에이스처럼 높은 점수로 세다가 낮은 점수로 바꿀 수 있는 카드가 있으면 소프트 핸드, 없으면 하드 핸드입니다. 히트해 보세요. 버스트할 점수가 되면 그 카드가 저절로 낮은 점수로 바뀝니다."
        ),
        Topic::Dealer => say!(
            locale,
            "The dealer has no choices, and must hit until the rules say to stand. The dealer can bust too, so a low hand can win by standing.",
            "딜러는 스스로 고르지 못하고, 정해진 점수가 될 때까지 히트해야 합니다. 딜러도 버스트할 수 있으므로, 내 점수가 낮아도 스탠드해서 이길 수 있습니다."
        ),
        Topic::Blackjack => blackjack(locale, card).join(" "),
        Topic::Double => say!(
            locale,
            "When one more card is likely to win, you can double: you bet as much again, and get that card.",
            "한 장만 더 받으면 이길 것 같을 때는 더블할 수 있습니다. 베팅을 두 배로 올리고 한 장을 받습니다."
        ),
        Topic::Split => split(locale, step).join(" "),
        Topic::Free => say!(
            locale,
            "For some moves the house, which is the casino, puts up the extra bet. Such a free stake wins like your own, and costs you nothing if it loses.",
            "어떤 선택은 추가 베팅을 하우스(카지노)가 내줍니다. 무료 베팅으로 이기면 직접 건 것처럼 칩을 받고, 져도 잃는 것이 없습니다."
        ),
        Topic::Insurance => say!(
            locale,
            "Insurance is a second bet, of half as much, that the dealer has a blackjack. It protects nothing, so weigh it on its own. To decline is to play on without it.",
            "인슈어런스는 딜러가 블랙잭이라는 데 베팅의 절반만큼을 따로 거는 것입니다. 이름은 보험이지만 내 핸드를 지켜 주지 않는 별개의 베팅이고, 거절하면 그대로 진행합니다."
        ),
        Topic::Surrender => surrender(locale, card).join(" "),
        Topic::AfterDouble => after_a_double(locale, card),
        Topic::Bonus => say!(
            locale,
            "Some other hands win more than your bet here.",
            "이 게임에는 베팅보다 많은 칩을 받는 보너스 핸드가 있습니다."
        ),
    }
}

fn aim(locale: Locale, card: &RuleCard) -> Vec<String> {
    let target = card.target;
    let mut sentences = vec![say!(
        locale,
        "Your cards are your hand. Beat the dealer's points without going over {target}, which is a bust and loses. A card is worth its number, J, Q and K are 10, and A is the ace.",
        "내가 받은 카드를 핸드라고 합니다. {target}점을 넘지 않으면서 딜러보다 점수가 높으면 이기고, 넘으면 버스트로 집니다. 숫자 카드는 적힌 숫자대로, J·Q·K는 10점으로 셉니다. A는 에이스입니다."
    )];
    let is_unusual = |fact: &Fact| matches!(fact, Fact::Worth(rank, _) if *rank != Rank::Ace);
    if card.found.facts.iter().any(is_unusual) {
        sentences.push(say!(
            locale,
            "This table changes some of that.",
            "다만 이 테이블에는 점수가 다른 카드가 있습니다."
        ));
    }
    if card.found.moves.contains(&Action::Hit) {
        sentences.push(say!(
            locale,
            "To hit is to take a card, and to stand is to stop.",
            "카드를 한 장 더 받으려면 히트, 그만 받으려면 스탠드하세요."
        ));
    }
    if card.found.has(&Fact::Ties(Outcome::Push)) {
        sentences.push(say!(
            locale,
            "Equal points are a push: nobody wins.",
            "점수가 같으면 무승부입니다."
        ));
    } else if card.found.occurrences.has_pushes {
        sentences.push(say!(
            locale,
            "If nobody wins, it is a push.",
            "승부가 나지 않으면 무승부입니다."
        ));
    }
    for fact in &card.found.facts {
        if let Fact::Charlie(cards) = fact {
            sentences.push(say!(
                locale,
                "Here {cards} cards without a bust also win, as a Charlie.",
                "이 게임에서는 버스트 없이 {cards}장을 모아도 이기는데, 이를 찰리라고 합니다."
            ));
        }
    }
    sentences
}

fn blackjack(locale: Locale, card: &RuleCard) -> Vec<String> {
    let target = card.target;
    let mut sentences = vec![say!(
        locale,
        "{target} in your first two cards is a blackjack, the best hand there is.",
        "처음 두 장이 {target}점이면 블랙잭으로, 가장 좋은 핸드입니다."
    )];
    if card.is_pontoon {
        sentences.push(say!(
            locale,
            "This game also calls it a pontoon.",
            "이 게임에서는 폰툰이라고도 부릅니다."
        ));
    }
    if card.peeks {
        sentences.push(say!(
            locale,
            "A dealer who might have one peeks at what is face down before you move.",
            "딜러도 블랙잭일 수 있을 때는 내 차례 전에 엎어 둔 카드(홀 카드)를 미리 확인합니다."
        ));
    }
    if card.has_chips {
        sentences.push(say!(
            locale,
            "Payouts are written like 3:2, which wins 3 chips for every 2 that are bet.",
            "배당은 3:2처럼 적는데, 2칩을 걸면 3칩을 딴다는 뜻입니다."
        ));
    }
    sentences
}

fn split(locale: Locale, step: &Step) -> Vec<String> {
    let mut sentences = vec![say!(
        locale,
        "Two cards of equal points are a pair. You can split them into two hands, each with its own bet and a new card.",
        "점수가 같은 두 장을 페어라고 합니다. 페어는 스플릿해서 두 핸드로 나눌 수 있고, 핸드마다 베팅을 걸고 카드를 새로 받습니다."
    )];
    if step.has_free_stake {
        sentences.push(say!(
            locale,
            "Here the second bet is a free stake: the house, which is the casino, puts it up.",
            "이 게임에서는 두 번째 베팅을 하우스(카지노)가 내주는데, 이를 무료 베팅이라고 합니다."
        ));
    }
    sentences
}

fn surrender(locale: Locale, card: &RuleCard) -> Vec<String> {
    let mut sentences = vec![say!(
        locale,
        "With a very bad hand you may surrender: you give it up, and lose just half of your bet.",
        "핸드가 아주 나쁠 때는 서렌더할 수 있습니다. 베팅의 절반만 잃고 그 판을 포기하는 것입니다."
    )];
    let is = |kind| card.found.has(&Fact::Surrender(Some(kind)));
    let may_meet_a_blackjack = !card.peeks && !card.found.has(&Fact::Exposed);
    if is(SurrenderKind::Late) && may_meet_a_blackjack {
        sentences.push(say!(
            locale,
            "But if the dealer turns out to have a blackjack, you lose it all.",
            "다만 딜러가 블랙잭으로 밝혀지면 전부 잃습니다."
        ));
    }
    if is(SurrenderKind::Early) || is(SurrenderKind::EarlyExceptAce) {
        sentences.push(say!(
            locale,
            "Here that holds even against a blackjack, so you are asked first. To decline is to play on.",
            "이 게임에서는 딜러가 블랙잭이어도 절반만 잃으므로, 서렌더할지를 먼저 묻습니다. 거절하면 그대로 진행합니다."
        ));
    }
    if is(SurrenderKind::EarlyExceptAce) {
        sentences.push(say!(
            locale,
            "It isn't allowed against an ace.",
            "딜러가 에이스일 때는 할 수 없습니다."
        ));
    }
    sentences
}

fn after_a_double(locale: Locale, card: &RuleCard) -> String {
    if card.found.has(&Fact::Rescue) {
        return say!(
            locale,
            "Here a doubled hand still has a choice. If its card is a bad one, you may surrender, and lose just half of what is on it.",
            "이 게임에서는 더블한 뒤에도 선택할 수 있습니다. 받은 카드가 나쁘면 서렌더해서, 걸린 칩의 절반만 잃고 포기할 수 있습니다."
        );
    }
    say!(
        locale,
        "Here a doubled hand still has a choice once it has its card.",
        "이 게임에서는 더블해서 카드를 받은 뒤에도 선택할 수 있습니다."
    )
}
