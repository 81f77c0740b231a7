//! Sample hands, for finding out how a rule plays by asking it.

use itertools::{Itertools, iproduct};
use strum::IntoEnumIterator;

use crate::rule::{Action, Actions, Referee};
use crate::table::{Card, Hand, Rank, Ratio, Reason, Suit, Verdict};

pub(super) struct Probe<'a> {
    pub referee: &'a Referee<'a>,
    /// A hand for each score and size that can be drawn to, smallest first.
    hands: Vec<Hand>,
    /// A dealer's hand that decides nothing by itself.
    dealer: Hand,
    /// Every two-card hand that has a choice as dealt, with its legal moves.
    pub dealt: Vec<(Hand, Actions)>,
    /// The same after a split.
    pub split: Vec<(Hand, Actions)>,
}

impl<'a> Probe<'a> {
    pub fn new(referee: &'a Referee<'a>) -> Self {
        let mut probe =
            Self { referee, hands: Vec::new(), dealer: Hand::new(), dealt: Vec::new(), split: Vec::new() };
        let mut level = vec![Hand::new()];
        while !level.is_empty() {
            let next = probe.each_with_a_card(level.iter().filter(|hand| !hand.is_bust()));
            level =
                next.into_iter().unique_by(|hand| (hand.score().total(), hand.score().is_soft())).collect();
            probe.hands.extend(level.iter().filter(|hand| hand.size() >= 2).cloned());
        }
        probe.dealer =
            probe.live().min_by_key(|hand| hand.score().total()).cloned().unwrap_or_else(Hand::new);
        (probe.dealt, probe.split) = (probe.choices(false), probe.choices(true));
        probe
    }

    /// The lowest hard total that the dealer stands on, and the soft totals from there up that are
    /// still hit. `None` if the dealer never draws.
    pub fn dealer_habits(&self) -> Option<(u8, Vec<u8>)> {
        let (hit, stood): (Vec<_>, Vec<_>) =
            self.live().partition(|hand| self.referee.rule.dealer_hits(hand));
        let stands_on =
            hit.iter().filter(|hand| !hand.score().is_soft()).map(|hand| hand.score().total() + 1).max();
        let stands_on =
            stands_on.or(stood.iter().map(|hand| hand.score().total()).min()).filter(|_| !hit.is_empty())?;
        let soft = hit.iter().map(|hand| hand.score().total()).filter(|&total| total >= stands_on);
        Some((stands_on, soft.sorted().dedup().collect()))
    }

    pub fn dealer_replies(&self) -> bool {
        self.live().any(|hand| self.referee.rule.dealer_replies(hand, &self.dealer))
    }

    pub fn blackjack(&self) -> Option<&Hand> {
        self.live().find(|hand| hand.is_blackjack())
    }

    pub fn blackjack_pays(&self) -> Option<Ratio> {
        let blackjack = self.blackjack()?;
        Some(self.referee.rule.payout(self.judge(blackjack, &self.dealer), blackjack, &self.dealer))
    }

    /// The verdict when both sides hold the best total under 21.
    pub fn tie(&self) -> Option<Verdict> {
        let hand = self
            .live()
            .filter(|hand| hand.score().total() < 21)
            .min_by_key(|hand| (hand.size(), 21 - hand.score().total()))?;
        Some(self.judge(hand, hand))
    }

    pub fn charlie(&self) -> Option<usize> {
        self.live().find(|hand| self.judge(hand, &self.dealer).reason() == Reason::Charlie).map(Hand::size)
    }

    pub fn dealer_22_pushes(&self) -> bool {
        self.hands.iter().any(|dealer| self.judge(&self.dealer, dealer).reason() == Reason::Dealer22)
    }

    pub fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        self.referee.rule.judge(hand, dealer)
    }

    fn choices(&self, is_split: bool) -> Vec<(Hand, Actions)> {
        let empty = if is_split { Hand::new().into_split() } else { Hand::new() };
        let hands = self.each_with_a_card(self.each_with_a_card([empty].iter()).iter());
        let with_actions = |hand| {
            Some(self.referee.actions(&hand, &self.dealer, 1 + usize::from(is_split)).ok()?)
                .map(|actions| (hand, actions))
        };
        hands.into_iter().filter_map(with_actions).filter(|(_, actions)| actions.needs_asking()).collect()
    }

    /// Every move that a hand of two cards can make or be offered.
    pub fn moves(&self) -> Vec<Action> {
        let offers = self.referee.opening.offers.iter().map(|offer| offer.answers());
        let sets = self.dealt.iter().map(|&(_, actions)| actions).chain(offers).collect_vec();
        Action::iter().filter(|&action| sets.iter().any(|set| set.contains(action))).collect()
    }

    /// Whether any hand of more than two cards may make `action`.
    pub fn allows_later(&self, action: Action) -> bool {
        let allows =
            |hand| self.referee.actions(hand, &self.dealer, 1).is_ok_and(|actions| actions.contains(action));
        self.live().filter(|hand| hand.size() > 2).any(allows)
    }

    /// The ranks that a second card could make a blackjack of.
    pub fn blackjack_starts(&self) -> Vec<Rank> {
        let singles = self.each_with_a_card([Hand::new()].iter());
        let starts = singles
            .iter()
            .filter(|hand| self.referee.blackjack_from(hand, &hand.cards().iter().collect()).is_some());
        starts.flat_map(|hand| hand.cards()).map(|card| card.rank()).collect()
    }

    fn live(&self) -> impl Iterator<Item = &Hand> {
        self.hands.iter().filter(|hand| !hand.is_bust())
    }

    fn each_with_a_card<'h>(&self, hands: impl Iterator<Item = &'h Hand>) -> Vec<Hand> {
        let ranks = self.referee.deck.ranks().collect_vec();
        let with = |(hand, &rank): (&Hand, &Rank)| {
            let (mut next, suit) = (hand.clone(), if hand.size() == 0 { Suit::Heart } else { Suit::Club });
            self.referee
                .give(&mut next, Card::new(rank, suit), &hand.cards().iter().collect())
                .ok()
                .map(|()| next)
        };
        iproduct!(hands, &ranks).filter_map(with).collect()
    }
}
