//! The value of every node of a graph, by backward induction.

use arrayvec::ArrayVec;
use strum::EnumCount;

use super::Stop;
use super::graph::{Graph, Link, What};
use super::kinds::Pile;
use crate::rule::Action;

/// Moves with their values, best first.
pub(crate) type MoveValues = ArrayVec<(Action, f64), { Action::COUNT }>;

/// A graph with the value of each node under best play.
pub(super) struct Solved<'a, 'r> {
    pub graph: Graph<'a, 'r>,
    pub values: Vec<f64>,
}

/// How many stakes ride on what follows `action`.
pub(super) fn stakes(action: Action) -> f64 {
    if action == Action::Double { 2.0 } else { 1.0 }
}

impl<'a, 'r> Solved<'a, 'r> {
    pub fn new(graph: Graph<'a, 'r>) -> Result<Self, Stop> {
        let mut solved = Self { values: vec![0.0; graph.nodes.len()], graph };
        solved.value_showdowns()?;
        solved.work_back(u32::MAX);
        // Splits are valued from the play of split hands, and then change the choices before them.
        if !solved.graph.splits.is_empty() {
            solved.value_splits()?;
            solved.work_back(2);
        }
        Ok(solved)
    }

    /// What `link` is worth with `gone` dealt.
    pub fn value(&self, link: Link, gone: Pile) -> f64 {
        match link {
            Link::Node(node) => self.values[node],
            Link::Paid(pay) => pay * self.graph.spots.side.no_blackjack(gone),
        }
    }

    /// The moves at `node`, best first, or none if it is no choice.
    pub fn ranking(&self, node: usize) -> MoveValues {
        let mut ranking: MoveValues = self.moves(node).map(|(action, _, value)| (action, value)).collect();
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranking
    }

    /// The moves at `node` with their links and values.
    pub fn moves(&self, node: usize) -> impl Iterator<Item = (Action, Link, f64)> {
        let node = &self.graph.nodes[node];
        let moves =
            if let What::Choice(_, moves) = &node.what { &self.graph.moves[moves.clone()] } else { &[] };
        moves.iter().map(|&(action, link)| (action, link, stakes(action) * self.value(link, node.gone)))
    }

    /// The cards that can come at the node whose links begin at `first`: each one's chance, its
    /// link, and what is gone after it.
    pub fn cards(&self, first: usize, gone: Pile) -> impl Iterator<Item = (f64, Link, Pile)> {
        let shoe = &self.graph.spots.side.shoe;
        let per_card = shoe.per_card(gone);
        let kinds =
            self.graph.spots.analysis.hands.kinds.iter().filter(move |&kind| shoe.left(gone, kind) > 0);
        kinds.map(move |kind| {
            (
                f64::from(shoe.left(gone, kind)) * per_card,
                self.graph.cards[first + kind],
                shoe.deal(gone, kind),
            )
        })
    }

    pub fn best(&self, node: usize) -> Option<(Action, Link, f64)> {
        self.moves(node).reduce(|best, other| if other.2 > best.2 { other } else { best })
    }

    fn value_showdowns(&mut self) -> Result<(), Stop> {
        let showdowns = self.graph.nodes.iter().enumerate().filter_map(|(index, node)| match node.what {
            What::Showdown(showdown) => Some((index, (showdown, node.gone))),
            _ => None,
        });
        let (nodes, asked): (Vec<_>, Vec<_>) = showdowns.unzip();
        let spots = &mut self.graph.spots;
        let values = spots.side.values(spots.analysis, &asked)?;
        nodes.into_iter().zip(values).for_each(|(node, value)| self.values[node] = value);
        Ok(())
    }

    /// Values the choices and chances at which no more than `cards` are gone.
    fn work_back(&mut self, cards: u32) {
        for (index, node) in self.graph.nodes.iter().enumerate().filter(|(_, node)| node.gone.size() <= cards)
        {
            self.values[index] = match node.what {
                What::Choice(..) => self.best(index).map_or(0.0, |(_, _, value)| value),
                What::Card(first) => self
                    .cards(first, node.gone)
                    .map(|(chance, link, gone)| chance * self.value(link, gone))
                    .sum(),
                What::Showdown(_) | What::Split(_) => continue,
            };
        }
    }
}
