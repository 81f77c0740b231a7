//! The values of the moves on one hand, for advice and for the coach.

use super::dealer::DealerSums;
use super::deals::DealtHand;
use super::player::{Chooser, Graph, GraphBuilder, Link};
use super::position::UpSuits;
use super::splits::CardOrder;
use super::{EarlySurrender, MoveValues, OverBudget, Position, Solution, Solver, Start};
use crate::maths::Choice;
use crate::maths::rule_table::{Composition, HandId, RuleTable};
use crate::rule::{Actions, Deal, Offer};

/// A chance of getting past the peek that is less than this is the rounding of a certain blackjack.
const NO_CHANCE: f64 = 1e-12;

impl Solver<'_> {
    /// The start of the round that `choice` is in. The table must be the one for its hand.
    pub fn start_of(&self, choice: &Choice<'_>) -> Start<'_> {
        let table = self.table;
        let up_cards = choice
            .dealer
            .cards()
            .iter()
            .take(table.opening().count(Deal::Up));
        let kinds: Vec<_> = up_cards.map(|card| table.kinds().of(card.rank())).collect();
        let at_peek = table.dealer_with(HandId::EMPTY, &kinds, Composition::EMPTY);
        Start::new(self, at_peek, choice.dealer, Vec::new())
    }
}

/// One hand, solved. Values are per chip of its stake.
pub(crate) struct SolvedHand<'s> {
    pub(super) solution: Solution<'s>,
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the coach asks for more sums")
    )]
    pub(super) sums: DealerSums<'s>,
    pub(super) position: Position,
    /// The decision among its moves.
    pub(super) decision: Link,
}

impl<'s> SolvedHand<'s> {
    pub fn new(start: &'s Start<'s>, choice: &Choice<'_>) -> Result<Self, OverBudget> {
        let table = start.table;
        let position = Position {
            state: table
                .find(choice.hand, choice.dealer)
                .expect("the table is for this hand"),
            free: choice.free,
            up_suits: UpSuits::of(choice.dealer, table),
            gone: start
                .shoe
                .gone(table.kinds().composition(choice.hand.cards())),
        };
        let mut graph = Graph::new(start);
        let mut builder = GraphBuilder {
            graph: &mut graph,
            start,
            chooser: Chooser::Best,
            order: CardOrder::AsDealt,
        };
        let decision = builder.decision(
            position,
            moves_to_value(table, position, choice),
            choice.hands_held,
        )?;
        let mut deals = Vec::new();
        if table.offers(Offer::Surrender, position.state) {
            let hand = DealtHand {
                position,
                chance: 1.0,
            };
            deals.push(builder.with_offer_and_peek(hand, decision)?);
        }
        let splits = builder.splits()?;
        let mut sums = DealerSums::new(start);
        Ok(Self {
            solution: Solution::new(graph, deals, splits, &mut sums)?,
            sums,
            position,
            decision,
        })
    }

    /// The moves, best first, given that any peek found no blackjack. There are none if it must find one.
    pub fn moves(&self) -> MoveValues {
        let no_blackjack = self.solution.start.no_blackjack(self.position.gone);
        match self.decision {
            Link::Node(node) if no_blackjack > NO_CHANCE => self
                .solution
                .ranking(node)
                .map(|value| value / no_blackjack),
            _ => MoveValues::default(),
        }
    }

    /// If the hand is offered it.
    pub fn early_surrender(&self) -> Option<EarlySurrender> {
        self.solution.early_surrender(self.solution.deals.first()?)
    }

    /// What insuring adds, if the hand is offered it.
    pub fn insurance(&self) -> Option<f64> {
        let start = self.solution.start;
        let is_offered = start.table.offers(Offer::Insurance, self.position.state);
        is_offered.then(|| start.value_of_insurance(self.position))
    }
}

/// The moves of the choice, or if that is an offer, those that the hand has once it is declined.
fn moves_to_value(table: &RuleTable, position: Position, choice: &Choice<'_>) -> Actions {
    let mut actions = table.actions(position.state, choice.hands_held);
    if choice.offer.is_none() {
        actions = actions.only(|action| choice.actions.contains(action));
    }
    if actions.needs_asking() {
        actions
    } else {
        Actions::STAND
    }
}
