//! A hand given as cards, set up as a round would have dealt it.

use itertools::Itertools;

use crate::maths::OddsError;
use crate::model::{Card, Hand};
use crate::rule::{Deal, Referee};

/// The cards that advice is asked about.
#[derive(Clone, Copy)]
pub(crate) struct AdviceCards<'a> {
    pub hand: &'a [Card],
    /// The dealer's face-up cards.
    pub dealer: &'a [Card],
    /// Any others that have left the deck.
    pub seen: &'a [Card],
}

pub(super) struct Scenario<'a> {
    pub referee: &'a Referee<'a>,
    pub hand: Hand,
    pub dealer: Hand,
    pub seen: &'a [Card],
    /// The cards in the order dealt, with `None` for one that is face down.
    pub order: Vec<Option<Card>>,
}

impl<'a> Scenario<'a> {
    /// Deals the `cards` as the opening and then as hits, each with any reply from the dealer.
    pub fn new(referee: &'a Referee<'a>, cards: AdviceCards<'a>) -> Result<Self, OddsError> {
        let all = [cards.hand, cards.dealer, cards.seen].concat();
        referee
            .deck()
            .cards_without(&all)
            .map_err(OddsError::MissingCard)?;
        let mut scenario = Self {
            referee,
            hand: referee.empty_hand(),
            dealer: referee.empty_hand(),
            seen: cards.seen,
            order: Vec::new(),
        };
        let mut own = cards.hand.iter().copied();
        let mut dealer_cards = cards.dealer.iter().copied();
        let opening = referee.opening();
        for &deal in &opening.cards {
            let dealt = opening.count(deal);
            match deal {
                Deal::Player => {
                    scenario.give_player(own.next().ok_or(OddsError::ShortHand(dealt))?)?
                }
                Deal::Up => scenario
                    .give_dealer(dealer_cards.next().ok_or(OddsError::DealerShows(dealt))?)?,
                Deal::Hole => scenario.order.push(None),
            }
        }
        for card in own {
            scenario.give_player(card)?;
            scenario.check_not_bust()?;
            if referee.dealer_replies(&scenario.hand, &scenario.dealer)
                && let Some(reply) = dealer_cards.next()
            {
                scenario.give_dealer(reply)?;
            }
        }
        scenario.check_not_bust()?;
        if dealer_cards.next().is_some() {
            return Err(OddsError::DealerShows(scenario.dealer.size()));
        }
        Ok(scenario)
    }

    /// The face-up cards, in the order dealt.
    pub fn shown(&self) -> Vec<Card> {
        self.order.iter().flatten().copied().collect_vec()
    }

    fn give_player(&mut self, card: Card) -> Result<(), OddsError> {
        self.hand
            .take(self.referee.score(&self.hand, card, &self.shown())?);
        self.order.push(Some(card));
        Ok(())
    }

    fn give_dealer(&mut self, card: Card) -> Result<(), OddsError> {
        self.dealer
            .take(self.referee.score(&self.dealer, card, &self.shown())?);
        self.order.push(Some(card));
        Ok(())
    }

    fn check_not_bust(&self) -> Result<(), OddsError> {
        if self.hand.is_bust() {
            Err(OddsError::Bust(self.hand.score().total()))
        } else {
            Ok(())
        }
    }
}
