//! Settings that leave no game to play.

use crate::language::Text;
use crate::model::{Chips, Player, Score};
use crate::rule::{Referee, RuleError, SideBet};
use crate::settings::entry::Entry;
use crate::settings::error::SettingError;
use crate::settings::house_rule::HouseRule;
use crate::settings::setting::Setting;
use crate::settings::values::{DoubleOn, Values};
use crate::settings::words;

/// Why a rule can't be played.
pub(super) struct Contradiction {
    /// The settings that could mend it.
    suspects: Vec<Setting>,
    problem: Text,
}

impl Contradiction {
    /// Blames the last entry that sets a suspect, or else the last of all. Without entries, nothing was
    /// changed, so the settings are not at fault.
    pub fn blame(self, entries: &[Entry]) -> Result<(), SettingError> {
        let last_suspect = entries.iter().rfind(|entry| self.suspects(entry));
        match last_suspect.or(entries.last()) {
            Some(entry) => Err(entry.error(self.problem)),
            None => Ok(()),
        }
    }

    fn suspects(&self, entry: &Entry) -> bool {
        self.suspects.iter().any(|&setting| entry.key.is(setting))
    }
}

/// Fails with the first contradiction in `rule`.
pub(super) fn check(rule: &HouseRule) -> Result<(), Contradiction> {
    check_bets(&rule.values, rule.usual())?;
    check_settings_for_21(&rule.values)?;
    check_totals(&rule.values)?;
    check_with_referee(rule)
}

fn check_bets(values: &Values, usual: &Values) -> Result<(), Contradiction> {
    let min = Chips::whole(values.min_bet);
    let max = Chips::whole(values.max_bet);
    if min > max {
        return Err(Contradiction {
            suspects: vec![Setting::MinBet, Setting::MaxBet],
            problem: words::min_bet_above_max(min, max),
        });
    }
    // A maker's game may have such a minimum of its own, which is no fault of the settings.
    if min > Player::STARTING_CHIPS && values.min_bet != usual.min_bet {
        return Err(Contradiction {
            suspects: vec![Setting::MinBet],
            problem: words::min_bet_above_starting_chips(Player::STARTING_CHIPS),
        });
    }
    Ok(())
}

/// Two settings have a total in their names, which is right only in a game to 21.
fn check_settings_for_21(values: &Values) -> Result<(), Contradiction> {
    if values.target == Score::BEST {
        return Ok(());
    }
    let only_for_21 = |setting| Contradiction {
        suspects: vec![setting, Setting::Target],
        problem: words::only_for_21(setting, values.target),
    };
    if values.dealer_hits_soft_17 {
        return Err(only_for_21(Setting::DealerHitsSoft17));
    }
    if values.dealer_22_pushes {
        return Err(only_for_21(Setting::Dealer22Pushes));
    }
    Ok(())
}

fn check_totals(values: &Values) -> Result<(), Contradiction> {
    let above_the_target = |setting| Contradiction {
        suspects: vec![setting, Setting::Target],
        problem: words::above_the_target(setting, values.target),
    };
    if let Some(total) = values.dealer_stands_on
        && total > values.target
    {
        return Err(above_the_target(Setting::DealerStandsOn));
    }
    if let DoubleOn::Totals(totals) = &values.double_on
        && *totals.end() > values.target
    {
        return Err(above_the_target(Setting::DoubleOn));
    }
    Ok(())
}

/// The checks that any rule must pass, such as having cards enough for a round.
fn check_with_referee(rule: &HouseRule) -> Result<(), Contradiction> {
    let Err(error) = Referee::new(rule) else {
        return Ok(());
    };
    if error == RuleError::SideBet
        && let Some(bet) = refused_side_bet(rule)
    {
        return Err(Contradiction {
            suspects: vec![Setting::SideBets],
            problem: words::side_bet_lacks_its_cards(bet.name()),
        });
    }
    Err(Contradiction {
        suspects: vec![Setting::RemovedRanks, Setting::SideBets],
        problem: Text::of(&error),
    })
}

/// The referee doesn't say which side bet it refuses, so each is tried alone.
fn refused_side_bet(rule: &HouseRule) -> Option<&dyn SideBet> {
    for &bet in &rule.values.side_bets {
        let mut alone = rule.clone();
        alone.values.side_bets = vec![bet];
        if Referee::new(&alone).is_err() {
            return Some(bet);
        }
    }
    None
}
