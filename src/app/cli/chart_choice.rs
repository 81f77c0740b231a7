//! From `--strategy` to a strategy, and from its file to a chart.

use std::path::Path;

use super::failure::warn;
use super::{Context, Failure};
use crate::app::chart_file::{OwnChart, Warnings, read_chart};
use crate::app::report::chart_from_file::ChartFromFile;
use crate::app::system::read_text_leniently;
use crate::app::words::Task;
use crate::language::{Explain, Text, say, text};
use crate::maths::exact::Unseen;
use crate::maths::strategy::{Chart, Differences};
use crate::model::Card;
use crate::rule::{Referee, Rule};
use crate::settings::typed::{fold, quoted};

/// The largest chart file, in KiB.
const MAX_SIZE: u64 = 256;

/// What `--strategy` names.
#[derive(Clone, Copy)]
pub(super) enum StrategyChoice<'a> {
    Best,
    Chart,
    Dealer,
    File(&'a Path),
}

impl<'a> StrategyChoice<'a> {
    pub fn read(argument: &'a Path) -> Self {
        match fold(&argument.to_string_lossy()).as_str() {
            "best" => Self::Best,
            "chart" => Self::Chart,
            "dealer" => Self::Dealer,
            _ => Self::File(argument),
        }
    }
}

/// The rule's own chart, for a full deck.
pub(super) fn our_chart(context: &Context, rule: &dyn Rule) -> Result<Chart, Failure> {
    Ok(context.with_bar(Task::Chart, |progress| {
        Chart::showing_progress(rule, &[], progress)
    })?)
}

/// The chart in the file at `path`, and how it compares with ours on a deck that has lost the `seen` cards.
pub(super) fn load_chart(
    context: &Context,
    path: &Path,
    rule: &dyn Rule,
    seen: &[Card],
) -> Result<(Chart, ChartFromFile), Failure> {
    // A bare word that names no file is more likely a slip for `best` or `chart`.
    if !path.exists() && path.extension().is_none() {
        return Err(no_such_strategy(path));
    }
    let file = path.display().to_string();
    let contents =
        read_text_leniently(path, MAX_SIZE).map_err(|why| Failure::usage(&why.about(path)))?;
    let referee = Referee::new(rule).map_err(|error| Failure::usage(&error))?;
    let ours = our_chart(context, rule)?;

    let mut warnings = Warnings::default();
    let reading = context.with_bar(Task::ChartFile, |_| {
        read_chart(&contents, &ours, &referee, &mut warnings)
    });
    for warning in warnings.into_sentences() {
        warn(&file, &warning, context.words);
    }
    let OwnChart {
        chart,
        rows_from_ours,
    } = reading.map_err(|why| Failure::about(&file, &with_advice_on_encoding(why, &contents)))?;

    let unseen = Unseen::after(referee.deck(), seen)?;
    let differences = context.with_bar(Task::Comparison, |progress| {
        Differences::between(&chart, &ours, &referee, &unseen, progress)
    })?;
    let report = ChartFromFile {
        file,
        rows_from_ours,
        differences,
    };
    Ok((chart, report))
}

fn no_such_strategy(name: &Path) -> Failure {
    let flag = format!("--strategy {}", quoted(&name.to_string_lossy()));
    let why = text!(
        "it takes best, chart, dealer or a CSV file",
        "best, chart, dealer 또는 CSV 파일을 쓰세요"
    );
    Failure::about(&flag, &why)
}

/// Korean Excel saves CSV in CP949. If some of the file's `contents` were lost so, that may be `why` it failed.
fn with_advice_on_encoding(why: Text, contents: &str) -> Text {
    if !contents.contains(char::REPLACEMENT_CHARACTER) {
        return why;
    }
    Text::new(|language| {
        let why = why.explain(language);
        say!(
            language,
            "{why}. Some of the file isn't UTF-8; in Excel, save it as \"CSV UTF-8\"",
            "{why}. 파일 일부가 UTF-8이 아닙니다. 엑셀에서는 \"CSV UTF-8\" 형식으로 저장하세요"
        )
    })
}
