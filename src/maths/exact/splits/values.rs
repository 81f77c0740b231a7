//! The value of each split. Its hands make the moves that are best for each alone, but the other
//! cards are gone too, so every node that they come to has to be valued again.

use std::collections::BTreeMap;

use super::{Split, Term};
use crate::maths::exact::OverBudget;
use crate::maths::exact::dealer::{DealerSums, ValueRequest};
use crate::maths::exact::player::{Graph, Link, NodeId, NodeStep, Others, Solution};
use crate::maths::exact::shoe::KnownSuits;
use crate::maths::rule_table::Composition;
use crate::rule::Limits;

/// About what it takes to find a node and value it again, in nanoseconds.
const NODE_WORK: usize = 100;

/// What one split gains by going to each number of hands. Slot 2 has the first two hands together,
/// and slot 3 what a third adds. Slots 0 and 1 stay empty.
#[derive(Clone, Copy, Default)]
pub(in crate::maths::exact) struct SplitValue([f64; Limits::MAX_HANDS + 1]);

impl SplitValue {
    /// The split's value for a player who resplits until they hold this many `hands`.
    pub fn up_to(self, hands: usize) -> f64 {
        self.0[..=hands].iter().sum()
    }
}

/// The value of each of the splits of a `solution` that has found its best moves.
pub(in crate::maths::exact) fn values(
    solution: &Solution<'_>,
    sums: &DealerSums<'_>,
) -> Result<Vec<SplitValue>, OverBudget> {
    let mut revaluer = Revaluer {
        solution,
        graph: &solution.graph,
        values: vec![0.0; solution.graph.nodes.len()],
    };
    let mut passes = passes(&solution.splits);
    let mut requests = Vec::new();
    for pass in &mut passes {
        pass.nodes = revaluer.nodes_reached(pass);
        solution.start.budget.spend(NODE_WORK * pass.nodes.len())?;
        revaluer.add_requests(pass, &mut requests);
    }
    let mut contest_values = sums.values(&requests)?.into_iter();
    let mut splits = vec![SplitValue::default(); solution.splits.len()];
    for pass in &passes {
        revaluer.value_all(pass, &mut contest_values);
        revaluer.add_terms(pass, &mut splits);
    }
    Ok(splits)
}

/// One pass over the graph, which serves all of the terms that have the same other cards gone.
#[derive(Default)]
struct Pass<'g> {
    other_cards: Composition,
    /// By what they know of those cards' suits.
    terms: BTreeMap<KnownSuits, Vec<TermOfSplit<'g>>>,
    /// The nodes that their hands come to, each after all that it leads to.
    nodes: Vec<NodeId>,
}

struct TermOfSplit<'g> {
    /// Its place among the splits.
    split: usize,
    term: &'g Term,
}

fn passes(splits: &[Split]) -> Vec<Pass<'_>> {
    let mut passes: BTreeMap<Composition, Pass<'_>> = BTreeMap::new();
    for (place, split) in splits.iter().enumerate() {
        for term in &split.terms {
            let others = term.hand.others;
            let pass = passes.entry(others.cards).or_default();
            pass.other_cards = others.cards;
            let alike = pass.terms.entry(others.suits).or_default();
            alike.push(TermOfSplit { split: place, term });
        }
    }
    passes.into_values().collect()
}

impl Pass<'_> {
    fn others(&self, suits: KnownSuits) -> Others {
        Others {
            cards: self.other_cards,
            suits,
        }
    }
}

struct Revaluer<'r> {
    solution: &'r Solution<'r>,
    graph: &'r Graph,
    /// Those of the pass in hand. The rest are left over from earlier ones, and never read.
    values: Vec<f64>,
}

impl Revaluer<'_> {
    fn nodes_reached(&self, pass: &Pass<'_>) -> Vec<NodeId> {
        let mut is_reached = vec![false; self.graph.nodes.len()];
        let mut nodes = Vec::new();
        for one in pass.terms.values().flatten() {
            self.visit(one.term.link, &mut is_reached, &mut nodes);
        }
        nodes
    }

    /// Adds to `nodes` all that `link` leads to, and then its own.
    fn visit(&self, link: Link, is_reached: &mut [bool], nodes: &mut Vec<NodeId>) {
        let Link::Node(id) = link else { return };
        if is_reached[id as usize] {
            return;
        }
        is_reached[id as usize] = true;
        if let Some(best) = self.solution.best_move(id) {
            self.visit(best.link, is_reached, nodes);
        }
        let kinds = self.solution.start.table.kinds().len();
        for &next in self.graph.cards(self.graph.node(id), kinds) {
            if let Some(next @ Link::Node(_)) = next {
                self.visit(next, is_reached, nodes);
            }
        }
        nodes.push(id);
    }

    /// Adds one for each contest of the pass, in order.
    fn add_requests(&self, pass: &Pass<'_>, requests: &mut Vec<ValueRequest>) {
        for &id in &pass.nodes {
            let node = self.graph.node(id);
            if let NodeStep::Contest { stood, .. } = node.step {
                requests.push(ValueRequest {
                    stand_pay: self.solution.stand_pays[stood as usize],
                    gone: node.position.gone + pass.other_cards,
                });
            }
        }
    }

    /// Values every node of the pass, with the answers to its requests as the next of `contest_values`.
    fn value_all(&mut self, pass: &Pass<'_>, contest_values: &mut impl Iterator<Item = f64>) {
        let others = pass.others(KnownSuits::default());
        for &id in &pass.nodes {
            self.values[id as usize] = match self.graph.node(id).step {
                NodeStep::Contest { .. } => contest_values.next().unwrap_or_default(),
                _ => self.value_of(id, &others),
            };
        }
    }

    /// Adds each term of the pass to its split. What is known of suits changes only the few nodes
    /// whose hands are after one, so just those are valued again.
    fn add_terms(&mut self, pass: &Pass<'_>, splits: &mut [SplitValue]) {
        let start = self.solution.start;
        let mut after_a_suit = Vec::new();
        if start.table.kinds().reads.reads_suits() {
            after_a_suit.extend(pass.nodes.iter().filter(|&&id| self.is_after_a_suit(id)));
        }
        for (&suits, terms) in &pass.terms {
            let others = pass.others(suits);
            for &id in &after_a_suit {
                self.values[id as usize] = self.value_of(id, &others);
            }
            for &TermOfSplit { split, term } in terms {
                let gone = term.hand.position.gone + pass.other_cards;
                let value = self.graph.value(term.link, gone, start, &self.values);
                splits[split].0[term.hand.hands_needed] += term.hand.weight * value;
            }
        }
    }

    fn is_after_a_suit(&self, id: NodeId) -> bool {
        let node = self.graph.node(id);
        let players = self.solution.start.table.players();
        players.live_suit(node.position.state.player).is_some()
            && !matches!(node.step, NodeStep::Contest { .. })
    }

    /// The value of a decision or a draw.
    fn value_of(&self, id: NodeId, others: &Others) -> f64 {
        let node = self.graph.node(id);
        let start = self.solution.start;
        match self.solution.best_move(id) {
            Some(best) => {
                let gone = node.position.gone + others.cards;
                best.stakes() * self.graph.value(best.link, gone, start, &self.values)
            }
            None => self.graph.value_of_draw(node, start, others, &self.values),
        }
    }
}
