//! Asks for a count, in a drill.

use super::field::Field;
use super::{Layer, Picture, Press, Response, words};
use crate::app::frontend::answers;
use crate::app::frontend::words::questions;
use crate::app::teach::Attempt;
use crate::maths::counting::CountKind;

pub(in crate::app::frontend::screen) struct CountPrompt {
    kind: CountKind,
    field: Field,
}

impl CountPrompt {
    pub fn new(kind: CountKind) -> Self {
        Self {
            kind,
            field: Field::default(),
        }
    }
}

impl Layer<Attempt<f64>> for CountPrompt {
    fn draw(&mut self, picture: &mut Picture) {
        let question = picture.locale.say(&questions::count(self.kind));
        let keys = vec![
            picture.key("Enter", words::ANSWER),
            picture.key('?', words::SHOW_IT),
        ];
        picture.add_prompt(&question, self.field.line(), keys);
    }

    fn press(&mut self, press: &Press) -> Response<Attempt<f64>> {
        if press.key() == Some('?') {
            return Response::Answer(Attempt::Hint);
        }
        if *press != Press::Enter {
            return self.field.edit(press);
        }
        match self.field.enter(answers::count) {
            Ok(attempt) => Response::Answer(attempt),
            Err(why) => Response::refuse(&why),
        }
    }
}
