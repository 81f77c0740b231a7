//! The exact odds of a side bet: every three cards that it can see, each with its chance.

use itertools::{Itertools, iproduct};

use crate::maths::exact::Unseen;
use crate::model::{Card, DeckPlan};
use crate::rule::{Deal, Prize, Referee, RuleError, SideBet};

/// What one side bet is worth. This is exact for any rule.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SideBetOdds {
    /// The bet's name.
    pub name: String,
    /// The expected return per unit of its own stake.
    pub player_ev: f64,
    /// Each prize that can come, with its chance, the best paid first.
    pub prizes: Vec<(Prize, f64)>,
}

/// The odds of each of the rule's side bets, when the round is dealt from `unseen`.
pub(crate) fn side_bet_odds(
    referee: &Referee<'_>,
    unseen: &Unseen,
) -> Result<Vec<SideBetOdds>, RuleError> {
    referee
        .side_bets()
        .into_iter()
        .map(|bet| odds_of(bet, referee, unseen))
        .collect()
}

fn odds_of(
    bet: &dyn SideBet,
    referee: &Referee<'_>,
    unseen: &Unseen,
) -> Result<SideBetOdds, RuleError> {
    let (cards, total) = (DeckPlan::SINGLE.cards().collect_vec(), unseen.total());
    let up_cards = if referee.opening().count(Deal::Up) > 0 {
        cards.iter().copied().map(Some).collect()
    } else {
        vec![None]
    };
    let chance_after = |before: &[Card], card: Card| {
        let before = if referee.deck().is_infinite() {
            &[]
        } else {
            before
        };
        let copies = unseen.of(card) - before.iter().filter(|&&other| other == card).count() as f64;
        copies.max(0.0) / (total - before.len() as f64).max(1.0)
    };
    let mut prizes: Vec<(Prize, f64)> = Vec::new();
    for (&first, &second, &up) in iproduct!(&cards, &cards, &up_cards) {
        let chance = chance_after(&[], first)
            * chance_after(&[first], second)
            * up.map_or(1.0, |up| chance_after(&[first, second], up));
        let Some(prize) = (chance > 0.0)
            .then(|| bet.prize([first, second], up))
            .flatten()
        else {
            continue;
        };
        match prizes.iter_mut().find(|(known, _)| *known == prize) {
            Some((_, sum)) => *sum += chance,
            None => prizes.push((prize, chance)),
        }
    }
    let pays = |prize: &Prize| prize.pays().value().ok_or(RuleError::Payout);
    let returned: f64 = prizes
        .iter()
        .map(|(prize, chance)| Ok(chance * (pays(prize)? + 1.0)))
        .sum::<Result<_, RuleError>>()?;
    prizes.sort_by(|a, b| {
        pays(&b.0)
            .unwrap_or_default()
            .total_cmp(&pays(&a.0).unwrap_or_default())
    });
    Ok(SideBetOdds {
        name: bet.name().to_owned(),
        player_ev: returned - 1.0,
        prizes,
    })
}
