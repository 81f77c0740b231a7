//! How far to resplit. A player who has split once need not split again, so a split is worth the
//! best of its values with two, three and four hands.
//!
//! Splitting tens against a 6 returns +0.57 at six decks if the new pairs of tens stand, and only
//! +0.45 if they are split too. Eights are better resplit.
//!
//! The limit has to be one that a player can follow. After a resplit, the hands no longer show
//! which two cards were the first pair, so all pairs of the same points share one limit. Such
//! pairs are nearly always one hand of the table. Where a rule tells them apart, by rank or by suit,
//! each has an equal say in the limit. The odds are exact for the limit that comes of that.

use rustc_hash::FxHashMap;

use super::Split;
use super::values::SplitValue;
use crate::maths::rule_table::{HandId, RuleTable, State};
use crate::model::Points;

/// What shares one limit: the pairs of these points against this hand of the dealer's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct LimitKey {
    points: Points,
    dealer: HandId,
}

impl LimitKey {
    /// The key of the two cards at `state`.
    fn of(state: State, table: &RuleTable) -> Self {
        let first = table.hand(state).cards()[0];
        Self {
            points: table.kinds().points(table.kinds().of(first.rank())),
            dealer: state.dealer,
        }
    }
}

/// For the pairs that are best not resplit as far as the table allows, the most hands to make of them.
#[derive(Default)]
pub(crate) struct HandLimits(FxHashMap<LimitKey, usize>);

impl HandLimits {
    /// The best for `splits`, which have these `values`.
    pub(in crate::maths::exact) fn best(
        splits: &[Split],
        values: &[SplitValue],
        table: &RuleTable,
    ) -> Self {
        let mut groups: FxHashMap<LimitKey, Vec<(&Split, SplitValue)>> = FxHashMap::default();
        for (split, &value) in splits.iter().zip(values) {
            let group = groups.entry(LimitKey::of(split.pair, table)).or_default();
            group.push((split, value));
        }
        let mut limits = Self::default();
        for (key, group) in groups {
            let best = best_limit(&group, table.max_hands());
            if best < table.max_hands() {
                limits.0.insert(key, best);
            }
        }
        limits
    }

    /// The most hands to make of the two cards at `state`, if that is fewer than the table allows.
    pub fn of(&self, state: State, table: &RuleTable) -> Option<usize> {
        self.0.get(&LimitKey::of(state, table)).copied()
    }

    pub fn add_all(&mut self, others: &Self) {
        self.0.extend(&others.0);
    }
}

/// The most hands to make of a `group` of splits that share a limit. A tie goes to more hands.
fn best_limit(group: &[(&Split, SplitValue)], max_hands: usize) -> usize {
    // A player who has no choice can't stop short of the table's limit.
    if group.iter().any(|(split, _)| split.must_resplit) {
        return max_hands;
    }
    let value_up_to = |hands| -> f64 { group.iter().map(|(_, value)| value.up_to(hands)).sum() };
    let (any_split, _) = group[0];
    let fewest = any_split.hands_held + 1;
    let mut best = max_hands;
    for hands in (fewest..max_hands).rev() {
        if value_up_to(hands) > value_up_to(best) {
            best = hands;
        }
    }
    best
}
