//! Telling a paste from typing on Windows, whose console hands a paste over as so many keys.
//!
//! Keys that come faster than a hand can press them are a burst. A burst of text is made into the
//! one paste event that other terminals send, and the screen treats it the same.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyModifiers};

use crate::app::text::typed::is_hangul;

/// The longest gap within a burst. A key that is held down repeats every 30 ms at the fastest.
const GAP: Duration = Duration::from_millis(10);

/// Waits for an event, and gives it with those that follow at once.
pub(super) fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while event::poll(GAP)? {
        burst.push(event::read()?);
    }
    Ok(with_text_as_paste(burst))
}

/// `burst` with its text taken out and added at the end as one paste, unless a hand could have typed it.
fn with_text_as_paste(mut burst: Vec<Event>) -> Vec<Event> {
    let text: Vec<char> = burst.iter().filter_map(character_of).collect();
    if !could_be_typed(&text) {
        burst.retain(|event| character_of(event).is_none());
        burst.push(Event::Paste(text.into_iter().collect()));
    }
    burst
}

fn could_be_typed(text: &[char]) -> bool {
    match *text {
        [] | [_] => true,
        // The Korean input method holds a letter back until the next key, then sends both.
        [held_back, next] => is_hangul(held_back) && !is_hangul(next),
        _ => false,
    }
}

/// The character that `event` would add to a text. Arrows, Ctrl-C and resizes add none.
fn character_of(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    match key.code {
        KeyCode::Char(_) if key.modifiers == KeyModifiers::CONTROL => None,
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind};

    use super::super::Press;
    use super::*;

    /// `text` as Windows reports it, with each key going down and up.
    fn keys(text: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for character in text.chars() {
            let code = match character {
                '\r' => KeyCode::Enter,
                other => KeyCode::Char(other),
            };
            for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                let key = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
                events.push(Event::Key(key));
            }
        }
        events
    }

    fn presses(burst: Vec<Event>) -> Vec<Press> {
        let events = with_text_as_paste(burst);
        events.into_iter().filter_map(Press::of).collect()
    }

    #[test]
    fn text_that_comes_at_once_is_one_paste() {
        for text in ["hh", "250", "h\r", "ㅗㅗ", "ㅗhh"] {
            let paste = Press::Paste(text.replace('\r', "\n"));
            assert_eq!(presses(keys(text)), [paste]);
        }
    }

    #[test]
    fn what_a_hand_types_stays_keys() {
        assert_eq!(presses(keys("h")), [Press::Letter('h')]);
        assert_eq!(presses(keys("ㅗ\r")), [Press::Letter('ㅗ'), Press::Enter]);
    }

    #[test]
    fn ctrl_c_and_a_resize_get_through_a_burst() {
        let ctrl_c = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
        let mut burst = keys("hh");
        burst.extend([Event::Key(ctrl_c), Event::Resize(80, 24)]);
        let paste = Press::Paste("hh".to_owned());
        assert_eq!(presses(burst), [Press::Interrupt, Press::Redraw, paste]);
    }
}
