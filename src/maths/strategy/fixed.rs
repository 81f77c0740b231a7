//! What our own strategies have in common: their moves can be written down before a card is dealt.

use std::ops::RangeInclusive;

use super::Strategy;
use crate::maths::Choice;
use crate::maths::counting::CountMethod;
use crate::maths::rule_table::{Kinds, RuleReads};
#[cfg(feature = "cli")]
use crate::maths::{OddsError, rule_table::RuleTable};
use crate::model::Hand;
use crate::rule::{Action, Referee};

/// A strategy that always makes the same move of the same choice at the same count.
pub(crate) trait FixedStrategy: Strategy {
    fn pick(&self, choice: &Choice<'_>, count: i32) -> Action;

    /// The move of a player who keeps no count, which is the one for a count of 0.
    fn pick_uncounted(&self, choice: &Choice<'_>) -> Action {
        self.pick(choice, 0)
    }

    /// What it is known to tell apart.
    fn needs(&self) -> Needs;

    /// Asks these two samples anything else that [`pick`](Self::pick) may ask, and throws the answers
    /// away. The watch notes the questions, so a table keeps that much apart, as it does for a rule.
    fn declare_reads(&self, _hand: &Hand, _dealer: &Hand) {}
}

/// What a strategy tells apart, and so what a table must keep apart for it.
#[derive(Default)]
pub(crate) struct Needs {
    /// The kinds of the rule that it was made for, with all that that rule reads.
    pub kinds: Option<Kinds>,
    /// Whether it goes by every card in the hand, and by the suits of the dealer's.
    pub every_card: bool,
    pub counts: Option<CountRange>,
}

impl Needs {
    /// What a table of the referee's game has to keep apart from the start.
    pub fn reads(&self, referee: &Referee<'_>) -> RuleReads {
        let mut reads = RuleReads::usual();
        if let Some(kinds) = &self.kinds {
            reads = kinds.reads.clone();
            reads.tell_apart(referee, |rank| kinds.of(rank));
        }
        if let Some(range) = &self.counts {
            reads.tell_apart(referee, |rank| range.method.system.tag(rank));
        }
        reads
    }
}

/// The counts across which a strategy changes its moves. Past either end, nothing changes.
#[derive(Clone)]
pub(crate) struct CountRange {
    pub method: CountMethod,
    pub counts: RangeInclusive<i32>,
}

/// A [`FixedStrategy`] as a `Strategy` hands it over. No other crate can name or make one.
pub struct AsFixed<'a>(pub(crate) &'a dyn FixedStrategy);

/// The table of the referee's game, fine enough for `strategy`.
#[cfg(feature = "cli")]
pub(crate) fn table_for(
    strategy: &dyn FixedStrategy,
    referee: &Referee<'_>,
) -> Result<RuleTable, OddsError> {
    let reads = strategy.needs().reads(referee);
    RuleTable::for_strategy(referee, reads, &|hand, dealer| {
        strategy.declare_reads(hand, dealer)
    })
}
