//! Asks whether a costly move is really meant.

use super::{Layer, Picture, Press, Response, words};
use crate::app::frontend::key_labels;
use crate::app::teach::Attempt;
use crate::app::text::Line;
use crate::language::Text;
use crate::rule::Action;

pub(in crate::app::frontend::screen) struct SurePrompt {
    action: Action,
}

impl SurePrompt {
    pub fn new(action: Action) -> Self {
        Self { action }
    }
}

impl Layer<Attempt<bool>> for SurePrompt {
    fn draw(&mut self, picture: &mut Picture) {
        let keys = vec![
            picture.key("Enter", words::CHOOSE_AGAIN),
            key_labels::offer('y', &words::do_it_anyway(self.action), picture.locale),
            picture.key('?', words::HINT),
        ];
        picture.add_prompt(&picture.locale.say(&words::SURE), Line::default(), keys);
    }

    /// Only `y` goes ahead, so that a key which is pressed twice can't.
    fn press(&mut self, press: &Press) -> Response<Attempt<bool>> {
        match press {
            Press::Enter | Press::Escape => Response::Answer(Attempt::Answer(false)),
            _ if press.key() == Some('n') => Response::Answer(Attempt::Answer(false)),
            _ if press.key() == Some('y') => Response::Answer(Attempt::Answer(true)),
            _ if press.key() == Some('?') => Response::Answer(Attempt::Hint),
            _ => Response::PassOrRefuse(Text::of(&words::ENTER_OR_Y)),
        }
    }
}
