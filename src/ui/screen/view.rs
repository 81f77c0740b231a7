//! What is on the screen, from top to bottom.

use super::drawing::{Pen, flowed};
use super::felt::Felt;
use super::keys::BetField;
use super::log::Log;
use super::pages::Page;
use super::terminal::Size;
use crate::house::HouseRule;
use crate::language::say;
use crate::ui::words::Key;
use crate::ui::{Line, News, Question, Scene, Tone, Words};

const SMALLEST: Size = Size { width: 40, height: 16 };
/// A larger window gets margins.
const LARGEST: Size = Size { width: 120, height: 30 };
/// The rows that the dealer's cards and a row of seats take when drawn.
const DRAWN_ROWS: usize = 14;

pub(super) struct View {
    pub words: Words,
    pub games: Vec<HouseRule>,
    pub log: Log,
    pub bet: BetField,
    /// Why the last key did nothing.
    pub complaint: Option<String>,
    /// What is shown in place of the table.
    pub page: Option<Page>,
    /// The table before the latest news.
    pub last_scene: Option<Scene>,
    pub is_too_small: bool,
}

impl View {
    pub fn new(words: Words, games: Vec<HouseRule>) -> Self {
        Self {
            words,
            games,
            log: Log::default(),
            bet: BetField::default(),
            complaint: None,
            page: None,
            last_scene: None,
            is_too_small: false,
        }
    }

    pub fn note(&mut self, scene: &Scene, news: &News) {
        if let News::Welcome = news {
            let greeting = say!(
                self.words.language,
                "Welcome. Press t to see how to play at this table.",
                "어서 오세요. t를 누르면 게임 방법과 이 테이블의 규칙을 볼 수 있습니다."
            );
            self.log.restart(Line::plain(greeting));
        }
        self.log.note(self.words, scene, news);
        self.last_scene = Some(scene.clone());
    }

    pub fn begin(&mut self, question: &Question) {
        if let Question::Bet { usual, .. } = question {
            self.bet = BetField::new(*usual);
        }
    }

    pub fn compose(&mut self, scene: &Scene, question: Option<&Question>, window: Size) -> Vec<Line> {
        self.is_too_small = window.width < SMALLEST.width || window.height < SMALLEST.height;
        if self.is_too_small {
            return self.plea(window);
        }
        let size =
            Size { width: window.width.min(LARGEST.width) - 2, height: window.height.min(LARGEST.height) };
        let lines = if self.page.is_some() {
            self.page_lines(scene, size)
        } else {
            self.table(scene, question, size)
        };
        let margin = Line::default().padded((window.width - size.width) / 2);
        let top = std::iter::repeat_n(Line::default(), (window.height - size.height) / 2);
        top.chain(lines.into_iter().map(|line| margin.clone().join(line))).collect()
    }

    fn plea(&self, window: Size) -> Vec<Line> {
        let Size { width, height } = SMALLEST;
        let plea = say!(
            self.words.language,
            "Needs {width}x{height}. Enlarge the window, or press q.",
            "{width}x{height} 필요. 창을 키우거나 q를 누르세요."
        );
        Line::plain(plea).wrapped(window.width)
    }

    fn table(&self, scene: &Scene, question: Option<&Question>, Size { width, height }: Size) -> Vec<Line> {
        let rule = Pen::of(self.words).rule(width);
        let top = [self.header(scene, Size { width, height }), vec![rule.clone()]].concat();
        let bottom =
            [self.prompt(scene, question, width), self.key_lines(&self.keys(question), width)].concat();
        let rows = height.saturating_sub(top.len() + bottom.len() + 1);
        let messages: Vec<_> = self.log.messages().flat_map(|line| line.wrapped(width)).collect();
        let mut felt = Felt { words: self.words, scene }.lines(Size { width, height: rows }, messages.len());
        let usual_rows = DRAWN_ROWS.min(rows.saturating_sub(messages.len()));
        felt.resize(felt.len().max(usual_rows).min(rows), Line::default());
        let message_rows = rows - felt.len();
        let mut messages = messages[messages.len().saturating_sub(message_rows)..].to_vec();
        messages.resize(message_rows, Line::default());
        [top, felt, vec![rule], messages, bottom].concat()
    }

    fn header(&self, scene: &Scene, size: Size) -> Vec<Line> {
        let (words, dot) = (self.words, format!(" {} ", Pen::of(self.words).dot));
        let title =
            Line::new(words.title(), Tone::Strong).then(format!("{dot}{}", scene.rule.name), Tone::Plain);
        let shuffle = scene.cards_until_shuffle.filter(|_| scene.rule.has_memory).map(|cards| match cards {
            0 => say!(words.language, "shuffle next", "다음 판에 섞음"),
            _ => say!(words.language, "{cards} cards to the shuffle", "섞기까지 {cards}장"),
        });
        let state =
            Line::plain([words.round(scene.round)].into_iter().chain(shuffle).collect::<Vec<_>>().join(&dot));
        let first =
            flowed([title.padded(size.width.saturating_sub(state.width() + 1)), state], " ", size.width);
        // The help page has all of the rules, so this line may stop short.
        let second = match scene.count {
            Some(count) => vec![Line::new(format!("Hi-Lo: {}", words.count(count)), Tone::Cool)],
            None if size.height < 20 => Vec::new(),
            None => vec![shortened(&scene.rule.line, size.width)],
        };
        [first, second].concat()
    }

    fn prompt(&self, scene: &Scene, question: Option<&Question>, width: usize) -> Vec<Line> {
        let Some(question) = question else { return self.log.latest().wrapped(width) };
        let text = self.complaint.as_ref().map_or_else(
            || Line::new(self.words.question(scene, question), Tone::Strong),
            |why| Line::new(why, Tone::Bad),
        );
        match question {
            Question::Bet { .. } => text
                .then(format!(" {} {}", Pen::of(self.words).pointer, self.bet.text()), Tone::Advice)
                .wrapped(width),
            _ => text.wrapped(width),
        }
    }

    /// The keys that work now.
    fn keys(&self, question: Option<&Question>) -> Vec<Key> {
        let (language, pen, key) =
            (self.words.language, Pen::of(self.words), |key: &str, meaning| (key.to_owned(), meaning));
        let Some(question) = question else {
            return vec![(
                say!(language, "any key", "아무 키"),
                say!(language, "skip the wait", "빨리 보기"),
            )];
        };
        let deal = key("Enter", say!(language, "deal", "시작"));
        let answers = match (question, question.actions()) {
            (_, Some(actions)) => {
                [self.words.move_keys(actions), vec![key("?", say!(language, "hint", "힌트"))]].concat()
            }
            (Question::Bet { .. }, _) => {
                vec![deal, key(&format!("0-9 {}", pen.arrows), say!(language, "bet", "베팅"))]
            }
            (Question::Refill { .. }, _) => vec![
                key("y", say!(language, "yes", "예")),
                key("n", say!(language, "leave the table", "그만하기")),
            ],
            _ => vec![deal],
        };
        let between_rounds =
            [key("g", say!(language, "game", "게임 선택")), key("l", say!(language, "log", "기록"))];
        let always = [key("t", say!(language, "help", "도움말")), key("q", say!(language, "quit", "종료"))];
        answers
            .into_iter()
            .chain(between_rounds.into_iter().filter(|_| question.actions().is_none()))
            .chain(always)
            .collect()
    }

    pub fn key_lines(&self, keys: &[Key], width: usize) -> Vec<Line> {
        // The keys may run into the right margin, which keeps every move on one line at 80 columns.
        let spaced = |gap| flowed(keys.iter().map(|key| self.words.key(key)), gap, width + 1);
        std::cmp::min_by_key(spaced("  "), spaced(" "), Vec::len)
    }
}

/// As many of a list's items as fit in `width`.
fn shortened(list: &str, width: usize) -> Line {
    let starts = list.rmatch_indices(", ").map(|(end, _)| format!("{}, ...", &list[..end]));
    [list.to_owned()]
        .into_iter()
        .chain(starts)
        .map(Line::plain)
        .find(|line| line.width() <= width)
        .unwrap_or_default()
}
