//! The distinct hands that the dealer can pass through.

use rustc_hash::FxHashMap;

use super::Hole;
use crate::analysis::hands::{HandId, Hands};
use crate::analysis::kinds::{Kind, Pile};
use crate::analysis::{Analysis, Stop};

pub(super) type StateId = usize;

/// The dealer's turn as a graph, in which every state comes after those that lead to it.
pub(super) struct Paths {
    /// The state that each sequence of hole cards leads to.
    pub starts: Vec<(Vec<Kind>, StateId)>,
    states: Vec<State>,
    context: Pile,
}

struct State {
    hand: HandId,
    /// The state after a card of each kind. Empty if the dealer stands.
    next: Vec<StateId>,
}

impl Paths {
    pub fn new(
        analysis: &mut Analysis<'_>,
        hole: &Hole,
        dealer: HandId,
        context: Pile,
    ) -> Result<Self, Stop> {
        let mut paths = Self { starts: Vec::new(), states: Vec::new(), context };
        let mut ids = FxHashMap::default();
        for cards in &hole.others {
            let start = paths.state(&mut ids, analysis.hands.draw_all(dealer, cards, context)?);
            paths.starts.push((cards.clone(), start));
        }
        let mut at = 0;
        while let Some(&State { hand, .. }) = paths.states.get(at) {
            if analysis.hands.referee.rule.dealer_hits(&analysis.hands[hand]) {
                for kind in analysis.hands.kinds.iter() {
                    let next = paths.state(&mut ids, analysis.hands.draw(hand, kind, context)?);
                    paths.states[at].next.push(next);
                }
            }
            analysis.spend(5_000)?;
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

    /// The states in which `player` may be judged, in order.
    pub fn ends_for(&self, hands: &Hands<'_>, player: HandId) -> Vec<StateId> {
        // The face-up cards matter only to a dealer with one card, and that is the first state.
        let face_up =
            self.states.first().map(|first| hands.face_up(first.hand, self.context)).unwrap_or_default();
        self.ends(|dealer| hands.referee.can_judge(&hands[player], &hands[dealer], &face_up))
    }

    /// The states in which the dealer stands or is `cut_short`, in order.
    pub fn ends(&self, cut_short: impl Fn(HandId) -> bool) -> Vec<StateId> {
        let mut reached = vec![false; self.states.len()];
        self.starts.iter().for_each(|&(_, start)| reached[start] = true);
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
            self.states.push(State { hand, next: Vec::new() });
            self.states.len() - 1
        })
    }
}
