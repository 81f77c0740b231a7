//! From a counter's flags to a count, its indices and a seat at the table.

use crate::app::cli::args::{Running, TableChoice};
use crate::app::cli::choices::strategy::{StrategyChoice, our_chart};
use crate::app::cli::failure::warn_of;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure, values};
use crate::app::reports::{IndexDifferences, needlessly_undivided, poor_fit};
use crate::language::{Text, text};
use crate::maths::OddsError;
use crate::maths::counting::{CountKind, CountMethod, Effects, IndexedChart, Indices, System};
use crate::maths::simulation::{BackCounting, Bots, Seating};
use crate::maths::strategy::Chart;
use crate::rule::Rule;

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
    Ok(Some(running.method(values::system(context, system, rule)?)))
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
    let mut doubts = Vec::from_iter(needlessly_undivided(method, rule.deck()));
    // A rule that has no effects of removal can't be checked. If that matters, the command says so itself.
    if let Ok(effects) = context.with_bar(Task::SystemFit, |_| Effects::rough(rule)) {
        doubts.extend(poor_fit(&method.system, &effects));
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
pub(in crate::app::cli) fn index_differences(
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

/// `--indices` adds ours to our chart, and to no other `strategy`.
pub(in crate::app::cli) fn check_takes_indices(
    strategy: Option<StrategyChoice<'_>>,
) -> Result<(), Failure> {
    let why = match strategy {
        None | Some(StrategyChoice::Chart) => return Ok(()),
        Some(StrategyChoice::File(_)) => text!(
            "they go with --strategy chart; a file has its own, as `count --format csv` writes them",
            "--strategy chart일 때만 쓸 수 있습니다. 파일에는 `count --format csv`처럼 인덱스를 직접 적으세요"
        ),
        Some(_) => text!(
            "they go with --strategy chart",
            "--strategy chart일 때만 쓸 수 있습니다"
        ),
    };
    Err(Failure::about("--indices", &why))
}

impl TableChoice {
    /// Whether it goes by the count.
    pub fn is_back_counting(&self) -> bool {
        self.enter.is_some() || self.leave.is_some()
    }

    /// Refuses what the flags can't mean together, or at the table of `rule`.
    pub fn check(&self, rule: &dyn Rule) -> Result<(), Failure> {
        let seats = rule.limits().players();
        let wanted = self.bots + self.spots;
        if wanted > seats as u64 {
            return Err(Failure::usage(&text!(
                "--bots and --spots come to {wanted} hands, and this table deals {seats} at most",
                "--bots와 --spots를 합하면 {wanted}자리인데, 이 테이블은 {seats}자리까지입니다"
            )));
        }
        if let (Some(enter), Some(leave)) = (self.enter, self.leave)
            && leave > enter
        {
            return Err(Failure::usage(&text!(
                "--leave {leave} is above --enter {enter}, so you would leave before you had joined",
                "--leave({leave})가 --enter({enter})보다 높아서 들어가기도 전에 나오게 됩니다"
            )));
        }
        Ok(())
    }

    /// With only `--leave`, the player joins at a shuffle or never, so the count must start at it or above.
    pub fn check_ever_plays(&self, method: CountMethod, rule: &dyn Rule) -> Result<(), Failure> {
        let start = method.start(rule.deck());
        match (self.enter, self.leave) {
            (None, Some(leave)) if start < f64::from(leave) => Err(Failure::usage(&text!(
                "the count starts at {start}, which is below --leave {leave}, so you would never play; lower that, or add --enter",
                "카운트가 --leave({leave})보다 낮은 {start}에서 시작하므로 한 판도 플레이하지 못합니다. 값을 낮추거나 --enter를 함께 쓰세요"
            ))),
            _ => Ok(()),
        }
    }

    /// The chart for the bots, if there are any.
    pub fn bots_chart(&self, context: &Context, rule: &dyn Rule) -> Result<Option<Chart>, Failure> {
        if self.bots == 0 {
            return Ok(None);
        }
        Ok(Some(our_chart(context, rule)?))
    }

    pub fn seating<'a>(&self, bots_chart: Option<&'a Chart>) -> Seating<'a> {
        let seats = self.bots as usize;
        let enter = self.enter;
        // With only --enter, the player leaves as soon as the count is below it again.
        let leave = self.leave.or(enter);
        Seating {
            bots: bots_chart.map(|chart| Bots { seats, chart }),
            spots: self.spots as usize,
            back_counting: leave.map(|leave| BackCounting { enter, leave }),
        }
    }
}
