//! From `--player` and `--chips` to accounts and seats.

use itertools::Itertools;

use super::words;
use crate::app::cli::Failure;
use crate::app::records::{Account, Accounts, DEFAULT_PLAYER, Preferences, shown_name};
use crate::app::session::{Occupant, Seat};
use crate::app::text::Locale;
use crate::app::text::typed::bet::Bet;
use crate::game::GameError;
use crate::model::Chips;
use crate::rule::Rule;
use crate::settings::typed::{parse_name, quoted};

/// The player whose choices the table follows, and the only one in a drill or a replay.
pub(in crate::app::cli) const FIRST_PERSON: Occupant = Occupant::Person(0);

/// Whether the players' records are read from their files, and written back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app::cli) enum Saving {
    On,
    Off,
}

/// The name given with `--player`, or else the default one.
pub(in crate::app::cli) fn name(given: Option<&str>) -> Result<String, Failure> {
    let Some(given) = given else {
        return Ok(DEFAULT_PLAYER.to_owned());
    };
    parse_name(given).map_err(|why| Failure::about(&format!("--player {}", quoted(given)), &why))
}

/// The same, where `--player` may come several times.
pub(in crate::app::cli) fn names(given: &[String]) -> Result<Vec<String>, Failure> {
    let mut names = Vec::new();
    for typed in given {
        names.push(name(Some(typed))?);
    }
    if let Some(repeated) = names.iter().duplicates().next() {
        return Err(Failure::usage(&words::cannot_take_two_seats(repeated)));
    }
    if names.is_empty() {
        names.push(name(None)?);
    }
    Ok(names)
}

pub(in crate::app::cli) fn open_accounts(
    names: &[String],
    saving: Saving,
) -> Result<Accounts, Failure> {
    let mut accounts = Vec::new();
    for name in names {
        accounts.push(match saving {
            Saving::On => Account::open(name)?,
            Saving::Off => Account::unsaved(name),
        });
    }
    Ok(Accounts::new(accounts))
}

pub(in crate::app::cli) fn preferences(accounts: &Accounts, occupant: Occupant) -> Preferences {
    match accounts.of(occupant) {
        Some(account) => account.record().preferences.clone(),
        None => Preferences::default(),
    }
}

/// A seat for each person, with the chips in their account.
pub(in crate::app::cli) fn seats(accounts: &Accounts, locale: Locale) -> Vec<Seat> {
    let mut seats = Vec::new();
    for occupant in accounts.people() {
        if let Some(account) = accounts.of(occupant) {
            let record = account.record();
            seats.push(Seat::new(
                shown_name(&record.name, locale),
                occupant,
                record.chips,
            ));
        }
    }
    seats
}

/// `--chips` must be for a game that has them, and cover the bet.
pub(in crate::app::cli) fn check_chips(
    chips: Chips,
    rule: &dyn Rule,
    bet: Option<Bet>,
) -> Result<(), Failure> {
    let Some(limits) = rule.limits().bets() else {
        return Err(Failure::about("--chips", &GameError::NO_BETS));
    };
    let needed = match bet {
        Some(Bet::Exactly(bet)) => bet,
        Some(Bet::Least | Bet::Most) | None => *limits.start(),
    };
    if chips < needed {
        return Err(Failure::about("--chips", &GameError::CannotAfford(chips)));
    }
    Ok(())
}
