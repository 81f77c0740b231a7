//! Settings that are each fine alone, but not together.

use super::error::Origin;
use super::key::CasinoKey;
use super::{Entry, HouseRule, Key, SettingError};
use crate::language::{Language, Text, text};
use crate::rule::{HoleCard, Referee, Rule};
use crate::table::{Chips, Player};

/// Checks the `rule` that `entries` made of `base`, and blames the latest entry at fault.
pub(super) fn check(base: &HouseRule, rule: &HouseRule, entries: &[Entry]) -> Result<(), SettingError> {
    if let Some((keys, problem)) = contradiction(rule) {
        let culprit = entries.iter().rfind(|entry| keys.contains(&entry.key)).or(entries.last());
        return culprit.map_or(Ok(()), |entry| Err(entry.error(problem)));
    }
    // A file may spell out its base's values, and a flag may overrule a file, without asking for anything.
    let value = |rule: &HouseRule, entry: &Entry| rule.value_of(entry.key, Language::English);
    let asks = |entry: &&Entry| entry.origin == Origin::Flag || value(base, entry) != value(rule, entry);
    for entry in entries.iter().filter(asks) {
        let Some((cause, problem)) = without_effect(rule, entry.key) else { continue };
        let overruled = |other: &Entry| other.key == cause && other.origin == Origin::Flag;
        if entry.origin == Origin::Flag || !entries.iter().any(overruled) {
            return Err(entry.error(problem));
        }
    }
    Ok(())
}

/// What leaves no playable game, with the keys that could mend it.
fn contradiction(rule: &HouseRule) -> Option<(Vec<Key>, Text)> {
    let (min_bet, max_bet) = (Key::Casino(CasinoKey::MinBet), Key::Casino(CasinoKey::MaxBet));
    if let (_, Some(casino)) = rule.parts() {
        let (min, max, chips) =
            (Chips::whole(casino.min_bet), Chips::whole(casino.max_bet), Player::STARTING_CHIPS);
        if min > max {
            let problem = text!(
                "min_bet ({min}) can't be above max_bet ({max})",
                "min_bet({min})은 max_bet({max})보다 클 수 없습니다"
            );
            return Some((vec![min_bet, max_bet], problem));
        }
        if min > chips {
            let problem = text!(
                "a player starts with {chips} chips, so it can't be more",
                "시작 칩이 {chips}개라서 그보다 클 수 없습니다"
            );
            return Some((vec![min_bet], problem));
        }
    }
    let error = Referee::new(rule).err()?;
    Some((vec![Key::RemovedRanks], Text::of(&error)))
}

/// Why the value of `key` can do nothing in `rule`, with the key that is the cause.
fn without_effect(rule: &HouseRule, key: Key) -> Option<(Key, Text)> {
    let deck = rule.deck();
    match (key, rule.parts().1) {
        (Key::Penetration, _) if deck.decks().is_none() && deck.penetration() > 0.0 => Some((
            Key::Decks,
            text!(
                "decks = \"infinite\" is never shuffled, so it has no penetration",
                "decks = \"infinite\"는 섞지 않으므로 페네트레이션이 없습니다"
            ),
        )),
        (Key::Points(rank), _) if !deck.holds(rank) => Some((
            Key::RemovedRanks,
            text!(
                "removed_ranks leaves {rank} out of the deck",
                "removed_ranks 때문에 덱에 {rank} 카드가 없습니다"
            ),
        )),
        (Key::Casino(CasinoKey::Insurance), Some(casino))
            if casino.insurance && casino.hole_card == HoleCard::Exposed =>
        {
            Some((
                Key::Casino(CasinoKey::HoleCard),
                text!(
                    "there is nothing to insure with hole_card = \"exposed\"",
                    "hole_card = \"exposed\"에서는 인슈어런스가 없습니다"
                ),
            ))
        }
        _ => None,
    }
}
