//! `plan`.

use itertools::Itertools;

use crate::app::cli::args::{self, PlanFormat};
use crate::app::cli::choices::counter::{
    asked_count, check_takes_indices, index_differences, our_indices, warn_of_doubts,
};
use crate::app::cli::choices::strategy::{ChartFile, StrategyChoice, is_a_slip, our_chart};
use crate::app::cli::failure::warn_of;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::app::reports::{CounterPlay, PlanReport};
use crate::app::text::{Currency, as_number};
use crate::language::{Text, text};
use crate::maths::OddsError;
use crate::maths::counting::{CountMethod, IndexedChart, Indices};
use crate::maths::plan::{BetLimits, Planner, Terms};
use crate::maths::simulation::Setup;
use crate::rule::Rule;

pub(super) fn plan(context: &mut Context, args: &args::Plan) -> Result<(), Failure> {
    let format = args.output.format_for(context, args.format)?;
    let rule = args.rule.load(context)?;
    check_can_be_counted(&rule).map_err(|why| Failure::usage(&why))?;
    args.table.check(&rule)?;
    let currency = currency(args)?;
    let terms = terms(args, &rule, currency)?;
    context.stop_at_once_on_a_signal()?;

    let asked = asked_count(context, args.system.name.as_deref(), args.running, &rule)?;
    let play = counter_play(context, args, &rule, asked)?;
    let method = play.chart.method;
    args.table.check_ever_plays(method, &rule)?;
    let bots_chart = args.table.bots_chart(context, &rule)?;
    let setup = Setup {
        rule: &rule,
        strategy: &play.chart,
        method: Some(method),
        seating: args.table.seating(bots_chart.as_ref()),
    };
    let simulator = context.simulator(setup, args.threads)?;
    let doubts = warn_of_doubts(context, method, &rule);

    let planner = Planner {
        simulator: &simulator,
        terms,
        rounds: args.rounds,
        seed: args.seed,
    };
    let Some(proposal) = context.trial_run(|go_on| planner.propose(go_on))? else {
        return Err(Failure::usage(&text!(
            "the count was never high enough to play; lower --enter or --leave",
            "카운트가 플레이할 만큼 높아진 적이 없습니다. --enter나 --leave를 낮추세요"
        )));
    };
    let report = PlanReport {
        plan: context.last_run(|go_on| planner.measure(proposal, go_on))?,
        rule: &rule,
        play: &play,
        seating: setup.seating,
        terms,
        currency,
        doubts,
        rounds_per_hour: args.rounds_per_hour,
        hours: args.hours,
        seed: args.seed,
    };
    if format == Some(PlanFormat::Html) {
        let sheet = context.with_bar(Task::RuleCard, |_| report.sheet(context.locale));
        context.console.write(&sheet);
    } else {
        context.print(&report);
    }
    Ok(())
}

fn check_can_be_counted(rule: &dyn Rule) -> Result<(), Text> {
    if !rule.limits().has_chips() {
        Err(text!(
            "this game has no chips, so there are no bets to plan",
            "칩이 없는 게임이라 계획할 베팅이 없습니다"
        ))
    } else if rule.deck().is_infinite() {
        Err(text!(
            "an infinite deck has nothing to count, so there is nothing to plan; give the table's decks, as in --set decks=6",
            "무한 덱에서는 카운팅할 것이 없어 계획을 세울 수 없습니다. --set decks=6처럼 덱 수를 정하세요"
        ))
    } else if !rule.deck().has_memory() {
        Err(text!(
            "the cards are shuffled before every round, so there is nothing to count; say how far they are dealt, as in --set penetration=75%",
            "매 판 셔플하므로 카운팅할 것이 없습니다. --set penetration=75%처럼 어디까지 딜하는지 정하세요"
        ))
    } else {
        Ok(())
    }
}

fn terms(args: &args::Plan, rule: &dyn Rule, currency: Currency) -> Result<Terms, Failure> {
    let bets = bet_limits(args, rule)?;
    let least = u64::from(bets.smallest) * args.table.spots;
    if u64::from(args.bankroll.amount) < least {
        let bankroll = currency.whole(args.bankroll.amount.into());
        let smallest = currency.whole(bets.smallest.into());
        let why = match args.table.spots {
            1 => text!(
                "{bankroll} is under the smallest bet, which is {smallest}",
                "자금({bankroll})이 최소 베팅({smallest})보다 적습니다"
            ),
            spots => text!(
                "{bankroll} is under the smallest bet, which is {smallest} on each of {spots} spots",
                "자금({bankroll})이 최소 베팅({spots}자리에 각각 {smallest})보다 적습니다"
            ),
        };
        return Err(Failure::about("--bankroll", &why));
    }
    Ok(Terms {
        bankroll: args.bankroll.amount,
        bets,
        risk: args.risk,
    })
}

/// Those of `--bets`, or else the rule's own.
fn bet_limits(args: &args::Plan, rule: &dyn Rule) -> Result<BetLimits, Failure> {
    let [minimum, maximum] = match (args.bets, rule.limits().bets()) {
        (Some(bets), _) => [bets.minimum.amount, bets.maximum.amount],
        (None, Some(bets)) => [*bets.start(), *bets.end()].map(|chips| as_number(chips) as u32),
        (None, None) => return Err(OddsError::Uncountable.into()),
    };
    let chip = args.chip.amount;
    BetLimits::new(minimum, maximum, chip).ok_or_else(|| {
        let why = text!(
            "no bet from {minimum} to {maximum} is a multiple of {chip}; use a smaller chip",
            "{minimum}~{maximum} 사이에 {chip}의 배수인 베팅이 없습니다. 더 작은 칩을 쓰세요"
        );
        Failure::about("--chip", &why)
    })
}

/// The sign that the amounts were typed with, which must be the same for all that have one.
fn currency(args: &args::Plan) -> Result<Currency, Failure> {
    let mut amounts = vec![args.bankroll, args.chip];
    if let Some(bets) = args.bets {
        amounts.extend([bets.minimum, bets.maximum]);
    }
    let signs = amounts.iter().filter_map(|money| money.currency);
    match signs.unique().collect_vec()[..] {
        [one, other, ..] => Err(Failure::usage(&text!(
            "some amounts are in {one} and some in {other}; give the bankroll, the bets and the chip in one currency",
            "금액에 {one}, {other} 기호가 섞여 있습니다. 자금, 베팅, 칩을 한 가지 통화로 쓰세요"
        ))),
        ref signs => Ok(Currency(signs.first().copied())),
    }
}

fn counter_play(
    context: &Context,
    args: &args::Plan,
    rule: &dyn Rule,
    asked: Option<CountMethod>,
) -> Result<CounterPlay, Failure> {
    let method = asked.unwrap_or_default();
    let choice = args.strategy.as_deref().map(StrategyChoice::read);
    if args.indices.is_some() {
        check_takes_indices(choice)?;
    }
    match choice {
        None => with_our_indices(context, rule, method, args.indices),
        Some(StrategyChoice::Chart) if args.indices.is_some() => {
            with_our_indices(context, rule, method, args.indices)
        }
        Some(StrategyChoice::Chart) => without_indices(context, rule, method),
        Some(StrategyChoice::File(path)) if !is_a_slip(path) => {
            let chart = ChartFile::read(context, path, rule)?.in_counts_of(context, asked);
            Ok(CounterPlay {
                file: Some(path.display().to_string()),
                differences: index_differences(context, &chart, rule),
                ..CounterPlay::of(chart)
            })
        }
        Some(_) => {
            let why = text!(
                "a plan is played from a sheet, so it takes chart or a CSV file",
                "계획은 전략표를 보고 플레이하므로 chart 또는 CSV 파일을 쓰세요"
            );
            Err(Failure::about("--strategy", &why))
        }
    }
}

/// With as many as were `asked` for, or the usual number. A rule without exact odds has none, which
/// only stops a plan that asked.
fn with_our_indices(
    context: &Context,
    rule: &dyn Rule,
    method: CountMethod,
    asked: Option<usize>,
) -> Result<CounterPlay, Failure> {
    match our_indices(
        context,
        rule,
        method,
        asked.unwrap_or(Indices::USUAL_NUMBER),
    ) {
        Ok(indices) => Ok(CounterPlay::of_ours(indices)),
        Err(OddsError::NotExact(_)) if asked.is_none() => {
            let warning = text!(
                "this rule has no exact odds, and so no indices; the plan plays its chart, which is an estimate",
                "이 규칙은 정확한 확률을 구할 수 없어 인덱스가 없습니다. 추정한 전략표대로 플레이하는 계획입니다"
            );
            warn_of(&warning, context.locale);
            without_indices(context, rule, method)
        }
        Err(error) => Err(error.into()),
    }
}

fn without_indices(
    context: &Context,
    rule: &dyn Rule,
    method: CountMethod,
) -> Result<CounterPlay, Failure> {
    let chart = IndexedChart::without_indices(our_chart(context, rule)?, method);
    Ok(CounterPlay::of(chart))
}
