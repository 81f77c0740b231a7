//! The value of every node of a graph, by backward induction.

use super::{
    Chooser, FromTheDeal, Graph, GraphBuilder, Link, Move, NodeId, NodeStep, Others, PlayedDeal,
};
use crate::maths::exact::dealer::{DealerSums, StandPay, ValueRequest};
use crate::maths::exact::splits::{self, CardOrder, HandLimits, Split};
use crate::maths::exact::{EarlySurrender, MoveValues, OverBudget, Start};
use crate::maths::rule_table::Composition;

/// About what it takes to add a node and value it, in nanoseconds.
const NODE_WORK: usize = 200;

/// A graph with the value of each node in the rounds of one start, per chip of the stake there.
pub(crate) struct Solution<'s> {
    pub start: &'s Start<'s>,
    pub hand_limits: HandLimits,
    pub(in crate::maths::exact) graph: Graph,
    pub(in crate::maths::exact) deals: Vec<PlayedDeal>,
    /// For each of the graph's pairs.
    pub(in crate::maths::exact) splits: Vec<Split>,
    /// For each of the graph's stood hands.
    pub(in crate::maths::exact) stand_pays: Vec<StandPay>,
    values: Vec<f64>,
    /// For each node that is a decision. Of moves that are worth the same, it is the first.
    best_moves: Vec<Option<Move>>,
}

impl<'s> Solution<'s> {
    /// Adds the deals of `start` to a `graph` that serves it, and values that.
    pub(in crate::maths::exact) fn of_deals(
        mut graph: Graph,
        chooser: Chooser<'_>,
        start: &'s Start<'s>,
        sums: &mut DealerSums<'s>,
    ) -> Result<Self, OverBudget> {
        let mut builder = GraphBuilder {
            graph: &mut graph,
            start,
            chooser,
            order: CardOrder::Unknown,
        };
        let mut deals = Vec::new();
        for &hand in &start.deals {
            deals.push(builder.deal(hand)?);
        }
        let splits = builder.splits()?;
        Self::new(graph, deals, splits, sums)
    }

    pub(in crate::maths::exact) fn new(
        graph: Graph,
        deals: Vec<PlayedDeal>,
        splits: Vec<Split>,
        sums: &mut DealerSums<'s>,
    ) -> Result<Self, OverBudget> {
        let start = sums.start;
        start.budget.spend(NODE_WORK * graph.nodes.len())?;
        let mut solution = Self {
            start,
            values: vec![0.0; graph.nodes.len()],
            best_moves: vec![None; graph.nodes.len()],
            stand_pays: Vec::new(),
            hand_limits: HandLimits::default(),
            graph,
            deals,
            splits,
        };
        solution.value_contests(sums)?;
        // Every split is worth 0 in this pass. A split hand has no split node, so its value is right even so.
        for node in solution.graph.ids() {
            solution.value_node(node);
        }
        // A split is valued from the best moves of its hands, and then changes the values of the
        // hands that could come to it. None of those has more than two cards.
        solution.value_splits(sums)?;
        for node in solution.graph.ids() {
            let state = solution.graph.node(node).position.state;
            let could_lead_to_split = start.table.hand(state).size() <= 2;
            if could_lead_to_split {
                solution.value_node(node);
            }
        }
        Ok(solution)
    }

    /// What these rounds add to the game's expected return.
    pub fn value(&self) -> f64 {
        let mut total = 0.0;
        for deal in &self.deals {
            let value = match self.early_surrender(deal) {
                Some(answers) => answers.declined.max(answers.taken),
                None => self.value_before_peek(deal, deal.play),
            };
            total += deal.hand.chance * value;
        }
        total
    }

    pub(in crate::maths::exact) fn early_surrender(
        &self,
        deal: &PlayedDeal,
    ) -> Option<EarlySurrender> {
        Some(EarlySurrender {
            taken: self.value_before_peek(deal, deal.surrender?),
            declined: self.value_before_peek(deal, deal.play),
        })
    }

    /// What `link` is worth with `gone` dealt.
    pub(in crate::maths::exact) fn value_of(&self, link: Link, gone: Composition) -> f64 {
        self.graph.value(link, gone, self.start, &self.values)
    }

    /// The moves at `node`, best first.
    pub(in crate::maths::exact) fn ranking(&self, node: NodeId) -> MoveValues {
        let moves = self.graph.moves(self.graph.node(node)).iter();
        let valued = moves.map(|&one| (one.action, self.value_of_move(node, one)));
        valued.collect::<MoveValues>().ranked()
    }

    pub(in crate::maths::exact) fn best_move(&self, node: NodeId) -> Option<Move> {
        self.best_moves[node as usize]
    }

    fn value_before_peek(&self, deal: &PlayedDeal, play: FromTheDeal) -> f64 {
        self.value_of(play.link, deal.hand.position.gone) + play.at_peek
    }

    fn value_of_move(&self, node: NodeId, one: Move) -> f64 {
        one.stakes() * self.value_of(one.link, self.graph.node(node).position.gone)
    }

    fn value_contests(&mut self, sums: &mut DealerSums<'s>) -> Result<(), OverBudget> {
        for stood in &self.graph.stood {
            let state = self.graph.state_in_rounds(stood.state, self.start);
            self.stand_pays.push(sums.stand_pay(state, stood.free)?);
        }
        let mut requests = Vec::new();
        for contest in &self.graph.contests {
            requests.push(ValueRequest {
                stand_pay: self.stand_pays[contest.stood as usize],
                gone: contest.gone,
            });
        }
        let contest_values = sums.values(&requests)?;
        for (node, value) in self.graph.nodes.iter().zip(&mut self.values) {
            if let NodeStep::Contest { contest, .. } = node.step {
                *value = contest_values[contest as usize];
            }
        }
        Ok(())
    }

    /// Values a decision or a draw, once all that it leads to has a value.
    fn value_node(&mut self, id: NodeId) {
        let node = self.graph.node(id);
        match node.step {
            NodeStep::Draw { .. } => {
                self.values[id as usize] =
                    self.graph
                        .value_of_draw(node, self.start, &Others::default(), &self.values);
            }
            NodeStep::Decision(_) => {
                let mut best_value = f64::NEG_INFINITY;
                for &one in self.graph.moves(node) {
                    let value = self.value_of_move(id, one);
                    if value > best_value {
                        best_value = value;
                        self.best_moves[id as usize] = Some(one);
                    }
                }
                self.values[id as usize] = best_value;
            }
            NodeStep::Contest { .. } | NodeStep::Split(_) => {}
        }
    }

    fn value_splits(&mut self, sums: &mut DealerSums<'s>) -> Result<(), OverBudget> {
        let table = self.start.table;
        let values = splits::values(self, sums)?;
        self.hand_limits = HandLimits::best(&self.splits, &values, table);
        for (node, value) in self.graph.nodes.iter().zip(&mut self.values) {
            if let NodeStep::Split(split) = node.step {
                let limit = self.hand_limits.of(self.splits[split as usize].pair, table);
                *value = values[split as usize].up_to(limit.unwrap_or(table.max_hands()));
            }
        }
        Ok(())
    }
}
