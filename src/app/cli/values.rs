//! The values of flags that can be read only once the rule is known.

use itertools::Itertools;

use super::{Context, Failure};
use crate::app::cli::waiting::Task;
use crate::app::text::typed::bet::Bet;
use crate::game::{GameError, check_bet};
use crate::language::{Text, text};
use crate::maths::counting::{Effects, System};
use crate::model::Chips;
use crate::rule::{Limits, Rule};
use crate::settings::typed::{fold, quoted};
use crate::settings::{SIDE_BETS, side_bet_named};

/// A `--bet` that the table of `rule` takes.
pub(super) fn bet(text: &str, rule: &dyn Rule) -> Result<Bet, Failure> {
    stake(text, rule.limits())
        .map_err(|why| Failure::about(&format!("--bet {}", quoted(text)), &why))
}

/// Each `--side-bet NAME=CHIPS`, under the name that `rule` has for it.
pub(super) fn side_bets(
    flags: &[String],
    rule: &dyn Rule,
) -> Result<Vec<(String, Chips)>, Failure> {
    let (offered, limits) = (rule.side_bets(), rule.limits().for_side_bets());
    let read = |flag: &String| {
        let (name, chips) = flag.rsplit_once('=').ok_or_else(|| {
            text!(
                "write it as NAME=CHIPS, such as 21+3=5",
                "21+3=5처럼 이름=칩으로 쓰세요"
            )
        })?;
        let bet = side_bet_named(name, &offered).ok_or_else(|| not_offered(name, rule))?;
        let most = limits.bets().map(|bets| *bets.end()).unwrap_or_default();
        Ok::<_, Text>((
            bet.name().to_owned(),
            stake(chips, limits)?.chips(Chips::whole(1), most),
        ))
    };
    let bets: Vec<_> = flags
        .iter()
        .map(|flag| {
            read(flag).map_err(|why| Failure::about(&format!("--side-bet {}", quoted(flag)), &why))
        })
        .try_collect()?;
    match bets.iter().map(|(name, _)| name).duplicates().next() {
        Some(name) => Err(Failure::about(
            "--side-bet",
            &text!("{name} is given twice", "{name} 베팅이 두 번 나옵니다"),
        )),
        None => Ok(bets),
    }
}

/// What to do about a bet on `name`, which `rule` doesn't offer.
fn not_offered(name: &str, rule: &dyn Rule) -> Text {
    let offered = rule.side_bets();
    if !offered.is_empty() {
        let names = offered.iter().map(|bet| bet.name()).join(", ");
        return text!(
            "this table's side bets are {names}",
            "이 테이블의 사이드 베팅은 {names}입니다"
        );
    }
    if !rule.limits().has_chips() {
        return text!(
            "this game has no chips, so it has no side bets",
            "칩이 없는 게임에는 사이드 베팅이 없습니다"
        );
    }
    let name = side_bet_named(name, &SIDE_BETS).map_or("NAME", |bet| bet.name());
    text!(
        "this table has no side bets; offer one with --set side_bets={name}",
        "이 테이블에는 사이드 베팅이 없습니다. --set side_bets={name}처럼 추가하세요"
    )
}

/// Reads `--system`. Finding the `best` one for `rule` can take seconds, so that shows a bar.
pub(super) fn system(
    context: &Context,
    text: Option<&str>,
    rule: &dyn Rule,
) -> Result<System, Failure> {
    match text {
        None => Ok(System::default()),
        Some(text) if fold(text) == "best" => {
            let effects = context.with_bar(Task::BestSystem, |progress| {
                Effects::showing_progress(rule, progress)
            })?;
            Ok(effects.best_system())
        }
        Some(text) => text
            .parse()
            .map_err(|error| Failure::about("--system", &error)),
    }
}

fn stake(text: &str, limits: Limits) -> Result<Bet, Text> {
    match limits.bets() {
        Some(bets) => Bet::read(text, *bets.start(), *bets.end()),
        None => Err(Text::of(
            &check_bet(limits, Chips::ZERO)
                .err()
                .unwrap_or(GameError::BetCount(0)),
        )),
    }
}
