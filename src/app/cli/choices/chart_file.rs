//! From the file that `--strategy` names to a chart that can be played.

use std::path::Path;

use super::strategy::our_chart;
use super::words;
use crate::app::cli::failure::warn;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::app::reports::{ChartFromFile, OwnChart, Warnings, read_chart};
use crate::app::system::read_text_leniently;
use crate::language::Text;
use crate::maths::counting::{CountMethod, IndexedChart};
use crate::maths::exact::Unseen;
use crate::maths::strategy::{Chart, Differences};
use crate::model::Card;
use crate::rule::{Referee, Rule};
use crate::settings::typed::quoted;

/// The largest chart file, in KiB.
const MAX_SIZE: u64 = 256;

/// A user's chart file that has been read.
pub(in crate::app::cli) struct ChartFile {
    name: String,
    own: OwnChart,
    ours: Chart,
}

impl ChartFile {
    pub fn read(context: &Context, path: &Path, rule: &dyn Rule) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let contents = contents_of(path)?;
        let referee = referee_of(rule)?;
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
            Err(why) => Err(not_a_chart(&name, &contents, why)),
        }
    }

    /// The chart, with any indices in the count that was `asked` for, or else in the file's own.
    /// It warns if those two differ.
    pub fn in_counts_of(&self, context: &Context, asked: Option<CountMethod>) -> IndexedChart {
        let meant = self.count_of_its_indices();
        if let Some(asked) = asked
            && let Some(meant) = meant
            && asked != meant
        {
            let warning = words::meant_for_another_count(meant);
            warn(&self.name, &warning, context.locale);
        }
        self.indexed(asked.or(meant).unwrap_or_default())
    }

    /// The chart for a player who keeps no count. It warns if that leaves indices out.
    pub fn without_count(&self, context: &Context, rule: &dyn Rule) -> Chart {
        let method = self.own.method.unwrap_or_default();
        let count = method.start(rule.deck()).floor() as i32;
        if self.has_indices() {
            warn(&self.name, &words::played_as_at(count), context.locale);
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
        let referee = referee_of(rule)?;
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

    fn has_indices(&self) -> bool {
        !self.own.indexed_cells.is_empty()
    }

    /// A file's `system` row means nothing if the file has no index.
    fn count_of_its_indices(&self) -> Option<CountMethod> {
        if self.has_indices() {
            self.own.method
        } else {
            None
        }
    }

    fn indexed(&self, method: CountMethod) -> IndexedChart {
        IndexedChart {
            chart: self.own.chart.clone(),
            method,
            cells: self.own.indexed_cells.clone(),
        }
    }
}

/// A bare word that names no file is more likely a slip for a name such as `chart`.
pub(super) fn is_a_slip(path: &Path) -> bool {
    !path.exists() && path.extension().is_none()
}

fn contents_of(path: &Path) -> Result<String, Failure> {
    if is_a_slip(path) {
        let flag = format!("--strategy {}", quoted(&path.to_string_lossy()));
        return Err(Failure::about(&flag, &words::NO_SUCH_STRATEGY));
    }
    read_text_leniently(path, MAX_SIZE).map_err(|why| Failure::usage(&why.about(path)))
}

fn referee_of(rule: &dyn Rule) -> Result<Referee<'_>, Failure> {
    Referee::new(rule).map_err(|error| Failure::usage(&error))
}

/// Korean Excel saves CSV in CP949. If some of the file's `contents` were lost so, that may be `why` it failed.
fn not_a_chart(name: &str, contents: &str, why: Text) -> Failure {
    if contents.contains(char::REPLACEMENT_CHARACTER) {
        Failure::about(name, &words::with_advice_on_encoding(&why))
    } else {
        Failure::about(name, &why)
    }
}
