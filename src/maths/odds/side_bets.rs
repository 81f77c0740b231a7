//! The odds of a side bet: every set of cards that it can see, each with its chance.

use itertools::{Itertools, iproduct};

use super::Method;
use super::side_bet_trials::Trials;
use crate::maths::exact::{PrizeChances, Unseen, late_prizes};
use crate::maths::rule_table::RuleTable;
use crate::maths::{Caveat, OddsError};
use crate::model::{Card, DeckPlan};
use crate::rule::{Deal, Prize, Referee, RuleError, SideBet};

/// What one side bet is worth.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SideBetOdds {
    /// The bet's name.
    pub name: String,
    /// The expected return per unit of its own stake.
    pub player_ev: f64,
    /// Each prize that can come, with its chance, the best paid first.
    pub prizes: Vec<(Prize, f64)>,
    /// How those were found. Only a bet that waits for the dealer may have to be simulated, and a
    /// rare prize may then be missing.
    pub method: Method,
}

impl SideBetOdds {
    /// The odds of `bet` from the `chances` of its prizes. A caller whose chances are estimates must
    /// set the `method`, whose standard error can only be worked out from these odds.
    pub(super) fn new(bet: &dyn SideBet, chances: PrizeChances) -> Result<Self, RuleError> {
        let mut prizes = chances.0;
        let mut returned = 0.0;
        for (prize, chance) in &prizes {
            let pays = prize.pays().value().ok_or(RuleError::Payout)?;
            returned += chance * (pays + 1.0);
        }
        let pays = |prize: Prize| prize.pays().value().unwrap_or_default();
        prizes.sort_by(|a, b| pays(b.0).total_cmp(&pays(a.0)));
        Ok(Self {
            name: bet.name().to_owned(),
            player_ev: returned - 1.0,
            prizes,
            method: Method::Exact,
        })
    }
}

/// The odds of each of the rule's side bets, on a deck that has lost the `seen` cards. Any that
/// can't be calculated gets the `trials`.
pub(super) fn side_bet_odds(
    referee: &Referee<'_>,
    seen: &[Card],
    trials: Trials<'_>,
) -> Result<Vec<SideBetOdds>, OddsError> {
    let mut all = Vec::new();
    for index in 0..referee.side_bets().len() {
        all.push(odds_of_side_bet(referee, index, seen, trials)?);
    }
    Ok(all)
}

/// The odds of the one side bet that stands at `index` among the rule's.
pub(crate) fn odds_of_side_bet(
    referee: &Referee<'_>,
    index: usize,
    seen: &[Card],
    trials: Trials<'_>,
) -> Result<SideBetOdds, OddsError> {
    let unseen = Unseen::after(referee.deck(), seen)?;
    let bet = referee.side_bet(index)?;
    let chances = if bet.waits_for_dealer() {
        match RuleTable::for_side_bet(referee, index) {
            Ok(table) => late_prizes(&table, &unseen),
            Err(OddsError::TooComplex) => Err(Caveat::TooManyHands),
            Err(other) => return Err(other),
        }
    } else {
        Ok(opening_chances(bet, referee, &unseen))
    };
    match chances {
        Ok(chances) => Ok(SideBetOdds::new(bet, chances)?),
        Err(reason) => trials.play(bet, referee, seen, reason),
    }
}

/// The chances of a bet on the player's two cards and the up card.
fn opening_chances(bet: &dyn SideBet, referee: &Referee<'_>, unseen: &Unseen) -> PrizeChances {
    let cards = DeckPlan::SINGLE.cards().collect_vec();
    let up_cards = if referee.opening().count(Deal::Up) > 0 {
        cards.iter().copied().map(Some).collect()
    } else {
        vec![None]
    };
    let total = unseen.total();
    let is_infinite = referee.deck().is_infinite();
    let chance_after = |before: &[Card], card: Card| {
        let gone = if is_infinite { &[] } else { before };
        let copies = unseen.of(card) - gone.iter().filter(|&&other| other == card).count() as f64;
        copies.max(0.0) / (total - gone.len() as f64).max(1.0)
    };
    let mut chances = PrizeChances::default();
    for (&first, &second, &up) in iproduct!(&cards, &cards, &up_cards) {
        let mut chance = chance_after(&[], first) * chance_after(&[first], second);
        if let Some(up) = up {
            chance *= chance_after(&[first, second], up);
        }
        if chance > 0.0
            && let Some(prize) = bet.prize([first, second], up)
        {
            chances.add(prize, chance);
        }
    }
    chances
}
