//! Advice for a total, such as "hard 16", rather than for cards.

use itertools::Itertools;

use super::{Advice, Method};
use crate::maths::OddsError;
use crate::maths::exact::{
    Decision, EarlySurrender, Following, InsuredDeal, OverBudget, Solver, Unseen, each_solution,
    solve,
};
use crate::maths::rule_table::RuleTable;
use crate::maths::strategy::{Oddness, Row};
use crate::model::Card;
use crate::rule::{Action, Deal, Referee, Rule};

/// Ranks the moves for the hands of a hard or a soft `row`, weighted as the chart weights them.
pub(crate) fn advise_total(
    rule: &dyn Rule,
    row: Row,
    dealer: &[Card],
    seen: &[Card],
) -> Result<Advice, OddsError> {
    let referee = Referee::new(rule)?;
    let up_cards = referee.opening().count(Deal::Up);
    if dealer.len() != up_cards {
        return Err(OddsError::DealerShows(up_cards));
    }
    if let Row::Hard(total) | Row::Soft(total) = row
        && total > referee.target()
    {
        return Err(OddsError::Bust(total));
    }
    let unseen = Unseen::after(referee.deck(), seen)?;
    let table = RuleTable::new(&referee)?;
    let solved = solve(&table, &unseen, |solver| advice_for(row, dealer, solver))?;
    solved.exact()?.ok_or(OddsError::Unreachable)
}

fn advice_for(
    row: Row,
    dealer: &[Card],
    solver: &Solver<'_>,
) -> Result<Option<Advice>, OverBudget> {
    let kinds = solver.table.kinds();
    let shown = kinds.composition(dealer);
    let mut decisions = Vec::new();
    let mut forced_stands = Vec::new();
    let mut insured = Vec::new();
    // The same cards make more than one start if the player's can change their score.
    let mut starts = solver.starts()?;
    starts.retain(|start| kinds.composition(start.dealer().cards()) == shown);
    each_solution(&starts, &|_| {}, |solution| {
        decisions.extend(solution.decisions(Following::Hits));
        forced_stands.extend(solution.forced_stands());
        insured.extend(solution.insured_deals());
    })?;
    let mut typical = typical_hands(row, decisions);
    // Some totals, such as 21, never have a choice. A blackjack goes by its name, not by its total.
    if typical.is_empty() {
        forced_stands.retain(|stood| !stood.hand.is_blackjack());
        typical = typical_hands(row, forced_stands);
    }
    let Some(moves) = mean_moves(&typical) else {
        return Ok(None);
    };
    Ok(Some(Advice {
        moves,
        early_surrender: mean_early_surrender(&typical),
        insurance: mean_insurance(&typical, &insured),
        method: Method::Exact,
    }))
}

fn typical_hands(row: Row, decisions: Vec<Decision<'_>>) -> Vec<Decision<'_>> {
    let in_row = decisions
        .into_iter()
        .filter(|decision| Row::by_total(decision.hand) == row);
    in_row.min_set_by_key(|decision| Oddness::of(decision.hand))
}

/// The moves that all of the `decisions` have, best first, given that any peek found no blackjack.
fn mean_moves(decisions: &[Decision<'_>]) -> Option<Vec<(Action, f64)>> {
    let past_peek: f64 = decisions
        .iter()
        .map(|decision| decision.chance * decision.no_blackjack)
        .sum();
    let weighted = decisions
        .iter()
        .map(|decision| decision.ranking.map(|value| decision.chance * value));
    let sums = weighted.reduce(|sums, more| sums.plus(&more))?;
    let means = sums.without(Action::Split).map(|sum| sum / past_peek);
    let moves = means.ranked().iter().collect_vec();
    (past_peek > 0.0 && !moves.is_empty()).then_some(moves)
}

/// If all of the `decisions` are offered it.
fn mean_early_surrender(decisions: &[Decision<'_>]) -> Option<EarlySurrender> {
    let in_all: f64 = decisions.iter().map(|decision| decision.chance).sum();
    let mut mean = EarlySurrender {
        declined: 0.0,
        taken: 0.0,
    };
    for decision in decisions {
        let answers = decision.early_surrender?;
        mean.declined += decision.chance / in_all * answers.declined;
        mean.taken += decision.chance / in_all * answers.taken;
    }
    Some(mean)
}

/// Over those of the `decisions` that are offered it, if any are.
fn mean_insurance(decisions: &[Decision<'_>], insured: &[InsuredDeal]) -> Option<f64> {
    let mut chance = 0.0;
    let mut sum = 0.0;
    for deal in insured {
        if decisions
            .iter()
            .any(|decision| decision.position.gone == deal.gone)
        {
            chance += deal.chance;
            sum += deal.chance * deal.value;
        }
    }
    (chance > 0.0).then(|| sum / chance)
}
