//! From `--strategy` to a strategy, and from its file to a chart.

use std::path::Path;

use crate::app::cli::failure::warn;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::app::reports::{ChartFromFile, OwnChart, Warnings, read_chart};
use crate::app::system::read_text_leniently;
use crate::app::text::signed_count;
use crate::language::{Explain, Text, say, text};
use crate::maths::counting::{CountKind, CountMethod, IndexedChart};
use crate::maths::exact::Unseen;
use crate::maths::strategy::{Chart, Differences};
use crate::model::Card;
use crate::rule::{Referee, Rule};
use crate::settings::typed::{fold, quoted};

/// The largest chart file, in KiB.
const MAX_SIZE: u64 = 256;

/// What `--strategy` names.
#[derive(Clone, Copy)]
pub(in crate::app::cli) enum StrategyChoice<'a> {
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
pub(in crate::app::cli) fn our_chart(context: &Context, rule: &dyn Rule) -> Result<Chart, Failure> {
    Ok(context.with_bar(Task::Chart, |progress| {
        Chart::showing_progress(rule, &[], progress)
    })?)
}

/// A user's chart file that has been read.
pub(in crate::app::cli) struct ChartFile {
    name: String,
    own: OwnChart,
    ours: Chart,
}

impl ChartFile {
    pub fn read(context: &Context, path: &Path, rule: &dyn Rule) -> Result<Self, Failure> {
        if is_a_slip(path) {
            return Err(no_such_strategy(path));
        }
        let name = path.display().to_string();
        let contents =
            read_text_leniently(path, MAX_SIZE).map_err(|why| Failure::usage(&why.about(path)))?;
        let referee = Referee::new(rule).map_err(|error| Failure::usage(&error))?;
        let ours = our_chart(context, rule)?;

        let mut warnings = Warnings::default();
        let reading = context.with_bar(Task::ChartFile, |_| {
            read_chart(&contents, &ours, &referee, &mut warnings)
        });
        for warning in warnings.into_sentences() {
            warn(&name, &warning, context.locale);
        }
        match reading {
            Ok(own) => Ok(Self { name, own, ours }),
            Err(why) => Err(Failure::about(
                &name,
                &with_advice_on_encoding(why, &contents),
            )),
        }
    }

    /// The chart, with any indices in the count that was `asked` for, or else in the file's own.
    /// It warns if those two differ.
    pub fn in_counts_of(&self, context: &Context, asked: Option<CountMethod>) -> IndexedChart {
        let meant = self
            .own
            .method
            .filter(|_| !self.own.indexed_cells.is_empty());
        if let (Some(asked), Some(meant)) = (asked, meant)
            && asked != meant
        {
            warn(&self.name, &meant_for_another_count(meant), context.locale);
        }
        self.indexed(asked.or(meant).unwrap_or_default())
    }

    /// The chart for a player who keeps no count. It warns if that leaves indices out.
    pub fn without_count(&self, context: &Context, rule: &dyn Rule) -> Chart {
        let method = self.own.method.unwrap_or_default();
        let count = method.start(rule.deck()).floor() as i32;
        if !self.own.indexed_cells.is_empty() {
            let count = signed_count(count);
            let warning = text!(
                "odds keeps no count, so each index is played as at {count}, with no insurance; simulate and plan play them in full",
                "odds는 카운트를 세지 않아서 인덱스를 카운트 {count} 기준으로만 적용하고 인슈어런스는 걸지 않습니다. simulate와 plan은 인덱스를 모두 적용합니다"
            );
            warn(&self.name, &warning, context.locale);
        }
        self.indexed(method).chart_at(count)
    }

    /// How `chart`, which is made from this file, compares with ours once the `seen` cards are gone.
    pub fn compared(
        &self,
        context: &Context,
        chart: &Chart,
        rule: &dyn Rule,
        seen: &[Card],
    ) -> Result<ChartFromFile, Failure> {
        let referee = Referee::new(rule).map_err(|error| Failure::usage(&error))?;
        let unseen = Unseen::after(referee.deck(), seen)?;
        let differences = context.with_bar(Task::Comparison, |progress| {
            Differences::between(chart, &self.ours, &referee, &unseen, progress)
        })?;
        Ok(ChartFromFile {
            file: self.name.clone(),
            layout: self.ours.layout.clone(),
            rows_from_ours: self.own.rows_from_ours.clone(),
            differences,
        })
    }

    fn indexed(&self, method: CountMethod) -> IndexedChart {
        IndexedChart {
            chart: self.own.chart.clone(),
            method,
            cells: self.own.indexed_cells.clone(),
        }
    }
}

fn meant_for_another_count(meant: CountMethod) -> Text {
    let flags = match meant.kind {
        CountKind::True => format!("--system={}", meant.system),
        CountKind::Running => format!("--system={} --running", meant.system),
    };
    text!(
        "its indices are for {flags}, and are being played by another count",
        "이 파일의 인덱스는 {flags} 기준인데, 지금은 다른 카운트로 플레이합니다"
    )
}

/// A bare word that names no file is more likely a slip for a name such as `chart`.
pub(in crate::app::cli) fn is_a_slip(path: &Path) -> bool {
    !path.exists() && path.extension().is_none()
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
