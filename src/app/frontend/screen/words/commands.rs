//! The commands' names, and what they say.

use crate::app::frontend::screen::commands::Command;
use crate::language::{Explain, Phrase, Text, say};

pub(in crate::app::frontend::screen) fn command_name(command: Command) -> Phrase {
    match command {
        Command::Chart => Phrase("chart", "전략표"),
        Command::Coach => Phrase("coach", "코치"),
        Command::Count => Phrase("count", "카운트"),
        Command::Drills => Phrase("drills", "연습"),
        Command::Game => Phrase("game", "게임"),
        Command::SideBets => Phrase("side bets", "사이드 베팅"),
        Command::Lesson => Phrase("lesson", "레슨"),
        Command::AskFirst => Phrase("ask first", "실수 방지"),
        Command::Record => Phrase("record", "전적"),
        Command::History => Phrase("last rounds", "최근 판"),
        Command::Glossary => Phrase("words", "용어"),
        Command::Rules => Phrase("rules", "규칙"),
        Command::Log => Phrase("log", "진행 기록"),
    }
}

pub(in crate::app::frontend::screen) fn about_command(command: Command) -> Phrase {
    match command {
        Command::Chart => Phrase(
            "The best move for every hand, with yours lit.",
            "핸드별 최선의 선택을 봅니다. 지금 내 핸드도 표시됩니다.",
        ),
        Command::Coach => Phrase(
            "Turn on or off a coach who says what each mistake cost, and why.",
            "코치를 켜거나 끕니다. 실수하면 손해와 이유를 알려 줍니다.",
        ),
        Command::Count => Phrase(
            "Show or hide the running count and the true count.",
            "러닝 카운트와 트루 카운트를 표시하거나 숨깁니다.",
        ),
        Command::Drills => Phrase(
            "Practise decisions or counting, and see what you have learned.",
            "선택과 카운팅을 연습하고, 얼마나 익혔는지 봅니다.",
        ),
        Command::Game => Phrase(
            "Change to another game. Your chips come with you.",
            "다른 게임으로 바꿉니다. 칩은 그대로 가져갑니다.",
        ),
        Command::SideBets => Phrase(
            "Bets on the opening cards, with their pay tables.",
            "처음 받는 카드에 따로 베팅합니다. 배당표도 볼 수 있습니다.",
        ),
        Command::Lesson => Phrase(
            "Learn this game in about five minutes, with play chips.",
            "연습용 칩으로 5분 만에 이 게임을 배웁니다.",
        ),
        Command::AskFirst => Phrase(
            "Have the coach ask \"Sure?\" before a costly mistake, or stop asking.",
            "손해가 큰 선택을 하면 코치가 한 번 더 묻는 기능을 켜거나 끕니다.",
        ),
        Command::Record => Phrase(
            "Your results, your costliest mistakes and your chips over time.",
            "내 전적, 손해가 컸던 실수, 칩의 변화를 봅니다.",
        ),
        Command::History => Phrase(
            "The cards and the results of your last rounds.",
            "최근 판의 카드와 결과를 봅니다.",
        ),
        Command::Glossary => Phrase(
            "What the words of the table mean.",
            "테이블에서 쓰는 용어의 뜻을 봅니다.",
        ),
        Command::Rules => Phrase(
            "This game's rules and moves.",
            "이 게임의 규칙과 할 수 있는 선택을 봅니다.",
        ),
        Command::Log => Phrase(
            "All that has been said at the table.",
            "지금까지 테이블에서 있었던 일을 봅니다.",
        ),
    }
}

pub(crate) const COACH_IS_ON: Phrase = Phrase(
    "The coach is on, and will price each mistake.",
    "코치를 켰습니다. 실수할 때마다 손해를 알려 줍니다.",
);
pub(crate) const COACH_IS_OFF: Phrase = Phrase("The coach is off.", "코치를 껐습니다.");
pub(crate) const WILL_ASK_FIRST: Phrase = Phrase(
    "The coach will ask \"Sure?\" before a costly mistake.",
    "실수 방지를 켰습니다. 손해가 큰 선택을 하면 한 번 더 묻습니다.",
);
pub(crate) const WILL_NOT_ASK_FIRST: Phrase = Phrase(
    "The coach will no longer ask first.",
    "실수 방지를 껐습니다.",
);
pub(crate) const COUNT_IS_ON: Phrase = Phrase(
    "The count is on, and hints use every card seen.",
    "카운트를 켰습니다. 지금까지 나온 카드가 힌트에 모두 반영됩니다.",
);
pub(crate) const COUNT_IS_OFF: Phrase = Phrase("The count is off.", "카운트를 껐습니다.");

pub(in crate::app::frontend::screen) fn only_between_rounds(command: Command) -> Text {
    Text::new(|language| {
        let name = command_name(command).explain(language);
        say!(
            language,
            "the {name} key works only between rounds",
            "{name} 키는 판이 끝난 뒤에만 쓸 수 있습니다"
        )
    })
}

pub(in crate::app::frontend::screen) fn only_at_the_table(command: Command) -> Text {
    Text::new(|language| {
        let name = command_name(command).explain(language);
        say!(
            language,
            "the {name} key works only in a real game",
            "{name} 키는 실제 게임에서만 쓸 수 있습니다"
        )
    })
}
