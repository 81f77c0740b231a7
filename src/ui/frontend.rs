//! What a session and a front end say to each other.

use super::Scene;
use super::session::Summary;
use crate::coach::{Hint, Mistake};
use crate::house::HouseRule;
use crate::language::{Explain, Text, text};
use crate::notation::answer::Answer;
use crate::notation::quoted;
use crate::play::{Event, GameError, Place};
use crate::rule::{Action, Actions, Offer};
use crate::table::{Chips, Outcome};

/// One way for people or programs to sit at the table.
pub(crate) trait Frontend {
    /// Shows `news`, which `scene` already includes.
    fn tell(&mut self, scene: &Scene, news: &News);

    /// Asks until there is a reply that `question` allows.
    fn ask(&mut self, scene: &Scene, question: &Question) -> Reply;
}

pub(crate) enum News {
    /// The players have sat down to a game.
    Welcome,
    NewRound,
    Event(Event),
    /// The opening cards are all out.
    Dealt,
    /// The last card of the round is out.
    Finished,
    /// The rule's words for one hand.
    Result(Place, Outcome, String),
    /// The round has been paid.
    Standings,
    Hint(Hint),
    /// A mistake on the hand at this place, before the move is made.
    Mistake(Place, Mistake),
    /// Something that the players should know.
    Notice(Text),
    Goodbye(Vec<Summary>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Question {
    /// `usual` is what Enter bets, and `max` allows for the player's chips.
    Bet {
        seat: usize,
        usual: Chips,
        min: Chips,
        max: Chips,
    },
    Move {
        place: Place,
        actions: Actions,
    },
    /// `is_even_money` if insurance makes this hand win exactly its stake either way.
    Offer {
        place: Place,
        offer: Offer,
        is_even_money: bool,
    },
    /// A player who is out of chips may start again with these.
    Refill {
        seat: usize,
        chips: Chips,
    },
    /// `bets_follow` if the next round would start with a question anyway.
    Again {
        bets_follow: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Bet(Chips),
    Move(Action),
    Yes,
    No,
    Hint,
    Quit,
    ChangeGame(Box<HouseRule>),
}

impl Question {
    /// The legal moves, if this asks for one.
    pub fn actions(&self) -> Option<Actions> {
        match *self {
            Self::Move { actions, .. } => Some(actions),
            Self::Offer { offer, .. } => Some(offer.answers()),
            _ => None,
        }
    }

    /// The reply that `typed` makes, or why it makes none.
    pub fn read(&self, typed: &str) -> Result<Reply, Text> {
        let answer = Answer::read(typed);
        match (self, answer) {
            (_, Answer::Quit) => Ok(Reply::Quit),
            (&Self::Bet { usual, .. }, Answer::Nothing) => Ok(Reply::Bet(usual)),
            (&Self::Bet { min, max, .. }, Answer::Amount(bet)) if (min..=max).contains(&bet) => {
                Ok(Reply::Bet(bet))
            }
            (&Self::Bet { min, max, .. }, _) => Err(refusal(typed, &GameError::BetLimits(min, max))),
            (Self::Again { .. } | Self::Refill { .. }, Answer::Yes | Answer::Nothing) => Ok(Reply::Yes),
            (Self::Again { .. } | Self::Refill { .. }, Answer::No) => Ok(Reply::No),
            _ => match self.actions() {
                Some(actions) => read_move(typed, actions),
                None => Err(refusal(typed, &text!("answer y or n", "y 또는 n으로 답하세요"))),
            },
        }
    }
}

/// The move or the request that `typed` makes, when `actions` are legal.
pub(super) fn read_move(typed: &str, actions: Actions) -> Result<Reply, Text> {
    let answer = Answer::read(typed);
    match (answer, answer.action(actions)) {
        (Answer::Quit, _) => Ok(Reply::Quit),
        (Answer::Hint, _) => Ok(Reply::Hint),
        (_, Some(action)) if actions.contains(action) => Ok(Reply::Move(action)),
        (_, Some(action)) => Err(Text::of(&GameError::IllegalMove(action, actions))),
        (_, None) => Err(refusal(
            typed,
            &Text::new(|language| {
                let choices = actions.explain(language);
                crate::language::say!(language, "the choices are {choices}", "가능한 선택은 {choices}입니다")
            }),
        )),
    }
}

fn refusal(typed: &str, allowed: &impl Explain) -> Text {
    let typed = quoted(typed.trim());
    Text::new(|language| {
        let allowed = allowed.explain(language);
        crate::language::say!(language, "{typed} won't do: {allowed}", "잘못된 입력 {typed}: {allowed}")
    })
}
