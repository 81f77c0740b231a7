//! From the flags of `simulate` to the strategy that its player follows.

use std::path::Path;

use super::chart_file::ChartFile;
use super::counter::{asked_count, index_differences, our_indices};
use super::strategy::{PlayChoice, StrategyChoice, our_chart};
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure, args};
use crate::app::reports::{FilePlay, IndexPlay, Play};
use crate::maths::counting::CountMethod;
use crate::maths::strategy::{BestPlay, CopyDealer, Strategy};
use crate::rule::Rule;

/// A strategy, and what the report is to say of it.
pub(in crate::app::cli) struct SimulatedPlay<'r> {
    pub strategy: Box<dyn Strategy + 'r>,
    pub play: Play,
    /// The count that was asked for, or that the strategy's indices go by.
    pub method: Option<CountMethod>,
}

impl<'r> SimulatedPlay<'r> {
    pub fn choose(
        context: &Context,
        args: &args::Simulate,
        rule: &'r dyn Rule,
    ) -> Result<Self, Failure> {
        let asked = asked_count(context, args.system.name.as_deref(), args.running, rule)?;
        match PlayChoice::read(args.strategy.as_deref(), args.indices)? {
            PlayChoice::Usual => Self::named(context, StrategyChoice::Best, rule, asked),
            PlayChoice::Strategy(choice) => Self::named(context, choice, rule, asked),
            PlayChoice::OurIndices(most) => {
                let method = asked.unwrap_or_default();
                let indices = our_indices(context, rule, method, most)?;
                let play = Play::Indices(IndexPlay::of_ours(&indices));
                Ok(Self::new(indices, play, Some(method)))
            }
        }
    }

    fn named(
        context: &Context,
        choice: StrategyChoice<'_>,
        rule: &'r dyn Rule,
        asked: Option<CountMethod>,
    ) -> Result<Self, Failure> {
        match choice {
            StrategyChoice::Best => {
                let best = context.with_bar(Task::BestPlay, |progress| {
                    BestPlay::showing_progress(rule, progress)
                })?;
                Ok(Self::new(best, Play::Best, asked))
            }
            StrategyChoice::Chart => Ok(Self::new(our_chart(context, rule)?, Play::Chart, asked)),
            StrategyChoice::Dealer => Ok(Self::new(CopyDealer::new(rule), Play::Dealer, asked)),
            StrategyChoice::File(path) => Self::of_file(context, path, rule, asked),
        }
    }

    fn of_file(
        context: &Context,
        path: &Path,
        rule: &dyn Rule,
        asked: Option<CountMethod>,
    ) -> Result<Self, Failure> {
        let file = ChartFile::read(context, path, rule)?;
        let chart = file.in_counts_of(context, asked);
        let play = FilePlay {
            chart: file.compared(context, &chart.chart, rule, &[])?,
            indices: IndexPlay::of_file(&chart),
            differences: index_differences(context, &chart, rule),
        };
        let method = match play.indices {
            Some(_) => Some(chart.method),
            None => asked,
        };
        Ok(Self::new(chart, Play::File(Box::new(play)), method))
    }

    fn new(strategy: impl Strategy + 'r, play: Play, method: Option<CountMethod>) -> Self {
        Self {
            strategy: Box::new(strategy),
            play,
            method,
        }
    }
}
