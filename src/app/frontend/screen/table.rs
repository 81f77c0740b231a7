//! The lines above the felt and below it.

use super::commands::Command;
use crate::app::frontend::plain::count_line;
use crate::app::frontend::prompt::Key;
use crate::app::session::frontend::{Pause, Question};
use crate::app::session::scene::{Purpose, Scene};
use crate::app::system::WaitSoFar;
use crate::app::text::{Line, Locale, Tone, flowed};
use crate::language::say;

/// The game on the left and the state of play on the right, or under it if there is no room.
pub(super) fn header(scene: &Scene, words: Locale, width: usize) -> Vec<Line> {
    let (language, dot) = (words.language, if words.is_ascii { " - " } else { " · " });
    let title = Line::new(words.title(), Tone::Strong)
        .then(format!("{dot}{}", scene.rule.title()), Tone::Plain);
    let shuffle = scene
        .cards_until_shuffle
        .filter(|_| scene.rule.has_memory)
        .map(|cards| {
            say!(
                language,
                "{cards} cards to the shuffle",
                "셔플까지 {cards}장"
            )
        });
    let state = match &scene.purpose {
        Purpose::Lesson(step) | Purpose::Drill(step) => vec![step.clone()],
        Purpose::Play => {
            let coach = scene
                .is_coached
                .then(|| say!(language, "coach on", "코치 켜짐"));
            [
                Some(words.round(scene.round_on_table.max(1))),
                coach,
                shuffle,
            ]
            .into_iter()
            .flatten()
            .collect()
        }
    };
    let room = width.saturating_sub(title.width() + 2);
    let fitting = (1..=state.len())
        .rev()
        .map(|items| Line::plain(state[..items].join(dot)))
        .find(|state| state.width() <= room);
    let top = match fitting {
        Some(state) => vec![title.padded(width - state.width()).join(state)],
        None if scene.purpose == Purpose::Play => title.wrapped(width),
        None => Line::new(&state[0], Tone::Strong).wrapped(width),
    };
    top.into_iter()
        .chain(
            scene
                .count
                .into_iter()
                .flat_map(|count| count_line(words, count).wrapped(width)),
        )
        .collect()
}

/// The keys that answer `question`.
pub(super) fn answer_keys(question: &Question, words: Locale) -> Vec<Key> {
    let (language, key) = (words.language, |key: &str, meaning: String| {
        (key.to_owned(), meaning)
    });
    match (question, question.actions()) {
        (_, Some(actions)) => [
            words.move_keys(actions),
            vec![key("?", say!(language, "hint", "힌트"))],
        ]
        .concat(),
        (Question::Bet { .. }, _) => vec![
            key("Enter", say!(language, "deal", "시작")),
            key("0-9", say!(language, "type a bet", "금액 입력")),
            key(
                if words.is_ascii { "^v" } else { "↑↓" },
                say!(language, "by 10", "10칩씩"),
            ),
        ],
        (Question::Number { .. }, _) => vec![
            key("Enter", say!(language, "answer", "답하기")),
            key("?", say!(language, "show it", "정답 보기")),
        ],
        (Question::Next(Pause::Count), _) => {
            vec![
                key("Enter", say!(language, "start", "시작")),
                key("+", say!(language, "faster", "빠르게")),
                key("-", say!(language, "slower", "느리게")),
            ]
        }
        _ => vec![
            key("Enter", say!(language, "yes", "예")),
            key("n", say!(language, "no", "아니요")),
        ],
    }
}

/// As many commands as fit on one line, then the way to the rest, and the way out.
pub(super) fn command_line(
    scene: &Scene,
    question: &Question,
    words: Locale,
    width: usize,
) -> Line {
    let out = if scene.purpose == Purpose::Play {
        say!(words.language, "quit", "종료")
    } else {
        say!(words.language, "stop", "그만하기")
    };
    let last = [
        ("Tab".to_owned(), say!(words.language, "more", "더 보기")),
        ("q".to_owned(), out),
    ];
    let commands: Vec<Key> = Command::available(scene, question)
        .map(|command| command.key(words))
        .collect();
    let line = |shown: usize| key_lines(&[&commands[..shown], &last].concat(), words, width);
    (0..=commands.len())
        .rev()
        .map(line)
        .find(|lines| lines.len() == 1)
        .unwrap_or_default()
        .pop()
        .unwrap_or_default()
}

/// What stands in place of a question while the table waits for a slow sum.
pub(super) fn wait_lines(so_far: WaitSoFar, words: Locale) -> Vec<Line> {
    let way_out = ("q".to_owned(), say!(words.language, "quit", "종료"));
    vec![
        Line::default(),
        Line::plain(words.say(&so_far)),
        words.key(&way_out),
    ]
}

pub(super) fn key_lines(keys: &[Key], words: Locale, width: usize) -> Vec<Line> {
    flowed(keys.iter().map(|key| words.key(key)), "  ", width)
}
