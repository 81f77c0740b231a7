//! From the flags of `plan` to the chart and the indices that its counter plays.

use std::path::Path;

use super::chart_file::{ChartFile, is_a_slip};
use super::counter::{asked_count, index_differences, our_indices};
use super::strategy::{PlayChoice, StrategyChoice, our_chart};
use super::words;
use crate::app::cli::failure::warn_of;
use crate::app::cli::{Context, Failure, args};
use crate::app::reports::CounterPlay;
use crate::maths::OddsError;
use crate::maths::counting::{CountMethod, IndexedChart, Indices};
use crate::rule::Rule;

pub(in crate::app::cli) fn planned_play(
    context: &Context,
    args: &args::Plan,
    rule: &dyn Rule,
) -> Result<CounterPlay, Failure> {
    let asked = asked_count(context, args.system.name.as_deref(), args.running, rule)?;
    let method = asked.unwrap_or_default();
    match PlayChoice::read(args.strategy.as_deref(), args.indices)? {
        PlayChoice::Usual => with_the_usual_indices(context, rule, method),
        PlayChoice::OurIndices(most) => {
            let indices = our_indices(context, rule, method, most)?;
            Ok(CounterPlay::of_ours(indices))
        }
        PlayChoice::Strategy(StrategyChoice::Chart) => without_indices(context, rule, method),
        PlayChoice::Strategy(StrategyChoice::File(path)) if !is_a_slip(path) => {
            of_file(context, path, rule, asked)
        }
        PlayChoice::Strategy(_) => Err(Failure::about("--strategy", &words::A_PLAN_TAKES_A_CHART)),
    }
}

/// A rule without exact odds has none. Nobody asked for them, so that doesn't stop the plan.
fn with_the_usual_indices(
    context: &Context,
    rule: &dyn Rule,
    method: CountMethod,
) -> Result<CounterPlay, Failure> {
    match our_indices(context, rule, method, Indices::USUAL_NUMBER) {
        Ok(indices) => Ok(CounterPlay::of_ours(indices)),
        Err(OddsError::NotExact(_)) => {
            warn_of(&words::NO_INDICES_WITHOUT_EXACT_ODDS, context.locale);
            without_indices(context, rule, method)
        }
        Err(error) => Err(error.into()),
    }
}

fn without_indices(
    context: &Context,
    rule: &dyn Rule,
    method: CountMethod,
) -> Result<CounterPlay, Failure> {
    let chart = IndexedChart::without_indices(our_chart(context, rule)?, method);
    Ok(CounterPlay::of(chart))
}

fn of_file(
    context: &Context,
    path: &Path,
    rule: &dyn Rule,
    asked: Option<CountMethod>,
) -> Result<CounterPlay, Failure> {
    let file = ChartFile::read(context, path, rule)?;
    let chart = file.in_counts_of(context, asked);
    Ok(CounterPlay {
        file: Some(path.display().to_string()),
        differences: index_differences(context, &chart, rule),
        ..CounterPlay::of(chart)
    })
}
