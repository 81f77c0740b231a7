//! The value of every node of a graph, by backward induction.

use arrayvec::ArrayVec;
use itertools::Itertools;
use strum::EnumCount;

use super::Stop;
use super::dealer::ShowdownId;
use super::graph::{Graph, Link, What};
use super::kinds::Pile;
use crate::rule::Action;

/// Moves with their values, best first.
pub(crate) type MoveValues = ArrayVec<(Action, f64), { Action::COUNT }>;

/// A graph with the value of each node under best play.
pub(super) struct Solved<'a, 'r> {
    pub graph: Graph<'a, 'r>,
    values: Vec<f64>,
}

/// How many stakes ride on what follows `action`.
fn stakes(action: Action) -> f64 {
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

    fn best(&self, node: usize) -> Option<(Action, Link, f64)> {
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

    fn value_splits(&mut self) -> Result<(), Stop> {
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
