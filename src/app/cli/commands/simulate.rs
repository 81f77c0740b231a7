//! `simulate`.

use super::table::fresh_seed;
use crate::app::cli::choices::counter::{
    asked_count, check_takes_indices, index_differences, our_indices, warn_of_doubts,
};
use crate::app::cli::choices::spread::{SpreadChoice, doubt_about_first_step};
use crate::app::cli::choices::strategy::{ChartFile, StrategyChoice, our_chart};
use crate::app::cli::failure::warn;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure, args};
use crate::app::reports::{FilePlay, IndexPlay, Play, SimulatedPlayer, SimulationReport};
use crate::maths::counting::CountMethod;
use crate::maths::simulation::{Run, Setup, Simulator, Spread};
use crate::maths::strategy::{BestPlay, CopyDealer, Strategy};
use crate::rule::Rule;

/// The rounds of the trial that a ramp is chosen on. It has another seed, so the ramp can't fit the run's luck.
const TRIAL: u64 = 30_000_000;

/// A strategy, and what the report is to say of it.
struct ChosenPlay<'r> {
    strategy: Box<dyn Strategy + 'r>,
    play: Play,
    /// The count to keep, if one is kept. A file can name its own.
    method: CountMethod,
}

pub(super) fn simulate(context: &mut Context, args: &args::Simulate) -> Result<(), Failure> {
    let rule = args.rule.load(context)?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let spread_choice = args.spread.as_deref().map(SpreadChoice::read).transpose()?;
    args.table.check(&rule)?;
    context.stop_at_once_on_a_signal()?;

    let asked = asked_count(context, args.system.name.as_deref(), args.running, &rule)?;
    let ChosenPlay {
        strategy,
        play,
        method,
    } = chosen_play(context, args, &rule, asked)?;
    args.table.check_ever_plays(method, &rule)?;
    let is_counting = asked.is_some()
        || spread_choice.is_some()
        || args.table.is_back_counting()
        || play.indices().is_some();
    let bots_chart = args.table.bots_chart(context, &rule)?;
    let setup = Setup {
        rule: &rule,
        strategy: &*strategy,
        method: is_counting.then_some(method),
        seating: args.table.seating(bots_chart.as_ref()),
    };
    let simulator = context.simulator(setup, args.threads)?;
    if is_counting {
        warn_of_doubts(context, method, &rule);
    }

    let spread = match &spread_choice {
        Some(choice) => Some(spread_for(context, choice, &simulator, seed)?),
        None => None,
    };
    let run = Run {
        rounds: args.rounds,
        seed,
        spread: spread.as_ref(),
    };
    let tally = context.last_run(|go_on| simulator.play(run, go_on))?;
    let doubt = match &spread_choice {
        Some(SpreadChoice::Given(spread)) => {
            doubt_about_first_step(spread, method.start(rule.deck()), &tally.by_count)
        }
        _ => None,
    };

    context.print(&SimulationReport {
        rule: &rule,
        player: SimulatedPlayer {
            play,
            method: setup.method,
            seating: setup.seating,
            spread,
        },
        seed,
        report: tally.report,
        by_count: tally.by_count,
        bankroll: args.bankroll.map(|units| units as f64),
        was_interrupted: tally.report.rounds() < args.rounds,
    });
    // It comes last, so that the report doesn't push it off the screen.
    if let Some(doubt) = doubt {
        warn("--spread", &doubt, context.locale);
    }
    Ok(())
}

fn spread_for(
    context: &Context,
    choice: &SpreadChoice,
    simulator: &Simulator<'_>,
    seed: u64,
) -> Result<Spread, Failure> {
    match *choice {
        SpreadChoice::Given(ref spread) => Ok(spread.clone()),
        SpreadChoice::BestBetween { low, high } => {
            let run = Run {
                rounds: TRIAL,
                seed: !seed,
                spread: None,
            };
            let trial = context.trial_run(|go_on| simulator.play(run, go_on))?;
            Ok(Spread::best(&trial.by_count.when_playing(), low, high))
        }
    }
}

fn chosen_play<'r>(
    context: &Context,
    args: &args::Simulate,
    rule: &'r dyn Rule,
    asked: Option<CountMethod>,
) -> Result<ChosenPlay<'r>, Failure> {
    let method = asked.unwrap_or_default();
    let choice = args.strategy.as_deref().map(StrategyChoice::read);
    if let Some(most) = args.indices {
        check_takes_indices(choice)?;
        let indices = our_indices(context, rule, method, most)?;
        let play = Play::Indices(IndexPlay::of_ours(&indices));
        return Ok(ChosenPlay::new(indices, play, method));
    }
    match choice.unwrap_or(StrategyChoice::Best) {
        StrategyChoice::Best => {
            let best = context.with_bar(Task::BestPlay, |progress| {
                BestPlay::showing_progress(rule, progress)
            })?;
            Ok(ChosenPlay::new(best, Play::Best, method))
        }
        StrategyChoice::Chart => Ok(ChosenPlay::new(
            our_chart(context, rule)?,
            Play::Chart,
            method,
        )),
        StrategyChoice::Dealer => Ok(ChosenPlay::new(CopyDealer::new(rule), Play::Dealer, method)),
        StrategyChoice::File(path) => {
            let file = ChartFile::read(context, path, rule)?;
            let indexed = file.in_counts_of(context, asked);
            let play = Play::File(Box::new(FilePlay {
                chart: file.compared(context, &indexed.chart, rule, &[])?,
                indices: IndexPlay::of_file(&indexed),
                differences: index_differences(context, &indexed, rule),
            }));
            let method = indexed.method;
            Ok(ChosenPlay::new(indexed, play, method))
        }
    }
}

impl<'r> ChosenPlay<'r> {
    fn new(strategy: impl Strategy + 'r, play: Play, method: CountMethod) -> Self {
        Self {
            strategy: Box::new(strategy),
            play,
            method,
        }
    }
}
