//! The array of transitions while it is being written. It keeps each distinct row once.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use strum::IntoEnumIterator;

use crate::maths::rule_table::{CardClass, RuleTable};
use crate::maths::simulation::transitions::{
    KINDS, Offset, Payout, Stop, TAKES_A_CARD, Transitions, code_of,
};
use crate::model::Suit;

/// The longest array, which then takes 32 MB. Best play at six decks needs a hundredth of it.
const MAX_ENTRIES: usize = 8_000_000;

/// Each method that gives a state gives `None` once the array is too long.
pub(super) struct Rows {
    transitions: Transitions,
    draws: FxHashMap<Vec<Offset>, Offset>,
    stops: FxHashMap<Stop, Offset>,
    /// Where each list starts among the transitions' `choices`.
    choices: FxHashMap<Vec<Offset>, u32>,
}

impl Rows {
    pub fn new(table: &RuleTable) -> Self {
        let suits = if table.kinds().reads.reads_suits() {
            Suit::iter().len()
        } else {
            1
        };
        Self {
            transitions: Transitions {
                kinds: table.kinds().clone(),
                next: Vec::new(),
                row_bits: (KINDS * suits).ilog2(),
                stops: Vec::new(),
                first: Offset::default(),
                first_for_bots: None,
                deals: table.opening().cards.clone(),
                payouts: Vec::new(),
                halves: Vec::new(),
                choices: Vec::new(),
                counts: None,
            },
            draws: FxHashMap::default(),
            stops: FxHashMap::default(),
            choices: FxHashMap::default(),
        }
    }

    /// The state that takes a card, and goes on to the `next` state for it. A card with no suit
    /// stands for that kind in every suit.
    pub fn draw(&mut self, next: &[(CardClass, Offset)]) -> Option<Offset> {
        let mut row = vec![Offset::default(); self.row_length()];
        for &(card, state) in next {
            let place = TAKES_A_CARD as usize + usize::from(code_of(card));
            let suits = if card.suit.is_some() {
                1
            } else {
                row.len() / KINDS
            };
            for suit in 0..suits {
                row[place + suit * KINDS] = state;
            }
        }
        if let Some(&known) = self.draws.get(&row) {
            return Some(known);
        }
        let state = Offset(self.end()? + TAKES_A_CARD);
        self.transitions.next.extend(&row);
        self.transitions.stops.push(None);
        self.draws.insert(row, state);
        Some(state)
    }

    pub fn stop(&mut self, stop: Stop) -> Option<Offset> {
        if let Some(&known) = self.stops.get(&stop) {
            return Some(known);
        }
        let state = Offset(self.end()?);
        let back_to_itself = vec![state; self.row_length()];
        self.transitions.next.extend(back_to_itself);
        self.transitions.stops.push(Some(stop));
        self.stops.insert(stop, state);
        Some(state)
    }

    /// The state that goes on to one of `states`, picked as `stop` says. If they are all one, it is that one.
    pub fn choose(&mut self, states: &[Offset], stop: fn(u32) -> Stop) -> Option<Offset> {
        if let Ok(&state) = states.iter().all_equal_value() {
            return Some(state);
        }
        let choices = &mut self.transitions.choices;
        let first = *self.choices.entry(states.to_vec()).or_insert_with(|| {
            choices.extend(states);
            (choices.len() - states.len()) as u32
        });
        self.stop(stop(first))
    }

    pub fn paid(&mut self, payout: Payout) -> Option<Offset> {
        let payouts = &mut self.transitions.payouts;
        let known = payouts.iter().position(|known| *known == payout);
        let place = known.unwrap_or_else(|| {
            payouts.push(payout);
            payouts.len() - 1
        });
        self.stop(Stop::Paid(place as u32))
    }

    /// A new place among the `halves`, for [`set_half`](Self::set_half) to fill.
    pub fn reserve_half(&mut self) -> u32 {
        self.transitions.halves.push(Offset::default());
        self.transitions.halves.len() as u32 - 1
    }

    pub fn set_half(&mut self, place: u32, state: Offset) {
        self.transitions.halves[place as usize] = state;
    }

    /// The transitions, but for where they start and the counts that they go by.
    pub fn finish(self) -> Transitions {
        self.transitions
    }

    fn row_length(&self) -> usize {
        1 << self.transitions.row_bits
    }

    /// Where the next row will start.
    fn end(&self) -> Option<u32> {
        let length = self.transitions.next.len();
        (length < MAX_ENTRIES).then_some(length as u32)
    }
}
