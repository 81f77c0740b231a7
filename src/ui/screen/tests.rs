//! Snapshots of the screen, taken from real sessions.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use itertools::Itertools;
use ratatui::backend::TestBackend;
use unicode_width::UnicodeWidthStr;

use super::keys::Press;
use super::terminal::{Size, paint};
use super::view::View;
use crate::house::{Catalogue, HouseRule};
use crate::language::Language;
use crate::notation::parse_cards;
use crate::profile::Profile;
use crate::rule::Rule;
use crate::ui::{Frontend, Guest, News, Question, Reply, Scene, Session, TableOptions, Words};

const KOREAN: Words = Words { language: Language::Korean, ascii: false };
const ENGLISH: Words = Words { language: Language::English, ascii: false };
const ASCII: Words = Words { language: Language::English, ascii: true };
const SEVEN: &[&str] = &["Ann", "Bo", "Cy", "민수", "Eve", "Fay", "A name of thirty-two characters."];

/// Presses keys, and draws the screen at each size before every key.
struct Script {
    view: View,
    keys: std::vec::IntoIter<char>,
    sizes: Vec<(u16, u16)>,
    screen: String,
}

impl Frontend for Script {
    fn tell(&mut self, scene: &Scene, news: &News) {
        self.view.note(scene, news);
    }

    fn ask(&mut self, scene: &Scene, question: &Question) -> Reply {
        if let Question::Again { bets_follow: true } = question {
            return Reply::Yes;
        }
        self.view.begin(question);
        loop {
            self.sizes
                .clone()
                .into_iter()
                .for_each(|size| self.screen = draw(&mut self.view, scene, question, size));
            let press = match self.keys.next() {
                None => return Reply::Quit,
                Some('\n') => Press::Enter,
                Some('v') => Press::Down,
                Some('^') => Press::Up,
                Some(key) => Press::Letter(key),
            };
            if let Some(reply) = self.view.press(press, scene, question) {
                return reply;
            }
        }
    }
}

/// The screen as text. Whatever was composed must fit on it.
fn draw(view: &mut View, scene: &Scene, question: &Question, (width, height): (u16, u16)) -> String {
    let lines = view.compose(scene, Some(question), Size { width: width.into(), height: height.into() });
    let fits = lines.len() <= height.into()
        && lines.iter().all(|line| line.to_string().trim_end().width() <= width.into());
    assert!(fits || view.is_too_small, "cut off at {width}x{height}:\n{}", lines.iter().join("\n"));
    let mut terminal = ratatui::Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| paint(frame, |_| lines, true)).unwrap();
    let row = |cells: &[ratatui::buffer::Cell]| {
        let follows_wide = |index: usize| index > 0 && cells[index - 1].symbol().width() == 2;
        (0..cells.len())
            .filter(|&index| !follows_wide(index))
            .map(|index| cells[index].symbol())
            .join("")
            .trim_end()
            .to_owned()
    };
    terminal.backend().buffer().content.chunks(usize::from(width).max(1)).map(row).join("\n")
}

fn screen_at(
    sizes: &[(u16, u16)],
    words: Words,
    settings: &str,
    names: &[&str],
    cards: &str,
    keys: &str,
) -> String {
    let rule = HouseRule::from_toml(settings).unwrap();
    let view = View::new(words, Catalogue::default().all().collect());
    let mut script = Script {
        view,
        keys: keys.chars().collect_vec().into_iter(),
        sizes: sizes.to_vec(),
        screen: String::new(),
    };
    let options = TableOptions {
        cards: parse_cards(cards, rule.deck()).unwrap(),
        coach: true,
        ..TableOptions::default()
    };
    let guests = names.iter().map(|&name| Guest::new(name.to_owned(), Profile::unsaved(name))).collect();
    Session { front: &mut script, words, options, guests, notices: Vec::new() }.run(rule).unwrap();
    script.screen
}

fn screen(words: Words, settings: &str, cards: &str, keys: &str) -> String {
    screen_at(&[(80, 24)], words, settings, &["Ann"], cards, keys)
}

#[test]
fn choosing_a_bet() {
    insta::assert_snapshot!(screen(ENGLISH, "", "", "25^"));
}

#[test]
fn a_hint_with_every_move_legal() {
    insta::assert_snapshot!(screen(ENGLISH, "base = 'vegas'", "8S 10H 8D 7C", "\n?"));
}

#[test]
fn a_mistake_and_its_result_in_korean() {
    insta::assert_snapshot!(screen(KOREAN, "", "5S 10H 6D 7C", "\ns"));
}

#[test]
fn four_split_hands_in_ascii() {
    let screen = screen(ASCII, "", "8 6 8 10 8 8 3 9 2 4 5 10", "\npppdhhs");
    assert!(screen.is_ascii());
    insta::assert_snapshot!(screen);
}

#[test]
fn a_twelve_card_hand() {
    insta::assert_snapshot!(screen(ENGLISH, "decks = 8", "2 6 A 10 A A A A 6 A A A A A", "\nhhhhhhhhhh"));
}

#[test]
fn seven_players_with_every_result_in_view() {
    insta::assert_snapshot!(screen_at(
        &[(80, 24)],
        ENGLISH,
        "",
        SEVEN,
        "2 3 4 5 6 7 8 9 K K K K Q Q Q 8",
        "\n\n\n\n\n\n\nsssssss"
    ));
}

#[test]
fn the_help_and_the_choice_of_game() {
    insta::assert_snapshot!("help", screen(ENGLISH, "base = 'vegas'", "", "t"));
    insta::assert_snapshot!("games", screen(KOREAN, "", "", "gvvv"));
    assert!(screen(ENGLISH, "", "", "gvv\n").contains("Blackjack · simple"));
    assert!(
        screen_at(&[(80, 24)], ENGLISH, "", SEVEN, "", "gvvv\n").contains("This game takes one player only.")
    );
}

#[test]
fn a_tiny_window_says_what_it_needs() {
    assert!(screen_at(&[(30, 5)], ENGLISH, "", &["Ann"], "", "\n").starts_with("Needs 40x16."));
}

#[test]
fn nothing_is_cut_off_at_any_size_even_with_28_hands() {
    let sizes = [(0, 0), (1, 1), (40, 16), (41, 30), (57, 19), (200, 60), (80, 24)];
    let keys = format!("{}{}lvv tvvv g^", "\n".repeat(7), "ppp?hhsssss".repeat(7));
    for words in [ASCII, KOREAN] {
        let screen = screen_at(&sizes, words, "decks = 32", SEVEN, &"2 ".repeat(110), &keys);
        assert!(screen.contains("double-exposure"), "{screen}");
    }
}

#[test]
fn control_keys_and_releases_are_never_moves() {
    let press = |letter, modifiers, kind| {
        Press::of(&Event::Key(KeyEvent::new_with_kind(KeyCode::Char(letter), modifiers, kind)))
    };
    assert_eq!(press('d', KeyModifiers::CONTROL, KeyEventKind::Press), Some(Press::Other));
    assert_eq!(press('h', KeyModifiers::ALT, KeyEventKind::Press), Some(Press::Other));
    assert_eq!(press('c', KeyModifiers::CONTROL, KeyEventKind::Press), Some(Press::Interrupt));
    assert_eq!(press('h', KeyModifiers::NONE, KeyEventKind::Release), None);
    assert_eq!(press('H', KeyModifiers::SHIFT, KeyEventKind::Press), Some(Press::Letter('h')));
    assert_eq!(press('ㅗ', KeyModifiers::NONE, KeyEventKind::Press), Some(Press::Letter('h')));
}
