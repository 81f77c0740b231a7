//! `odds`: what a rule is worth under one strategy, or against another rule.

use super::words;
use crate::app::cli::args::{self, RuleChoice};
use crate::app::cli::choices::chart_file::ChartFile;
use crate::app::cli::choices::seen::seen_cards;
use crate::app::cli::choices::strategy::{StrategyChoice, our_chart, our_chart_after};
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::app::reports::{Comparison, FixedPlay, OddsAndChart, OddsReport};
use crate::maths::odds::{Odds, OddsRequest};
use crate::maths::strategy::CopyDealer;
use crate::model::Card;
use crate::rule::Rule;

pub(super) fn odds(context: &mut Context, args: &args::Odds) -> Result<(), Failure> {
    let strategy = match &args.strategy {
        Some(argument) => StrategyChoice::read(argument),
        None => StrategyChoice::Best,
    };
    if args.against.is_some() && strategy != StrategyChoice::Best {
        return Err(Failure::usage(&words::ONLY_BEST_PLAY_IS_COMPARED));
    }
    let rule = args.rule.load(context)?;
    if let Some(other) = &args.against {
        let other = RuleChoice::only(other).load(context)?;
        let comparison = Comparison {
            own: Question::new(&rule, args)?.odds_and_chart(context)?,
            against: Question::new(&other, args)?.odds_and_chart(context)?,
        };
        context.print(&comparison);
    } else {
        let report = Question::new(&rule, args)?.odds_under(context, strategy)?;
        context.print(&report);
    }
    Ok(())
}

/// What is asked about one rule.
struct Question<'r> {
    rule: &'r dyn Rule,
    seen: Vec<Card>,
    seed: u64,
}

impl<'r> Question<'r> {
    fn new(rule: &'r dyn Rule, args: &args::Odds) -> Result<Self, Failure> {
        Ok(Self {
            rule,
            seen: seen_cards(&args.seen, rule)?,
            seed: args.seed,
        })
    }

    fn odds_and_chart(&self, context: &Context) -> Result<OddsAndChart<'r>, Failure> {
        Ok(OddsAndChart {
            odds: self.odds_under(context, StrategyChoice::Best)?,
            chart: our_chart_after(context, self.rule, &self.seen)?,
        })
    }

    fn odds_under(
        &self,
        context: &Context,
        strategy: StrategyChoice<'_>,
    ) -> Result<OddsReport<'r>, Failure> {
        match strategy {
            StrategyChoice::Best => {
                let odds = self.ask(context, |request| request.under_best_play())?;
                Ok(self.report(odds, None))
            }
            StrategyChoice::Chart => {
                let chart = our_chart(context, self.rule)?;
                let odds = self.ask(context, |request| request.under(&chart))?;
                Ok(self.report(odds, Some(FixedPlay::Chart)))
            }
            StrategyChoice::Dealer => {
                let dealer = CopyDealer::new(self.rule);
                let chart = our_chart(context, self.rule)?;
                let found = self.ask(context, |request| request.against_chart(&dealer, &chart))?;
                Ok(self.report(found.odds, Some(FixedPlay::Dealer { cost: found.cost })))
            }
            StrategyChoice::File(path) => {
                let file = ChartFile::read(context, path, self.rule)?;
                let chart = file.without_count(context, self.rule);
                let compared = file.compared(context, &chart, self.rule, &self.seen)?;
                let odds = self.ask(context, |request| request.under(&chart))?;
                Ok(self.report(odds, Some(FixedPlay::File(Box::new(compared)))))
            }
        }
    }

    /// Does `work` with a request that shows its progress on a bar of its own.
    fn ask<T>(&self, context: &Context, work: impl FnOnce(OddsRequest<'_>) -> T) -> T {
        context.with_bar(Task::Odds, |progress| {
            work(OddsRequest {
                rule: self.rule,
                seen: &self.seen,
                seed: self.seed,
                progress,
            })
        })
    }

    fn report(&self, odds: Odds, play: Option<FixedPlay>) -> OddsReport<'r> {
        OddsReport {
            rule: self.rule,
            odds,
            play,
            seen: self.seen.len(),
        }
    }
}
