//! `chart`: the strategy chart, in any of its formats.

use crate::app::cli::args::{self, Format};
use crate::app::cli::choices::seen::seen_cards;
use crate::app::cli::choices::strategy::our_chart_after;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::app::reports::{ChartReport, TipsReport, csv_lines, tip_list};
use crate::app::system::Console;
use crate::app::text::Line;
use crate::maths::OddsError;
use crate::maths::exact::Unseen;
use crate::maths::tips::{Pricing, Tips};
use crate::model::Card;

pub(super) fn chart(context: &mut Context, args: &args::Chart) -> Result<(), Failure> {
    let format = format(context, args)?;
    let rule = args.rule.load(context)?;
    let seen = seen_cards(&args.seen, &rule)?;
    let report = ChartReport {
        rule: &rule,
        chart: our_chart_after(context, &rule, &seen)?,
        seen: seen.len(),
        is_compact: format == Format::Compact,
    };
    match format {
        Format::Csv => write_csv(context, &report),
        Format::Html => write_page(context, &report),
        Format::Text | Format::Compact | Format::Json => context.print(&report),
        Format::Tips => print_tips(context, &report, &seen)?,
    }
    Ok(())
}

fn format(context: &mut Context, args: &args::Chart) -> Result<Format, Failure> {
    // The tips can be JSON too, so they have no quarrel with `--json` or a file that ends in it.
    if args.format == Some(Format::Tips) {
        context.json |= args.output.format() == Some(Format::Json);
        return Ok(Format::Tips);
    }
    Ok(match args.output.settle_format(context, args.format)? {
        Some(format) => format,
        None if context.console.is_terminal() => Format::Compact,
        None => Format::Text,
    })
}

fn print_tips(
    context: &mut Context,
    report: &ChartReport<'_>,
    seen: &[Card],
) -> Result<(), OddsError> {
    let rule = report.rule;
    let chart = &report.chart;
    let tips = if context.json {
        Tips::of_every_cell(chart)
    } else {
        Tips::of(chart)
    };
    let pricing = Pricing::new(tips, chart, rule, Unseen::after(rule.deck(), seen)?)?;
    let report = context.with_bar(Task::Tips, |progress| {
        TipsReport::new(rule, pricing, seen.len(), progress)
    })?;
    context.print(&report);
    Ok(())
}

/// A file has no place for the remarks, so they go to standard error.
fn write_csv(context: &mut Context, report: &ChartReport<'_>) {
    for remark in report.remarks(context.locale) {
        Console::complain(&remark);
    }
    let lines = csv_lines(&report.chart);
    context.console.lines(lines.into_iter().map(Line::plain));
}

fn write_page(context: &mut Context, report: &ChartReport<'_>) {
    let locale = context.locale;
    let page = context.with_bar(Task::RuleCard, |_| {
        report.page(locale, tip_list(&report.chart, locale))
    });
    context.console.write(&page);
}
