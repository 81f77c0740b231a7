//! A rule's odds and the advice for a hand: exact where they can be, and otherwise simulated.

mod advice;
mod scenario;

#[cfg(feature = "cli")]
pub(crate) use advice::advise_seeded;
pub use advice::{Advice, advise};

use crate::analysis::{Caveat, OddsError, analyse};
use crate::rule::{Referee, Rule};
use crate::simulation::Simulation;
use crate::strategy::BestPlay;
use crate::table::{DeckPlan, Hand, Rank, RankCounts};

/// How a figure was found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// By calculation.
    Exact,
    /// By playing real rounds.
    #[non_exhaustive]
    Simulated {
        /// The figure's standard error, or the largest one of several figures.
        standard_error: f64,
        /// Why it couldn't be calculated.
        reason: Caveat,
    },
}

/// What a game is worth, on a freshly shuffled deck, under best play, with insurance declined.
#[derive(Clone, Debug)]
pub struct Odds {
    player_ev: f64,
    method: Method,
    dealer: Vec<DealerChances>,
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
    /// The chance of going over 21.
    pub bust: f64,
}

impl DealerChances {
    fn new(up: Rank, finishes: &[(Hand, f64)]) -> Self {
        let (mut blackjack, mut bust) = (0.0, 0.0);
        let mut totals = std::collections::BTreeMap::new();
        for (hand, chance) in finishes.iter().filter(|(_, chance)| *chance > 0.0) {
            *match hand {
                _ if hand.is_blackjack() => &mut blackjack,
                _ if hand.is_bust() => &mut bust,
                _ => totals.entry(hand.score().total()).or_default(),
            } += chance;
        }
        Self { up, totals: totals.into_iter().collect(), blackjack, bust }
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
    odds_seeded(rule, 0)
}

/// Like [`odds`], with the seed for a simulation if it takes one.
pub(crate) fn odds_seeded(rule: &dyn Rule, seed: u64) -> Result<Odds, OddsError> {
    let referee = Referee::new(rule)?;
    let ((player_ev, finishes), caveat) = analyse(&referee, &RankCounts::default(), |analysis| {
        Ok((analysis.player_ev()?, analysis.dealer_finishes()?))
    })?;
    let mut dealer: Vec<_> =
        finishes.iter().map(|(up, finishes)| DealerChances::new(*up, finishes)).collect();
    dealer.sort_by_key(|chances| chances.up == Rank::Ace);
    let Some(reason) = caveat else { return Ok(Odds { player_ev, method: Method::Exact, dealer }) };

    // A shuffle before every round costs more on a larger deck. This keeps the wait about the same.
    let rounds = 2_000_000_000 / (200 + referee.deck.cards().count() as u64);
    let report = Simulation::new(rounds).seed(seed).run(&FreshDeck(rule), &BestPlay::new(rule)?)?;
    let method = Method::Simulated { standard_error: report.standard_error().unwrap_or_default(), reason };
    Ok(Odds { player_ev: report.player_ev(), method, dealer })
}

/// A rule with a shuffle before every round.
struct FreshDeck<'r>(&'r dyn Rule);

impl Rule for FreshDeck<'_> {
    fn base(&self) -> &dyn Rule {
        self.0
    }

    fn deck(&self) -> DeckPlan {
        self.0.deck().with_penetration(0.0)
    }
}
