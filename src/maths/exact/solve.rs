//! The value of every node of a graph, by backward induction.

use arrayvec::ArrayVec;
use strum::EnumCount;

use super::graph::{Dealt, Graph, Link, What};
use super::resplits::Others;
use super::splits;
use crate::maths::tables::{Composition, Stop};
use crate::rule::Action;

/// Moves with their values, best first.
pub(crate) type MoveValues = ArrayVec<(Action, f64), { Action::COUNT }>;

/// A graph with the value of each node under best play, per chip of the stake there.
pub(super) struct Solved<'a, 't, 'r> {
    pub graph: Graph<'a, 't, 'r>,
    values: Vec<f64>,
}

/// How many stakes ride on what follows `action`.
fn stakes(action: Action) -> f64 {
    if action == Action::Double { 2.0 } else { 1.0 }
}

impl<'a, 't, 'r> Solved<'a, 't, 'r> {
    pub fn new(graph: Graph<'a, 't, 'r>) -> Result<Self, Stop> {
        let mut solved = Self {
            values: vec![0.0; graph.nodes.len()],
            graph,
        };
        solved.value_standings()?;
        solved.work_back(u8::MAX);
        // Splits are valued from the play of split hands, and then change the choices before them.
        if !solved.graph.splits.is_empty() {
            solved.value_splits()?;
            solved.work_back(2);
        }
        Ok(solved)
    }

    /// The moves at `node`, best first, or none if it is no choice.
    pub fn ranking(&self, node: usize) -> MoveValues {
        let mut ranking: MoveValues = self
            .moves(node)
            .map(|(action, _, value)| (action, value))
            .collect();
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranking
    }

    /// The moves at `node` with their links and values.
    pub fn moves(&self, node: usize) -> impl Iterator<Item = (Action, Link, f64)> {
        let node = &self.graph.nodes[node];
        let moves = if let What::Choice(_, moves) = &node.what {
            &self.graph.moves[moves.clone()]
        } else {
            &[]
        };
        moves
            .iter()
            .map(|&(action, link)| (action, link, stakes(action) * self.value(link, node.gone)))
    }

    pub fn best(&self, node: usize) -> Option<(Action, Link, f64)> {
        self.moves(node)
            .reduce(|best, other| if other.2 > best.2 { other } else { best })
    }

    /// What a hand is worth before the peek: played on, and surrendered if that is offered.
    pub fn before_peek(&self, dealt: &Dealt) -> (f64, Option<f64>) {
        let surrender = dealt
            .surrender
            .map(|(link, at_peek)| self.value(link, dealt.gone) + at_peek);
        (
            self.value(dealt.link, dealt.gone) + dealt.at_peek,
            surrender,
        )
    }

    /// Lets chance flow from the `starts` along the moves that `follows` picks at each node, and gives
    /// each node's share. `at_end` is shown the share of each link that is paid without the dealer.
    pub fn flow(
        &self,
        starts: impl IntoIterator<Item = (Link, Composition, f64)>,
        follows: impl Fn(usize, Action) -> bool,
        mut at_end: impl FnMut(Link, Composition, f64),
    ) -> Vec<f64> {
        let mut chances = vec![0.0; self.values.len()];
        let mut send = |chances: &mut [f64], link, gone, chance: f64| match link {
            Link::Node(node) => chances[node] += chance,
            Link::Paid(..) => at_end(link, gone, chance),
        };
        starts
            .into_iter()
            .for_each(|(link, gone, chance)| send(&mut chances, link, gone, chance));
        for (index, node) in self.graph.nodes.iter().enumerate().rev() {
            let chance = chances[index];
            if chance == 0.0 {
                continue;
            }
            for (_, link, _) in self
                .moves(index)
                .filter(|&(action, ..)| follows(index, action))
            {
                send(&mut chances, link, node.gone, chance);
            }
            self.graph
                .each_card(node, Others::default(), |card, link, gone| {
                    send(&mut chances, link, gone, chance * card)
                });
            if let What::Split(split) = node.what {
                let hands = self.graph.splits[split]
                    .iter()
                    .filter(|(_, term)| term.is_first);
                hands.for_each(|(link, term)| {
                    send(&mut chances, *link, term.gone, chance * term.weight)
                });
            }
        }
        chances
    }

    pub fn is_best(&self, node: usize, action: Action) -> bool {
        self.best(node).is_some_and(|(best, ..)| best == action)
    }

    /// What `link` is worth with `gone` dealt.
    fn value(&self, link: Link, gone: Composition) -> f64 {
        match link {
            Link::Node(node) => self.values[node],
            Link::Paid(pay, _) => pay * self.graph.spots.side.no_blackjack(gone),
        }
    }

    fn value_standings(&mut self) -> Result<(), Stop> {
        let standings = self
            .graph
            .nodes
            .iter()
            .enumerate()
            .filter_map(|(index, node)| match node.what {
                What::Stand(payoff, _) => Some((index, (payoff, node.gone))),
                _ => None,
            });
        let (nodes, asked): (Vec<_>, Vec<_>) = standings.unzip();
        let spots = &mut self.graph.spots;
        let values = spots.side.values(spots.analysis.tables, &asked)?;
        nodes
            .into_iter()
            .zip(values)
            .for_each(|(node, value)| self.values[node] = value);
        Ok(())
    }

    fn value_splits(&mut self) -> Result<(), Stop> {
        let best = |node| {
            self.best(node)
                .map(|(action, link, _)| (link, stakes(action)))
        };
        let best: Vec<_> = (0..self.values.len()).map(best).collect();
        let splits = splits::values(&mut self.graph, &best)?;
        for (node, value) in self.graph.nodes.iter().zip(&mut self.values) {
            if let What::Split(split) = node.what {
                *value = splits[split];
            }
        }
        Ok(())
    }

    /// Values the choices and chances at which no more than `cards` are gone.
    fn work_back(&mut self, cards: u8) {
        for (index, node) in self
            .graph
            .nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| node.gone.size() <= cards)
        {
            let mut sum = 0.0;
            self.graph
                .each_card(node, Others::default(), |chance, link, gone| {
                    sum += chance * self.value(link, gone)
                });
            self.values[index] = match node.what {
                What::Choice(..) => self.best(index).map_or(0.0, |(_, _, value)| value),
                What::Card(..) => sum,
                What::Stand(..) | What::Split(_) => continue,
            };
        }
    }
}
