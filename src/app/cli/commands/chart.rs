//! `chart`: the strategy chart, in any of its formats.

use crate::app::cli::args::{self, Format};
use crate::app::cli::choices::seen::seen_cards;
use crate::app::cli::choices::strategy::our_chart_after;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::app::reports::{ChartReport, csv_lines};
use crate::app::system::Console;
use crate::app::text::Line;

pub(super) fn chart(context: &mut Context, args: &args::Chart) -> Result<(), Failure> {
    let format = match args.output.settle_format(context, args.format)? {
        Some(format) => format,
        None if context.console.is_terminal() => Format::Compact,
        None => Format::Text,
    };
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
    }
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
    let page = context.with_bar(Task::RuleCard, |_| report.page(context.locale));
    context.console.write(&page);
}
