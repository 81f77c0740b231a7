//! Settings that leave no game to play.

use crate::language::{Text, text};
use crate::model::{Chips, Player, Score};
use crate::rule::{Referee, RuleError};
use crate::settings::house_rule::HouseRule;
use crate::settings::values::DoubleOn;

/// What leaves no playable game, with the keys that could mend it.
pub(super) fn contradiction(rule: &HouseRule) -> Option<(Vec<&'static str>, Text)> {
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
