//! Asks whether the cards of a running count may come, and lets the pupil set their pace.

use super::{Deed, Layer, Picture, Press, Response, words};
use crate::app::frontend::words::questions;
use crate::app::session::Leave;
use crate::app::teach::Pace;
use crate::app::text::Line;

pub(in crate::app::frontend::screen) struct ReadyPrompt {
    pace: Pace,
    has_changed: bool,
}

impl ReadyPrompt {
    pub fn new(pace: Pace) -> Self {
        Self {
            pace,
            has_changed: false,
        }
    }

    fn change_to(&mut self, pace: Pace) -> Response<Pace> {
        self.pace = pace;
        self.has_changed = true;
        Response::Taken
    }
}

impl Layer<Pace> for ReadyPrompt {
    fn draw(&mut self, picture: &mut Picture) {
        let keys = vec![
            picture.key("Enter", words::START),
            picture.key('+', words::FASTER),
            picture.key('-', words::SLOWER),
        ];
        picture.add_prompt(
            &picture.locale.say(&questions::READY),
            Line::default(),
            keys,
        );
        if self.has_changed {
            picture.add_to_footer(vec![Line::plain(picture.locale.say(&self.pace))]);
        }
    }

    fn press(&mut self, press: &Press) -> Response<Pace> {
        if *press == Press::Enter {
            return Response::Answer(self.pace);
        }
        match press.key() {
            Some('y') => Response::Answer(self.pace),
            Some('n') => Response::Do(Deed::Leave(Leave::Home)),
            // `=` is `+` without Shift.
            Some('+' | '=') => self.change_to(self.pace.faster()),
            Some('-') => self.change_to(self.pace.slower()),
            _ => Response::Pass,
        }
    }
}
