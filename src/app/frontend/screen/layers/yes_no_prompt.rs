//! Asks a question whose answer is yes or no.

use super::{Layer, Picture, Press, Response, words};
use crate::app::text::Line;

pub(in crate::app::frontend::screen) struct YesNoPrompt {
    question: String,
}

impl YesNoPrompt {
    pub fn new(question: String) -> Self {
        Self { question }
    }
}

impl Layer<bool> for YesNoPrompt {
    fn draw(&mut self, picture: &mut Picture) {
        let keys = vec![
            picture.key("Enter", words::YES),
            picture.key('n', words::NO),
        ];
        picture.add_prompt(&self.question, Line::default(), keys);
    }

    fn press(&mut self, press: &Press) -> Response<bool> {
        if *press == Press::Enter {
            return Response::Answer(true);
        }
        match press.key() {
            Some('y') => Response::Answer(true),
            Some('n') => Response::Answer(false),
            _ => Response::Pass,
        }
    }
}
