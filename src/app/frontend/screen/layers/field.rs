//! An amount as it is typed. The field shows every character, and leaves the reading to its prompt.

use std::ops::RangeInclusive;

use super::{Press, Response, words};
use crate::app::frontend::answers::Reading;
use crate::app::frontend::screen::commands::Command;
use crate::app::text::typed::bet::Bet;
use crate::app::text::typed::{is_hangul, key_behind};
use crate::app::text::{Line, Tone};
use crate::language::{Phrase, Text};
use crate::model::Chips;
use crate::settings::typed::is_control;

/// More than any bet takes. One character past it is kept, so that a longer text is refused and not cut to fit.
const LONGEST: usize = 24;

#[derive(Default)]
pub(super) struct Field {
    text: String,
    /// Whether the next character adds to the text, rather than replacing it.
    is_typing: bool,
    /// What the field shows until something is typed.
    resting_text: String,
    /// The bets that the arrows step through. A field for a count has none.
    bets: Option<RangeInclusive<Chips>>,
    stride: Stride,
}

/// How far the arrows move a bet.
#[derive(Clone, Copy, Default)]
pub(in crate::app::frontend::screen) enum Stride {
    /// Left and right by 1, and up and down by 10.
    #[default]
    Chips,
    /// All four by this much, which is the unit that a counter bets in.
    Unit(Chips),
}

impl Stride {
    fn sideways(self) -> Chips {
        match self {
            Self::Chips => Chips::whole(1),
            Self::Unit(unit) => unit,
        }
    }

    fn upwards(self) -> Chips {
        match self {
            Self::Chips => Chips::whole(10),
            Self::Unit(unit) => unit,
        }
    }
}

impl Field {
    pub fn for_bet(usual: Chips, bets: RangeInclusive<Chips>, stride: Stride) -> Self {
        Self {
            text: usual.to_string(),
            is_typing: false,
            resting_text: usual.to_string(),
            bets: Some(bets),
            stride,
        }
    }

    /// What the up and down arrows do.
    pub fn arrows_in_words(&self) -> Phrase {
        match self.stride {
            Stride::Chips => words::BY_TEN,
            Stride::Unit(_) => words::BY_A_UNIT,
        }
    }

    pub fn line(&self) -> Line {
        let cursor = if self.is_typing || self.text.is_empty() {
            "_"
        } else {
            ""
        };
        Line::new(format!(" {}{cursor} ", self.text), Tone::Lit)
    }

    /// Takes the text out, and has it `read`.
    pub fn enter<T>(&mut self, read: impl Fn(&str) -> Reading<T>) -> Reading<T> {
        let typed = self.text.clone();
        self.start_again();
        if typed.is_empty() {
            return Err(Text::of(&words::TYPE_A_NUMBER_FIRST));
        }
        if typed.chars().count() > LONGEST {
            return Err(words::too_many_characters(LONGEST));
        }
        match read(&typed) {
            // Hangul may be an answer, as `최대` is. If it isn't, it was meant as keys.
            Err(_) if typed.chars().all(is_hangul) => Err(Text::of(&words::SWITCH_TO_ENGLISH)),
            reading => reading,
        }
    }

    /// Takes any key that edits the text, and passes on the others.
    pub fn edit<A>(&mut self, press: &Press) -> Response<A> {
        match press {
            _ if press.is_quit() => return Response::Pass,
            Press::Letter(letter) => return self.type_letter(*letter),
            Press::Paste(text) => return self.paste(text.trim()),
            Press::Backspace => self.rub_out(),
            Press::Escape if self.is_typing || self.text != self.resting_text => self.start_again(),
            Press::Left => self.step(-self.stride.sideways()),
            Press::Right => self.step(self.stride.sideways()),
            Press::Down => self.step(-self.stride.upwards()),
            Press::Up => self.step(self.stride.upwards()),
            _ => return Response::Pass,
        }
        Response::Taken
    }

    /// A letter that can't be part of an amount may be a shortcut, so it is passed on.
    fn type_letter<A>(&mut self, letter: char) -> Response<A> {
        let has_a_number = self.is_typing && self.text.chars().any(char::is_numeric);
        if has_a_number && is_only_a_shortcut(letter) {
            return Response::Pass;
        }
        // After a digit anything else is taken, so that a slip such as `2x5` is seen and refused whole.
        let text = self.text_with(&letter.to_string());
        if has_a_number || self.could_begin_an_amount(&text) {
            self.type_in(text);
            return Response::Taken;
        }
        if self.is_typing {
            self.start_again();
        }
        Response::Pass
    }

    /// `2`, `$` and `ma` could, but not `v` or `mv`.
    fn could_begin_an_amount(&self, text: &str) -> bool {
        let has_no_letter = !text
            .chars()
            .any(|letter| letter.is_alphabetic() || letter == '?');
        let starts_a_word = self.bets.is_some() && Bet::is_start_of_a_word(text);
        has_no_letter || starts_a_word
    }

    fn paste<A>(&mut self, pasted: &str) -> Response<A> {
        if pasted.chars().any(is_control) || pasted.chars().count() > LONGEST {
            return Response::refuse(&words::ONLY_A_SHORT_PASTE);
        }
        self.type_in(self.text_with(pasted));
        Response::Taken
    }

    fn text_with(&self, more: &str) -> String {
        if self.is_typing {
            format!("{}{more}", self.text)
        } else {
            more.to_owned()
        }
    }

    fn type_in(&mut self, text: String) {
        self.text = text.chars().take(LONGEST + 1).collect();
        self.is_typing = true;
    }

    fn rub_out(&mut self) {
        if !self.is_typing {
            // A comma that the field put in itself isn't the player's to rub out.
            self.text.retain(|letter| letter != ',');
        }
        self.text.pop();
        self.is_typing = !self.text.is_empty();
    }

    fn start_again(&mut self) {
        self.text = self.resting_text.clone();
        self.is_typing = false;
    }

    fn step(&mut self, change: Chips) {
        let Some(bets) = &self.bets else {
            return;
        };
        let min = *bets.start();
        let max = *bets.end();
        let shown = match Bet::read(&self.text, Chips::ZERO, Chips::whole(u32::MAX)) {
            Ok(bet) => bet.chips(min, max),
            Err(_) => Chips::ZERO,
        };
        self.resting_text = (shown + change).clamp(min, max).to_string();
        self.start_again();
    }
}

/// Whether `letter` is a command's, and can't be meant as part of a number, as in `1k` and `1e2`.
fn is_only_a_shortcut(letter: char) -> bool {
    match key_behind(letter) {
        Some('k' | 'e') | None => false,
        Some(key) => key == '?' || Command::with_letter(key).is_some(),
    }
}
