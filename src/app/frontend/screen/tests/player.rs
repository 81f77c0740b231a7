//! Sits down at the screen, presses keys, and reports what was seen.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;

use crate::app::frontend::screen::Screen;
use crate::app::frontend::screen::window::{Painter, Press, Window};
use crate::app::records::{Account, Accounts, Record};
use crate::app::rulebook::{ChosenRule, RuleCard, RuleInPlay};
use crate::app::session::{Address, Occupant, Scene, Seat, Session, TableOptions};
use crate::app::system::terminal::Size;
use crate::app::system::{Signals, Stop, Waited};
use crate::app::teach::{Coach, Coaching};
use crate::app::text::{Line, Locale};
use crate::language::Language;
use crate::model::Chips;
use crate::rule::Rule;
use crate::settings::{Catalogue, HouseRule, parse_cards};

pub(super) const ENGLISH: Locale = Locale::ENGLISH;
pub(super) const KOREAN: Locale = Locale::new(Language::Korean);
pub(super) const ASCII: Locale = Locale {
    is_ascii: true,
    ..ENGLISH
};
pub(super) const SEVEN: &[&str] = &[
    "Ann",
    "Bo",
    "Cy",
    "민수",
    "Eve",
    "Fay",
    "A name of thirty-two characters.",
];
const SEED_OF_EVERY_DRILL: u64 = 1;

/// How to set the table. A test changes the fields that it cares about.
pub(super) struct Player {
    pub locale: Locale,
    /// A rule file.
    pub settings: &'static str,
    pub names: &'static [&'static str],
    pub bots: usize,
    pub chips: u32,
    pub cards: String,
    /// Every frame is drawn at each of these widths and heights. The last is the one that is kept.
    pub sizes: Vec<[usize; 2]>,
}

/// What came of a visit.
pub(super) struct Visit {
    /// The screen at each pause and before each key.
    pub frames: Vec<String>,
    /// The screen when the keys ran out, which is blank if the game ended first.
    pub last_question: String,
    /// The first player's.
    pub record: Record,
}

struct ScriptedWindow {
    keys: VecDeque<char>,
    sizes: Vec<[usize; 2]>,
    frames: Rc<RefCell<Vec<String>>>,
    last_question: Rc<RefCell<Option<String>>>,
}

impl Player {
    pub fn new(locale: Locale) -> Self {
        Self {
            locale,
            settings: "",
            names: &["Ann"],
            bots: 0,
            chips: 1_000,
            cards: String::new(),
            sizes: vec![[80, 24]],
        }
    }

    pub fn at(self, settings: &'static str) -> Self {
        Self { settings, ..self }
    }

    pub fn dealt(self, cards: &str) -> Self {
        Self {
            cards: cards.to_owned(),
            ..self
        }
    }

    /// The screen after these `keys`.
    pub fn sees_after(&self, keys: &str) -> String {
        let screen = self.plays(keys).last_question;
        assert!(!screen.is_empty(), "the game ended early");
        screen
    }

    /// In the `keys`, `^` and `_` are the up and down arrows, `~` is Esc, and the key after a `!` comes during a pause.
    pub fn plays(&self, keys: &str) -> Visit {
        let window = ScriptedWindow {
            keys: keys.chars().collect(),
            sizes: self.sizes.clone(),
            frames: Rc::default(),
            last_question: Rc::default(),
        };
        let frames = Rc::clone(&window.frames);
        let last_question = Rc::clone(&window.last_question);
        let accounts = Accounts::new(
            self.names
                .iter()
                .map(|name| Account::unsaved(name))
                .collect(),
        );
        self.run_session(window, accounts.clone());
        let record = accounts.of(Occupant::Person(0)).unwrap().record().clone();
        Visit {
            frames: frames.take(),
            last_question: last_question.take().unwrap_or_default(),
            record,
        }
    }

    fn run_session(&self, window: ScriptedWindow, mut accounts: Accounts) {
        let rule = HouseRule::from_toml(self.settings).unwrap();
        let options = TableOptions {
            cards: parse_cards(&self.cards, rule.deck()).unwrap(),
            ..TableOptions::default()
        };
        let card = RuleCard::new(&rule, self.locale.language);
        let rule = RuleInPlay::new(ChosenRule::unchanged(rule), card);
        let coaching = Rc::new(Coaching {
            is_coach_on: Cell::new(true),
            ..Coaching::default()
        });
        let games = Catalogue::default()
            .all()
            .map(ChosenRule::unchanged)
            .collect();

        let mut coach = Coach::new(Rc::clone(&coaching), Some(accounts.clone()));
        let mut screen = Screen::new(
            Box::new(window),
            self.locale,
            coaching,
            accounts.clone(),
            games,
            || SEED_OF_EVERY_DRILL,
        );
        let mut session = Session::new(
            &mut screen,
            Scene::new(rule, self.seats(), Address::AsYou),
            options,
        );
        session.add_listener(&mut coach);
        session.add_listener(&mut accounts);
        Stop::failure_only(session.play()).unwrap();
    }

    fn seats(&self) -> Vec<Seat> {
        let chips = Chips::whole(self.chips);
        let mut seats = Vec::new();
        for (number, &name) in self.names.iter().enumerate() {
            seats.push(Seat::new(name.to_owned(), Occupant::Person(number), chips));
        }
        for number in 1..=self.bots {
            seats.push(Seat::new(format!("Bot {number}"), Occupant::Bot, chips));
        }
        seats
    }
}

impl Window for ScriptedWindow {
    fn show(&mut self, painter: Painter<'_>, time: Option<Duration>) -> Waited<Press> {
        // How often a slow wait is drawn depends on the machine, so no test may see it.
        if time == Some(Duration::ZERO) {
            return Waited::TimedOut;
        }
        let mut frame = String::new();
        for &[width, height] in &self.sizes {
            frame = draw(painter, Size { width, height });
        }
        self.frames.borrow_mut().push(frame.clone());
        if time.is_some() && self.keys.front() == Some(&'!') {
            self.keys.pop_front();
        } else if time.is_some() {
            return Waited::TimedOut;
        }
        match self.keys.pop_front() {
            Some(key) => Waited::Got(press_for(key)),
            None => {
                self.last_question.borrow_mut().get_or_insert(frame);
                Waited::Stop
            }
        }
    }

    fn is_gone(&self) -> bool {
        false
    }

    fn signals(&self) -> Signals {
        Signals::default()
    }

    fn close(&mut self, _last_words: Vec<Line>) {}
}

fn press_for(key: char) -> Press {
    match key {
        '\n' => Press::Enter,
        '\t' => Press::Tab,
        '^' => Press::Up,
        '_' => Press::Down,
        '~' => Press::Escape,
        letter => Press::Letter(letter),
    }
}

/// The screen as text. Whatever is painted must fit in it.
fn draw(painter: Painter<'_>, size: Size) -> String {
    let lines = painter(size);
    let rows = lines
        .iter()
        .map(|line| Line::plain(line.to_string().trim_end()))
        .collect_vec();
    let fits = rows.len() <= size.height && rows.iter().all(|row| row.width() <= size.width);
    let frame = rows.iter().join("\n");
    let is_too_small = size.width < 40 || size.height < 16;
    assert!(fits || is_too_small, "cut off at {size:?}:\n{frame}");
    frame
}
