//! Asks for a bet.

use super::field::{Field, Stride};
use super::{Layer, Picture, Press, Response, words};
use crate::app::frontend::answers;
use crate::app::session::BetQuestion;
use crate::app::text::typed::answer::Answer;
use crate::language::Text;
use crate::model::Chips;

pub(in crate::app::frontend::screen) struct BetPrompt {
    wording: String,
    question: BetQuestion,
    field: Field,
}

impl BetPrompt {
    pub fn new(wording: String, question: &BetQuestion, stride: Stride) -> Self {
        Self {
            wording,
            question: *question,
            field: Field::for_bet(question.usual, question.min..=question.max, stride),
        }
    }
}

impl Layer<Chips> for BetPrompt {
    fn draw(&mut self, picture: &mut Picture) {
        let keys = vec![
            picture.key("Enter", words::DEAL),
            picture.key("0-9", words::TYPE_A_BET),
            picture.arrows(self.field.arrows_in_words()),
        ];
        picture.add_prompt(&self.wording, self.field.line(), keys);
    }

    fn press(&mut self, press: &Press) -> Response<Chips> {
        if *press == Press::Enter {
            return match self
                .field
                .enter(|typed| answers::bet(typed, &self.question))
            {
                Ok(bet) => Response::Answer(bet),
                Err(why) => Response::refuse(&why),
            };
        }
        let response = self.field.edit(press);
        if let Response::Pass = response
            && let Press::Letter(letter) = *press
        {
            return Response::PassOrRefuse(why_not(letter));
        }
        response
    }
}

/// A move's key has most likely come too late for its hand.
fn why_not(letter: char) -> Text {
    match Answer::read(&letter.to_string()) {
        Answer::Action(_) | Answer::Yes | Answer::No => Text::of(&words::NO_HAND_IN_PLAY),
        _ => words::starts_no_bet(letter),
    }
}
