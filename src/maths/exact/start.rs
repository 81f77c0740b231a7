//! The dealer's start: the face-up cards that many rounds have in common, and what follows from them.

use super::budget::Budget;
use super::deals::DealtHand;
use super::position::sorted_classes;
use super::shoe::{KnownSuits, Shoe};
use super::{Position, Solver};
use crate::maths::rule_table::{CardClass, Composition, HandId, Kind, RuleTable};
use crate::model::{Hand, Suit};
use crate::rule::Deal;

/// The rounds in which the dealer shows the same cards.
pub(crate) struct Start<'s> {
    pub table: &'s RuleTable,
    pub(super) budget: &'s Budget,
    /// The shoe before the round's first card.
    pub(super) full_shoe: &'s Shoe,
    /// The hand that the dealer showed at the peek.
    pub(super) dealer: HandId,
    /// Less the dealer's face-up cards. The cards that are `gone` in a position don't include those.
    pub(super) shoe: Shoe,
    /// The kinds of those cards, from the lowest up.
    up_kinds: Vec<Kind>,
    pub(super) hole: HoleCards,
    pub(super) deals: Vec<DealtHand>,
}

/// Every sequence of cards that the dealer may have face down. With no hole card, that is one empty sequence.
#[derive(Default)]
pub(super) struct HoleCards {
    /// Those that the peek finds to be a blackjack.
    pub blackjacks: Vec<Vec<Kind>>,
    pub others: Vec<Vec<Kind>>,
}

impl HoleCards {
    /// Those under the opening's up cards, when they make `dealer`.
    pub fn under(dealer: HandId, table: &RuleTable) -> Self {
        let mut hole = Self::default();
        for cards in table.sequences(table.opening().count(Deal::Hole)) {
            if table.ends_at_peek(table.dealer_with(dealer, &cards, Composition::EMPTY)) {
                hole.blackjacks.push(cards);
            } else {
                hole.others.push(cards);
            }
        }
        hole
    }
}

impl<'s> Start<'s> {
    pub(super) fn of_rounds(solver: &'s Solver<'_>, dealer: HandId, deals: Vec<DealtHand>) -> Self {
        let shown = &solver.table.dealers()[dealer];
        Self::new(solver, dealer, shown, deals)
    }

    /// A dealer who showed `dealer` at the peek, and shows the cards of `shown` now.
    pub(super) fn new(
        solver: &'s Solver<'_>,
        dealer: HandId,
        shown: &Hand,
        deals: Vec<DealtHand>,
    ) -> Self {
        let table = solver.table;
        Self {
            table,
            budget: &solver.budget,
            full_shoe: &solver.shoe,
            dealer,
            shoe: solver.shoe.less(table.kinds().composition(shown.cards())),
            up_kinds: sorted_classes(shown, table)
                .into_iter()
                .map(CardClass::kind)
                .collect(),
            hole: HoleCards::under(dealer, table),
            deals,
        }
    }

    /// A sample of what the dealer shows.
    pub fn dealer(&self) -> &Hand {
        &self.table.dealers()[self.dealer]
    }

    /// The chance that the round gets past the peek.
    #[inline]
    pub(super) fn no_blackjack(&self, gone: Composition) -> f64 {
        let mut chance = 0.0;
        for cards in &self.hole.blackjacks {
            chance += self.shoe.chance_of(gone, cards);
        }
        1.0 - chance
    }

    /// What the rounds that end at the peek add to the value of a hand.
    pub(super) fn value_at_peek(&self, position: Position) -> f64 {
        let table = self.table;
        let state = position.state;
        let beside = table.players().sought(state.player);
        let mut value = 0.0;
        for cards in &self.hole.blackjacks {
            let blackjack = table.dealer_with(state.dealer, cards, beside);
            // There is none only if the player's cards spoil the blackjack, and values are estimates then.
            if let Some(judgement) = table.judgement(table.showdown(state.player), blackjack) {
                let pays = judgement.ratio.value().unwrap_or_default();
                value += self.shoe.chance_of(position.gone, cards) * pays;
            }
        }
        value
    }

    /// What insuring adds to a hand that is offered it, per chip of the hand's stake.
    pub(super) fn value_of_insurance(&self, position: Position) -> f64 {
        let table = self.table;
        let pays_on_blackjack = table.insurance_payout().value().unwrap_or_default();
        let mut value = 0.0;
        for kind in table.kinds().iter() {
            let dealer = table.dealer(table.after_dealer_card(position.state, kind));
            let pays = if dealer.is_blackjack() {
                pays_on_blackjack
            } else {
                -1.0
            };
            // Insurance is half of the stake.
            value += self.shoe.chance(position.gone, kind) * pays / 2.0;
        }
        value
    }

    #[inline]
    pub(super) fn after_card(&self, position: Position, card: CardClass) -> Position {
        let after = Position {
            state: self.table.after_card(position.state, card),
            gone: self.shoe.deal(position.gone, card.kind()),
            ..position
        };
        after.simplified(self.table)
    }

    /// The dealer's up cards that are in `suit`, at `position`.
    pub(super) fn up_cards_in(&self, suit: Suit, position: Position) -> Composition {
        let cards = self.up_kinds.iter().zip(position.up_suits.0);
        let in_suit = cards.filter(|&(_, own)| own == Some(suit));
        in_suit.map(|(&kind, _)| kind).collect()
    }

    /// The chance that the next card keeps a hand in its `suit`, given that it is of `kind`. The
    /// `others` are the cards of other hands whose suits are known.
    pub(super) fn share_following(
        &self,
        position: Position,
        suit: Suit,
        kind: Kind,
        others: KnownSuits,
    ) -> f64 {
        // The hand is of one suit so far, so all of its cards are in it.
        let known = KnownSuits {
            all: position.gone + others.all,
            in_suit: position.gone + others.in_suit + self.up_cards_in(suit, position),
        };
        self.shoe.share_in_suit(kind, suit, known)
    }
}

/// A suit that stands for the three which aren't `suit`.
pub(super) fn other_than(suit: Suit) -> Suit {
    if suit == Suit::Spade {
        Suit::Heart
    } else {
        Suit::Spade
    }
}
