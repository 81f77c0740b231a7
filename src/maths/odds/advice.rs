//! The expected return of each move on a hand.

use super::Method;
use super::scenario::Scenario;
use crate::maths::OddsError;
use crate::maths::exact::{Position, Unseen, analyse};
use crate::model::Card;
use crate::rule::{Action, Referee, Rule};

/// The legal moves on a hand, ranked by expected return per unit of its bet.
#[derive(Clone, Debug)]
pub struct Advice {
    /// Never empty.
    pub(super) moves: Vec<(Action, f64)>,
    pub(super) early_surrender: Option<(f64, f64)>,
    pub(super) insurance: Option<f64>,
    pub(super) method: Method,
}

impl Advice {
    /// The best move.
    pub fn best(&self) -> Action {
        self.moves[0].0
    }

    /// Each legal move with its return, best first, given that any peek found no blackjack.
    pub fn moves(&self) -> &[(Action, f64)] {
        &self.moves
    }

    /// Where the hand is offered an early surrender and the method is exact: the returns before
    /// the peek of declining it, and of taking it.
    pub fn early_surrender(&self) -> Option<(f64, f64)> {
        self.early_surrender
    }

    /// Where the hand is offered insurance: what taking it adds, per unit of the hand's bet.
    pub fn insurance(&self) -> Option<f64> {
        self.insurance
    }

    /// How the returns were found.
    pub fn method(&self) -> Method {
        self.method
    }
}

/// Ranks the moves on `hand` against the dealer's face-up cards, on a full deck less those and `seen`.
///
/// ```
/// use blackjack::{Action, Classic, Rule, advise, parse_cards};
///
/// let cards = parse_cards("7 4 9", Classic.deck())?;
/// assert_eq!(advise(&Classic, &cards[..2], &cards[2..], &[])?.best(), Action::Double);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise(
    rule: &dyn Rule,
    hand: &[Card],
    dealer: &[Card],
    seen: &[Card],
) -> Result<Advice, OddsError> {
    advise_seeded(rule, [hand, dealer, seen], 0)
}

/// Like [`advise`], with the seed for a simulation if it takes one.
pub(crate) fn advise_seeded(
    rule: &dyn Rule,
    [hand, dealer, seen]: [&[Card]; 3],
    seed: u64,
) -> Result<Advice, OddsError> {
    let referee = Referee::new(rule)?;
    let scenario = Scenario::new(&referee, hand, dealer, seen)?;
    let (mut advice, caveat) = analyse(
        &referee,
        &Unseen::after(referee.deck(), seen)?,
        |analysis| {
            let mut prospects =
                analysis.prospects(Position::alone(&scenario.hand, &scenario.dealer))?;
            let (moves, early_surrender) =
                (prospects.moves().to_vec(), prospects.early_surrender());
            Ok(Advice {
                moves,
                early_surrender,
                insurance: prospects.insurance()?,
                method: Method::Exact,
            })
        },
    )?;
    if let Some(reason) = caveat {
        let (moves, standard_error) = scenario.simulate(seed)?;
        advice = Advice {
            moves,
            early_surrender: None,
            method: Method::Simulated {
                standard_error,
                reason,
            },
            ..advice
        };
    }
    (!advice.moves.is_empty())
        .then_some(advice)
        .ok_or(OddsError::Unreachable)
}
