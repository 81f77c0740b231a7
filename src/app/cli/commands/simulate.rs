//! `simulate`.

use super::table::fresh_seed;
use crate::app::cli::chart_choice::{StrategyChoice, load_chart, our_chart};
use crate::app::cli::{Context, Failure, args, values};
use crate::app::report::simulated_player::{Play, SimulatedPlayer};
use crate::app::report::simulation::SimulationReport;
use crate::app::words::Task;
use crate::language::{say, text};
use crate::maths::counting::{CountMethod, Indices, System};
use crate::maths::simulation::{MAX_UNITS, RoundTally, Simulation, Spread};
use crate::maths::strategy::{BestPlay, CopyDealer, Strategy};
use crate::rule::Rule;
use crate::settings::typed::{fold, parse_whole, quoted};

/// The rounds of the trial that a ramp is chosen on. It has another seed, so the ramp can't fit the run's luck.
const TRIAL: u64 = 30_000_000;

/// What `--spread` asks for.
enum Ramp {
    Given(Spread),
    BestBetween(u32, u32),
}

pub(super) fn simulate(context: &mut Context, args: &args::Simulate) -> Result<(), Failure> {
    let (rule, seed) = (
        args.rule.load(context)?,
        args.seed.unwrap_or_else(fresh_seed),
    );
    let ramp = args.spread.as_deref().map(read_ramp).transpose()?;
    context.signals.end_at_once(Some(say!(
        context.words.language,
        "Stopped before the first round.",
        "첫 판을 시작하기 전에 멈췄습니다."
    )));
    context.signals.catch().map_err(Failure::thread)?;
    let system = values::system(context, args.system.as_deref(), &rule)?;
    let (strategy, play) = strategy(context, args, &rule, system)?;
    let counts = ramp.is_some() || args.system.is_some() || args.indices.is_some();
    let runner = Runner {
        context,
        args,
        rule: &rule,
        strategy: &*strategy,
        system: counts.then_some(system),
    };
    let spread = match ramp {
        Some(Ramp::BestBetween(low, high)) => Some(Spread::best(
            &runner
                .run(Task::Spread, TRIAL, !seed, None, || {})?
                .by_count,
            low,
            high,
        )),
        Some(Ramp::Given(spread)) => Some(spread),
        None => None,
    };
    let RoundTally { report, by_count } =
        runner.run(Task::Simulation, args.rounds, seed, spread.clone(), || {
            context.signals.end_at_once(None)
        })?;
    let (player, was_interrupted) = (
        SimulatedPlayer {
            play,
            system: runner.system,
            spread,
        },
        report.rounds() < args.rounds,
    );
    let (by_count, bankroll) = (
        counts.then_some(by_count),
        args.bankroll.map(|units| units as f64),
    );
    context.print(&SimulationReport {
        rule: &rule,
        player,
        seed,
        report,
        by_count,
        bankroll,
        was_interrupted,
    });
    Ok(())
}

struct Runner<'a> {
    context: &'a Context,
    args: &'a args::Simulate,
    rule: &'a dyn Rule,
    strategy: &'a dyn Strategy,
    system: Option<System>,
}

impl Runner<'_> {
    fn run(
        &self,
        task: Task,
        rounds: u64,
        seed: u64,
        spread: Option<Spread>,
        on_start: impl Fn() + Sync,
    ) -> Result<RoundTally, Failure> {
        let mut simulation = Simulation::new(rounds).seed(seed);
        if let Some(system) = self.system {
            simulation = simulation.counting(CountMethod::true_count(system));
        }
        if let Some(threads) = self.args.threads {
            simulation = simulation.threads(threads);
        }
        if let Some(spread) = spread {
            simulation = simulation.spread(spread);
        }
        let signals = &self.context.signals;
        Ok(self.context.with_bar(task, |progress| {
            simulation.run_while(self.rule, self.strategy, &|share| {
                if share == 0.0 {
                    on_start();
                }
                progress(share);
                signals.status().is_none()
            })
        })?)
    }
}

fn read_ramp(text: &str) -> Result<Ramp, Failure> {
    let folded = fold(text);
    let Some((low, high)) = folded
        .split_once(['-', '–', '~'])
        .filter(|_| !folded.contains(':'))
    else {
        return text
            .parse()
            .map(Ramp::Given)
            .map_err(|error| Failure::about("--spread", &error));
    };
    match [low, high].map(|end| parse_whole(end.trim()).and_then(|units| u32::try_from(units).ok()))
    {
        [Some(low), Some(high @ 1..=MAX_UNITS)] if low <= high => Ok(Ramp::BestBetween(low, high)),
        _ => Err(Failure::about(
            &format!("--spread {}", quoted(text)),
            &text!(
                "a range goes from the smallest bet to the largest, as in 1-12, up to {MAX_UNITS} units",
                "범위는 1-12처럼 최소 베팅부터 최대 베팅까지 쓰며, {MAX_UNITS}유닛까지입니다"
            ),
        )),
    }
}

fn strategy<'r>(
    context: &Context,
    args: &args::Simulate,
    rule: &'r dyn Rule,
    system: System,
) -> Result<(Box<dyn Strategy + 'r>, Play), Failure> {
    let choice = args.strategy.as_deref().map(StrategyChoice::read);
    if let Some(most) = args.indices {
        if !matches!(choice, None | Some(StrategyChoice::Chart)) {
            let why = text!(
                "they go with --strategy chart",
                "--strategy chart와만 함께 쓸 수 있습니다"
            );
            return Err(Failure::about("--indices", &why));
        }
        let all = context.with_bar(Task::Indices, |progress| {
            Indices::showing_progress(rule, CountMethod::true_count(system), progress)
        })?;
        let indices = all.top(most);
        let has_insurance = indices.iter().any(|index| index.cell.is_none());
        let play = Play::Indices(indices.iter().count(), has_insurance);
        return Ok((Box::new(indices), play));
    }
    Ok(match choice.unwrap_or(StrategyChoice::Best) {
        StrategyChoice::Best => {
            let best = context.with_bar(Task::BestPlay, |progress| {
                BestPlay::showing_progress(rule, progress)
            })?;
            (Box::new(best), Play::Best)
        }
        StrategyChoice::Chart => (Box::new(our_chart(context, rule)?), Play::Chart),
        StrategyChoice::Dealer => (Box::new(CopyDealer::new(rule)), Play::Dealer),
        StrategyChoice::File(path) => {
            let (chart, report) = load_chart(context, path, rule, &[])?;
            (Box::new(chart), Play::File(report))
        }
    })
}
