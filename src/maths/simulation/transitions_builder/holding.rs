//! The cards on the table at one moment of the builder's walk.

use std::rc::Rc;

use arrayvec::ArrayVec;

use crate::maths::rule_table::{CardClass, Change, Composition, RuleTable, State};
use crate::maths::simulation::transitions::Payout;
use crate::maths::strategy::Needs;
use crate::maths::{Choice, FreeShare};
use crate::model::{Hand, Payer, Score, ScoredCard, Stake};
use crate::rule::{Action, Actions};

/// A state of the rule's table, with the very cards that led to it, for the strategy to see.
#[derive(Clone)]
pub(super) struct Holding {
    pub state: State,
    pub hand: Hand,
    dealer: Rc<Hand>,
    pub stake: Stake,
}

/// Holdings with the same key are played and paid alike from there on.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct HoldingKey {
    state: State,
    stake: Stake,
    /// All of the player's cards, if the strategy goes by them.
    cards: Composition,
    /// The player's first cards in their order, while a split could still part them.
    first_cards: ArrayVec<CardClass, 2>,
    /// The dealer's cards, while their suits bear on the player's hand staying of one suit.
    up_cards: ArrayVec<CardClass, 2>,
}

impl Holding {
    /// Before the first card.
    pub fn empty(table: &RuleTable) -> Self {
        Self {
            state: State::EMPTY,
            hand: table.hand(State::EMPTY).clone(),
            dealer: Rc::new(table.dealer(State::EMPTY).clone()),
            stake: Stake::new(Payout::OPENING_BET, Payer::Player),
        }
    }

    pub fn with_card(&self, table: &RuleTable, card: CardClass) -> Self {
        let state = table.after_card(self.state, card);
        Self {
            state,
            hand: extended(table, &self.hand, card, table.hand(state).score()),
            dealer: Rc::clone(&self.dealer),
            stake: self.stake,
        }
    }

    pub fn with_up_card(&self, table: &RuleTable, card: CardClass) -> Self {
        let state = table.after_dealer_card(self.state, card.kind());
        let dealer = extended(table, &self.dealer, card, table.dealer(state).score());
        Self {
            state,
            dealer: Rc::new(dealer),
            ..self.clone()
        }
    }

    pub fn changed(&self, table: &RuleTable, change: Change) -> Self {
        Self {
            state: table.after_change(self.state, change),
            hand: change.applied_to(&self.hand),
            dealer: Rc::clone(&self.dealer),
            stake: self.stake,
        }
    }

    /// A choice among `actions`, for a player who holds this many hands.
    pub fn choice(&self, actions: Actions, hands_held: usize) -> Choice<'_> {
        Choice {
            free: FreeShare::of(self.stake.free, self.stake.whole()),
            hands_held,
            ..Choice::alone(&self.hand, &self.dealer, actions)
        }
    }

    /// The key of a hand whose turn it is.
    pub fn key(&self, table: &RuleTable, needs: &Needs) -> HoldingKey {
        let mut key = self.key_with_order(table, needs);
        if !table.moves(self.state).actions.contains(Action::Split) {
            key.first_cards.clear();
            if table.players().live_suit(self.state.player).is_none() {
                key.up_cards.clear();
            }
        }
        key
    }

    /// The key of a hand that may yet be split.
    pub fn key_with_order(&self, table: &RuleTable, needs: &Needs) -> HoldingKey {
        let kinds = table.kinds();
        let classes = |hand: &Hand| {
            hand.cards()
                .iter()
                .map(|&card| kinds.class_of(card))
                .collect()
        };
        let mut key = HoldingKey {
            state: self.state,
            stake: self.stake,
            cards: Composition::EMPTY,
            first_cards: ArrayVec::new(),
            up_cards: classes(&self.dealer),
        };
        if needs.every_card {
            key.cards = kinds.composition(self.hand.cards());
        }
        if self.hand.size() <= 2 {
            key.first_cards = classes(&self.hand);
        }
        key
    }
}

/// `hand` with one more card, which the table says brings it to `score`.
fn extended(table: &RuleTable, hand: &Hand, card: CardClass, score: Score) -> Hand {
    let mut longer = hand.clone();
    longer.take(ScoredCard {
        card: table.kinds().card(card, hand.size()),
        points: table.kinds().points(card.kind()),
        score,
    });
    longer
}
