//! What best play expects of a round. It is worked out while the player plays that round.

use std::rc::Rc;

use crate::app::rulebook::RuleInPlay;
use crate::app::system::{Later, Stop, Waiter};
use crate::maths::counting::Count;
use crate::maths::exact::{Solved, Unseen, solve};
use crate::maths::rule_table::RuleTable;
use crate::maths::{OddsError, Progress};
use crate::rule::{Referee, Rule};

/// With fewer unseen cards than this, the round may run into the discards, so the count is set aside.
const ENOUGH_FOR_A_ROUND: usize = 12;

/// The return of one round of this `rule` from this `deck`, for each chip that is bet.
pub(in crate::app::teach) struct RoundOdds {
    rule: Rc<RuleInPlay>,
    deck: Unseen,
    player_ev: Later<Result<Solved<f64>, OddsError>>,
}

impl RoundOdds {
    /// Starts on the coming round, unless the `last` odds were for the same game and cards.
    pub fn start(rule: &Rc<RuleInPlay>, count: Option<&Count>, last: Option<Self>) -> Self {
        let deck = match count {
            Some(count) if count.cards_unseen() >= ENOUGH_FOR_A_ROUND => count.unseen(),
            _ => Unseen::full(rule.deck()),
        };
        if let Some(last) = last
            && Rc::ptr_eq(&last.rule, rule)
            && last.deck == deck
        {
            return last;
        }

        // The other thread needs copies of its own.
        let own_rule = rule.house_rule().clone();
        let own_deck = deck.clone();
        let player_ev = Later::new(move |progress| player_ev(&own_rule, &own_deck, progress));
        player_ev.start();
        Self {
            rule: Rc::clone(rule),
            deck,
            player_ev,
        }
    }

    pub fn player_ev(&self, waiter: &mut dyn Waiter) -> Result<Solved<f64>, Stop> {
        self.player_ev.try_get(waiter).copied()
    }
}

fn player_ev(
    rule: &dyn Rule,
    deck: &Unseen,
    progress: Progress<'_>,
) -> Result<Solved<f64>, OddsError> {
    let table = RuleTable::new(&Referee::new(rule)?)?;
    solve(&table, deck, |solver| solver.player_ev(progress))
}
