//! How often a move wins, pushes and loses, for the coach to tell.

use super::dealer::Standing;
use super::graph::{Link, What};
use super::resplits::Others;
use super::solve::Solved;
use super::spots::SpotId;
use crate::maths::tables::{Composition, Ruling, Stop};
use crate::model::{Hand, Outcome};

/// The chances of a hand, given that any peek found no blackjack. After a split they are those of
/// each hand, played on its own cards and not split again.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chances {
    pub win: f64,
    pub lose: f64,
    /// The part of `win` in which the dealer busts.
    pub win_by_bust: f64,
    /// The chance that the very next card busts the hand, if the move draws one.
    pub bust: f64,
}

impl Chances {
    pub fn push(self) -> f64 {
        (1.0 - self.win - self.lose).max(0.0)
    }
}

/// The chances of a hand with `gone` dealt that follows `link`, and then plays best.
pub(super) fn after(
    solved: &mut Solved<'_, '_, '_>,
    link: Link,
    gone: Composition,
) -> Result<Chances, Stop> {
    let ends = ends(solved, link, gone);
    let in_all: f64 = ends
        .iter()
        .map(|&(_, gone, chance)| chance * solved.graph.spots.side.no_blackjack(gone))
        .sum();
    let bust = bust_chance(solved, link);
    let mut share = |counts: fn(Outcome, &Hand) -> bool| {
        let measure =
            |ruling: Ruling, dealer: &Hand| f64::from(counts(ruling.verdict.outcome(), dealer));
        weigh(solved, &ends, measure)
            .map(|sum| (sum / in_all.max(f64::MIN_POSITIVE)).clamp(0.0, 1.0))
    };
    Ok(Chances {
        win: share(|outcome, _| outcome == Outcome::Win)?,
        lose: share(|outcome, _| outcome == Outcome::Lose)?,
        win_by_bust: share(|outcome, dealer| outcome == Outcome::Win && dealer.is_bust())?,
        bust,
    })
}

/// Each hand that takes no more cards, with its cards and its chance.
fn ends(
    solved: &Solved<'_, '_, '_>,
    link: Link,
    gone: Composition,
) -> Vec<(SpotId, Composition, f64)> {
    let mut ends = Vec::new();
    let chances = solved.flow(
        [(link, gone, 1.0)],
        |node, action| solved.is_best(node, action),
        |link, gone, chance| {
            ends.extend(if let Link::Paid(_, spot) = link {
                Some((spot, gone, chance))
            } else {
                None
            });
        },
    );
    let standings = solved
        .graph
        .nodes
        .iter()
        .zip(chances)
        .filter_map(|(node, chance)| match node.what {
            What::Stand(_, spot) if chance > 0.0 => Some((spot, node.gone, chance)),
            _ => None,
        });
    ends.extend(standings);
    ends.sort_by_key(|&(spot, ..)| spot);
    ends
}

/// The expected `measure` over all of the `ends`, which are sorted by spot.
fn weigh(
    solved: &mut Solved<'_, '_, '_>,
    ends: &[(SpotId, Composition, f64)],
    measure: impl Fn(Ruling, &Hand) -> f64,
) -> Result<f64, Stop> {
    let (spots, mut sum) = (&mut solved.graph.spots, 0.0);
    let (mut asked, mut weights) = (Vec::new(), Vec::new());
    for ends in ends.chunk_by(|a, b| a.0 == b.0) {
        let spot = spots.get(ends[0].0);
        let standing = spots.side.measured(spots.analysis.tables, spot, &measure)?;
        for &(_, gone, chance) in ends {
            match standing {
                Standing::Paid(amount) => sum += chance * amount * spots.side.no_blackjack(gone),
                Standing::Depends(payoff) => {
                    asked.push((payoff, gone));
                    weights.push(chance);
                }
            }
        }
    }
    let values = spots.side.values(spots.analysis.tables, &asked)?;
    Ok(sum
        + values
            .iter()
            .zip(weights)
            .map(|(value, chance)| value * chance)
            .sum::<f64>())
}

fn bust_chance(solved: &Solved<'_, '_, '_>, link: Link) -> f64 {
    let (Link::Node(node), graph) = (link, &solved.graph) else {
        return 0.0;
    };
    let (side, mut bust) = (&graph.spots.side, 0.0);
    graph.each_card(
        &graph.nodes[node],
        Others::default(),
        |chance, link, gone| {
            let spot = match link {
                Link::Paid(_, spot) => Some(spot),
                Link::Node(next) => {
                    if let What::Stand(_, spot) = graph.nodes[next].what {
                        Some(spot)
                    } else {
                        None
                    }
                }
            };
            bust += f64::from(spot.is_some_and(|spot| graph.spots.hand(spot).is_bust()))
                * chance
                * side.no_blackjack(gone);
        },
    );
    bust / side
        .no_blackjack(graph.nodes[node].gone)
        .max(f64::MIN_POSITIVE)
}
