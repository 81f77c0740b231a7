//! `count`: how well each system suits a rule, and the indices of one.

use crate::app::cli::args::{self, CountFormat};
use crate::app::cli::choices::counter::system_named;
use crate::app::cli::choices::counter::{asked_count, our_indices, warn_of_doubts};
use crate::app::cli::failure::warn_of;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::app::reports::{
    CountReport, ListedSystem, RunningCount, indexed_csv_lines, needlessly_undivided,
};
use crate::app::text::Line;
use crate::maths::counting::{CountKind, CountStudy, Ratings, System};
use crate::maths::{OddsError, Progress, part_of};
use crate::rule::Rule;
use crate::settings::typed::fold;

/// About the share of the work that goes on rating the systems, before the indices.
const RATINGS_SHARE: f64 = 0.4;

pub(super) fn count(context: &mut Context, args: &args::Count) -> Result<(), Failure> {
    let format = args.output.settle_format(context, args.format)?;
    let rule = args.rule.load(context)?;
    if format == Some(CountFormat::Csv) {
        write_csv(context, args, &rule)
    } else {
        print_report(context, args, &rule)
    }
}

fn write_csv(context: &mut Context, args: &args::Count, rule: &dyn Rule) -> Result<(), Failure> {
    let asked = asked_count(context, args.system.name.as_deref(), args.running, rule)?;
    let method = asked.unwrap_or_default();
    let indices = our_indices(context, rule, method, args.indices)?;
    warn_of_doubts(context, method, rule);
    let lines = indexed_csv_lines(&indices.on_chart);
    context.console.lines(lines.into_iter().map(Line::plain));
    Ok(())
}

fn print_report(context: &mut Context, args: &args::Count, rule: &dyn Rule) -> Result<(), Failure> {
    // The best system is found later, from the effects that the report needs anyway.
    let given = match args.system.name.as_deref() {
        Some(system) if fold(system) == "best" => None,
        system => Some(system_named(context, system, rule)?),
    };
    let report = context.with_bar(Task::Indices, |progress| {
        report_on(rule, given, args, progress)
    })?;
    // The other doubt, of a poor fit, is in the report itself.
    let method = args.running.method(report.chosen.system());
    if let Some(warning) = needlessly_undivided(method, rule.deck()) {
        warn_of(&warning, context.locale);
    }
    context.print(&report);
    Ok(())
}

/// The report on the `given` system, or else on the best one.
fn report_on<'r>(
    rule: &'r dyn Rule,
    given: Option<System>,
    args: &args::Count,
    progress: Progress<'_>,
) -> Result<CountReport<'r>, OddsError> {
    let ratings = Ratings::new(rule, &part_of(progress, 0.0..RATINGS_SHARE))?;
    let chosen = match given {
        Some(system) => ListedSystem::Given(system),
        None => ListedSystem::Best(ratings.effects.best_system()),
    };
    let rest_of_the_bar = part_of(progress, RATINGS_SHARE..1.0);
    let study = CountStudy::new(rule, chosen.system(), &rest_of_the_bar)?;
    let mut running = None;
    if args.running.is_on {
        running = Some(RunningCount {
            key_count: study.key_count(),
            indices: study.indices(CountKind::Running).top(args.indices),
        });
    }
    Ok(CountReport {
        rule,
        ratings,
        chosen,
        indices: study.indices(CountKind::True).top(args.indices),
        running,
    })
}
