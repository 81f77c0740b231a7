//! The steps that open a round.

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
    /// A bet of half the stake that the dealer has a blackjack.
    Insurance,
    /// Giving the hand up before the peek.
    Surrender,
}

impl Offer {
    /// The answer that takes the offer.
    pub(crate) fn yes(self) -> Action {
        match self {
            Self::Insurance => Action::Insure,
            Self::Surrender => Action::Surrender,
        }
    }

    pub(crate) fn answers(self) -> Actions {
        Actions::of(&[self.yes(), Action::Decline])
    }
}

/// Where an opening card goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deal {
    Player,
    Up,
    Hole,
}

/// Steps that make a playable opening.
#[derive(Clone, Debug)]
pub(crate) struct Opening {
    pub cards: Vec<Deal>,
    pub offers: Vec<Offer>,
    pub peeks: bool,
}

impl Opening {
    pub fn new(steps: &[Step]) -> Result<Self, RuleError> {
        let mut opening = Self {
            cards: Vec::new(),
            offers: Vec::new(),
            peeks: false,
        };
        for &step in steps {
            match step {
                _ if opening.peeks => return Err(RuleError::Opening),
                Step::Peek => opening.peeks = true,
                Step::Offer(offer) if !opening.offers.contains(&offer) => {
                    opening.offers.push(offer)
                }
                Step::PlayerCard if opening.offers.is_empty() => opening.cards.push(Deal::Player),
                Step::UpCard if opening.offers.is_empty() => opening.cards.push(Deal::Up),
                Step::HoleCard if opening.offers.is_empty() => opening.cards.push(Deal::Hole),
                _ => return Err(RuleError::Opening),
            }
        }
        let deals = (1..=4).contains(&opening.count(Deal::Player))
            && (1..=2).contains(&opening.dealer_cards());
        deals.then_some(opening).ok_or(RuleError::Opening)
    }

    /// The offer that follows `last`, or the first one.
    pub fn offer_after(&self, last: Option<Offer>) -> Option<Offer> {
        let made = self
            .offers
            .iter()
            .position(|&offer| Some(offer) == last)
            .map_or(0, |index| index + 1);
        self.offers.get(made).copied()
    }

    pub fn count(&self, deal: Deal) -> usize {
        self.cards.iter().filter(|&&other| other == deal).count()
    }

    pub fn dealer_cards(&self) -> usize {
        self.count(Deal::Up) + self.count(Deal::Hole)
    }
}
