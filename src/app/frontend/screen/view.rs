//! The state of the screen: what it shows, and what each key does.

use super::commands::Command;
use super::felt::Felt;
use super::field::Field;
use super::keys::Press;
use super::log::{Log, Weight};
use super::pages::{self, Deed, Page};
use super::table::{answer_keys, command_line, header, key_lines, wait_lines};
use crate::app::rulebook::ChosenRule;
use crate::app::session::frontend::{News, Pause, Question, Reply, Request};
use crate::app::session::scene::{Purpose, Scene};
use crate::app::system::WaitSoFar;
use crate::app::system::terminal::Size;
use crate::app::teach::coach::Hint;
use crate::app::text::typed::bet::Bet;
use crate::app::text::typed::is_hangul;
use crate::app::text::{Line, Locale, Tone};
use crate::game::Event;
use crate::language::{Text, say, text};
use crate::model::{Card, Chips};

const SMALLEST: Size = Size {
    width: 40,
    height: 16,
};
/// The rows that the felt keeps, however much there is to say.
const LEAST_FELT: usize = 3;

pub(super) struct View {
    pub words: Locale,
    pub log: Log,
    /// A card to count, and how many came before it.
    pub flash: Option<(usize, Card)>,
    /// The game in play, then the others.
    games: Vec<ChosenRule>,
    page: Option<Page>,
    field: Field,
    /// The name of a side bet whose stake is being typed, with its own field and its limit.
    side_bet: Option<(String, Field, Chips)>,
    hint: Option<Hint>,
    complaint: Option<Text>,
    /// Whether the question is the one that was put before a request, and so keeps its field.
    is_asked_again: bool,
    /// While the table waits for a slow sum.
    pub wait: Option<WaitSoFar>,
    pub is_too_small: bool,
}

impl View {
    pub fn new(words: Locale, games: Vec<ChosenRule>) -> Self {
        let (log, field) = (Log::default(), Field::default());
        Self {
            words,
            log,
            flash: None,
            games,
            page: None,
            field,
            side_bet: None,
            hint: None,
            complaint: None,
            is_asked_again: false,
            wait: None,
            is_too_small: false,
        }
    }

    pub fn note(&mut self, scene: &Scene, news: &News) {
        let (lines, is_lesson) = (
            self.words.narrate(scene, news, 0),
            matches!(scene.purpose, Purpose::Lesson(_)),
        );
        self.flash = if let News::Flash(card, _) = news {
            Some((self.flash.map_or(0, |(number, _)| number + 1), *card))
        } else {
            None
        };
        match news {
            News::Welcome => {
                self.log.clear();
                // A player who asks for a hint in a drill, and leaves during the wait for it, is never
                // asked that question again. So the next question gets a fresh field.
                self.is_asked_again = false;
            }
            News::NewRound if is_lesson => self.log.clear(),
            News::Event(Event::Bet { seat: 0, .. }) if !is_lesson => self.log.clear(),
            News::Newcomer => {
                let offer = say!(
                    self.words.language,
                    "New here? Press u for a five-minute lesson, or Enter to deal.",
                    "처음이신가요? u를 누르면 5분 레슨, Enter를 누르면 바로 시작합니다."
                );
                self.log
                    .add([Line::new(offer, Tone::Advice)], Weight::Fresh);
            }
            News::Page(reading) => self.page = Some(Page::reading(reading.clone())),
            News::SideBetMenu(menu) => self.page = Some(pages::side_bets(menu, scene, self.words)),
            // A lesson's own hint leaves room for the lesson.
            News::Hint(hint) if is_lesson && !self.is_asked_again => self.log.add(
                [Line::new(self.words.advice(hint), Tone::Advice)],
                Weight::Fresh,
            ),
            News::Hint(hint) => self.hint = Some(hint.clone()),
            News::Mistake(.., hint) if matches!(scene.purpose, Purpose::Drill(_)) => {
                self.log.add(
                    lines
                        .into_iter()
                        .chain(self.words.hint(hint, SMALLEST.width).into_iter().skip(1)),
                    Weight::Fresh,
                );
            }
            News::Remarks(_) if is_lesson => self.log.add(lines, Weight::Pinned),
            News::Remarks(_) | News::Mistake(..) => self.log.add(lines, Weight::Fresh),
            News::Result(place, ..) if scene.you == Some(place.seat) => {
                self.log.add(lines, Weight::Fresh)
            }
            News::Event(Event::SideBetSettled { prize: Some(_), .. }) => {
                self.log.add(lines, Weight::Fresh)
            }
            News::Notice(_) => self.log.add(lines, Weight::Warning),
            News::Goodbye(_) => {}
            _ => self.log.add(lines, Weight::Passing),
        }
    }

    pub fn begin(&mut self, question: &Question) {
        self.flash = None;
        if !std::mem::take(&mut self.is_asked_again) {
            self.field = if let Question::Bet {
                usual, min, max, ..
            } = *question
            {
                Field::for_bet(usual, min, max)
            } else {
                Field::default()
            };
        }
    }

    pub fn compose(&mut self, scene: &Scene, question: Option<&Question>, size: Size) -> Vec<Line> {
        let (Size { width, height }, words) = (size, self.words);
        self.is_too_small = width < SMALLEST.width || height < SMALLEST.height;
        if self.is_too_small {
            let Size {
                width: columns,
                height: rows,
            } = SMALLEST;
            return Line::plain(say!(
                words.language,
                "Needs {columns}x{rows}. Enlarge the window, or press q.",
                "{columns}x{rows} 이상이 필요합니다. 창을 키우거나 q를 누르세요."
            ))
            .wrapped(width.max(2));
        }
        // Before anyone has sat down, there is no table to show behind a wait.
        if let Some(so_far) = self.wait
            && scene.seats.is_empty()
        {
            return wait_lines(so_far, words);
        }
        if let Some(page) = self.page.as_mut().filter(|_| question.is_some()) {
            return page.lines(words, size);
        }
        let (header, footer) = (
            header(scene, words, width),
            self.footer(scene, question, width),
        );
        let room = height.saturating_sub(header.len() + footer.len());
        let (usual, most) = ((room / 4).min(9), room.saturating_sub(LEAST_FELT));
        let hint = self.hint.as_ref().map(|hint| {
            words
                .hint(hint, width)
                .iter()
                .flat_map(|line| line.wrapped(width))
                .take(most)
                .collect()
        });
        let mut said: Vec<Line> = hint.unwrap_or_else(|| self.log.in_view(width, usual, most));
        said.resize(said.len().max(usual), Line::default());
        let felt = Felt {
            scene,
            words,
            width,
            flash: self.flash,
        }
        .lines(room - said.len());
        [header, felt, said, footer].concat()
    }

    fn footer(&self, scene: &Scene, question: Option<&Question>, width: usize) -> Vec<Line> {
        let words = self.words;
        let Some(question) = question else {
            if let Some(so_far) = self.wait {
                return wait_lines(so_far, words);
            }
            let note = say!(
                words.language,
                "Any key skips the wait.",
                "아무 키나 누르면 건너뜁니다."
            );
            return vec![Line::default(), Line::plain(note), Line::default()];
        };
        let (asked, field) = match &self.side_bet {
            Some((name, field, most)) => (
                say!(
                    words.language,
                    "Your stake on {name} each round (0-{most})?",
                    "매 판 {name}에 얼마를 걸까요(0~{most}칩)?"
                ),
                Some(field),
            ),
            None => (
                words.question(scene, question),
                has_field(question).then_some(&self.field),
            ),
        };
        let prompt =
            Line::new(asked + " ", Tone::Strong).join(field.map(Field::line).unwrap_or_default());
        let complaint = self.complaint.iter().flat_map(|why| {
            Line::new(words.sentence(why), Tone::Bad)
                .wrapped(width)
                .into_iter()
                .take(4)
        });
        let keys = if self.side_bet.is_some() {
            key_lines(
                &[
                    ("Enter".to_owned(), say!(words.language, "set", "정하기")),
                    ("Esc".to_owned(), say!(words.language, "back", "돌아가기")),
                ],
                words,
                width,
            )
        } else {
            key_lines(&answer_keys(question, words), words, width)
        };
        complaint
            .chain(prompt.wrapped(width))
            .chain(keys)
            .chain([command_line(scene, question, words, width)])
            .collect()
    }

    /// The reply that a key makes, if any.
    pub fn press(&mut self, press: &Press, scene: &Scene, question: &Question) -> Option<Reply> {
        self.complaint = None;
        let reply = self
            .read(press, scene, question)
            .map_err(|why| self.complaint = Some(why))
            .ok()??;
        (self.hint, self.side_bet) = (
            self.hint
                .take()
                .filter(|_| matches!(reply, Reply::Request(Request::Chart))),
            None,
        );
        self.is_asked_again = matches!(&reply, Reply::Request(request) if !matches!(request, Request::Train(_)))
            && !matches!(question, Question::Number { .. });
        match &reply {
            Reply::ChangeGame(game) => {
                self.games
                    .retain(|other| other.identity.label != game.identity.label);
                self.games.insert(0, (**game).clone());
            }
            Reply::Request(_) => {}
            _ => self.log.note_answer(),
        }
        if matches!(scene.purpose, Purpose::Drill(_))
            && !matches!(reply, Reply::Request(Request::Hint))
        {
            self.log.clear();
        }
        Some(reply)
    }

    fn read(
        &mut self,
        press: &Press,
        scene: &Scene,
        question: &Question,
    ) -> Result<Option<Reply>, Text> {
        let command = Command::available(scene, question)
            .find(|command| press.key() == Some(command.letter()));
        let deed = match (press, &mut self.page) {
            _ if press.key() == Some('q') => Deed::Reply(Reply::Quit),
            _ if self.is_too_small => Deed::Nothing,
            (_, Some(_)) if press.is_joined_hangul() => Deed::Refuse(switch_to_english()),
            (_, Some(page)) => page.press(press),
            _ if self.side_bet.is_some() => return self.edit_side_bet(press, scene, question),
            (Press::Tab, _) => Deed::Open(pages::menu(scene, question, self.words)),
            (Press::Help, _) => Deed::Command(Command::Help),
            (Press::Escape, _) if scene.purpose != Purpose::Play && !self.field.is_typing => {
                Deed::Reply(Reply::Quit)
            }
            _ => match command.filter(|_| !self.field.is_typing) {
                Some(command) => Deed::Command(command),
                None => return self.answer(press, scene, question),
            },
        };
        self.perform(deed, scene)
    }

    fn perform(&mut self, deed: Deed, scene: &Scene) -> Result<Option<Reply>, Text> {
        self.page.take_if(|_| !matches!(deed, Deed::Nothing));
        match deed {
            Deed::Nothing | Deed::Close => {}
            Deed::Open(page) => self.page = Some(page),
            Deed::Reply(reply) => return Ok(Some(reply)),
            Deed::Refuse(why) => return Err(why),
            Deed::Stake(name, now, most) => {
                self.side_bet = Some((name, Field::for_bet(now, Chips::ZERO, most), most))
            }
            Deed::Command(command) => {
                return self.perform(self.deed_of(command, scene), scene);
            }
        }
        Ok(None)
    }

    fn deed_of(&self, command: Command, scene: &Scene) -> Deed {
        let request = |request| Deed::Reply(Reply::Request(request));
        match command {
            Command::Chart => request(Request::Chart),
            Command::Coach => request(Request::SwitchCoach),
            Command::Count => request(Request::SwitchCount),
            Command::Record => request(Request::Record),
            Command::History => request(Request::History),
            Command::Lesson => Deed::Reply(Reply::Learn),
            Command::Drills => Deed::Open(pages::drills(scene, self.words)),
            Command::Game => Deed::Open(pages::games(&self.games, scene, self.words)),
            Command::SideBets => request(Request::SideBetMenu),
            Command::Glossary => Deed::Open(pages::glossary(scene, self.words)),
            Command::Help => Deed::Open(pages::help(scene, self.words)),
            Command::Log => Deed::Open(pages::log(self.log.everything(), self.words)),
        }
    }

    fn answer(
        &mut self,
        press: &Press,
        scene: &Scene,
        question: &Question,
    ) -> Result<Option<Reply>, Text> {
        let is_yes_or_no = question.actions().is_none() && !has_field(question);
        let typed = match (press, press.key(), question) {
            (_, Some('?'), Question::Number { .. }) => "?".to_owned(),
            (_, Some('?'), _) if question.actions().is_none() && !self.field.is_typing => {
                return self.perform(Deed::Command(Command::Help), scene);
            }
            (Press::Enter, ..) if has_field(question) => {
                return self.read_field(question).map(Some);
            }
            // A move's key that comes late mustn't start a bet.
            (_, Some(key), Question::Bet { .. })
                if !self.field.is_typing && "hsdpriyn".contains(key) =>
            {
                return Err(text!(
                    "no hand is in play; Enter deals",
                    "진행 중인 핸드가 없습니다. Enter를 누르면 시작합니다"
                ));
            }
            _ if has_field(question) => return self.field.edit(press).map(|()| None),
            _ if press.is_joined_hangul() => return Err(switch_to_english()),
            (Press::Paste(_), ..) => {
                return Err(text!(
                    "a paste makes no move; press a key",
                    "붙여넣기로는 답할 수 없습니다. 키를 누르세요"
                ));
            }
            (_, Some(key @ ('+' | '=' | '-')), Question::Next(Pause::Count)) => {
                return Ok(Some(Reply::Request(Request::Pace(if key == '-' {
                    0.1
                } else {
                    -0.1
                }))));
            }
            (_, Some(key), _) if !is_yes_or_no || "yn".contains(key) => key.to_string(),
            (Press::Enter, ..) if is_yes_or_no => String::new(),
            _ => return Ok(None),
        };
        question.read(&typed).map(Some)
    }

    /// Hangul in a field may be an answer, as `최대` is. If it isn't, it was meant as keys.
    fn read_field(&mut self, question: &Question) -> Result<Reply, Text> {
        let typed = self.field.enter()?;
        match question.read(&typed) {
            Err(_) if typed.chars().all(is_hangul) => Err(switch_to_english()),
            reading => reading,
        }
    }

    fn edit_side_bet(
        &mut self,
        press: &Press,
        scene: &Scene,
        question: &Question,
    ) -> Result<Option<Reply>, Text> {
        self.side_bet.take_if(|_| *press == Press::Escape);
        let Some((name, field, most)) = &mut self.side_bet else {
            return Ok(None);
        };
        if *press != Press::Enter {
            return field.edit(press).map(|()| None);
        }
        let stake = Bet::read(&field.enter()?, Chips::ZERO, *most)?.chips(Chips::whole(1), *most);
        Ok(Some(Reply::Request(Request::SideBet(
            seat_of(scene, question),
            name.clone(),
            stake,
        ))))
    }
}

fn switch_to_english() -> Text {
    text!(
        "the Korean input method is joining your keys; press 한/영, then the key again",
        "한글 입력 상태라 키가 합쳐졌습니다. 한/영 키를 누른 뒤 다시 누르세요"
    )
}

fn has_field(question: &Question) -> bool {
    matches!(question, Question::Bet { .. } | Question::Number { .. })
}

/// The seat that is betting, or else the first person's.
fn seat_of(scene: &Scene, question: &Question) -> usize {
    if let Question::Bet { seat, .. } = *question {
        seat
    } else {
        scene
            .seats
            .iter()
            .position(|seat| !seat.is_bot)
            .unwrap_or(0)
    }
}
