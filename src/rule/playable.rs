//! The checks that a rule must pass before a card is dealt.

use itertools::{Itertools, iproduct};

use super::{Deal, Limits, Referee, Rule, RuleError, SideBet};
use crate::model::{DeckPlan, Points, Score};

/// A chain of bases that is longer than this is taken for a circle.
const LONGEST_CHAIN: usize = 200;

impl<'r, R: Rule + ?Sized> Referee<'r, R> {
    /// A referee for `rule`, if a game can be played by it.
    pub fn new(rule: &'r R) -> Result<Self, RuleError> {
        let mut bases =
            std::iter::successors(Some(rule.base()), |rule| Some(rule.base())).take(LONGEST_CHAIN);
        require(bases.any(Rule::ends_the_chain), RuleError::CircularBase)?;
        let referee = Self::unchecked(rule)?;
        require(
            Score::TARGETS.contains(&referee.target()),
            RuleError::Target,
        )?;
        referee.check_deck()?;
        referee.check_dealer_can_finish()?;
        require(referee.limits().are_playable(), RuleError::Limits)?;
        require(referee.can_take_side_bets(), RuleError::SideBet)?;
        Ok(referee)
    }

    fn check_deck(&self) -> Result<(), RuleError> {
        require(
            self.deck()
                .decks()
                .is_none_or(|decks| (1..=DeckPlan::MAX_DECKS).contains(&decks)),
            RuleError::Deck,
        )?;
        require(
            (0.0..=DeckPlan::MAX_PENETRATION).contains(&self.deck().penetration()),
            RuleError::Deck,
        )?;
        require(self.deck().burn() <= DeckPlan::MAX_BURN, RuleError::Deck)?;
        self.deck().ranks().try_for_each(|rank| {
            let points = self.points(rank);
            require(
                points.low() >= 1 && points.high() <= Points::MAX,
                RuleError::Points(rank),
            )
        })
    }

    /// Gives the dealer the best cards that one player leaves. If those run out, every round would.
    fn check_dealer_can_finish(&self) -> Result<(), RuleError> {
        let deck = self.deck();
        let copies = if deck.is_infinite() { self.target() } else { 1 };
        let cards = (0..copies).flat_map(|_| deck.cards());
        let by_worth = cards.sorted_by_key(|card| self.points(card.rank()).high());
        let mut best_first = by_worth.skip(self.opening().count(Deal::Player)).rev();
        let mut dealer = self.empty_hand();
        while dealer.size() < self.opening().dealer_cards() || self.dealer_hits(&dealer) {
            let card = best_first.next().ok_or(RuleError::TooFewCards)?;
            dealer.take(self.score(&dealer, card, dealer.cards())?);
        }
        Ok(())
    }

    fn can_take_side_bets(&self) -> bool {
        let bets = self.side_bets();
        bets.len() <= Limits::MAX_SIDE_BETS
            && bets.iter().map(|bet| bet.name()).all_unique()
            && bets.iter().all(|&bet| self.has_a_place_for(bet))
    }

    /// Whether there are chips to put on `bet`, and the cards that it looks at.
    fn has_a_place_for(&self, bet: &dyn SideBet) -> bool {
        if !self.limits().has_chips() || self.opening().count(Deal::Player) < 2 {
            return false;
        }
        let shows_a_card = self.opening().count(Deal::Up) > 0;
        shows_a_card || bet.waits_for_dealer() || wins_unseen(bet)
    }
}

/// Whether `bet` can win against a dealer who shows no card.
fn wins_unseen(bet: &dyn SideBet) -> bool {
    let cards = DeckPlan::SINGLE.cards().collect_vec();
    iproduct!(&cards, &cards).any(|(&first, &second)| bet.prize([first, second], None).is_some())
}

fn require(holds: bool, otherwise: RuleError) -> Result<(), RuleError> {
    if holds { Ok(()) } else { Err(otherwise) }
}
