//! Settings that are each fine alone, but not together.

mod contradiction;
mod obstacle;

use self::contradiction::contradiction;
use self::obstacle::without_effect;
use super::entry::Entry;
use super::error::{Origin, SettingError};
use super::house_rule::HouseRule;

/// Checks the `rule` that `entries` made, and blames the latest entry at fault. An entry of a file
/// asks for nothing if it only repeats what one of the `untouched` rules has.
pub(super) fn check(
    rule: &HouseRule,
    entries: &[Entry],
    untouched: &[HouseRule],
) -> Result<(), SettingError> {
    if let Some((keys, problem)) = contradiction(rule) {
        let culprit = entries
            .iter()
            .rfind(|entry| keys.iter().any(|key| entry.key.is(key)))
            .or(entries.last());
        return culprit.map_or(Ok(()), |entry| Err(entry.error(problem)));
    }
    let is_typed = |entry: &Entry| !matches!(entry.origin, Origin::Line { .. });
    let asks = |entry: &&Entry| is_typed(entry) || entry.key.differs(rule, untouched);
    for entry in entries.iter().filter(asks) {
        let Some((cause, problem)) = without_effect(rule, entry.key) else {
            continue;
        };
        // A flag may overrule a file.
        if is_typed(entry)
            || !entries
                .iter()
                .any(|other| other.key.is(cause) && is_typed(other))
        {
            return Err(entry.error(problem));
        }
    }
    Ok(())
}
