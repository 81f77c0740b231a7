//! The pages that cover the table: the help, the round's log, and the choice of game.

use super::drawing::Pen;
use super::keys::Press;
use super::terminal::Size;
use super::view::View;
use crate::language::{Explain, say};
use crate::rule::{Action, Rule};
use crate::ui::{Line, Reply, Scene, Tone};

/// A page, with the first row shown or the game chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Help(usize),
    Log(usize),
    Games(usize),
}

impl View {
    pub fn games_page(&self, scene: &Scene) -> Page {
        Page::Games(self.games.iter().position(|game| game.name() == scene.rule.name).unwrap_or(0))
    }

    pub fn press_on_page(&mut self, press: Press, scene: &Scene) -> Option<Reply> {
        self.complaint = None;
        match (self.page.as_mut()?, press) {
            (Page::Games(chosen), Press::Down) => *chosen = (*chosen + 1) % self.games.len(),
            (Page::Games(chosen), Press::Up) => *chosen = (*chosen + self.games.len() - 1) % self.games.len(),
            (&mut Page::Games(chosen), Press::Enter) => return self.change_game(chosen, scene),
            (Page::Help(row) | Page::Log(row), Press::Down) => *row += 1,
            (Page::Help(row) | Page::Log(row), Press::Up) => *row = row.saturating_sub(1),
            _ => self.page = None,
        }
        None
    }

    pub fn page_lines(&mut self, scene: &Scene, Size { width, height }: Size) -> Vec<Line> {
        let (language, pen) = (self.words.language, Pen::of(self.words));
        let back = ("Esc".to_owned(), say!(language, "back", "돌아가기"));
        let (title, body, mut keys) = match self.page {
            Some(Page::Games(chosen)) => {
                let keys = vec![
                    (pen.up_down.to_owned(), say!(language, "choose", "선택")),
                    ("Enter".to_owned(), say!(language, "play", "시작")),
                    back,
                ];
                (say!(language, "Choose a game", "게임 선택"), self.games(chosen, width), keys)
            }
            Some(Page::Log(_)) => {
                (say!(language, "This round", "이번 판의 기록"), self.log.everything().collect(), vec![back])
            }
            _ => (say!(language, "How to play", "게임 방법"), self.help(scene), vec![back]),
        };
        let body: Vec<_> = body.iter().flat_map(|line| line.wrapped(width)).collect();
        if body.len() + 4 > height && keys.len() == 1 {
            keys.insert(0, (pen.up_down.to_owned(), say!(language, "scroll", "넘기기")));
        }
        let complaint = self.complaint.iter().flat_map(|why| Line::new(why, Tone::Bad).wrapped(width));
        let bottom: Vec<_> =
            [pen.rule(width)].into_iter().chain(complaint).chain(self.key_lines(&keys, width)).collect();
        let rows = height.saturating_sub(bottom.len() + 2);
        let first = self.first_row(body.len().saturating_sub(rows), rows);
        let body = body.into_iter().skip(first).chain(std::iter::repeat(Line::default())).take(rows);
        [Line::new(title, Tone::Strong), pen.rule(width)].into_iter().chain(body).chain(bottom).collect()
    }

    /// The first row of the page to show, which is at most `last`.
    fn first_row(&mut self, last: usize, rows: usize) -> usize {
        match &mut self.page {
            Some(Page::Help(row) | Page::Log(row)) => {
                *row = last.min(*row);
                *row
            }
            Some(Page::Games(chosen)) => chosen.saturating_sub(rows / 2).min(last),
            None => 0,
        }
    }

    fn change_game(&mut self, chosen: usize, scene: &Scene) -> Option<Reply> {
        let game = &self.games[chosen];
        if let Err(error) = game.limits().check_seats(scene.seats.len()) {
            self.complaint = Some(self.words.sentence(&error));
            return None;
        }
        self.page = None;
        Some(Reply::ChangeGame(Box::new(game.clone())))
    }

    fn games(&self, chosen: usize, width: usize) -> Vec<Line> {
        let pointer = Pen::of(self.words).pointer;
        let names = self.games.iter().enumerate().map(|(index, game)| match index == chosen {
            true => Line::new(format!("{pointer} "), Tone::Advice).then(game.name(), Tone::Strong),
            false => Line::plain(format!("  {}", game.name())),
        });
        let about = [
            self.games[chosen].description(self.words.language),
            self.words.rule_card(&self.games[chosen]).line,
        ];
        let about = about.into_iter().flat_map(|text| Line::plain(text).wrapped(width));
        names.chain([Line::default()]).chain(about).collect()
    }

    fn help(&self, scene: &Scene) -> Vec<Line> {
        let (language, rule) = (self.words.language, &scene.rule);
        let goal = say!(
            language,
            "Beat the dealer's total without going over 21. J, Q and K usually count 10. A soft total has an ace that can still drop.",
            "21을 넘지 않으면서 딜러보다 높은 점수를 만드세요. J, Q, K는 보통 10점입니다. 소프트 핸드는 에이스를 낮은 점수로 바꿀 수 있는 핸드입니다.",
        );
        let moves = rule.moves.iter().filter(|&&action| action != Action::Decline).map(|&action| {
            let key = self
                .words
                .key(&(crate::notation::answer::key_for(action).to_string(), action.explain(language)));
            key.padded(16).then(self.words.meaning(action), Tone::Plain)
        });
        let others = [
            (
                "?",
                say!(language, "hint", "힌트"),
                say!(language, "see what each move is worth", "선택마다 기댓값을 봅니다"),
            ),
            (
                "g",
                say!(language, "game", "게임 선택"),
                say!(language, "change the game between rounds", "판이 끝난 뒤 게임을 바꿉니다"),
            ),
            (
                "l",
                say!(language, "log", "기록"),
                say!(language, "read this round in full", "이번 판의 진행을 모두 봅니다"),
            ),
            (
                "q",
                say!(language, "quit", "종료"),
                say!(language, "stand on any open hand and leave", "남은 핸드를 스탠드하고 나갑니다"),
            ),
        ];
        let others = others.map(|(key, name, meaning)| {
            self.words.key(&(key.to_owned(), name)).padded(16).then(meaning, Tone::Plain)
        });
        let name = &rule.name;
        let table = Line::new(say!(language, "This table: {name}", "이 테이블: {name}"), Tone::Strong);
        let table = table.then(rule.about(), Tone::Plain);
        let top = [Line::plain(goal), Line::default()].into_iter().chain(moves).chain(others);
        top.chain([Line::default(), table, Line::plain(format!("{}.", rule.facts.join(". ")))]).collect()
    }
}
