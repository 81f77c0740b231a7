//! How many cards a hand may hold and still make a move. At most tables, a 16 of two cards may
//! surrender and a 16 of three may not.

use rustc_hash::FxHashMap;

use super::{Ranking, Row, Sheet};
use crate::maths::rule_table::RuleTable;
use crate::rule::Action;

/// The most cards with which each move can be made on each total.
pub(super) struct CardLimits(FxHashMap<MoveOnTotal, usize>);

#[derive(PartialEq, Eq, Hash)]
struct MoveOnTotal {
    action: Action,
    total: Row,
    /// How often the hand has doubled.
    doubles: u8,
}

impl CardLimits {
    pub fn of(table: &RuleTable) -> Self {
        let mut limits = FxHashMap::default();
        for (state, moves) in table.turns() {
            let hand = table.hand(state);
            for action in moves.actions.iter() {
                let key = MoveOnTotal {
                    action,
                    total: Row::by_total(hand),
                    doubles: hand.doubles(),
                };
                let most_cards = limits.entry(key).or_insert(0);
                *most_cards = hand.size().max(*most_cards);
            }
        }
        Self(limits)
    }

    /// The moves of `ranking` that some hand of `row` can make with `size` cards or more. If there
    /// are none, the whole of it is kept, since a ranking is never empty.
    pub fn narrow(&self, ranking: &Ranking, sheet: Sheet, row: Row, size: usize) -> Ranking {
        let mut narrowed = ranking.clone();
        narrowed.retain(|&mut action| {
            let key = MoveOnTotal {
                action,
                total: row,
                doubles: sheet.doubles,
            };
            self.0.get(&key).is_some_and(|&most| size <= most)
        });
        if narrowed.is_empty() {
            ranking.clone()
        } else {
            narrowed
        }
    }
}
