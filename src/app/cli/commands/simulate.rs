//! `simulate`: many rounds by one player, and what came of them.

use crate::app::cli::choices::simulated_play::SimulatedPlay;
use crate::app::cli::choices::simulated_table::SimulatedTable;
use crate::app::cli::choices::spread::{SpreadChoice, doubt_about_first_step};
use crate::app::cli::failure::warn;
use crate::app::cli::table::setup::fresh_seed;
use crate::app::cli::{Context, Failure, args};
use crate::app::reports::{SimulatedPlayer, SimulationReport};
use crate::maths::counting::CountMethod;
use crate::maths::simulation::{Run, Spread};

pub(super) fn simulate(context: &mut Context, args: &args::Simulate) -> Result<(), Failure> {
    let rule = args.rule.load(context)?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let bets = match &args.spread {
        Some(text) => Some(SpreadChoice::read(text)?),
        None => None,
    };
    args.table.check(&rule)?;
    context.stop_at_once_on_a_signal()?;

    let chosen = SimulatedPlay::choose(context, args, &rule)?;
    let method = count_to_keep(args, &chosen);
    let table = SimulatedTable::new(context, &args.table, &rule, method)?;
    let ready = table.seat_player(context, &*chosen.strategy, args.threads)?;
    let spread = match &bets {
        Some(choice) => Some(choice.spread(context, &ready.simulator, seed)?),
        None => None,
    };
    let run = Run {
        rounds: args.rounds,
        seed,
        spread: spread.as_ref(),
    };
    let tally = context.last_run(|go_on| ready.simulator.play(run, go_on))?;

    let report = SimulationReport {
        rule: &rule,
        player: SimulatedPlayer {
            play: chosen.play,
            method,
            seating: table.seating(),
            spread,
        },
        seed,
        report: tally.report,
        by_count: tally.by_count,
        bankroll: args.bankroll.map(|units| units as f64),
        was_interrupted: tally.report.rounds() < args.rounds,
    };
    context.print(&report);
    // It comes last, so that the report doesn't push it off the screen.
    if let Some(SpreadChoice::Given(spread)) = &bets {
        warn_of_first_step(context, spread, &report);
    }
    Ok(())
}

/// Even with no count named, a player who bets or joins by the count keeps the usual one.
fn count_to_keep(args: &args::Simulate, chosen: &SimulatedPlay<'_>) -> Option<CountMethod> {
    if args.spread.is_some() || args.table.back_counting().is_some() {
        Some(chosen.method.unwrap_or_default())
    } else {
        chosen.method
    }
}

fn warn_of_first_step(context: &Context, spread: &Spread, report: &SimulationReport<'_>) {
    let Some(method) = report.player.method else {
        return;
    };
    let starting_count = method.start(report.rule.deck());
    if let Some(doubt) = doubt_about_first_step(spread, starting_count, &report.by_count) {
        warn("--spread", &doubt, context.locale);
    }
}
