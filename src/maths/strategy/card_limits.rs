//! Which moves are still open to a hand of many cards.
//!
//! Our chart ranks the moves of two-card hands, so its 16 against a 10 may say "surrender, else
//! hit". To compare that with "stand on 16 with 4+ cards", the surrender must first be taken out.

use rustc_hash::FxHashMap;
use strum::IntoEnumIterator;

use super::{Ranking, Row, Sheet};
use crate::maths::rule_table::RuleTable;
use crate::rule::Action;

/// A move counts as open if it is so against any card of the dealer's.
pub(crate) struct CardLimits {
    /// The most cards with which each move can be made on each total.
    most_cards: FxHashMap<MoveOnTotal, usize>,
}

#[derive(PartialEq, Eq, Hash)]
struct MoveOnTotal {
    action: Action,
    total: Row,
    /// How many times the hand has doubled.
    doubles: u8,
}

impl CardLimits {
    pub fn new(table: &RuleTable) -> Self {
        let mut most_cards = FxHashMap::default();
        for (state, moves) in table.turns() {
            let hand = table.hand(state);
            for action in moves.actions.iter() {
                let key = MoveOnTotal {
                    action,
                    total: Row::by_total(hand),
                    doubles: hand.doubles(),
                };
                let most = most_cards.entry(key).or_insert(0);
                *most = hand.size().max(*most);
            }
        }
        Self { most_cards }
    }

    /// Whether a hand of this `total` ever has a turn with `least_cards` or more.
    pub fn has_hand(&self, sheet: Sheet, total: Row, least_cards: usize) -> bool {
        Action::iter().any(|action| self.is_open(action, sheet, total, least_cards))
    }

    /// The moves of `ranking` that a hand of this `total` can make with `least_cards` or more, if any.
    pub(super) fn open_moves(
        &self,
        ranking: &Ranking,
        sheet: Sheet,
        total: Row,
        least_cards: usize,
    ) -> Option<Ranking> {
        let mut open = Ranking::new();
        for &action in ranking {
            if self.is_open(action, sheet, total, least_cards) {
                open.push(action);
            }
        }
        if open.is_empty() { None } else { Some(open) }
    }

    fn is_open(&self, action: Action, sheet: Sheet, total: Row, least_cards: usize) -> bool {
        let key = MoveOnTotal {
            action,
            total,
            doubles: sheet.doubles,
        };
        let most_cards = self.most_cards.get(&key).copied().unwrap_or(0);
        most_cards >= least_cards
    }
}
