//! What the keys are offered for, and what is said of a key that does nothing.

use crate::app::frontend::words::refusals::will_not_do;
use crate::app::system::terminal::Size;
use crate::app::text::Locale;
use crate::language::{Explain, Phrase, Text, say, text};
use crate::model::Chips;
use crate::rule::Action;
use crate::settings::side_bet_title;

// ---- Keys ----

pub(crate) const QUIT: Phrase = Phrase("quit", "종료");
pub(crate) const STOP: Phrase = Phrase("stop", "그만하기");
pub(crate) const MORE: Phrase = Phrase("more", "더 보기");
pub(crate) const HINT: Phrase = Phrase("hint", "힌트");
pub(crate) const YES: Phrase = Phrase("yes", "예");
pub(crate) const NO: Phrase = Phrase("no", "아니요");

pub(crate) const DEAL: Phrase = Phrase("deal", "시작");
pub(crate) const TYPE_A_BET: Phrase = Phrase("type a bet", "금액 입력");
pub(crate) const BY_TEN: Phrase = Phrase("by 10", "10칩씩");
pub(crate) const BY_A_UNIT: Phrase = Phrase("by a unit", "1유닛씩");
pub(crate) const PLACE_IT: Phrase = Phrase("place it", "걸기");
pub(crate) const TAKE_IT_OFF: Phrase = Phrase("none", "걸지 않기");

pub(crate) const ANSWER: Phrase = Phrase("answer", "답하기");
pub(crate) const SHOW_IT: Phrase = Phrase("show it", "정답 보기");
pub(crate) const START: Phrase = Phrase("start", "시작");
pub(crate) const FASTER: Phrase = Phrase("faster", "빠르게");
pub(crate) const SLOWER: Phrase = Phrase("slower", "느리게");

pub(crate) const MOVE: Phrase = Phrase("move", "이동");
pub(crate) const PICK: Phrase = Phrase("pick", "선택");
pub(crate) const BACK: Phrase = Phrase("back", "뒤로");
pub(crate) const GO_ON: Phrase = Phrase("go on", "계속");

pub(crate) const ANY_KEY_SKIPS: Phrase =
    Phrase("Any key skips the wait.", "아무 키나 누르면 건너뜁니다.");
pub(crate) const ANY_KEY_TURNS: Phrase = Phrase(
    "Any key turns the next two cards, and q stops.",
    "아무 키나 누르면 다음 두 장이 나옵니다. 그만하려면 q를 누르세요.",
);
pub(crate) const SURE: Phrase = Phrase(
    "Sure? There is a better move.",
    "정말 그렇게 할까요? 더 나은 선택이 있습니다.",
);
pub(crate) const CHOOSE_AGAIN: Phrase = Phrase("choose again", "다시 고르기");

pub(crate) fn do_it_anyway(action: Action) -> Text {
    Text::new(|language| {
        let name = action.explain(language);
        say!(language, "{name} anyway", "그래도 {name}")
    })
}

pub(crate) const NEW_HERE: Phrase = Phrase(
    "New here? Press u for a five-minute lesson, or Enter to deal.",
    "처음이신가요? 5분 레슨은 u, 바로 시작하려면 Enter를 누르세요.",
);

pub(crate) fn your_stake(locale: Locale, side_bet: &str, most: Chips) -> String {
    let side_bet = side_bet_title(locale.language, side_bet);
    say!(
        locale,
        "Your stake on {side_bet} each round (0-{most})?",
        "{side_bet}에 매 판 얼마를 걸까요(0~{most}칩)?"
    )
}

// ---- Complaints ----

pub(crate) const NO_HAND_IN_PLAY: Phrase = Phrase(
    "no hand is in play; Enter deals",
    "진행 중인 핸드가 없습니다. Enter를 누르면 시작합니다",
);
pub(crate) const ENTER_OR_Y: Phrase = Phrase(
    "press Enter to choose again, or y to go ahead",
    "다시 고르려면 Enter를, 그대로 하려면 y를 누르세요",
);
pub(crate) const TYPE_A_NUMBER_FIRST: Phrase =
    Phrase("type a number first", "먼저 숫자를 입력하세요");
pub(crate) const PASTE_MAKES_NO_MOVE: Phrase = Phrase(
    "a paste makes no move; press a key",
    "붙여넣기로는 답할 수 없습니다. 키를 누르세요",
);
pub(crate) const ONLY_A_SHORT_PASTE: Phrase = Phrase(
    "only one short line can be pasted",
    "짧은 한 줄만 붙여 넣을 수 있습니다",
);
pub(crate) const SWITCH_TO_ENGLISH: Phrase = Phrase(
    "the Korean input method is joining your keys; press 한/영, then the key again",
    "한글 입력 상태입니다. 한/영 키를 누르고 다시 입력하세요",
);

pub(crate) fn starts_no_bet(letter: char) -> Text {
    let bets = Phrase("type a number, min or max", "숫자나 min, max를 입력하세요");
    will_not_do(&letter.to_string(), &bets)
}

pub(crate) fn too_many_characters(most: usize) -> Text {
    text!(
        "that is over {most} characters",
        "{most}자까지만 입력할 수 있습니다"
    )
}

pub(crate) fn needs_window(locale: Locale, Size { width, height }: Size) -> String {
    say!(
        locale,
        "Needs {width}x{height}. Enlarge the window, or press q.",
        "창을 {width}x{height} 이상으로 키우거나 q를 눌러 종료하세요."
    )
}
