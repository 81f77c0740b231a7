//! Asks for the stake on a side bet. It stands in for the question below it until it is closed.

use super::field::Field;
use super::{Deed, Layer, Picture, Press, Response, words};
use crate::app::frontend::screen::commands::Occasion;
use crate::app::session::SideBetOrder;
use crate::app::text::typed::bet::Bet;
use crate::model::Chips;
use crate::rule::Rule;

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
        let bets = scene
            .rule
            .house_rule()
            .limits()
            .bets()
            .unwrap_or(LEAST..=LEAST);
        let most = *bets.end();
        let usual = match scene.seats[occasion.seat].stake_on(&side_bet) {
            Chips::ZERO => *bets.start(),
            last => last.min(most),
        };
        Self {
            side_bet,
            seat: occasion.seat,
            most,
            field: Field::for_bet(usual, Chips::ZERO..=most),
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
        match press {
            _ if press.is_quit() => Response::Pass,
            Press::Escape => Response::Close,
            Press::Enter => self.place(),
            _ => match (self.field.edit(press), press) {
                (Response::Pass, Press::Letter(letter)) => {
                    Response::refuse(&words::starts_no_bet(*letter))
                }
                (Response::Pass, _) => Response::Taken,
                (response, _) => response,
            },
        }
    }
}
