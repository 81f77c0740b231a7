//! The go-between that puts questions to a rule and checks the answers.

use strum::{EnumCount, VariantArray};

use super::playable::check_bases;
use super::{Action, Actions, Draw, Limits, Opening, Rule, RuleError};
use crate::table::{Card, DeckPlan, Hand, Points, Rank, RankCounts, Suit};

/// A rule that has been found playable. The round and the odds both go through it, so they can't
/// read a rule differently.
pub(crate) struct Referee<'r, R: ?Sized = dyn Rule + 'r> {
    pub rule: &'r R,
    pub deck: DeckPlan,
    pub limits: Limits,
    pub opening: Opening,
    points: [Points; Rank::COUNT],
}

impl<'r, R: Rule + ?Sized> Referee<'r, R> {
    pub fn new(rule: &'r R) -> Result<Self, RuleError> {
        check_bases(rule.base())?;
        let referee = Self {
            rule,
            deck: rule.deck(),
            limits: rule.limits(),
            opening: Opening::new(&rule.opening())?,
            points: std::array::from_fn(|rank| rule.convert_score(Rank::VARIANTS[rank])),
        };
        referee.check_deck()?;
        referee.check_dealer_can_finish()?;
        referee.limits.are_playable().then_some(referee).ok_or(RuleError::Limits)
    }

    pub fn points(&self, rank: Rank) -> Points {
        self.points[rank as usize]
    }

    /// Has the rule score `card` into `hand`. `face_up` is what the round has shown before it.
    #[inline(always)]
    pub fn give(&self, hand: &mut Hand, card: Card, face_up: &RankCounts) -> Result<(), RuleError> {
        let points = self.points(card.rank());
        let score = self.rule.score(hand, &Draw { card, points, hand, face_up });
        hand.take(card, points, score).ok_or(RuleError::EndlessHand)
    }

    /// Whether `card` would make a blackjack of the dealer's hand.
    #[inline(always)]
    pub fn makes_blackjack(&self, dealer: &Hand, card: Card, face_up: &RankCounts) -> bool {
        let draw = Draw { card, points: self.points(card.rank()), hand: dealer, face_up };
        dealer.size() == 1 && self.rule.score(dealer, &draw).is_21()
    }

    /// What `hand` may do, when its player holds `hands` of them and has chips enough.
    #[inline(always)]
    pub fn actions(&self, hand: &Hand, dealer: &Hand, hands: usize) -> Result<Actions, RuleError> {
        if hand.is_bust() || hand.is_doubled() || hand.is_surrendered() || self.rule.is_decided(hand, dealer)
        {
            return Ok(Actions::STAND);
        }
        let actions = self.rule.actions(hand, dealer);
        if actions.contains(Action::Insure) || actions.contains(Action::Decline) {
            return Err(RuleError::NotAMove);
        }
        let can_split = hand.size() == 2 && hands < self.limits.hands();
        Ok(if can_split { actions } else { actions.without(Action::Split) })
    }

    /// Whether `hand` is offered an early surrender: it must have a move to make.
    pub fn may_surrender_early(&self, hand: &Hand, dealer: &Hand) -> bool {
        !hand.is_bust() && self.rule.actions(hand, dealer).needs_asking()
    }

    /// Whether `hand` can be judged without another card for the dealer.
    #[inline(always)]
    pub fn can_judge(&self, hand: &Hand, dealer: &Hand, face_up: &RankCounts) -> bool {
        let changes_verdict = |blackjack| self.rule.judge(hand, &blackjack) != self.rule.judge(hand, dealer);
        self.rule.is_decided(hand, dealer)
            && !(dealer.size() == 1 && self.blackjack_from(dealer, face_up).is_some_and(changes_verdict))
    }

    /// The blackjack that one more card could make of the dealer's hand.
    pub fn blackjack_from(&self, dealer: &Hand, face_up: &RankCounts) -> Option<Hand> {
        let mut cards = self.deck.ranks().map(|rank| Card::new(rank, Suit::Spade));
        let card = cards.find(|&card| self.makes_blackjack(dealer, card, face_up))?;
        let mut hand = dealer.clone();
        self.give(&mut hand, card, face_up).ok().map(|()| hand)
    }
}
