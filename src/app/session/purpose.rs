//! What a table is being used for, and in which words.

use strum::IntoEnumIterator;

use crate::rule::{Action, Actions, Offer};

/// What the table is being used for. All but a game have a title, which says how far they have got.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    Play,
    Lesson(String),
    Drill(String),
    Exam(String),
}

/// The words of the table that a player has been taught. Outside a lesson, that is all of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vocabulary {
    /// The moves to offer. Any other that is legal is still taken.
    pub moves: Actions,
    pub has_hard_and_soft: bool,
    pub has_blackjack: bool,
}

impl Purpose {
    pub fn title(&self) -> Option<&str> {
        match self {
            Self::Play => None,
            Self::Lesson(title) | Self::Drill(title) | Self::Exam(title) => Some(title),
        }
    }
}

impl Vocabulary {
    /// What the first step of a lesson teaches.
    pub fn of_a_newcomer() -> Self {
        Self {
            moves: Actions::of(&[Action::Hit, Action::Stand]),
            has_hard_and_soft: false,
            has_blackjack: false,
        }
    }

    pub(super) fn whole() -> Self {
        Self {
            moves: Actions::of(&Action::iter().collect::<Vec<_>>()),
            has_hard_and_soft: true,
            has_blackjack: true,
        }
    }

    /// An early surrender may be offered on every hand, so a lesson can't choose rounds that are without it.
    pub fn can_be_asked(self, offer: Option<Offer>) -> bool {
        offer != Some(Offer::Surrender) || self.moves.contains(Action::Surrender)
    }

    pub fn has_an_offer(self) -> bool {
        self.moves.contains(Action::Insure) || self.moves.contains(Action::Surrender)
    }

    /// Those of the `legal` moves to show. An offer keeps both of its answers.
    pub fn offered(self, legal: Actions) -> Actions {
        let taught = legal.only(|action| self.moves.contains(action));
        let is_an_offer = legal.contains(Action::Decline);
        let has_none_taught = taught.iter().count() == 0;
        if is_an_offer || has_none_taught {
            legal
        } else {
            taught
        }
    }
}
