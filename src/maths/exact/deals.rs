//! Every way that the opening's face-up cards can be dealt, with its chance.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::position::UpSuits;
use super::shoe::KnownSuits;
use super::{OverBudget, Position, Solver};
use crate::maths::FreeShare;
use crate::maths::rule_table::{CardClass, HandId, State};
use crate::rule::Deal;

/// The most openings to list. Two up cards with their suits come to about 700,000.
const MAX_OPENINGS: usize = 1_500_000;

/// A hand as it was dealt, before any offer.
#[derive(Clone, Copy)]
pub(super) struct DealtHand {
    pub position: Position,
    /// The chance of this hand together with the dealer's.
    pub chance: f64,
}

/// The face-up cards dealt so far. Each side's are sorted, so that orders which end alike are merged.
#[derive(Clone, PartialEq, Eq, Hash)]
struct FaceUp {
    state: State,
    up_cards: ArrayVec<CardClass, 2>,
    own_cards: ArrayVec<CardClass, 4>,
}

/// The player's hands, by the hand that the dealer shows.
pub(super) fn by_dealer(
    solver: &Solver<'_>,
) -> Result<BTreeMap<HandId, Vec<DealtHand>>, OverBudget> {
    let mut chances: FxHashMap<Position, f64> = FxHashMap::default();
    for (face_up, chance) in openings(solver)? {
        *chances.entry(face_up.position(solver)).or_default() += chance;
    }
    let mut deals: BTreeMap<HandId, Vec<DealtHand>> = BTreeMap::new();
    for (position, chance) in chances {
        let with_dealer = deals.entry(position.state.dealer).or_default();
        with_dealer.push(DealtHand { position, chance });
    }
    for hands in deals.values_mut() {
        hands.sort_unstable_by_key(|hand| hand.position);
    }
    Ok(deals)
}

/// A hole card is an unknown one, so it changes no chance, and is left to the dealer's turn.
fn openings(solver: &Solver<'_>) -> Result<FxHashMap<FaceUp, f64>, OverBudget> {
    let classes = solver.table.kinds().classes();
    let nothing = FaceUp {
        state: State::EMPTY,
        up_cards: ArrayVec::new(),
        own_cards: ArrayVec::new(),
    };
    let mut openings = FxHashMap::from_iter([(nothing, 1.0)]);
    for &deal in &solver.table.opening().cards {
        if deal == Deal::Hole {
            continue;
        }
        for (before, chance) in std::mem::take(&mut openings) {
            for &card in &classes {
                let chance = chance * before.chance_of_next(card, solver);
                if chance > 0.0 {
                    *openings.entry(before.with(card, deal, solver)).or_default() += chance;
                }
            }
            if openings.len() > MAX_OPENINGS {
                return Err(OverBudget);
            }
        }
    }
    Ok(openings)
}

impl FaceUp {
    fn chance_of_next(&self, card: CardClass, solver: &Solver<'_>) -> f64 {
        let shoe = &solver.shoe;
        let dealt = self.up_cards.iter().chain(&self.own_cards).copied();
        let gone = shoe.gone(dealt.clone().map(CardClass::kind).collect());
        let chance_of_kind = shoe.chance(gone, card.kind());
        match card.suit {
            Some(suit) => {
                chance_of_kind
                    * shoe.share_in_suit(card.kind(), suit, KnownSuits::among(dealt, suit))
            }
            None => chance_of_kind,
        }
    }

    fn with(&self, card: CardClass, deal: Deal, solver: &Solver<'_>) -> Self {
        let mut after = self.clone();
        if deal == Deal::Up {
            after.state = solver.table.after_dealer_card(self.state, card.kind());
            after.up_cards.push(card);
            after.up_cards.sort_unstable();
        } else {
            after.state = solver.table.after_card(self.state, card);
            after.own_cards.push(card);
            after.own_cards.sort_unstable();
        }
        after
    }

    /// The up cards aren't among those that are gone, since they leave a start's shoe for good.
    fn position(&self, solver: &Solver<'_>) -> Position {
        let own_cards = self.own_cards.iter().map(|card| card.kind()).collect();
        let position = Position {
            state: self.state,
            free: FreeShare::default(),
            up_suits: UpSuits::new(&self.up_cards),
            gone: solver.shoe.gone(own_cards),
        };
        position.simplified(solver.table)
    }
}
