//! `simulate`.

use indicatif::{ProgressBar, ProgressStyle};

use super::fresh_seed;
use crate::analysis::OddsError;
use crate::cli::args::{self, StrategyName};
use crate::cli::values::about_flag;
use crate::cli::{Context, Failure};
use crate::rule::Rule;
use crate::simulation::{Report, Simulation, Spread};
use crate::strategy::{BestPlay, Chart, CopyDealer};
use crate::ui::report::simulation::SimulationReport;

pub(super) fn simulate(context: &mut Context, args: &args::Simulate) -> Result<(), Failure> {
    let (rule, seed) = (args.rule.load(context.catalogue)?, args.seed.unwrap_or_else(fresh_seed));
    let mut simulation = Simulation::new(args.rounds).seed(seed);
    if let Some(threads) = args.threads {
        simulation = simulation.threads(threads);
    }
    if let Some(spread) = &args.spread {
        simulation = simulation.spread(
            spread.parse::<Spread>().map_err(|error| Failure::usage(&about_flag("--spread", &error)))?,
        );
    }
    context.signals.catch();
    let (bar, signals) = (progress_bar(args.rounds, context.words.ascii), &context.signals);
    let go_on = |rounds| {
        bar.inc(rounds);
        signals.status().is_none()
    };
    let report = match rule.as_casino() {
        Some(casino) => play(&simulation, casino, args.strategy, &go_on),
        None => play(&simulation, &rule, args.strategy, &go_on),
    };
    bar.finish_and_clear();
    let report = report?;
    let was_interrupted = report.rounds() < args.rounds;
    context.print(&SimulationReport {
        rule: &rule,
        strategy: args.strategy.into(),
        seed,
        report,
        was_interrupted,
    });
    Ok(())
}

fn play(
    simulation: &Simulation,
    rule: &impl Rule,
    strategy: StrategyName,
    go_on: &(dyn Fn(u64) -> bool + Sync),
) -> Result<Report, OddsError> {
    match strategy {
        StrategyName::Best => simulation.run_while(rule, &BestPlay::new(rule)?, go_on),
        StrategyName::Chart => simulation.run_while(rule, &Chart::new(rule)?, go_on),
        StrategyName::Dealer => simulation.run_while(rule, &CopyDealer::new(rule), go_on),
    }
}

/// A bar on standard error, which shows only if that is a terminal.
fn progress_bar(rounds: u64, ascii: bool) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {human_pos}  {eta}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(rounds).with_style(if ascii { style.progress_chars("#-") } else { style })
}
