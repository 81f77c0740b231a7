//! What a whole game is worth.

use std::collections::BTreeMap;

use super::{Method, OddsRequest, SideBetOdds};
use crate::maths::OddsError;
use crate::model::{Card, Hand, Rank};
use crate::rule::Rule;

/// What a round is worth, with insurance declined. [`odds`] gives it for best play on a full deck.
#[derive(Clone, Debug)]
pub struct Odds {
    pub(super) player_ev: f64,
    pub(super) method: Method,
    pub(super) dealer: Vec<DealerChances>,
    pub(super) side_bets: Vec<SideBetOdds>,
}

impl Odds {
    /// The player's expected return per unit of opening bet: −0.004 is a house edge of 0.4%.
    pub fn player_ev(&self) -> f64 {
        self.player_ev
    }

    /// How that was found.
    pub fn method(&self) -> Method {
        self.method
    }

    /// How a dealer who plays alone finishes, by first card. These are estimates unless the
    /// method is exact.
    pub fn dealer(&self) -> &[DealerChances] {
        &self.dealer
    }

    /// The odds of each side bet, which are no part of [`player_ev`](Self::player_ev).
    pub fn side_bets(&self) -> &[SideBetOdds] {
        &self.side_bets
    }
}

/// The chances of each finish for a dealer with one first card.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DealerChances {
    /// The first card. One rank stands for all that the rule treats alike.
    pub up: Rank,
    /// Each total short of a bust with its chance, lowest first. Blackjacks aren't in it.
    pub totals: Vec<(u8, f64)>,
    /// The chance of a blackjack.
    pub blackjack: f64,
    /// The chance of going over the target.
    pub bust: f64,
}

impl DealerChances {
    /// From the chance of each hand that the dealer `finishes` with.
    pub(super) fn new(up: Rank, finishes: &[(&Hand, f64)]) -> Self {
        let mut blackjack = 0.0;
        let mut bust = 0.0;
        let mut totals = BTreeMap::new();
        for &(hand, chance) in finishes {
            if hand.is_blackjack() {
                blackjack += chance;
            } else if hand.is_bust() {
                bust += chance;
            } else if chance > 0.0 {
                *totals.entry(hand.score().total()).or_default() += chance;
            }
        }
        Self {
            up,
            totals: totals.into_iter().collect(),
            blackjack,
            bust,
        }
    }
}

/// Works out the odds of `rule`.
///
/// ```
/// use blackjack::{AtlanticCity, Method, odds};
///
/// let odds = odds(&AtlanticCity)?;
/// assert_eq!(odds.method(), Method::Exact);
/// assert_eq!(format!("{:.3}%", 100.0 * odds.player_ev()), "-0.355%");
/// # Ok::<(), blackjack::OddsError>(())
/// ```
pub fn odds(rule: &dyn Rule) -> Result<Odds, OddsError> {
    odds_after(rule, &[])
}

/// The odds of a round from a deck that has lost the `seen` cards, with best play worked out afresh.
pub fn odds_after(rule: &dyn Rule, seen: &[Card]) -> Result<Odds, OddsError> {
    let request = OddsRequest {
        rule,
        seen,
        seed: 0,
        progress: &|_| {},
    };
    request.under_best_play()
}
