//! The steps that open a round.

use itertools::Itertools;

use super::{Action, Actions, RuleError};

/// One step of [`Rule::opening`](crate::Rule::opening).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// Each player gets a card.
    PlayerCard,
    /// The dealer gets a card face up.
    UpCard,
    /// The dealer gets a card face down.
    HoleCard,
    /// Each player in turn gets an offer.
    Offer(Offer),
    /// The dealer looks for a blackjack, which ends the round.
    Peek,
}

/// Something that a player may take or decline before the hands are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Offer {
    /// With just an ace up: a side bet of half the stake that the dealer has a blackjack.
    Insurance,
    /// For a hand with a move to make: giving it up before the peek.
    Surrender,
}

impl Offer {
    pub(crate) fn answers(self) -> Actions {
        match self {
            Self::Insurance => Actions::of(&[Action::Insure, Action::Decline]),
            Self::Surrender => Actions::of(&[Action::Surrender, Action::Decline]),
        }
    }
}

/// Steps that make a playable opening.
#[derive(Clone, Debug)]
pub(crate) struct Opening(Vec<Step>);

impl Opening {
    pub fn new(steps: Vec<Step>) -> Result<Self, RuleError> {
        let opening = Self(steps);
        let deals =
            (1..=4).contains(&opening.count(Step::PlayerCard)) && (1..=2).contains(&opening.dealer_cards());
        let in_order = opening.0.iter().map(Self::phase).is_sorted();
        let no_repeats = opening.0.iter().filter(|step| Self::phase(step) > 0).all_unique();
        (deals && in_order && no_repeats).then_some(opening).ok_or(RuleError::Opening)
    }

    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    pub fn count(&self, step: Step) -> usize {
        self.0.iter().filter(|&&other| other == step).count()
    }

    pub fn dealer_cards(&self) -> usize {
        self.count(Step::UpCard) + self.count(Step::HoleCard)
    }

    pub fn has(&self, step: Step) -> bool {
        self.0.contains(&step)
    }

    fn phase(step: &Step) -> u8 {
        match step {
            Step::PlayerCard | Step::UpCard | Step::HoleCard => 0,
            Step::Offer(_) => 1,
            Step::Peek => 2,
        }
    }
}
