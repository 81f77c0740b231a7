//! Seating named players, and showing what is saved of them.

use itertools::Itertools;

use crate::app::cli::{Context, Failure, args};
use crate::app::records::account::Guest;
use crate::app::records::history::History;
use crate::app::records::stats::Stats;
use crate::app::records::{Preferences, Profile, Record, Store};
use crate::app::rulebook::ChosenRule;
use crate::app::text::Locale;
use crate::app::text::typed::bet::Bet;
use crate::game::GameError;
use crate::language::{Text, text};
use crate::model::Chips;
use crate::rule::Rule;
use crate::settings::typed::{parse_name, quoted};

/// The player who is seated when none is named. It is one player in every language.
const DEFAULT_PLAYER: &str = "Player";

/// The names given with `--player`, or else the default one.
pub(super) fn names(given: &[String]) -> Result<Vec<String>, Failure> {
    let read = |name: &String| {
        parse_name(name).map_err(|why| Failure::about(&format!("--player {}", quoted(name)), &why))
    };
    let names: Vec<String> = given.iter().map(read).try_collect()?;
    if let Some(name) = names.iter().duplicates().next() {
        return Err(Failure::usage(&text!(
            "--player: {name} can't take two seats",
            "--player: 같은 이름({name})으로 두 자리에 앉을 수는 없습니다"
        )));
    }
    Ok(if names.is_empty() {
        vec![DEFAULT_PLAYER.to_owned()]
    } else {
        names
    })
}

/// The guests with these names, from their saved records if `saves`, and any warnings about saving.
pub(super) fn seat(
    names: &[String],
    saves: bool,
    words: Locale,
) -> Result<(Vec<Guest>, Vec<Text>), Failure> {
    let (mut guests, mut warnings) = (Vec::new(), Vec::new());
    for name in names {
        let (profile, warning) = match saves.then(Store::locate) {
            None => (Profile::unsaved(name), None),
            Some(Ok(store)) => store.open(name)?,
            Some(Err(warning)) => (Profile::unsaved(name), Some(warning)),
        };
        guests.push(Guest::new(shown(name, words), profile));
        warnings.extend(warning.as_ref().map(Guest::save_warning));
    }
    warnings.dedup();
    Ok((guests, warnings))
}

pub(super) fn stats(context: &mut Context, args: &args::Stats) -> Result<(), Failure> {
    let (store, name) = (Store::locate()?, names(args.player.as_slice())?.concat());
    let saved = store.read(&name)?;
    let (others, unreadable): (Vec<_>, Vec<_>) = store.players().into_iter().partition_result();
    let (others, unreadable) = (
        others.into_iter().filter(|other| *other != name).collect(),
        unreadable.iter().map(Text::of).collect(),
    );
    let (is_saved, record) = (saved.is_some(), saved.unwrap_or_else(|| Record::new(&name)));
    context.print(&Stats {
        name: shown(&name, context.locale),
        record,
        is_saved,
        others,
        unreadable,
    });
    Ok(())
}

pub(super) fn history(context: &mut Context, args: &args::History) -> Result<(), Failure> {
    let name = names(args.player.as_slice())?.concat();
    let record = Store::locate()?
        .read(&name)?
        .unwrap_or_else(|| Record::new(&name));
    context.print(&History::last(
        &shown(&name, context.locale),
        &record,
        args.last as usize,
    ));
    Ok(())
}

/// The game that the screen remembers, unless a flag or a maker's program has its own.
pub(super) fn last_game(
    context: &Context,
    choice: &args::RuleChoice,
    remembered: &Preferences,
) -> Option<ChosenRule> {
    let game = remembered
        .game
        .as_ref()
        .filter(|_| choice.is_empty() && context.catalogue.own.is_none())?;
    game.load().map(ChosenRule::as_it_is)
}

/// `--chips` must be for a game that has them, and cover the bet.
pub(super) fn check_chips(chips: Chips, rule: &dyn Rule, bet: Option<Bet>) -> Result<(), Failure> {
    let why = match rule.limits().bets() {
        Some(limits)
            if bet
                .unwrap_or(Bet::Least)
                .chips(*limits.start(), *limits.start())
                <= chips =>
        {
            return Ok(());
        }
        Some(_) => GameError::CannotAfford(chips),
        None => GameError::BetCount(0),
    };
    Err(Failure::about("--chips", &why))
}

fn shown(name: &str, words: Locale) -> String {
    if name == DEFAULT_PLAYER {
        words.default_player()
    } else {
        name.to_owned()
    }
}
