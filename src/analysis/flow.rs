//! The value of a split: each hand's weight flows forward through the graph, along its best play.

use super::Stop;
use super::dealer::ShowdownId;
use super::graph::{Link, What};
use super::kinds::Pile;
use super::solve::{Solved, stakes};
use crate::rule::Action;
use itertools::Itertools;

impl Solved<'_, '_> {
    pub(super) fn value_splits(&mut self) -> Result<(), Stop> {
        let mut flow = Flow { weights: vec![0.0; self.values.len()], ..Flow::default() };
        for index in 0..self.values.len() {
            if let What::Split(split) = self.graph.nodes[index].what {
                let work = self.follow_split(split, index, &mut flow);
                self.values[index] = std::mem::take(&mut flow.paid);
                self.graph.spots.analysis.spend(work)?;
                if flow.showdowns.len() > Flow::BATCH {
                    self.settle(&mut flow)?;
                }
            }
        }
        self.settle(&mut flow)
    }

    /// Plays each hand of a split as it is best played alone, but with the other cards gone too.
    /// Returns the work done.
    fn follow_split(&self, split: usize, owner: usize, flow: &mut Flow) -> usize {
        let terms = &self.graph.splits[split].0;
        let reached = self.reached_from(terms.iter().map(|term| term.link));
        let mut work = 0;
        for terms in terms.chunk_by(|a, b| a.others == b.others) {
            let others = terms[0].others;
            terms.iter().for_each(|term| flow.send(self, term.link, term.gone + others, term.weight));
            for &(index, best) in &reached {
                let (weight, node) = (std::mem::take(&mut flow.weights[index]), &self.graph.nodes[index]);
                let gone = node.gone + others;
                match (&node.what, best) {
                    _ if weight == 0.0 => {}
                    (_, Some((action, link))) => flow.send(self, link, gone, weight * stakes(action)),
                    (&What::Card(first), _) => self
                        .cards(first, gone)
                        .for_each(|(chance, link, gone)| flow.send(self, link, gone, weight * chance)),
                    (&What::Showdown(showdown), _) => flow.reach((showdown, gone), owner, weight),
                    _ => {}
                }
            }
            work += 100 * reached.len();
        }
        work
    }

    /// The nodes that best play reaches from `links`, earliest in play first, with their best moves.
    fn reached_from(&self, links: impl Iterator<Item = Link>) -> Vec<(usize, Option<(Action, Link)>)> {
        let mut seen = vec![false; self.values.len()];
        let (mut reached, mut waiting) = (Vec::new(), links.collect_vec());
        while let Some(link) = waiting.pop() {
            let Link::Node(index) = link else { continue };
            if !std::mem::replace(&mut seen[index], true) {
                let best = self.best(index).map(|(action, link, _)| (action, link));
                waiting.extend(best.map(|(_, link)| link));
                if let What::Card(first) = self.graph.nodes[index].what {
                    waiting.extend(&self.graph.cards[first..][self.graph.spots.analysis.hands.kinds.iter()]);
                }
                reached.push((index, best));
            }
        }
        reached.sort_unstable_by_key(|&(index, _)| std::cmp::Reverse(index));
        reached
    }

    fn settle(&mut self, flow: &mut Flow) -> Result<(), Stop> {
        let spots = &mut self.graph.spots;
        let values = spots.side.values(spots.analysis, &flow.showdowns)?;
        flow.owners
            .drain(..)
            .zip(values)
            .for_each(|((owner, weight), value)| self.values[owner] += weight * value);
        flow.showdowns.clear();
        Ok(())
    }
}

/// Weight flowing forward through a graph, to end in pay or in showdowns that are valued together.
#[derive(Default)]
struct Flow {
    weights: Vec<f64>,
    paid: f64,
    showdowns: Vec<(ShowdownId, Pile)>,
    /// For each showdown, the node that it counts towards, and its weight there.
    owners: Vec<(usize, f64)>,
}

impl Flow {
    /// The most showdowns to keep waiting.
    const BATCH: usize = 200_000;

    fn send(&mut self, solved: &Solved<'_, '_>, link: Link, gone: Pile, weight: f64) {
        match link {
            Link::Node(node) => self.weights[node] += weight,
            Link::Paid(_) => self.paid += weight * solved.value(link, gone),
        }
    }

    fn reach(&mut self, showdown: (ShowdownId, Pile), owner: usize, weight: f64) {
        self.showdowns.push(showdown);
        self.owners.push((owner, weight));
    }
}
