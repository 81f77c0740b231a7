//! What a key means, whichever keyboard layout is on.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::text::typed::{is_hangul, key_behind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    /// A letter, a digit or a sign, as it was typed.
    Letter(char),
    Paste(String),
    /// Enter or the space bar.
    Enter,
    Backspace,
    Escape,
    Tab,
    Left,
    Right,
    Up,
    Down,
    Help,
    Interrupt,
    Suspend,
    Redraw,
    /// A key with no meaning of its own.
    Other,
}

impl Press {
    pub fn of(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Press => Some(Self::of_key(&key)),
            Event::Paste(text) => Some(Self::Paste(text)),
            Event::Resize(..) => Some(Self::Redraw),
            _ => None,
        }
    }

    /// The letter of its key on the English layout.
    pub fn key(&self) -> Option<char> {
        match *self {
            Self::Letter(letter) => key_behind(letter),
            _ => None,
        }
    }

    /// Whether the Korean input method has joined several keys into one letter, as `s` and `h` into `노`.
    pub fn is_joined_hangul(&self) -> bool {
        matches!(self, Self::Letter(letter) if is_hangul(*letter)) && self.key().is_none()
    }

    pub fn is_quit(&self) -> bool {
        self.key() == Some('q')
    }

    /// Whether it may be the first key of a number, or of `min`, `max` or `all`.
    pub fn begins_an_amount(&self) -> bool {
        matches!(self.key(), Some('0'..='9' | '-' | '.' | '$' | 'm' | 'a'))
    }

    fn of_key(key: &KeyEvent) -> Self {
        match key.code {
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
                match key_behind(letter) {
                    Some('c') => Self::Interrupt,
                    Some('z') => Self::Suspend,
                    Some('h') => Self::Backspace,
                    Some('l') => Self::Redraw,
                    _ => Self::Other,
                }
            }
            _ if !KeyModifiers::SHIFT.contains(key.modifiers) => Self::Other,
            KeyCode::Enter | KeyCode::Char(' ') => Self::Enter,
            KeyCode::Char(letter) => Self::Letter(letter),
            KeyCode::Backspace | KeyCode::Delete => Self::Backspace,
            KeyCode::Esc => Self::Escape,
            KeyCode::Tab => Self::Tab,
            KeyCode::Left | KeyCode::PageUp => Self::Left,
            KeyCode::Right | KeyCode::PageDown => Self::Right,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::F(1) => Self::Help,
            _ => Self::Other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(letter: char, modifiers: KeyModifiers) -> Press {
        Press::of(Event::Key(KeyEvent::new(KeyCode::Char(letter), modifiers))).unwrap()
    }

    #[test]
    fn control_keys_and_releases_are_never_moves() {
        assert_eq!(pressed('d', KeyModifiers::CONTROL), Press::Other);
        assert_eq!(pressed('h', KeyModifiers::ALT), Press::Other);
        assert_eq!(pressed('c', KeyModifiers::CONTROL), Press::Interrupt);
        let release = KeyEvent::new_with_kind(
            KeyCode::Char('h'),
            KeyModifiers::NONE,
            KeyEventKind::Release,
        );
        assert_eq!(Press::of(Event::Key(release)), None);
    }

    #[test]
    fn a_capital_and_a_korean_letter_are_the_keys_that_typed_them() {
        assert_eq!(pressed('H', KeyModifiers::SHIFT).key(), Some('h'));
        assert_eq!(pressed('ㅗ', KeyModifiers::NONE).key(), Some('h'));
    }
}
