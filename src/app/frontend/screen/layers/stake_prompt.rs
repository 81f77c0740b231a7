//! Asks for the stake on a side bet. It stands in for the question below it until it is closed.

use super::field::{Field, Stride};
use super::{Deed, Layer, Picture, Press, Response, words};
use crate::app::frontend::screen::commands::Occasion;
use crate::app::session::SideBetOrder;
use crate::app::text::typed::bet::Bet;
use crate::model::Chips;

/// What `min` stakes. A side bet may be smaller than the table's smallest bet.
const LEAST: Chips = Chips::whole(1);

pub(in crate::app::frontend::screen) struct StakePrompt {
    side_bet: String,
    seat: usize,
    most: Chips,
    field: Field,
}

impl StakePrompt {
    /// The field starts at the player's last stake on this bet, or else at the table's smallest bet.
    pub fn new(side_bet: String, occasion: &Occasion<'_>) -> Self {
        let scene = occasion.scene;
        let bets = scene.rule.bets().unwrap_or(LEAST..=LEAST);
        let most = *bets.end();
        let usual = match scene.seats[occasion.seat].stake_on(&side_bet) {
            Chips::ZERO => *bets.start(),
            last => last.min(most),
        };
        Self {
            side_bet,
            seat: occasion.seat,
            most,
            field: Field::for_bet(usual, Chips::ZERO..=most, Stride::Chips),
        }
    }

    /// A key that the field passes on goes no further, or it would reach the question below.
    fn edit<A>(&mut self, press: &Press) -> Response<A> {
        let response = self.field.edit(press);
        if !matches!(response, Response::Pass) {
            return response;
        }
        match *press {
            Press::Letter(letter) => Response::refuse(&words::starts_no_bet(letter)),
            _ => Response::Taken,
        }
    }

    fn place<A>(&mut self) -> Response<A> {
        match self
            .field
            .enter(|typed| Bet::read(typed, Chips::ZERO, self.most))
        {
            Ok(bet) => Response::CloseAnd(Deed::PlaceSideBet(SideBetOrder {
                seat: self.seat,
                name: self.side_bet.clone(),
                stake: bet.chips(LEAST, self.most),
            })),
            Err(why) => Response::refuse(&why),
        }
    }
}

impl<A> Layer<A> for StakePrompt {
    fn draw(&mut self, picture: &mut Picture) {
        picture.footer = vec![picture.key('q', words::QUIT)];
        let question = words::your_stake(picture.locale, &self.side_bet, self.most);
        let keys = vec![
            picture.key("Enter", words::PLACE_IT),
            picture.key('0', words::TAKE_IT_OFF),
            picture.key("Esc", words::BACK),
        ];
        picture.add_prompt(&question, self.field.line(), keys);
    }

    fn press(&mut self, press: &Press) -> Response<A> {
        if press.is_quit() {
            return Response::Pass;
        }
        match press {
            Press::Escape => Response::Close,
            Press::Enter => self.place(),
            _ => self.edit(press),
        }
    }
}
