//! Every command, for those who don't know their keys.

use super::page::{Deed, Item, Page};
use crate::app::frontend::screen::commands::Command;
use crate::app::session::frontend::Question;
use crate::app::session::scene::Scene;
use crate::app::text::Locale;
use crate::language::say;

pub(crate) fn menu(scene: &Scene, question: &Question, words: Locale) -> Page {
    let item = |command: Command| Item {
        name: command.key(words).1,
        about: about(command, words),
        letter: Some(command.letter()),
        deed: Deed::Command(command),
    };
    Page::choice(
        say!(words.language, "At this table", "테이블 메뉴"),
        Command::available(scene, question).map(item).collect(),
    )
}

fn about(command: Command, Locale { language, .. }: Locale) -> String {
    match command {
        Command::Chart => say!(
            language,
            "The best move for every hand, with yours lit.",
            "핸드별 최선의 선택입니다. 지금 핸드의 칸이 강조됩니다."
        ),
        Command::Coach => say!(
            language,
            "Turn on or off a coach who says what each mistake cost, and why.",
            "실수의 손해와 이유를 알려 주는 코치를 켜거나 끕니다."
        ),
        Command::Count => say!(
            language,
            "Show or hide the running count and the true count.",
            "러닝 카운트와 트루 카운트를 표시하거나 숨깁니다."
        ),
        Command::Drills => say!(
            language,
            "Practise decisions or counting, and see what you have learned.",
            "선택과 카운팅을 연습하고, 얼마나 익혔는지 봅니다."
        ),
        Command::Game => say!(
            language,
            "Change to another game. Your chips come with you.",
            "다른 게임으로 바꿉니다. 칩은 그대로 가져갑니다."
        ),
        Command::SideBets => say!(
            language,
            "Bets on the opening cards, with their pay tables.",
            "처음 받는 카드에 거는 베팅과 배당표입니다."
        ),
        Command::Lesson => say!(
            language,
            "Learn this game in about five minutes, with play chips.",
            "연습용 칩으로 5분 만에 이 게임을 배웁니다."
        ),
        Command::Record => say!(
            language,
            "Your results, your costliest mistakes and your chips over time.",
            "내 성적, 손해가 컸던 실수, 칩의 변화를 봅니다."
        ),
        Command::History => say!(
            language,
            "Your last rounds, each with the command that replays it.",
            "최근 판과 그 판을 다시 보는 명령입니다."
        ),
        Command::Glossary => {
            say!(
                language,
                "What the words of the table mean.",
                "테이블에서 쓰는 말의 뜻입니다."
            )
        }
        Command::Help => say!(
            language,
            "This game's rules and moves.",
            "이 게임의 규칙과 선택입니다."
        ),
        Command::Log => {
            say!(
                language,
                "All that has been said at the table.",
                "지금까지 테이블에서 일어난 일입니다."
            )
        }
    }
}
