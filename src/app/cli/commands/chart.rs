//! `chart`.

use super::odds::chart_of;
use crate::app::cli::args::{self, Format};
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::app::reports::{ChartReport, csv_lines};
use crate::app::system::Console;
use crate::app::text::Line;

pub(super) fn chart(context: &mut Context, args: &args::Chart) -> Result<(), Failure> {
    let format = match args.output.format_for(context, args.format)? {
        Some(format) => format,
        None if context.console.is_terminal() => Format::Compact,
        None => Format::Text,
    };
    let rule = args.rule.load(context)?;
    let report = ChartReport {
        is_compact: format == Format::Compact,
        ..chart_of(context, &rule, &args.seen)?
    };
    match format {
        Format::Csv => {
            report
                .remarks(context.locale)
                .iter()
                .for_each(Console::complain);
            context
                .console
                .lines(csv_lines(&report.chart).into_iter().map(Line::plain));
        }
        Format::Html => {
            let page = context.with_bar(Task::RuleCard, |_| report.page(context.locale));
            context.console.write(&page);
        }
        Format::Text | Format::Compact | Format::Json => context.print(&report),
    }
    Ok(())
}
