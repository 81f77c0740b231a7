//! The words of the table, each followed by what it can mean.

use crate::app::text::plural;
use crate::language::{Language, Phrase, Text, say, text};
use crate::model::Ratio;

pub const TO_HIT: Phrase = Phrase("take a card", "카드를 한 장 더 받습니다");
pub const TO_STAND: Phrase = Phrase("take no more", "카드를 더 받지 않습니다");
pub const TO_DOUBLE: Phrase = Phrase(
    "double your bet and take one card",
    "베팅을 두 배로 올리고 한 장만 받습니다",
);
pub const TO_DOUBLE_AND_PLAY_ON: Phrase = Phrase(
    "double your bet, take a card and play on",
    "베팅을 두 배로 올리고 한 장을 받은 뒤 계속합니다",
);
pub const TO_SPLIT: Phrase = Phrase(
    "play a pair as two hands, for a second bet",
    "같은 금액을 더 걸고 페어를 두 핸드로 나눕니다",
);
pub const TO_SURRENDER: Phrase = Phrase(
    "give up the hand and half of your bet",
    "베팅의 절반을 잃고 핸드를 포기합니다",
);
pub const TO_INSURE: Phrase = Phrase(
    "bet half as much again on a dealer's blackjack",
    "딜러가 블랙잭이라는 쪽에 베팅의 절반만큼을 더 겁니다",
);
pub const TO_DECLINE: Phrase = Phrase("turn an offer down", "제안을 받지 않습니다");

pub const BUST: Phrase = Phrase("bust", "버스트");

pub fn over(target: u8) -> Text {
    text!(
        "over {target}, which loses at once",
        "{target}점을 넘는 것. 바로 집니다"
    )
}

pub const BLACKJACK: Phrase = Phrase("blackjack", "블랙잭");

pub const PONTOON: Phrase = Phrase("pontoon", "폰툰");
pub const A_PONTOON: Phrase = Phrase("another name for a pontoon", "폰툰의 다른 이름");

pub fn in_the_first_two_cards(target: u8) -> Text {
    text!(
        "{target} in the first two cards",
        "처음 두 장으로 만든 {target}점"
    )
}

pub fn in_any_two_cards(target: u8) -> Text {
    text!(
        "{target} in two cards, even after a split",
        "두 장으로 만든 {target}점. 스플릿한 뒤에도 인정됩니다"
    )
}

pub const SOFT: Phrase = Phrase("soft", "소프트");
pub const CAN_DROP: Phrase = Phrase(
    "a total with a card that counts high and can still drop",
    "높은 점수로 계산한 카드가 있어 점수를 낮출 수 있는 핸드",
);

pub const HARD: Phrase = Phrase("hard", "하드");
pub const CANNOT_DROP: Phrase = Phrase("a total that can't drop", "점수를 더 낮출 수 없는 핸드");

pub const PUSH: Phrase = Phrase("push", "무승부");
pub const A_TIE: Phrase = Phrase(
    "a tie: nobody wins or loses",
    "비기는 것. 따지도 잃지도 않습니다",
);
pub const NO_WINNER: Phrase = Phrase(
    "a hand that neither wins nor loses",
    "이기지도 지지도 않은 핸드",
);

pub const HOLE_CARD: Phrase = Phrase("hole card", "홀 카드");
pub const FACE_DOWN_CARD: Phrase = Phrase("the dealer's face-down card", "딜러가 엎어 놓은 카드");
pub const A_CARD_THAT_IS_NOT_DEALT: Phrase = Phrase(
    "a dealer's face-down card; this dealer gets none",
    "딜러가 엎어 놓는 카드. 이 게임에는 없습니다",
);

pub const HOLE_CARDS: Phrase = Phrase("hole cards", "홀 카드");
pub const FACE_DOWN_CARDS: Phrase = Phrase("the dealer's face-down cards", "딜러가 엎어 놓은 카드");

pub const PEEK: Phrase = Phrase("peek", "피크");
pub const AN_EARLY_CHECK: Phrase = Phrase(
    "the dealer checks for a blackjack before you play",
    "내 차례 전에 딜러가 자기 카드가 블랙잭인지 확인하는 것",
);
pub const AN_EARLY_CHECK_FOR_A_PONTOON: Phrase = Phrase(
    "the dealer checks for a pontoon before you play",
    "내 차례 전에 딜러가 자기 카드가 폰툰인지 확인하는 것",
);

pub const RESPLIT: Phrase = Phrase("resplit", "재스플릿");
pub const TO_SPLIT_AGAIN: Phrase = Phrase(
    "split again, when a split hand gets another pair",
    "스플릿한 핸드가 다시 페어가 되었을 때 또 나누는 것",
);

pub const LATE_SURRENDER: Phrase = Phrase("late surrender", "레이트 서렌더");
pub const NOT_AGAINST_A_BLACKJACK: Phrase = Phrase(
    "one that saves nothing if the dealer has a blackjack",
    "딜러가 블랙잭이 아닐 때만 절반을 돌려받는 서렌더",
);
pub const EARLY_SURRENDER: Phrase = Phrase("early surrender", "얼리 서렌더");
pub const EVEN_AGAINST_A_BLACKJACK: Phrase = Phrase(
    "one that saves half even if the dealer has a blackjack",
    "딜러가 블랙잭이어도 절반을 돌려받는 서렌더",
);

pub const EVEN_MONEY: Phrase = Phrase("even money", "이븐 머니");
pub const AN_INSURED_BLACKJACK: Phrase = Phrase(
    "insurance on your own blackjack, for a sure win of your bet",
    "내가 블랙잭일 때 인슈어런스를 걸어 베팅만큼을 확실히 따는 것",
);

pub fn a_payout(language: Language, ratio: Ratio) -> String {
    let paid = ratio.paid();
    let staked = ratio.staked();
    let s = plural(paid);
    say!(
        language,
        "a payout: {paid} chip{s} for every {staked} that you bet",
        "배당. {staked}칩을 걸면 {paid}칩을 땁니다"
    )
}

pub const SIDE_BET: Phrase = Phrase("side bet", "사이드 베팅");
pub const A_BET_OF_ITS_OWN: Phrase = Phrase(
    "a bet of its own on the cards, beside your hand",
    "핸드와 별도로, 나온 카드에 거는 베팅",
);

pub const THE_CHART: Phrase = Phrase("the chart", "전략표");
pub const MOVES_BY_TOTAL_AND_UP_CARD: Phrase = Phrase(
    "the best move for each total against each dealer's card",
    "내 점수와 딜러 카드에 따른 최선의 선택을 모은 표",
);
pub const MOVES_BY_BOTH_TOTALS: Phrase = Phrase(
    "the best move for each total against each dealer's total",
    "내 점수와 딜러 점수에 따른 최선의 선택을 모은 표",
);
pub const MOVES_BY_TOTAL: Phrase = Phrase(
    "the best move for each total",
    "내 점수에 따른 최선의 선택을 모은 표",
);

pub const HOUSE_EDGE: Phrase = Phrase("house edge", "하우스 엣지");
pub const THE_SHARE_LOST: Phrase = Phrase(
    "the share of each bet that best play loses on average",
    "최선으로 플레이해도 베팅에서 평균적으로 잃는 비율",
);

pub const RUNNING_COUNT: Phrase = Phrase("running count", "러닝 카운트");
pub const THE_SUM_OF_TAGS: Phrase = Phrase(
    "the sum of the tags, such as +1 or -1, of the cards seen since the shuffle",
    "셔플 후 나온 카드마다 +1, -1 같은 값(태그)을 매겨 모두 더한 것",
);

pub const TRUE_COUNT: Phrase = Phrase("true count", "트루 카운트");
pub const THE_COUNT_PER_DECK: Phrase = Phrase(
    "the running count for each deck that is left",
    "러닝 카운트를 남은 덱 수로 나눈 값",
);

pub const SHOE: Phrase = Phrase("shoe", "슈");
pub const FROM_SHUFFLE_TO_SHUFFLE: Phrase = Phrase(
    "the decks that are dealt from one shuffle to the next",
    "한 번 섞어서 다음 셔플까지 쓰는 카드 전체",
);

pub const INDEX: Phrase = Phrase("index", "인덱스");
pub const WHERE_A_PLAY_CHANGES: Phrase = Phrase(
    "the true count from which a play changes",
    "선택이 바뀌기 시작하는 트루 카운트",
);
