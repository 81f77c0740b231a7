//! From `--bots`, `--spots`, `--enter` and `--leave` to a table that is ready to simulate.

use std::num::NonZeroUsize;

use super::counter::warn_of_doubts;
use super::strategy::our_chart;
use super::words;
use crate::app::cli::args::TableChoice;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::language::Text;
use crate::maths::counting::CountMethod;
use crate::maths::simulation::{BackCounting, Bots, Seating, Setup, Simulator};
use crate::maths::strategy::{Chart, Strategy};
use crate::rule::Rule;

impl TableChoice {
    /// Refuses what the flags can't mean together, or at the table of `rule`. It takes no time, so
    /// a command does it before any slow work.
    pub fn check(&self, rule: &dyn Rule) -> Result<(), Failure> {
        let seats = rule.limits().players();
        let hands = self.bots + self.spots;
        if hands > seats as u64 {
            return Err(Failure::usage(&words::too_many_hands(hands, seats)));
        }
        if let Some(enter) = self.enter
            && let Some(leave) = self.leave
            && leave > enter
        {
            return Err(Failure::usage(&words::leaves_before_joining(enter, leave)));
        }
        Ok(())
    }

    /// `None` for a player who stays whatever the count.
    pub fn back_counting(&self) -> Option<BackCounting> {
        let enter = self.enter;
        // With only --enter, the player leaves as soon as the count is below it again.
        let leave = self.leave.or(enter)?;
        Some(BackCounting { enter, leave })
    }

    /// With only `--leave`, the player joins at a shuffle or never, so the count must start at it or above.
    fn check_ever_plays(&self, method: CountMethod, rule: &dyn Rule) -> Result<(), Failure> {
        let start = method.start(rule.deck());
        if self.enter.is_none()
            && let Some(leave) = self.leave
            && start < f64::from(leave)
        {
            return Err(Failure::usage(&words::never_joins(start, leave)));
        }
        Ok(())
    }
}

/// What `simulate` and `plan` both set up. A simulator borrows the bots' chart from it.
pub(in crate::app::cli) struct SimulatedTable<'a> {
    choice: &'a TableChoice,
    rule: &'a dyn Rule,
    /// `None` if the player doesn't count.
    method: Option<CountMethod>,
    bots_chart: Option<Chart>,
}

/// A table with the player in place.
pub(in crate::app::cli) struct ReadyTable<'a> {
    pub simulator: Simulator<'a>,
    /// What has been warned of about the player's count.
    pub doubts: Vec<Text>,
}

impl<'a> SimulatedTable<'a> {
    pub fn new(
        context: &Context,
        choice: &'a TableChoice,
        rule: &'a dyn Rule,
        method: Option<CountMethod>,
    ) -> Result<Self, Failure> {
        if let Some(method) = method {
            choice.check_ever_plays(method, rule)?;
        }
        let bots_chart = match choice.bots {
            0 => None,
            _ => Some(our_chart(context, rule)?),
        };
        Ok(Self {
            choice,
            rule,
            method,
            bots_chart,
        })
    }

    pub fn seating(&self) -> Seating<'_> {
        let seats = self.choice.bots as usize;
        Seating {
            bots: self.bots_chart.as_ref().map(|chart| Bots { seats, chart }),
            spots: self.choice.spots as usize,
            back_counting: self.choice.back_counting(),
        }
    }

    /// Seats a player who follows `strategy`, and warns if the count doesn't suit the game.
    pub fn seat_player(
        &'a self,
        context: &Context,
        strategy: &'a dyn Strategy,
        threads: Option<NonZeroUsize>,
    ) -> Result<ReadyTable<'a>, Failure> {
        let setup = Setup {
            rule: self.rule,
            strategy,
            method: self.method,
            seating: self.seating(),
        };
        let simulator = context.with_bar(Task::Simulator, |_| Simulator::new(setup, threads))?;
        let doubts = match self.method {
            Some(method) => warn_of_doubts(context, method, self.rule),
            None => Vec::new(),
        };
        Ok(ReadyTable { simulator, doubts })
    }
}
