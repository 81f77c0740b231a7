//! The words of the counting drills.

use itertools::Itertools;

use crate::app::reports::{chart_words, counting_words};
use crate::app::teach::drills::true_count::Division;
use crate::app::teach::drills::{DecksLeft, Pace};
use crate::app::text::{Locale, signed, signed_count};
use crate::language::{Explain, Language, Phrase, say};
use crate::maths::counting::{CountKind, CountMethod, Index, System};
use crate::maths::strategy::Layout;
use crate::model::{Card, DeckPlan};

// ---- The running count ----

pub(in crate::app::teach::drills) const SHUFFLED: Phrase = Phrase(
    "The cards have been shuffled, so the count starts again.",
    "카드를 새로 섞었으므로 처음부터 다시 셉니다.",
);

pub(in crate::app::teach::drills) const COUNT_IN_PAIRS: Phrase = Phrase(
    "Two at a time: take each pair as one number. A high card and a low one often cancel.",
    "두 장씩 나옵니다. 두 장을 한 번에 세세요. 높은 카드와 낮은 카드는 대개 서로 상쇄됩니다.",
);

pub(in crate::app::teach::drills) fn the_tags(
    locale: Locale,
    method: CountMethod,
    deck: DeckPlan,
) -> String {
    let name = counting_words::system_name(&method.system);
    let tags = counting_words::tags(locale, &method.system, deck);
    format!("{name}: {tags}.")
}

pub(in crate::app::teach::drills) fn keep_the_running_count(
    locale: Locale,
    method: CountMethod,
    deck: DeckPlan,
) -> String {
    let start = method.start(deck);
    let tags = the_tags(locale, method, deck);
    say!(
        locale,
        "Keep the running count, from {start}: add each card's value as it comes. {tags}",
        "{start}에서 시작해 카드가 나올 때마다 그 값을 더한 것이 러닝 카운트입니다. {tags}"
    )
}

pub(in crate::app::teach::drills) fn count_stands_at(locale: Locale, count: f64) -> String {
    let count = signed_count(count);
    say!(
        locale,
        "The count stands at {count}.",
        "지금 카운트는 {count}입니다."
    )
}

pub(in crate::app::teach::drills) fn running_count_working(
    locale: Locale,
    system: &System,
    cards: &[Card],
    before: f64,
    after: f64,
) -> String {
    let with_tag =
        |card: &Card| format!("{}({})", card.rank(), signed_count(system.tag(card.rank())));
    let tags = cards.iter().map(with_tag).join(" ");
    let before = signed_count(before);
    let after = signed_count(after);
    say!(
        locale,
        "It is {after}. From {before}: {tags}",
        "답은 {after}입니다. {before}에서 시작해 차례로 더해 보세요: {tags}"
    )
}

impl Explain for Pace {
    fn explain(&self, language: Language) -> String {
        let seconds = self.time().as_secs_f64();
        say!(
            language,
            "Each card stays for {seconds:.1} s.",
            "카드를 {seconds:.1}초씩 보여 줍니다."
        )
    }
}

// ---- The countdown ----

pub(in crate::app::teach::drills) fn count_down_a_deck(locale: Locale, kept_back: usize) -> String {
    say!(
        locale,
        "Count down one fresh deck from 0, as fast as you can. {kept_back} cards are kept back, and the clock runs until you answer.",
        "새 덱 하나를 0부터 최대한 빨리 세세요. {kept_back}장은 빼 두었고, 답을 입력할 때까지 시간을 잽니다."
    )
}

/// `best` is the pupil's best time before this one.
pub(in crate::app::teach::drills) fn countdown_took(
    locale: Locale,
    seconds: f64,
    best: Option<f64>,
) -> String {
    match best {
        Some(best) if best <= seconds => say!(
            locale,
            "That took {seconds:.1} s. Your best is {best:.1} s.",
            "{seconds:.1}초 걸렸습니다. 최고 기록은 {best:.1}초입니다."
        ),
        _ => say!(
            locale,
            "That took {seconds:.1} s, which is your best yet.",
            "{seconds:.1}초 걸렸습니다. 최고 기록입니다."
        ),
    }
}

pub(in crate::app::teach::drills) fn countdown_came_to(
    locale: Locale,
    count: f64,
    kept_back: &[Card],
    whole_deck: f64,
) -> String {
    let whole_deck = signed_count(whole_deck);
    let count = signed_count(count);
    let cards = locale.cards(kept_back);
    say!(
        locale,
        "It is {count}. The whole deck counts {whole_deck}, and the cards kept back were {cards}.",
        "답은 {count}입니다. 덱 전체를 세면 {whole_deck}이고, 빼 둔 카드는 {cards}입니다."
    )
}

// ---- The true count ----

pub(in crate::app::teach::drills) fn how_to_divide(
    locale: Locale,
    decks_left: DecksLeft,
) -> String {
    match decks_left {
        DecksLeft::Told => say!(
            locale,
            "Divide the running count by the decks that are left, and round down: -0.5 is -1.",
            "러닝 카운트를 남은 덱 수로 나눈 뒤 내림하세요. -0.5는 -1이 됩니다."
        ),
        DecksLeft::FromTheTray => say!(
            locale,
            "The true count is the running count divided by the decks that are left, rounded down: -0.5 is -1. The tray fills with the cards that have been used, so judge the decks from its empty part. From mark to mark is one deck of 52.",
            "트루 카운트는 러닝 카운트를 남은 덱 수로 나눠 내림한 값입니다(-0.5는 -1). 막대는 쓴 카드만큼 차오르니, 빈 부분을 보고 남은 덱 수를 어림하세요. 눈금 한 칸이 한 덱(52장)입니다."
        ),
    }
}

pub(in crate::app::teach::drills) fn true_count_question(
    locale: Locale,
    division: &Division,
    decks_left: DecksLeft,
) -> String {
    let running = signed_count(division.running);
    let decks = division.decks_left;
    let question = match decks_left {
        DecksLeft::Told => say!(
            locale,
            "Running count {running}. Decks left: {decks}.",
            "러닝 카운트는 {running}이고, {decks}덱이 남았습니다."
        ),
        DecksLeft::FromTheTray => say!(
            locale,
            "Running count {running}.",
            "러닝 카운트는 {running}입니다."
        ),
    };
    if division.drift == 0.0 {
        return question;
    }
    let drift = signed_count(division.drift);
    say!(
        locale,
        "{question} The cards seen count {drift} on average: take that off first.",
        "{question} 이만큼 카드가 나오면 카운트가 평균 {drift}이므로, 그만큼을 먼저 빼세요."
    )
}

pub(in crate::app::teach::drills) fn true_count_working(
    locale: Locale,
    division: &Division,
    decks_left: DecksLeft,
) -> String {
    let answer = signed_count(division.exact().floor());
    let net = signed_count(division.net());
    let decks = division.decks_left;
    let exact = signed(division.exact(), 2);
    let mut working = say!(
        locale,
        "It is {answer}: {net} / {decks} = {exact}, rounded down.",
        "답은 {answer}입니다({net} / {decks} = {exact}, 더 작은 쪽 정수로 내림)."
    );
    if division.drift != 0.0 {
        let running = signed_count(division.running);
        let drift = signed_count(division.drift);
        working = say!(
            locale,
            "Taking {drift} off {running} leaves {net}. {working}",
            "{running}에서 {drift}만큼을 빼면 {net}입니다. {working}"
        );
    }
    match decks_left {
        DecksLeft::Told => working,
        DecksLeft::FromTheTray => say!(
            locale,
            "Decks left: about {decks}. {working}",
            "약 {decks}덱이 남았습니다. {working}"
        ),
    }
}

// ---- The indices ----

pub(in crate::app::teach::drills) const NO_INDICES: Phrase = Phrase(
    "This game has no indices to practise.",
    "이 게임에는 연습할 인덱스가 없습니다.",
);

pub(in crate::app::teach::drills) fn find_the_best_move_at(
    locale: Locale,
    method: CountMethod,
) -> String {
    let count = counting_words::count_name(locale, method);
    say!(
        locale,
        "Find the best move at {count} that is given. An index is the count at which a hand's move changes.",
        "함께 나오는 {count} 값을 보고 최선의 선택을 맞혀 보세요. 답이 바뀌는 카운트를 인덱스라고 합니다."
    )
}

pub(in crate::app::teach::drills) fn the_count_is(
    locale: Locale,
    kind: CountKind,
    count: i32,
) -> String {
    let heading = counting_words::count_heading(locale, kind);
    format!("{heading} {}.", signed_count(count))
}

pub(in crate::app::teach::drills) fn the_index_was(
    locale: Locale,
    layout: &Layout,
    index: &Index,
    count: i32,
) -> String {
    let count = signed_count(count);
    let place = chart_words::index_place(locale, layout, index);
    let play = chart_words::index_play(locale, index);
    say!(
        locale,
        "The count was {count}, and for {place}: {play}.",
        "카운트는 {count}입니다. {place}: {play}."
    )
}
