//! `plan`: a counter's bets for a bankroll, chosen on one run and measured on another.

use super::words;
use crate::app::cli::args::{self, PlanFormat};
use crate::app::cli::choices::money;
use crate::app::cli::choices::planned_play::planned_play;
use crate::app::cli::choices::simulated_table::SimulatedTable;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::app::reports::PlanReport;
use crate::maths::plan::{Plan, Planner};
use crate::rule::Rule;

pub(super) fn plan(context: &mut Context, args: &args::Plan) -> Result<(), Failure> {
    let format = args.output.settle_format(context, args.format)?;
    let rule = args.rule.load(context)?;
    check_can_be_counted(&rule)?;
    args.table.check(&rule)?;
    let currency = money::currency(args)?;
    let terms = money::terms(args, &rule, currency)?;
    context.stop_at_once_on_a_signal()?;

    let play = planned_play(context, args, &rule)?;
    let table = SimulatedTable::new(context, &args.table, &rule, Some(play.chart.method))?;
    let ready = table.seat_player(context, &play.chart, args.threads)?;
    let planner = Planner {
        simulator: &ready.simulator,
        terms,
        rounds: args.rounds,
        seed: args.seed,
    };
    let report = PlanReport {
        plan: choose_and_measure(context, &planner)?,
        rule: &rule,
        play: &play,
        seating: table.seating(),
        terms,
        currency,
        doubts: ready.doubts,
        rounds_per_hour: args.rounds_per_hour,
        hours: args.hours,
        seed: args.seed,
    };
    if format == Some(PlanFormat::Html) {
        write_sheet(context, &report);
    } else {
        context.print(&report);
    }
    Ok(())
}

fn check_can_be_counted(rule: &dyn Rule) -> Result<(), Failure> {
    if !rule.limits().has_chips() {
        Err(Failure::usage(&words::NO_BETS_TO_PLAN))
    } else if rule.deck().is_infinite() {
        Err(Failure::usage(&words::NO_PLAN_FOR_AN_INFINITE_DECK))
    } else if !rule.deck().has_memory() {
        Err(Failure::usage(&words::NO_PLAN_FOR_A_FRESH_DECK))
    } else {
        Ok(())
    }
}

fn choose_and_measure(context: &Context, planner: &Planner<'_>) -> Result<Plan, Failure> {
    let Some(proposal) = context.trial_run(|go_on| planner.propose(go_on))? else {
        return Err(Failure::usage(&words::NEVER_HIGH_ENOUGH));
    };
    context.last_run(|go_on| planner.measure(proposal, go_on))
}

fn write_sheet(context: &mut Context, report: &PlanReport<'_>) {
    let sheet = context.with_bar(Task::RuleCard, |_| report.sheet(context.locale));
    context.console.write(&sheet);
}
