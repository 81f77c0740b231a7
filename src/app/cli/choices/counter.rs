//! From `--system` and `--running` to a count, and from that to its indices.

use crate::app::cli::args::Running;
use crate::app::cli::failure::warn_of;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::app::reports::{IndexDifferences, needlessly_undivided, poor_fit};
use crate::language::Text;
use crate::maths::OddsError;
use crate::maths::counting::{CountKind, CountMethod, Effects, IndexedChart, Indices, System};
use crate::rule::Rule;
use crate::settings::typed::fold;

/// The count that `--system` and `--running` ask for, if either is given.
pub(in crate::app::cli) fn asked_count(
    context: &Context,
    system: Option<&str>,
    running: Running,
    rule: &dyn Rule,
) -> Result<Option<CountMethod>, Failure> {
    if system.is_none() && !running.is_on {
        return Ok(None);
    }
    let system = system_named(context, system, rule)?;
    Ok(Some(running.method(system)))
}

/// Reads `--system`. Finding the `best` one for `rule` can take seconds, so that shows a bar.
pub(in crate::app::cli) fn system_named(
    context: &Context,
    text: Option<&str>,
    rule: &dyn Rule,
) -> Result<System, Failure> {
    let Some(text) = text else {
        return Ok(System::default());
    };
    if fold(text) == "best" {
        let effects = context.with_bar(Task::BestSystem, |progress| {
            Effects::showing_progress(rule, progress)
        })?;
        return Ok(effects.best_system());
    }
    text.parse()
        .map_err(|error| Failure::about("--system", &error))
}

impl Running {
    pub fn method(self, system: System) -> CountMethod {
        let kind = if self.is_on {
            CountKind::Running
        } else {
            CountKind::True
        };
        CountMethod { system, kind }
    }
}

/// What there is to warn of in counting this game by `method`.
pub(in crate::app::cli) fn doubts_about(
    context: &Context,
    method: CountMethod,
    rule: &dyn Rule,
) -> Vec<Text> {
    let mut doubts = Vec::new();
    if let Some(doubt) = needlessly_undivided(method, rule.deck()) {
        doubts.push(doubt);
    }
    // A rule that has no effects of removal can't be checked. If that matters, the command says so itself.
    if let Ok(effects) = context.with_bar(Task::SystemFit, |_| Effects::rough(rule))
        && let Some(doubt) = poor_fit(&method.system, &effects)
    {
        doubts.push(doubt);
    }
    doubts
}

/// Warns of those, and gives them for a report that has to repeat them.
pub(in crate::app::cli) fn warn_of_doubts(
    context: &Context,
    method: CountMethod,
    rule: &dyn Rule,
) -> Vec<Text> {
    let doubts = doubts_about(context, method, rule);
    for doubt in &doubts {
        warn_of(doubt, context.locale);
    }
    doubts
}

/// The `most` valuable of the rule's indices.
pub(in crate::app::cli) fn our_indices(
    context: &Context,
    rule: &dyn Rule,
    method: CountMethod,
    most: usize,
) -> Result<Indices, OddsError> {
    let all = context.with_bar(Task::Indices, |progress| {
        Indices::showing_progress(rule, method, progress)
    })?;
    Ok(all.top(most))
}

/// How the indices of `theirs` differ from ours. `None` if either has none to compare.
pub(super) fn index_differences(
    context: &Context,
    theirs: &IndexedChart,
    rule: &dyn Rule,
) -> Option<IndexDifferences> {
    if theirs.cells.is_empty() {
        return None;
    }
    let all = our_indices(context, rule, theirs.method, usize::MAX).ok()?;
    Some(IndexDifferences::between(theirs, &all.on_chart))
}
