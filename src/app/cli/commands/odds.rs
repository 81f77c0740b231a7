//! `odds`.

use crate::app::cli::args::{self, RuleChoice};
use crate::app::cli::choices::seen::seen_cards;
use crate::app::cli::choices::strategy::{ChartFile, StrategyChoice, our_chart};
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::app::reports::{ChartReport, Comparison, FixedPlay, OddsAndChart, OddsReport};
use crate::language::text;
use crate::maths::odds::OddsRequest;
use crate::maths::strategy::{Chart, CopyDealer};
use crate::model::Card;
use crate::rule::Rule;

pub(super) fn odds(context: &mut Context, args: &args::Odds) -> Result<(), Failure> {
    if args.against.is_some() && !matches!(strategy_of(args), StrategyChoice::Best) {
        return Err(Failure::usage(&text!(
            "--against compares best play only; for another --strategy, run odds once for each rule",
            "--against는 최선의 플레이만 비교합니다. 다른 --strategy는 규칙마다 odds를 따로 실행하세요"
        )));
    }
    let rule = args.rule.load(context)?;
    let other = args
        .against
        .as_ref()
        .map(|other| RuleChoice::only(other).load(context))
        .transpose()?;
    let own = odds_of(context, &rule, args)?;
    match &other {
        None => context.print(&own),
        Some(other) => {
            let against = OddsAndChart {
                odds: odds_of(context, other, args)?,
                chart: chart_of(context, other, &args.seen)?.chart,
            };
            context.print(&Comparison {
                own: OddsAndChart {
                    odds: own,
                    chart: chart_of(context, &rule, &args.seen)?.chart,
                },
                against,
            });
        }
    }
    Ok(())
}

fn strategy_of(args: &args::Odds) -> StrategyChoice<'_> {
    match &args.strategy {
        Some(argument) => StrategyChoice::read(argument),
        None => StrategyChoice::Best,
    }
}

/// What one `odds` command asks about.
struct Inquiry<'a> {
    context: &'a Context,
    rule: &'a dyn Rule,
    seen: &'a [Card],
    seed: u64,
}

impl Inquiry<'_> {
    /// Does `work` with a request that shows its progress on a bar of its own.
    fn ask<T>(&self, work: impl FnOnce(OddsRequest<'_>) -> T) -> T {
        self.context.with_bar(Task::Odds, |progress| {
            work(OddsRequest {
                rule: self.rule,
                seen: self.seen,
                seed: self.seed,
                progress,
            })
        })
    }
}

fn odds_of<'a>(
    context: &Context,
    rule: &'a dyn Rule,
    args: &args::Odds,
) -> Result<OddsReport<'a>, Failure> {
    let seen = seen_cards(&args.seen, rule)?;
    let inquiry = Inquiry {
        context,
        rule,
        seen: &seen,
        seed: args.seed,
    };
    let (odds, play) = match strategy_of(args) {
        StrategyChoice::Best => (inquiry.ask(|request| request.under_best_play())?, None),
        StrategyChoice::Chart => {
            let chart = our_chart(context, rule)?;
            let odds = inquiry.ask(|request| request.under(&chart))?;
            (odds, Some(FixedPlay::Chart))
        }
        StrategyChoice::Dealer => {
            let dealer = CopyDealer::new(rule);
            let chart = our_chart(context, rule)?;
            let found = inquiry.ask(|request| request.against_chart(&dealer, &chart))?;
            (found.odds, Some(FixedPlay::Dealer { cost: found.cost }))
        }
        StrategyChoice::File(path) => {
            let file = ChartFile::read(context, path, rule)?;
            let chart = file.without_count(context, rule);
            let report = file.compared(context, &chart, rule, &seen)?;
            let odds = inquiry.ask(|request| request.under(&chart))?;
            (odds, Some(FixedPlay::File(Box::new(report))))
        }
    };
    Ok(OddsReport {
        rule,
        odds,
        play,
        seen: seen.len(),
    })
}

pub(super) fn chart_of<'a>(
    context: &Context,
    rule: &'a dyn Rule,
    cards: &str,
) -> Result<ChartReport<'a>, Failure> {
    let seen = seen_cards(cards, rule)?;
    Ok(ChartReport {
        rule,
        chart: context.with_bar(Task::Chart, |progress| {
            Chart::showing_progress(rule, &seen, progress)
        })?,
        seen: seen.len(),
        is_compact: false,
    })
}
