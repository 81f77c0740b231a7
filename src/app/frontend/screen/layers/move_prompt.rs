//! Asks for a move, or for the answer to an offer.

use super::{Layer, Picture, Press, Response, words};
use crate::app::frontend::words::questions;
use crate::app::frontend::{answers, key_labels};
use crate::app::session::{Decision, Scene};
use crate::app::teach::Attempt;
use crate::app::text::Line;
use crate::rule::Action;

pub(in crate::app::frontend::screen) struct MovePrompt<'a> {
    scene: &'a Scene,
    decision: &'a Decision<'a>,
}

impl<'a> MovePrompt<'a> {
    pub fn new(scene: &'a Scene, decision: &'a Decision<'a>) -> Self {
        Self { scene, decision }
    }
}

impl Layer<Attempt<Action>> for MovePrompt<'_> {
    fn draw(&mut self, picture: &mut Picture) {
        let question = questions::decision(picture.locale, self.scene, self.decision);
        let offered = self.scene.vocabulary.offered(self.decision.actions());
        let mut keys = key_labels::for_moves(offered, picture.locale);
        if !self.scene.is_exam() {
            keys.push(picture.key('?', words::HINT));
        }
        picture.add_prompt(&question, Line::default(), keys);
    }

    fn press(&mut self, press: &Press) -> Response<Attempt<Action>> {
        let Some(key) = press.key() else {
            return Response::Pass;
        };
        match answers::a_move(&key.to_string(), self.scene, self.decision) {
            Ok(attempt) => Response::Answer(attempt),
            Err(why) => Response::PassOrRefuse(why),
        }
    }
}
