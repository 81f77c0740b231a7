//! The value of every node of a graph, by backward induction.

use super::{Graph, GraphBuilder, Link, Move, NodeId, Others, Play, PlayedDeal, Player, Step};
use crate::maths::exact::dealer::{DealerSums, Request};
use crate::maths::exact::splits::{self, CardOrder};
use crate::maths::exact::{EarlySurrender, MoveValues, OverBudget, Start};
use crate::maths::rule_table::Composition;

/// A graph with the value of each node, per chip of the stake there.
pub(crate) struct Solution<'s> {
    pub(in crate::maths::exact) graph: Graph<'s>,
    pub(in crate::maths::exact) deals: Vec<PlayedDeal>,
    values: Vec<f64>,
    /// For each node that is a decision. Of moves that are worth the same, it is the first.
    best_moves: Vec<Option<Move>>,
}

impl<'s> Solution<'s> {
    /// The rounds of `start`, each played best.
    pub fn best_play(start: &'s Start<'s>) -> Result<Self, OverBudget> {
        Self::played_by(Player::Best, start, &mut DealerSums::new(start))
    }

    pub(in crate::maths::exact) fn played_by(
        player: Player<'_>,
        start: &'s Start<'s>,
        sums: &mut DealerSums<'s>,
    ) -> Result<Self, OverBudget> {
        let mut builder = GraphBuilder::new(start, sums, player, CardOrder::Unknown);
        let mut deals = Vec::new();
        for &hand in &start.deals {
            deals.push(builder.deal(hand)?);
        }
        Self::new(builder.finish(), deals, sums)
    }

    pub(in crate::maths::exact) fn new(
        graph: Graph<'s>,
        deals: Vec<PlayedDeal>,
        sums: &mut DealerSums<'s>,
    ) -> Result<Self, OverBudget> {
        let mut solution = Self {
            values: vec![0.0; graph.nodes.len()],
            best_moves: vec![None; graph.nodes.len()],
            graph,
            deals,
        };
        solution.value_showdowns(sums)?;
        for node in solution.graph.ids() {
            solution.value_node(node);
        }
        // A split is valued from the best moves of its hands, and then changes the values of the
        // hands that could come to it. None of those has more than two cards.
        solution.value_splits(sums)?;
        let table = solution.graph.start.table;
        for node in solution.graph.ids() {
            if table.hand(solution.graph.node(node).position.state).size() <= 2 {
                solution.value_node(node);
            }
        }
        Ok(solution)
    }

    pub fn start(&self) -> &'s Start<'s> {
        self.graph.start
    }

    /// What these rounds add to the game's expected return.
    pub fn value(&self) -> f64 {
        let mut total = 0.0;
        for deal in &self.deals {
            let value = match self.early_surrender(deal) {
                Some(answers) => answers.declined.max(answers.taken),
                None => self.value_before_peek(deal, deal.play),
            };
            total += deal.chance * value;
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
        self.graph.value(link, gone, &self.values)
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

    fn value_before_peek(&self, deal: &PlayedDeal, play: Play) -> f64 {
        self.value_of(play.link, deal.position.gone) + play.at_peek
    }

    fn value_of_move(&self, node: NodeId, one: Move) -> f64 {
        one.stakes() * self.value_of(one.link, self.graph.node(node).position.gone)
    }

    fn value_showdowns(&mut self, sums: &mut DealerSums<'s>) -> Result<(), OverBudget> {
        let mut places = Vec::new();
        let mut requests = Vec::new();
        for (place, node) in self.graph.nodes.iter().enumerate() {
            if let Step::Showdown(stood) = node.step {
                places.push(place);
                requests.push(Request {
                    standing: self.graph.stood[stood as usize].standing,
                    gone: node.position.gone,
                });
            }
        }
        for (place, value) in places.into_iter().zip(sums.values(&requests)?) {
            self.values[place] = value;
        }
        Ok(())
    }

    /// Values a decision or a draw, once all that it leads to has a value.
    fn value_node(&mut self, id: NodeId) {
        let node = self.graph.node(id);
        match node.step {
            Step::Draw { .. } => {
                self.values[id as usize] =
                    self.graph
                        .value_of_draw(node, &Others::default(), &self.values);
            }
            Step::Decision(_) => {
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
            Step::Showdown(_) | Step::Split(_) => {}
        }
    }

    fn value_splits(&mut self, sums: &mut DealerSums<'s>) -> Result<(), OverBudget> {
        let by_hands = splits::values(&self.graph, &self.best_moves, sums)?;
        let max_hands = self.graph.start.table.max_hands();
        for (node, value) in self.graph.nodes.iter().zip(&mut self.values) {
            if let Step::Split(split) = node.step {
                *value = by_hands[split as usize].up_to(max_hands);
            }
        }
        Ok(())
    }
}
