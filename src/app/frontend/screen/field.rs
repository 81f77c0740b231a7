//! A bet or a count as it is typed. It shows every character, and leaves the reading to the question.

use super::keys::Press;
use crate::app::text::typed::bet::Bet;
use crate::app::text::{Line, Tone};
use crate::language::{Text, text};
use crate::model::Chips;
use crate::settings::typed::is_control;

/// More than any bet takes. One past it is kept, so that a longer text is refused and not cut to fit.
const LONGEST: usize = 24;

#[derive(Default)]
pub(super) struct Field {
    text: String,
    /// Whether the next character adds to the text, rather than replacing it.
    pub is_typing: bool,
    /// What the field shows until something is typed.
    usual: String,
    limits: Option<(Chips, Chips)>,
}

impl Field {
    pub fn for_bet(usual: Chips, min: Chips, max: Chips) -> Self {
        Self {
            text: usual.to_string(),
            usual: usual.to_string(),
            is_typing: false,
            limits: Some((min, max)),
        }
    }

    pub fn line(&self) -> Line {
        Line::new(
            format!(
                " {}{} ",
                self.text,
                if self.is_typing || self.text.is_empty() {
                    "_"
                } else {
                    ""
                }
            ),
            Tone::Lit,
        )
    }

    /// Takes the text out to be read.
    pub fn enter(&mut self) -> Result<String, Text> {
        self.is_typing = false;
        let text = std::mem::replace(&mut self.text, self.usual.clone());
        match text.chars().count() {
            0 => Err(text!("type a number first", "먼저 숫자를 입력하세요")),
            1..=LONGEST => Ok(text),
            _ => Err(text!(
                "that is over {LONGEST} characters",
                "{LONGEST}자를 넘습니다"
            )),
        }
    }

    pub fn edit(&mut self, press: &Press) -> Result<(), Text> {
        match press {
            Press::Letter(letter) => self.add(&letter.to_string()),
            Press::Paste(text)
                if text.trim().chars().any(is_control) || text.trim().chars().count() > LONGEST =>
            {
                return Err(text!(
                    "only one short line can be pasted",
                    "짧은 한 줄만 붙여 넣을 수 있습니다"
                ));
            }
            Press::Paste(text) => self.add(text.trim()),
            Press::Backspace => {
                // A comma that the field put in itself isn't the player's to rub out.
                self.text.retain(|letter| self.is_typing || letter != ',');
                self.text.pop();
                self.is_typing = !self.text.is_empty();
            }
            Press::Escape => (self.text, self.is_typing) = (self.usual.clone(), false),
            Press::Left => self.step(-1),
            Press::Right => self.step(1),
            Press::Down => self.step(-10),
            Press::Up => self.step(10),
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, more: &str) {
        let kept = if std::mem::replace(&mut self.is_typing, true) {
            self.text.as_str()
        } else {
            ""
        };
        self.text = kept.chars().chain(more.chars()).take(LONGEST + 1).collect();
    }

    fn step(&mut self, by: i64) {
        let Some((min, max)) = self.limits else {
            return;
        };
        let now =
            Bet::read(&self.text, Chips::ZERO, max).map_or(Chips::ZERO, |bet| bet.chips(min, max));
        *self = Self::for_bet(
            (now + Chips::from_hundredths(100 * by)).clamp(min, max),
            min,
            max,
        );
    }
}
