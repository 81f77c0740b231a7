//! A hand that must move.

use crate::game::{Place, Turn};
use crate::maths::Choice;
use crate::model::Chips;
use crate::rule::{Actions, Referee};

/// A move to make or an offer to answer, at the table or in a drill.
#[derive(Clone, Copy)]
pub(crate) struct Decision<'a> {
    pub place: Place,
    /// The cards and the legal answers.
    pub choice: Choice<'a>,
    /// The chips on the hand, if it is played for chips.
    pub stake: Option<Chips>,
    /// Whether insurance would make this hand win exactly its stake either way.
    pub is_even_money: bool,
}

impl<'a> Decision<'a> {
    pub fn of(turn: &Turn<'a>, referee: &Referee<'_>) -> Self {
        Self {
            place: turn.place,
            choice: Choice::of(turn),
            stake: referee.limits().has_chips().then_some(turn.stake),
            is_even_money: turn.offer.is_some() && referee.is_even_money(turn.hand, turn.dealer),
        }
    }

    /// The one hand of a drill, which has nothing at stake.
    pub fn for_practice(choice: Choice<'a>) -> Self {
        Self {
            place: Place::first_of(0),
            choice,
            stake: None,
            is_even_money: false,
        }
    }

    /// The same decision, as if only these `actions` were legal.
    #[must_use]
    pub fn among(self, actions: Actions) -> Self {
        Self {
            choice: Choice {
                actions,
                ..self.choice
            },
            ..self
        }
    }

    /// The legal answers.
    pub fn actions(&self) -> Actions {
        self.choice.actions
    }
}
