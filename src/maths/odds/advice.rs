//! The expected return of each move on a hand.

use super::advice_trials::try_moves;
use super::scenario::Scenario;
use super::{AdviceCards, Method};
use crate::maths::exact::{EarlySurrender, SolvedHand, Unseen, solve};
use crate::maths::rule_table::RuleTable;
use crate::maths::{Choice, OddsError, Progress};
use crate::model::Card;
use crate::rule::{Action, Referee, Rule};

/// The legal moves on a hand, ranked by expected return per unit of its bet.
#[derive(Clone, Debug)]
pub struct Advice {
    /// Never empty.
    pub(super) moves: Vec<(Action, f64)>,
    pub(super) early_surrender: Option<EarlySurrender>,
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
            .map(|answers| (answers.declined, answers.taken))
    }

    /// Where the hand is offered insurance: what taking it adds, per unit of the hand's bet. It is
    /// always calculated, and so is an estimate with no standard error unless the method is exact.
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
    advise_seeded(rule, AdviceCards { hand, dealer, seen }, 0, &|_| {})
}

/// Like [`advise`], with the seed for a simulation if it takes one.
pub(crate) fn advise_seeded(
    rule: &dyn Rule,
    cards: AdviceCards<'_>,
    seed: u64,
    progress: Progress<'_>,
) -> Result<Advice, OddsError> {
    let referee = Referee::new(rule)?;
    let scenario = Scenario::new(&referee, cards)?;
    let Scenario { hand, dealer, .. } = &scenario;
    let choice = Choice::alone(hand, dealer, referee.actions(hand, dealer, 1)?);
    let table = RuleTable::for_hand(&referee, hand, dealer)?;
    let solved = solve(
        &table,
        &Unseen::after(referee.deck(), cards.seen)?,
        |solver| {
            let start = solver.start_of(&choice);
            let hand = SolvedHand::new(&start, &choice)?;
            Ok(Advice {
                moves: hand.moves().iter().collect(),
                early_surrender: hand.early_surrender(),
                insurance: hand.insurance(),
                method: Method::Exact,
            })
        },
    )?;
    let mut advice = solved.value;
    if let Some(reason) = solved.caveat {
        let tried = try_moves(&scenario, seed, progress)?;
        let errors = tried.iter().map(|one| one.standard_error);
        advice.moves = tried
            .iter()
            .map(|one| (one.action, one.player_ev))
            .collect();
        advice.early_surrender = None;
        advice.method = Method::Simulated {
            standard_error: errors.fold(0.0, f64::max),
            reason,
        };
    }
    if advice.moves.is_empty() {
        return Err(OddsError::Unreachable);
    }
    Ok(advice)
}
