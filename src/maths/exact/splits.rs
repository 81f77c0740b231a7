//! The value of each split: its hands are played as each is best played alone, but with the other
//! cards gone too.

use std::collections::BTreeMap;

use super::graph::{Graph, Link, What};
use super::resplits::Others;
use crate::maths::tables::{Composition, Stop};

/// About what it takes to find a node and value it again, in nanoseconds.
const NODE_WORK: usize = 100;

/// Where best play goes from a choice, and how many stakes then ride on it.
pub(super) type BestMove = Option<(Link, f64)>;

/// The value of each of the graph's splits, when each node is played by `best`.
pub(super) fn values(graph: &mut Graph<'_, '_, '_>, best: &[BestMove]) -> Result<Vec<f64>, Stop> {
    // One pass over the graph serves all of the terms that have the same other cards gone.
    let mut passes: BTreeMap<Others, Vec<(usize, Link, Composition, f64)>> = BTreeMap::new();
    for (split, terms) in graph.splits.iter().enumerate() {
        for (link, term) in terms {
            passes
                .entry(term.others)
                .or_default()
                .push((split, *link, term.gone, term.weight));
        }
    }
    let (mut reached, mut asked) = (Vec::new(), Vec::new());
    for (&others, terms) in &passes {
        let nodes = reached_from(
            graph,
            best,
            others,
            terms.iter().map(|term| term.1).collect(),
        );
        graph.spots.analysis.tables.spend(NODE_WORK * nodes.len())?;
        for node in nodes.iter().map(|&index| &graph.nodes[index as usize]) {
            if let What::Stand(payoff, _) = node.what {
                asked.push((payoff, node.gone + others.all));
            }
        }
        reached.push(nodes);
    }
    let mut standings = graph
        .spots
        .side
        .values(graph.spots.analysis.tables, &asked)?
        .into_iter();

    let (mut values, mut splits) = (vec![0.0; graph.nodes.len()], vec![0.0; graph.splits.len()]);
    let value = |values: &[f64], link, gone| match link {
        Link::Node(node) => values[node],
        Link::Paid(pay, _) => pay * graph.spots.side.no_blackjack(gone),
    };
    for ((&others, terms), nodes) in passes.iter().zip(reached) {
        for index in nodes.into_iter().map(|index| index as usize) {
            let (node, mut sum) = (&graph.nodes[index], 0.0);
            graph.each_card(node, others, |chance, link, gone| {
                sum += chance * value(&values, link, gone)
            });
            values[index] = match (&node.what, best[index]) {
                (What::Stand(..), _) => standings.next().unwrap_or_default(),
                (_, Some((link, stakes))) => stakes * value(&values, link, node.gone + others.all),
                _ => sum,
            };
        }
        for &(split, link, gone, weight) in terms {
            splits[split] += weight * value(&values, link, gone + others.all);
        }
    }
    Ok(splits)
}

/// The nodes that best play reaches from the `waiting` links, each after all that it leads to.
fn reached_from(
    graph: &Graph<'_, '_, '_>,
    best: &[BestMove],
    others: Others,
    mut waiting: Vec<Link>,
) -> Vec<u32> {
    let (mut is_reached, mut reached) = (vec![false; graph.nodes.len()], Vec::new());
    while let Some(link) = waiting.pop() {
        let Link::Node(index) = link else { continue };
        if !std::mem::replace(&mut is_reached[index], true) {
            waiting.extend(best[index].map(|(link, _)| link));
            graph.each_card(&graph.nodes[index], others, |_, link, _| waiting.push(link));
            reached.push(index as u32);
        }
    }
    reached.sort_unstable();
    reached
}
