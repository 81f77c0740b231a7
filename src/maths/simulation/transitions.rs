//! One rule played by one strategy, written out as one array: `state = next[state + card]`.
//!
//! A state is named by the [`Offset`] of its row in that array. A round starts at the first state
//! and takes cards, through the opening and the player's draws, until it comes to a [`Stop`]. The
//! usual stop is a hand that stands, and that names the state from which the dealer's cards are
//! taken, until the stop at which the hand is paid. The array holds answers, and no rule of its own.
//!
//! States with equal rows are one. A chart hits 2-3-7 and 10-2 alike against a nine, so both are
//! the same state, and the whole array for a chart fits in the processor's nearest caches.

use arrayvec::ArrayVec;

use crate::maths::rule_table::{CardClass, Composition, Kinds};
use crate::maths::strategy::CountRange;
use crate::model::{Card, Chips, Ratio, Stake};
use crate::rule::Deal;

/// The room that a row has for the cards of one suit, or for all of them where suits don't matter.
pub(super) const KINDS: usize = Composition::KINDS;

/// What is added to the [`Offset`] of a state that takes a card. Its row has a spare place for that.
pub(super) const TAKES_A_CARD: u32 = 1;

/// Where a state's row is: a multiple of [`KINDS`], plus [`TAKES_A_CARD`] unless it is a stop.
///
/// So adding up offsets counts the cards taken. With `KINDS` at 16, a hand that goes through 33 and
/// 81, and then stays at the stop 48, sums to 162, which is 10 × 16 + 2: it took two cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Offset(pub u32);

/// A state that takes no card. Its row leads back to itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Stop {
    /// The hand is done. The dealer's hole cards and draws go on from this state.
    Stand(Offset),
    /// A hand or an insurance bet gets this one of the `payouts`.
    Paid(u32),
    /// Insurance is taken. The dealer's cards go on from `bet` for that, and the hand from `then`.
    Insure { bet: Offset, then: Offset },
    /// The hand is split into these two of the `halves`.
    Split([u32; 2]),
    /// The move depends on the count. This is the place, among the `choices`, of the state for
    /// the lowest count. Those for the higher counts follow it.
    ByCount(u32),
    /// The same for the answers to the offers, which come before anyone draws.
    OffersByCount(u32),
    /// The same for the number of hands that the player holds, from 1 up.
    ByHands(u32),
}

pub(super) struct Transitions {
    pub kinds: Kinds,
    /// The rows, one after another.
    pub next: Vec<Offset>,
    /// A row is this power of two long.
    pub row_bits: u32,
    /// For each row, its stop, unless it takes a card.
    pub stops: Vec<Option<Stop>>,
    /// The state before a round's first card.
    pub first: Offset,
    /// The same for a bot, whose states are in the same array.
    pub first_for_bots: Option<Offset>,
    /// Where each of the opening's cards goes.
    pub deals: Vec<Deal>,
    pub payouts: Vec<Payout>,
    /// The state of each split hand that has its first card.
    pub halves: Vec<Offset>,
    pub choices: Vec<Offset>,
    /// The counts that the strategy's moves depend on, if any.
    pub counts: Option<CountRange>,
}

/// The opening's cards at a table with some number of seats.
pub(super) struct OpeningCards {
    /// How many there are.
    pub cards: usize,
    /// Where the hole cards lie among them, in the order that they are turned.
    pub holes: ArrayVec<usize, 2>,
}

impl Transitions {
    pub fn opening_for(&self, seats: usize) -> OpeningCards {
        let mut cards = 0;
        let mut holes = ArrayVec::new();
        for &deal in &self.deals {
            if deal == Deal::Hole {
                holes.push(cards);
            }
            cards += if deal == Deal::Player { seats } else { 1 };
        }
        OpeningCards { cards, holes }
    }

    /// A card's place in a row.
    pub fn code(&self, card: Card) -> u8 {
        code_of(self.kinds.class_of(card))
    }

    #[inline(always)]
    pub fn after(&self, state: Offset, code: u8) -> Offset {
        self.next[state.0 as usize + usize::from(code)]
    }

    /// `None` for a state that takes a card.
    #[inline(always)]
    pub fn stop_at(&self, state: Offset) -> Option<Stop> {
        self.stops[(state.0 >> self.row_bits) as usize]
    }

    /// Takes cards from `at` on until it comes to a stop, and moves `at` past them.
    ///
    /// It offers `STEPS` cards at a time, whether they are wanted or not. A processor guesses when
    /// a loop will end, and a wrong guess costs more than a few steps in place.
    #[inline(always)]
    pub fn follow<const STEPS: usize>(
        &self,
        mut state: Offset,
        cards: &[u8],
        at: &mut usize,
    ) -> Stop {
        const { assert!(STEPS < KINDS, "the cards taken must fit in one digit") };
        loop {
            // Only the states that take a card add to the lowest digit, in base `KINDS`, of this sum.
            let mut sum = 0_u32;
            for &code in &cards[*at..][..STEPS] {
                sum = sum.wrapping_add(state.0);
                state = self.after(state, code);
            }
            *at += sum as usize % KINDS;
            if let Some(stop) = self.stop_at(state) {
                return stop;
            }
        }
    }
}

pub(super) fn code_of(class: CardClass) -> u8 {
    let suit = class.suit.map_or(0, |suit| suit as usize);
    (KINDS * suit + class.kind()) as u8
}

/// How a hand or an insurance bet was paid.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Payout {
    /// The stake, in a round whose opening bet is [`Payout::OPENING_BET`].
    pub stake: Stake,
    pub ratio: Ratio,
    pub is_blackjack: bool,
    pub is_bust: bool,
}

impl Payout {
    /// The smallest bet that can be halved for insurance.
    pub const OPENING_BET: Chips = Chips::from_hundredths(2);

    /// What it wins or loses in a round whose opening bet is `bet`.
    pub fn net(&self, bet: Chips) -> Chips {
        let times = bet.hundredths() / Self::OPENING_BET.hundredths();
        let stake = Stake {
            own: self.stake.own.multiplied_by(times),
            free: self.stake.free.multiplied_by(times),
        };
        stake.net(self.ratio)
    }
}
