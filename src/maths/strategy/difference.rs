//! Where someone else's chart departs from ours, and what that costs.

use itertools::Itertools;

use super::{
    CardLimits, Cell, Chart, Column, FixedStrategy, Ranking, Row, Sheet, Suits, When,
    first_choices, table_for,
};
use crate::maths::exact::{OverBudget, Solved, Solver, Start, StrategyValues, Unseen, solve};
use crate::maths::{Caveat, OddsError, Progress};
use crate::rule::{Action, Referee};

/// Their chart against ours. A cost is a share of the opening bet.
pub(crate) struct Differences {
    /// How much less their whole chart returns. If that is an estimate, so is the cost of each cell.
    pub cost: Solved<f64>,
    /// The costliest first.
    pub cells: Vec<Difference>,
}

/// A cell that the two charts play differently.
pub(crate) struct Difference {
    pub sheet: Sheet,
    pub row: Row,
    pub column: Column,
    /// The hands that are played differently, if the charts agree on the cell's usual ones.
    pub when: Option<When>,
    /// Whether another of the cell's exceptions differs too, and so has a part in the cost.
    pub is_among_others: bool,
    /// Their move, and any to make where it isn't allowed.
    theirs: Vec<Action>,
    ours: Vec<Action>,
    /// Whether the game lets the hand make any move of theirs.
    pub is_allowed: bool,
    /// How much less our chart would return with this one cell of theirs in it.
    pub cost: f64,
}

/// A difference, with the chart that prices it: ours, but for that cell.
struct Trial {
    difference: Difference,
    chart: Chart,
}

impl Differences {
    /// Both charts must be for the referee's game. They are played on the `unseen` cards.
    pub fn between(
        theirs: &Chart,
        ours: &Chart,
        referee: &Referee<'_>,
        unseen: &Unseen,
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        // Theirs may tell more hands apart than the rule does, and ours never does.
        let table = table_for(theirs, referee)?;
        let limits = CardLimits::new(&table);
        let solved = solve(&table, unseen, |solver| {
            Self::priced_by(solver, theirs, ours, &limits, progress)
        })?;
        let mut differences = solved.value;
        differences.cost.caveat = solved.caveat;
        Ok(differences)
    }

    /// Whether the costs are estimates where their chart goes by suits.
    pub fn has_suits_that_cannot_be_followed(&self) -> bool {
        let goes_by_suits = |cell: &Difference| match cell.when {
            Some(When::Holding(_, suits)) => suits != Suits::Any,
            _ => false,
        };
        self.cost.caveat == Some(Caveat::ReadsCards) && self.cells.iter().any(goes_by_suits)
    }

    fn priced_by(
        solver: &Solver<'_>,
        theirs: &Chart,
        ours: &Chart,
        limits: &CardLimits,
        progress: Progress<'_>,
    ) -> Result<Self, OverBudget> {
        let mut trials = trials(theirs, ours, limits);
        let mut cost = 0.0;
        let starts = solver.starts()?;
        for (done, start) in starts.iter().enumerate() {
            let mut values = StrategyValues::new(start);
            let mut value_of = |chart: &Chart| values.of(&|choice| chart.pick_uncounted(choice));
            let our_value = value_of(ours)?;
            cost += our_value - value_of(theirs)?;
            for trial in trials.iter_mut().filter(|trial| trial.can_come_up(start)) {
                trial.difference.cost += our_value - value_of(&trial.chart)?;
            }
            progress((done + 1) as f64 / starts.len() as f64);
        }
        let cells = trials.into_iter().map(|trial| trial.difference);
        Ok(Self {
            cost: Solved {
                value: cost,
                caveat: None,
            },
            cells: cells.sorted_by(|a, b| b.cost.total_cmp(&a.cost)).collect(),
        })
    }
}

impl Trial {
    /// Whether the rounds from `start` can come to the cell's column. A column of totals changes
    /// if the dealer draws between the player's moves.
    fn can_come_up(&self, start: &Start<'_>) -> bool {
        let layout = &self.chart.layout;
        let can_change = start.table.has_replies() && !layout.goes_by_first_card;
        can_change || layout.column(start.dealer()) == self.difference.column
    }
}

impl Difference {
    /// The first way in which two cells differ, not yet priced.
    fn find(sheet: Sheet, theirs: &Cell, ours: &Cell, limits: &CardLimits) -> Option<Self> {
        if let Some(usual) = Self::find_when(None, sheet, theirs, ours, limits) {
            return Some(usual);
        }
        let exceptions = ours.exceptions.iter().chain(&theirs.exceptions);
        let whens = exceptions.map(|exception| exception.when).sorted().dedup();
        let mut found =
            whens.filter_map(|when| Self::find_when(Some(when), sheet, theirs, ours, limits));
        let mut first = found.next()?;
        first.is_among_others = found.next().is_some();
        Some(first)
    }

    /// How two cells differ for the hands that `when` describes, or for their usual hands.
    fn find_when(
        when: Option<When>,
        sheet: Sheet,
        theirs: &Cell,
        ours: &Cell,
        limits: &CardLimits,
    ) -> Option<Self> {
        let our_ranking = our_ranking_when(when, sheet, ours, limits)?;
        let their_moves = allowed_choices(theirs.ranking_when(when), &our_ranking);
        let our_moves = first_choices(&our_ranking);
        if their_moves == our_moves {
            return None;
        }
        Some(Self {
            sheet,
            row: ours.row(),
            column: ours.column(),
            when,
            is_among_others: false,
            is_allowed: our_ranking.contains(&their_moves[0]),
            theirs: their_moves,
            ours: our_moves,
            cost: 0.0,
        })
    }

    /// As many of their moves as it takes to show the difference.
    pub fn their_shown_moves(&self) -> &[Action] {
        self.shown(&self.theirs)
    }

    pub fn our_shown_moves(&self) -> &[Action] {
        self.shown(&self.ours)
    }

    fn shown<'a>(&self, moves: &'a [Action]) -> &'a [Action] {
        let first_moves_agree = self.theirs[0] == self.ours[0];
        if first_moves_agree {
            moves
        } else {
            &moves[..1]
        }
    }
}

/// Our moves for the hands that `when` describes, or `None` if the game has no such hand.
fn our_ranking_when(
    when: Option<When>,
    sheet: Sheet,
    ours: &Cell,
    limits: &CardLimits,
) -> Option<Ranking> {
    let ranking = ours.ranking_when(when);
    match when {
        // It may begin with a double or a surrender that only two cards can make.
        Some(When::Cards(least)) if least > 2 => {
            limits.open_moves(ranking, sheet, ours.row(), least)
        }
        _ => Some(ranking.clone()),
    }
}

/// Their chart is a copy of ours with other moves in it, so the two have the same cells in the same order.
fn trials(theirs: &Chart, ours: &Chart, limits: &CardLimits) -> Vec<Trial> {
    let mut trials = Vec::new();
    for sheet in ours.sheets() {
        for (their_cell, our_cell) in theirs.cells_on(sheet).zip(ours.cells_on(sheet)) {
            if let Some(difference) = Difference::find(sheet, their_cell, our_cell, limits) {
                let mut chart = ours.clone();
                chart.replace(sheet, their_cell.clone());
                trials.push(Trial { difference, chart });
            }
        }
    }
    trials
}

/// Their first choices among the moves that this hand can make, which are those in our ranking.
/// So "surrender, else hit" is no different from "hit" at a table without surrender. If the game
/// has none of them, as with standing on 14 in Pontoon, they are kept to be shown.
fn allowed_choices(theirs: &[Action], ours: &[Action]) -> Vec<Action> {
    let allowed = theirs.iter().filter(|action| ours.contains(action));
    let allowed = allowed.copied().collect_vec();
    if allowed.is_empty() {
        first_choices(theirs)
    } else {
        first_choices(&allowed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::{FreeBet, Pontoon, Rule, Spanish21};

    /// How much less than best play the rule's own chart returns.
    fn loss_of_own_chart(rule: &dyn Rule) -> f64 {
        let chart = Chart::new(rule).unwrap();
        let referee = Referee::new(rule).unwrap();
        let table = table_for(&chart, &referee).unwrap();
        let solved = solve(&table, &Unseen::full(referee.deck()), |solver| {
            let charted = solver.return_of(&|choice| chart.pick_uncounted(choice), &|_| {})?;
            Ok(solver.player_ev(&|_| {})? - charted)
        });
        solved.unwrap().exact().unwrap()
    }

    #[test]
    fn a_chart_that_cannot_tell_all_hands_apart_loses_under_a_thousandth() {
        for rule in [&Spanish21 as &dyn Rule, &FreeBet] {
            let loss = loss_of_own_chart(rule);
            assert!(loss > 0.0 && loss < 0.001, "{}: {loss}", rule.name());
        }
    }

    #[test]
    fn the_chart_for_pontoon_is_best_play() {
        assert!(loss_of_own_chart(&Pontoon).abs() < 1e-9);
    }
}
