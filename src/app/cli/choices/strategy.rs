//! From `--strategy` and `--indices` to the kind of play that they ask for.

use std::path::Path;

use super::words;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::maths::strategy::Chart;
use crate::model::Card;
use crate::rule::Rule;
use crate::settings::typed::fold;

/// What `--strategy` names.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::app::cli) enum StrategyChoice<'a> {
    Best,
    Chart,
    Dealer,
    File(&'a Path),
}

impl<'a> StrategyChoice<'a> {
    pub fn read(argument: &'a Path) -> Self {
        match fold(&argument.to_string_lossy()).as_str() {
            "best" => Self::Best,
            "chart" => Self::Chart,
            "dealer" => Self::Dealer,
            _ => Self::File(argument),
        }
    }
}

/// What `--strategy` and `--indices` ask for together.
pub(super) enum PlayChoice<'a> {
    /// Neither is given, so it is up to the command.
    Usual,
    /// Our chart, with at most this many of our indices.
    OurIndices(usize),
    Strategy(StrategyChoice<'a>),
}

impl<'a> PlayChoice<'a> {
    pub fn read(strategy: Option<&'a Path>, indices: Option<usize>) -> Result<Self, Failure> {
        let strategy = strategy.map(StrategyChoice::read);
        if let Some(most) = indices {
            check_takes_indices(strategy)?;
            Ok(Self::OurIndices(most))
        } else if let Some(strategy) = strategy {
            Ok(Self::Strategy(strategy))
        } else {
            Ok(Self::Usual)
        }
    }
}

/// `--indices` adds ours to our chart, and to no other `strategy`.
fn check_takes_indices(strategy: Option<StrategyChoice<'_>>) -> Result<(), Failure> {
    let why = match strategy {
        None | Some(StrategyChoice::Chart) => return Ok(()),
        Some(StrategyChoice::File(_)) => words::A_FILE_HAS_ITS_OWN_INDICES,
        Some(StrategyChoice::Best | StrategyChoice::Dealer) => words::INDICES_GO_WITH_THE_CHART,
    };
    Err(Failure::about("--indices", &why))
}

/// The rule's own chart, for a full deck.
pub(in crate::app::cli) fn our_chart(context: &Context, rule: &dyn Rule) -> Result<Chart, Failure> {
    our_chart_after(context, rule, &[])
}

/// The same, once the `seen` cards are gone.
pub(in crate::app::cli) fn our_chart_after(
    context: &Context,
    rule: &dyn Rule,
    seen: &[Card],
) -> Result<Chart, Failure> {
    let chart = context.with_bar(Task::Chart, |progress| {
        Chart::showing_progress(rule, seen, progress)
    })?;
    Ok(chart)
}
