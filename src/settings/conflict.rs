//! Settings that are each fine alone but not together, and which entry is to blame for that.

mod contradiction;
mod obstacle;

use self::obstacle::Obstacle;
use super::entry::Entry;
use super::error::SettingError;
use super::house_rule::HouseRule;

/// Checks the `rule` that `entries` made, starting from one of the `originals`.
pub(super) fn check(
    rule: &HouseRule,
    entries: &[Entry],
    originals: &[HouseRule],
) -> Result<(), SettingError> {
    if let Err(contradiction) = contradiction::check(rule) {
        return contradiction.blame(entries);
    }
    for entry in entries {
        if asks_for_something(entry, rule, originals)
            && let Some(obstacle) = Obstacle::to(entry.key, &rule.values)
            && !is_overruled(entry, &obstacle, entries)
        {
            return Err(entry.error(obstacle.problem));
        }
    }
    Ok(())
}

/// A line of a file asks for nothing if it only repeats the value that an original has.
fn asks_for_something(entry: &Entry, rule: &HouseRule, originals: &[HouseRule]) -> bool {
    if !entry.is_from_file() {
        return true;
    }
    originals
        .iter()
        .all(|original| rule.differs_from(original, entry.key))
}

/// The command line may overrule a file: `--set decks=infinite` is fine, whatever the file's penetration.
fn is_overruled(entry: &Entry, obstacle: &Obstacle, entries: &[Entry]) -> bool {
    let cause_was_typed = entries
        .iter()
        .any(|other| other.key.is(obstacle.cause) && !other.is_from_file());
    entry.is_from_file() && cause_was_typed
}
