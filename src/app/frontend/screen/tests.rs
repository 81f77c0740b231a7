//! Snapshots of the screen, taken from real sessions.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::keys::Press;
use super::view::View;
use crate::app::records::Profile;
use crate::app::records::account::Guest;
use crate::app::rulebook::ChosenRule;
use crate::app::session::frontend::{Frontend, News, Pause, Question, Reply};
use crate::app::session::scene::Scene;
use crate::app::session::{TableOptions, Visit};
use crate::app::system::terminal::Size;
use crate::app::system::{Interrupted, Waiter, WorkInProgress};
use crate::app::text::Locale;
use crate::language::Language;
use crate::model::Chips;
use crate::rule::Rule;
use crate::settings::typed::parse_cards;
use crate::settings::{Catalogue, HouseRule};

const KOREAN: Locale = Locale {
    language: Language::Korean,
    is_ascii: false,
};
const ENGLISH: Locale = Locale {
    language: Language::English,
    is_ascii: false,
};
const ASCII: Locale = Locale {
    language: Language::English,
    is_ascii: true,
};
const SEVEN: &[&str] = &[
    "Ann",
    "Bo",
    "Cy",
    "민수",
    "Eve",
    "Fay",
    "A name of thirty-two characters.",
];

/// Presses keys, and draws the screen at each size before every key.
struct Script {
    view: View,
    keys: std::vec::IntoIter<char>,
    sizes: Vec<(u16, u16)>,
    screen: String,
}

impl Waiter for Script {
    fn wait(&mut self, _work: &WorkInProgress) -> Result<(), Interrupted> {
        Ok(())
    }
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
                Some('_') => Press::Down,
                Some('^') => Press::Up,
                Some('\t') => Press::Tab,
                Some(key) => Press::Letter(key),
            };
            if let Some(reply) = self.view.press(&press, scene, question) {
                return reply;
            }
        }
    }
}

/// The screen as text. Whatever was composed must fit on it.
fn draw(
    view: &mut View,
    scene: &Scene,
    question: &Question,
    (width, height): (u16, u16),
) -> String {
    let lines = view.compose(
        scene,
        Some(question),
        Size {
            width: width.into(),
            height: height.into(),
        },
    );
    let fits = lines.len() <= height.into()
        && lines
            .iter()
            .all(|line| line.to_string().trim_end().width() <= width.into());
    assert!(
        fits || view.is_too_small,
        "cut off at {width}x{height}:\n{}",
        lines.iter().join("\n")
    );
    lines
        .iter()
        .map(|line| line.to_string().trim_end().to_owned())
        .join("\n")
}

fn screen_at(
    sizes: &[(u16, u16)],
    words: Locale,
    settings: &str,
    names: &[&str],
    cards: &str,
    keys: &str,
) -> String {
    let rule = HouseRule::from_toml(settings).unwrap();
    let games = [rule.clone()].into_iter().chain(
        Catalogue::default()
            .all()
            .filter(|other| other.name() != rule.name()),
    );
    let view = View::new(words, games.map(ChosenRule::as_it_is).collect());
    let mut script = Script {
        view,
        keys: keys.chars().collect_vec().into_iter(),
        sizes: sizes.to_vec(),
        screen: String::new(),
    };
    let options = TableOptions {
        cards: parse_cards(cards, rule.deck()).unwrap(),
        coach: true,
        is_screen: true,
        ..TableOptions::default()
    };
    let guests = names
        .iter()
        .map(|&name| Guest::new(name.to_owned(), Profile::unsaved(name)))
        .collect();
    Visit {
        front: &mut script,
        words,
        options,
        guests,
        notices: Vec::new(),
    }
    .play(ChosenRule::as_it_is(rule))
    .unwrap();
    script.screen
}

fn screen(words: Locale, settings: &str, cards: &str, keys: &str) -> String {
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
    insta::assert_snapshot!(screen(
        ENGLISH,
        "decks = 8",
        "2 6 A 10 A A A A 6 A A A A A",
        "\nhhhhhhhhhh"
    ));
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
    insta::assert_snapshot!("games", screen(KOREAN, "", "", "g___"));
    assert!(screen(ENGLISH, "", "", "g__\n").contains("Blackjack · simple"));
    assert!(
        screen_at(&[(80, 24)], ENGLISH, "", SEVEN, "", "g___\n")
            .contains("This game takes one player only.")
    );
}

#[test]
fn a_tiny_window_says_what_it_needs() {
    assert!(screen_at(&[(30, 5)], ENGLISH, "", &["Ann"], "", "\n").starts_with("Needs 40x16."));
}

#[test]
fn nothing_is_cut_off_at_any_size_even_with_28_hands() {
    let sizes = [
        (0, 0),
        (1, 1),
        (40, 16),
        (41, 30),
        (57, 19),
        (200, 60),
        (80, 24),
    ];
    let keys = format!(
        "{}{}l__ t___ w_ o_ z_ v_ \t_ e_ b_ g^",
        "\n".repeat(7),
        "ppp?hhsssss".repeat(7)
    );
    for words in [ASCII, KOREAN] {
        let screen = screen_at(&sizes, words, "decks = 32", SEVEN, &"2 ".repeat(110), &keys);
        assert!(screen.contains("double-exposure"), "{screen}");
    }
}

#[test]
fn control_keys_and_releases_are_never_moves() {
    let press = |letter, modifiers, kind| {
        Press::of(Event::Key(KeyEvent::new_with_kind(
            KeyCode::Char(letter),
            modifiers,
            kind,
        )))
    };
    assert_eq!(
        press('d', KeyModifiers::CONTROL, KeyEventKind::Press),
        Some(Press::Other)
    );
    assert_eq!(
        press('h', KeyModifiers::ALT, KeyEventKind::Press),
        Some(Press::Other)
    );
    assert_eq!(
        press('c', KeyModifiers::CONTROL, KeyEventKind::Press),
        Some(Press::Interrupt)
    );
    assert_eq!(press('h', KeyModifiers::NONE, KeyEventKind::Release), None);
    assert_eq!(
        press('H', KeyModifiers::SHIFT, KeyEventKind::Press)
            .unwrap()
            .key(),
        Some('h')
    );
    assert_eq!(
        press('ㅗ', KeyModifiers::NONE, KeyEventKind::Press)
            .unwrap()
            .key(),
        Some('h')
    );
}

#[test]
fn the_field_shows_what_was_typed_and_bets_only_that() {
    for (typed, shown) in [
        ("5.00", " 5.00_"),
        ("12.5", " 12.5_"),
        ("-50", " -50_"),
        ("max", " max_"),
    ] {
        assert!(screen(ENGLISH, "", "", typed).contains(shown), "{typed}");
    }
    for (typed, result) in [
        ("5.00", "bet 5\n"),
        ("$25", "bet 25\n"),
        ("12.5", "Your bet"),
        ("-50", "Your bet"),
        ("1e2", "Your bet"),
    ] {
        assert!(
            screen(ENGLISH, "", "10 9 6 8", &format!("{typed}\n")).contains(result),
            "{typed}"
        );
    }
}

#[test]
fn a_drill_that_is_left_in_the_middle_of_a_request_leads_back_to_the_usual_bet() {
    let mut view = View::new(ENGLISH, Vec::new());
    let scene = Scene::default();
    let pause = Question::Next(Pause::Count);
    view.begin(&pause);
    // `+` asks for a faster pace, after which the question would be put again.
    let request = view.press(&Press::Letter('+'), &scene, &pause);
    assert!(matches!(request, Some(Reply::Request(_))), "{request:?}");

    // But the drill is left, and the table greets the player.
    view.note(&scene, &News::Welcome);
    let usual = Chips::whole(10);
    let bet = Question::Bet {
        seat: 0,
        usual,
        min: Chips::whole(1),
        max: Chips::whole(500),
    };
    view.begin(&bet);
    let reply = view.press(&Press::Enter, &scene, &bet);
    assert!(
        matches!(reply, Some(Reply::Bet(chips)) if chips == usual),
        "{reply:?}"
    );
}

#[test]
fn the_chart_fits_80_by_24_with_the_hand_named() {
    insta::assert_snapshot!(screen(ENGLISH, "base = 'vegas'", "10 10 6 7", "\nv"));
}

#[test]
fn a_result_stays_under_its_own_round_and_the_shuffle_goes() {
    let (playing, after) = (
        screen(ENGLISH, "", "10 9 10 8", "\n"),
        screen(ENGLISH, "", "10 9 10 8", "\ns"),
    );
    assert!(!playing.contains("shuffles"), "{playing}");
    assert!(
        after.contains("Round 1") && after.contains("YOU WIN  +10") && after.contains("Your bet"),
        "{after}"
    );
}

#[test]
fn a_side_bet_is_offered_staked_and_named_when_it_pays() {
    assert!(screen(ENGLISH, "", "", "b\nb").contains("perfect-pairs: 0 chips"));
    let paid = screen(ENGLISH, "side_bets = ['21+3']", "7H 8H 9H 10C", "b\n5\n\n");
    assert!(paid.contains("on 21+3 (straight, 9:1)"), "{paid}");
}

#[test]
fn the_menu_gives_a_side_bet_the_odds_that_it_has_at_its_own_table() {
    let odds_shown = |rule, keys| {
        let menu = screen(ENGLISH, rule, "", keys);
        let (_, odds) = menu.split_once("Side bet ").unwrap();
        odds.to_owned()
    };
    // `b` opens the menu, and four rows down is the table with buster.
    let as_offered = odds_shown("side_bets = ['lucky-ladies']", "b____");
    let as_staked = odds_shown("side_bets = ['buster']", "b");
    assert!(as_offered.starts_with("buster (return"), "{as_offered}");
    assert_eq!(as_offered.trim_end(), as_staked.trim_end());
}

#[test]
fn the_menu_says_why_a_game_cannot_have_a_side_bet() {
    let menu = screen(ENGLISH, "base = 'pontoon'", "", "b_");
    assert!(
        menu.contains("21+3 looks at cards that this game doesn't show"),
        "{menu}"
    );
    assert!(!menu.contains("--set"), "{menu}");
}

#[test]
fn lessons_and_drills_fit_the_smallest_window_and_lead_back_to_the_table() {
    for keys in [
        "u?hs\ns\n\nq",
        "e1h\ns\n?\nq",
        "e6_\n",
        "e7\n1\n\nq",
        "e80\n\n?\nq",
    ] {
        for words in [ASCII, KOREAN] {
            let screen = screen_at(
                &[(40, 16), (160, 50), (80, 24)],
                words,
                "",
                &["Ann"],
                "",
                keys,
            );
            assert!(
                screen.contains("(1-500)") || screen.contains("(1~500칩)"),
                "{keys}: {screen}"
            );
        }
    }
}

#[test]
fn keys_joined_by_the_korean_input_method_make_no_move_and_say_what_to_press() {
    for keys in ["\n노", "\nㅘ", "\nv노"] {
        for words in [ENGLISH, KOREAN] {
            let screen = screen(words, "", "10 9 6 8 5", keys);
            assert!(
                screen.contains("한/영") && screen.contains("16"),
                "{screen}"
            );
        }
    }
    assert!(screen(ENGLISH, "", "10 9 6 8 5", "노\n").contains("한/영"));
    for keys in ["\nㅗ", "\né", "최대", "최대\n", "x\n"] {
        let screen = screen(ENGLISH, "", "10 9 6 8 5", keys);
        assert!(!screen.contains("한/영"), "{screen}");
    }
}
