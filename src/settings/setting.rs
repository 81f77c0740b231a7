//! The table of settings: for each, its key, its meaning, and how it is read and written.

use super::notation::read::{
    self as value, HOLE_CARDS, SURRENDERS, WINNERS, number, one_of, string, word_for,
};
use super::typed::parse_name;
use super::values::Values;
use crate::language::{Explain, Language};
use crate::model::{DeckPlan, Score};
use crate::rule::Limits;

/// One row. Its words come in English, then in Korean.
pub(super) struct Setting {
    pub key: &'static str,
    pub scope: Scope,
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub meaning: [&'static str; 2],
    pub allowed: [&'static str; 2],
    /// Sets the value from its text, unless that is not allowed.
    pub read: fn(&mut Values, &str) -> Option<()>,
    /// The value as TOML.
    pub write: fn(&Values, Language) -> String,
}

/// Which games take a setting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// All do, and its text is taken as written.
    Words,
    EveryGame,
    WithChips,
    /// The casino tables, and any other game that names it.
    Casino,
}

/// A row whose key is a field of [`Values`].
macro_rules! setting {
    ($scope:ident $key:ident, $meaning:expr, $allowed:expr, $read:expr, $write:expr) => {
        Setting {
            key: stringify!($key),
            scope: Scope::$scope,
            meaning: $meaning,
            allowed: $allowed,
            read: |values, text| $read(text).map(|value| values.$key = value),
            write: |values, _| $write(&values.$key),
        }
    };
    (switch $key:ident, $meaning:expr) => {
        setting!(Casino $key, $meaning, ["true or false", "true 또는 false"], value::switch, bool::to_string)
    };
    (choice $key:ident, $meaning:expr, $allowed:literal, $choices:expr) => {
        setting!(Casino $key, $meaning, [$allowed, $allowed], |text| one_of(text, $choices), |&choice| word_for(choice, $choices))
    };
}

pub(super) static SETTINGS: &[Setting] = &[
    setting!(Words name,
        ["Shown at the table, and kept in players' records.", "테이블과 전적에 표시되는 이름."],
        ["1 to 32 characters, without control codes", "제어 문자 없이 1~32자"],
        |text| parse_name(text).ok(), string),
    Setting {
        key: "description",
        scope: Scope::Words,
        meaning: ["A line about the game.", "게임을 소개하는 한 줄."],
        allowed: [
            "up to 500 characters, without control codes",
            "제어 문자 없이 500자 이하",
        ],
        read: |values, text| value::description(text).map(|line| values.description = line),
        write: |values, language| string(values.description.explain(language)),
    },
    Setting {
        key: "decks",
        scope: Scope::EveryGame,
        meaning: ["Decks shuffled together.", "함께 섞는 덱의 수."],
        allowed: ["1 to 32, or \"infinite\"", "1~32 또는 \"infinite\""],
        read: |values, text| value::decks(text, values.deck).map(|deck| values.deck = deck),
        write: |values, _| {
            values
                .deck
                .decks()
                .map_or_else(|| string("infinite"), |decks| decks.to_string())
        },
    },
    Setting {
        key: "penetration",
        scope: Scope::EveryGame,
        meaning: [
            "The share of the cards dealt before a shuffle. 0 shuffles before every round.",
            "셔플 전까지 쓰는 카드의 비율. 0이면 매 판 셔플합니다.",
        ],
        allowed: ["0 to 0.95", "0~0.95"],
        read: |values, text| {
            value::penetration(text).map(|share| values.deck = values.deck.with_penetration(share))
        },
        write: |values, _| values.deck.penetration().to_string(),
    },
    Setting {
        key: "burn",
        scope: Scope::EveryGame,
        meaning: [
            "Cards put away unseen after each shuffle.",
            "셔플할 때마다 보지 않고 버리는 카드의 수.",
        ],
        allowed: ["0 to 10", "0~10"],
        read: |values, text| {
            number(text, 0..=DeckPlan::MAX_BURN)
                .map(|burn| values.deck = values.deck.with_burn(burn))
        },
        write: |values, _| values.deck.burn().to_string(),
    },
    Setting {
        key: "removed_ranks",
        scope: Scope::EveryGame,
        meaning: ["Ranks left out of every deck.", "모든 덱에서 빼는 랭크."],
        allowed: [
            "a list of ranks (A, 2 to 10, J, Q, K), such as [\"10\"]",
            "[\"10\"]처럼 쓴 랭크(A, 2~10, J, Q, K) 목록",
        ],
        read: |values, text| value::without_ranks(text, values.deck).map(|deck| values.deck = deck),
        write: |values, _| value::removed_ranks(values.deck),
    },
    setting!(Casino target,
        ["The highest total that isn't a bust.", "버스트가 되지 않는 가장 높은 점수."],
        ["12 to 31", "12~31"],
        |text| number(text, Score::TARGETS), u8::to_string),
    Setting {
        key: "dealer_stands_on",
        scope: Scope::Casino,
        meaning: [
            "The dealer draws below this total. Without this line, it is four below the target.",
            "딜러는 이 점수가 될 때까지 카드를 받습니다. 이 줄이 없으면 목표 점수보다 4점 낮은 점수입니다.",
        ],
        allowed: ["2 up to the target", "2부터 목표 점수까지"],
        read: |values, text| {
            number(text, 2..=*Score::TARGETS.end())
                .map(|total| values.dealer_stands_on = Some(total))
        },
        write: |values, _| {
            values
                .dealer_stands_on
                .unwrap_or(values.target - 4)
                .to_string()
        },
    },
    setting!(switch dealer_hits_soft_17, ["The dealer also draws to a soft 17.", "딜러가 소프트 17에서도 카드를 받습니다."]),
    setting!(choice hole_card,
        ["The dealer's second card: checked for blackjack, dealt last, dealt last with only the opening bet at risk, or face up.",
         "딜러의 둘째 카드: 블랙잭인지 미리 확인, 맨 나중에 받기, 나중에 받되 처음 베팅만 잃기, 공개."],
        "\"peek\", \"none\", \"obo\", \"exposed\"", HOLE_CARDS),
    setting!(Casino blackjack_pays,
        ["What a blackjack wins.", "블랙잭의 배당."],
        ["a ratio, such as \"3:2\", \"6/5\" or 1.5", "\"3:2\", \"6/5\", 1.5 같은 비율"],
        value::ratio, string),
    setting!(choice blackjack_ties,
        ["Who wins when both have a blackjack.", "둘 다 블랙잭일 때 이기는 쪽."],
        "\"push\", \"dealer\", \"player\"", WINNERS),
    setting!(Casino double_on,
        ["The scores that may double.", "더블할 수 있는 점수."],
        ["\"any\", \"never\", or a range of scores from 2 up to the target, such as \"9-11\"",
         "\"any\", \"never\" 또는 \"9-11\" 같은 점수 범위(2부터 목표 점수까지)"],
        value::double_on, value::double_on_text),
    setting!(Casino double_on_cards,
        ["The most cards that a hand may hold when it doubles.", "더블할 때 들고 있을 수 있는 카드의 최대 장수."],
        ["2 to 31, or \"any\"", "2~31 또는 \"any\""],
        |text| if text == "any" { Some(None) } else { number(text, 2..=31).map(Some) },
        |cards: &Option<usize>| cards.map_or_else(|| string("any"), |cards| cards.to_string())),
    setting!(switch double_after_split, ["Split hands may double.", "스플릿한 핸드도 더블할 수 있습니다."]),
    setting!(Casino max_doubles,
        ["How often one hand may double its whole stake.", "한 핸드에서 더블할 수 있는 횟수."],
        ["1 to 3", "1~3"],
        |text| number(text, 1..=3), u8::to_string),
    setting!(switch double_rescue, ["A doubled hand may surrender.", "더블한 뒤에도 서렌더할 수 있습니다."]),
    setting!(Casino max_hands,
        ["The hands that a player may split into. 1 forbids splitting.", "스플릿으로 만들 수 있는 핸드 수. 1이면 스플릿 금지."],
        ["1 to 4", "1~4"],
        |text| number(text, 1..=Limits::MAX_HANDS), usize::to_string),
    setting!(switch resplit_aces, ["Split aces may split again.", "스플릿한 에이스를 다시 스플릿할 수 있습니다."]),
    setting!(switch hit_split_aces, ["Split aces may hit and double.", "스플릿한 에이스도 히트와 더블을 할 수 있습니다."]),
    setting!(choice surrender,
        ["Giving up half the bet: unless the dealer has a blackjack, even then, or even then but never against an ace.",
         "베팅의 절반을 잃고 포기하기: 딜러가 블랙잭이 아닐 때만(late), 언제나(early), 에이스 상대만 빼고 언제나(early-10)."],
        "\"none\", \"late\", \"early\", \"early-10\"", SURRENDERS),
    setting!(switch insurance, ["Insurance is offered against an ace.", "딜러가 에이스를 보이면 인슈어런스를 걸 수 있습니다."]),
    setting!(Casino charlie,
        ["A hand of this many cards wins if it hasn't bust.", "버스트하지 않고 이만큼 카드를 받으면 이깁니다."],
        ["3 to 21 cards, or 0 for off", "3~21장, 끄려면 0"],
        |text| number(text, 3..=21).map(Some).or(number(text, 0..=0).map(|_| None)),
        |cards: &Option<usize>| cards.unwrap_or(0).to_string()),
    setting!(choice ties, ["Who wins equal totals.", "동점일 때 이기는 쪽."], "\"push\", \"dealer\", \"player\"", WINNERS),
    setting!(switch dealer_22_pushes, ["A dealer's 22 pushes rather than busts.", "딜러의 22는 버스트가 아니라 무승부입니다."]),
    setting!(WithChips min_bet,
        ["The smallest bet.", "최소 베팅."],
        ["1 to 1,000,000 whole chips", "1~1,000,000칩"],
        |text| number(text, 1..=Limits::MAX_BET), u32::to_string),
    setting!(WithChips max_bet,
        ["The largest bet.", "최대 베팅."],
        ["1 to 1,000,000 whole chips", "1~1,000,000칩"],
        |text| number(text, 1..=Limits::MAX_BET), u32::to_string),
    Setting {
        key: "side_bets",
        scope: Scope::WithChips,
        meaning: ["Bets beside the hand.", "핸드와 별도로 거는 사이드 베팅."],
        allowed: [
            "a list of \"perfect-pairs\", \"21+3\", \"lucky-lucky\", \"lucky-ladies\" and \"buster\", each at most once",
            "\"perfect-pairs\", \"21+3\", \"lucky-lucky\", \"lucky-ladies\", \"buster\" 중에서 고른 목록(중복 불가)",
        ],
        read: |values, text| {
            value::side_bets(text, &values.side_bets).map(|bets| values.side_bets = bets)
        },
        write: |values, _| value::list_of(values.side_bets.iter().map(|bet| bet.name())),
    },
];
