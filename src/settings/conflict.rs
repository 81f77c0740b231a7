//! Settings that are each fine alone, but not together.

use super::entry::Entry;
use super::error::{Origin, SettingError};
use super::house_rule::HouseRule;
use super::key::Key;
use super::values::{DoubleOn, HoleCard};
use crate::language::{Text, text};
use crate::model::{Chips, Player, Score};
use crate::rule::{Referee, Rule, RuleError};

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

/// What leaves no playable game, with the keys that could mend it.
fn contradiction(rule: &HouseRule) -> Option<(Vec<&'static str>, Text)> {
    let (values, chips) = (&rule.values, Player::STARTING_CHIPS);
    let (min, max, target) = (
        Chips::whole(values.min_bet),
        Chips::whole(values.max_bet),
        values.target,
    );
    let needs_21 = [
        ("dealer_hits_soft_17", values.dealer_hits_soft_17),
        ("dealer_22_pushes", values.dealer_22_pushes),
    ];
    let double_on = if let DoubleOn::Totals(totals) = &values.double_on {
        Some(*totals.end())
    } else {
        None
    };
    let totals = [
        ("dealer_stands_on", values.dealer_stands_on),
        ("double_on", double_on),
    ];
    if min > max {
        let problem = text!(
            "min_bet ({min}) can't be above max_bet ({max})",
            "min_bet({min})은 max_bet({max})보다 클 수 없습니다"
        );
        Some((vec!["min_bet", "max_bet"], problem))
    } else if min > chips && values.min_bet != rule.usual.min_bet {
        let problem = text!(
            "a player starts with {chips} chips, so it can't be more",
            "{chips}칩으로 시작하므로 그보다 클 수 없습니다"
        );
        Some((vec!["min_bet"], problem))
    } else if let Some((key, _)) = needs_21
        .into_iter()
        .find(|&(_, is_on)| is_on && target != Score::BEST)
    {
        let problem = text!(
            "{key} is for a target of 21, not {target}; set it to false",
            "{key} 설정은 목표 점수가 21일 때만 쓸 수 있습니다(지금은 {target}). false로 바꾸세요"
        );
        Some((vec![key, "target"], problem))
    } else if let Some((key, _)) = totals.into_iter().find(|&(_, total)| total > Some(target)) {
        let problem = text!(
            "{key} can't go above the target of {target}",
            "{key} 값은 목표 점수 {target}점을 넘을 수 없습니다"
        );
        Some((vec![key, "target"], problem))
    } else {
        Referee::new(rule)
            .err()
            .map(|error| unplayable(rule, error))
    }
}

fn unplayable(rule: &HouseRule, error: RuleError) -> (Vec<&'static str>, Text) {
    let is_refused = |bet| {
        let mut alone = rule.clone();
        alone.values.side_bets = vec![bet];
        Referee::new(&alone).is_err()
    };
    match rule
        .values
        .side_bets
        .iter()
        .find(|&&bet| error == RuleError::SideBet && is_refused(bet))
    {
        Some(bet) => {
            let name = bet.name();
            let problem = text!(
                "{name} looks at cards that this game doesn't show, such as an up card",
                "{name} 베팅에 필요한 카드(딜러의 오픈 카드 등)가 이 게임에서는 공개되지 않습니다"
            );
            (vec!["side_bets"], problem)
        }
        None => (vec!["removed_ranks", "side_bets"], Text::of(&error)),
    }
}

/// Why the value of `key` can do nothing in `rule`, with the key that is the cause.
fn without_effect(rule: &HouseRule, key: Key) -> Option<(&'static str, Text)> {
    let (deck, values) = (rule.deck(), &rule.values);
    let needs_shuffle =
        (key.is("penetration") && deck.penetration() > 0.0) || (key.is("burn") && deck.burn() > 0);
    match key {
        _ if needs_shuffle && deck.is_infinite() => Some((
            "decks",
            text!(
                "decks = \"infinite\" is never shuffled, so it has no {key}",
                "decks = \"infinite\"는 셔플하지 않으므로 {key} 설정을 쓸 수 없습니다"
            ),
        )),
        Key::Points(rank) if !deck.holds(rank) => Some((
            "removed_ranks",
            text!(
                "removed_ranks leaves {rank} out of the deck",
                "removed_ranks 때문에 덱에 {rank} 카드가 없습니다"
            ),
        )),
        _ if key.is("insurance") && values.insurance && values.hole_card == HoleCard::Exposed => {
            Some((
                "hole_card",
                text!(
                    "there is nothing to insure with hole_card = \"exposed\"",
                    "hole_card = \"exposed\"에서는 인슈어런스가 없습니다"
                ),
            ))
        }
        _ => None,
    }
}
