//! The distinct hands that the dealer can pass through.

use rustc_hash::FxHashMap;

use super::Hole;
use crate::maths::tables::{Composition, HandId, Kind, Stop, Tables};

/// About what it takes to have the rule score every card on one hand, in nanoseconds.
const STATE_WORK: usize = 5_000;

pub(super) type StateId = usize;

/// The dealer's turn as a graph, in which every state comes after those that lead to it.
pub(super) struct Paths {
    /// The state that each sequence of hole cards leads to.
    pub starts: Vec<(Vec<Kind>, StateId)>,
    states: Vec<State>,
}

struct State {
    hand: HandId,
    /// The state after a card of each kind. Empty if the dealer stands.
    next: Vec<StateId>,
}

impl Paths {
    pub fn new(
        tables: &mut Tables<'_>,
        hole: &Hole,
        dealer: HandId,
        context: Composition,
    ) -> Result<Self, Stop> {
        let mut paths = Self {
            starts: Vec::new(),
            states: Vec::new(),
        };
        let mut ids = FxHashMap::default();
        for cards in &hole.others {
            let start = paths.state(&mut ids, tables.dealer_draws_all(dealer, cards, context)?);
            paths.starts.push((cards.clone(), start));
        }
        let mut at = 0;
        while let Some(&State { hand, .. }) = paths.states.get(at) {
            if tables.dealer_hits(hand) {
                for kind in tables.kinds.iter() {
                    let next = paths.state(&mut ids, tables.dealer_draws(hand, kind, context)?);
                    paths.states[at].next.push(next);
                }
            }
            tables.spend(STATE_WORK)?;
            at += 1;
        }
        Ok(paths)
    }

    pub fn hand(&self, state: StateId) -> HandId {
        self.states[state].hand
    }

    pub fn next(&self, state: StateId) -> &[StateId] {
        &self.states[state].next
    }

    /// The states in which the dealer stands or is `cut_short`, in order.
    pub fn ends(&self, mut cut_short: impl FnMut(HandId) -> bool) -> Vec<StateId> {
        let mut reached = vec![false; self.states.len()];
        self.starts
            .iter()
            .for_each(|&(_, start)| reached[start] = true);
        let mut ends = Vec::with_capacity(self.states.len());
        for (id, state) in self.states.iter().enumerate() {
            match reached[id] {
                true if state.next.is_empty() || cut_short(state.hand) => ends.push(id),
                true => state.next.iter().for_each(|&next| reached[next] = true),
                false => {}
            }
        }
        ends
    }

    fn state(&mut self, ids: &mut FxHashMap<HandId, StateId>, hand: HandId) -> StateId {
        *ids.entry(hand).or_insert_with(|| {
            self.states.push(State {
                hand,
                next: Vec::new(),
            });
            self.states.len() - 1
        })
    }
}
