//! How often a round comes to each node of a graph.

use super::{Link, NodeId, NodeStep, Others, Solution};
#[cfg(feature = "cli")]
use crate::maths::exact::{Position, position::UpSuits};
use crate::maths::rule_table::Composition;
use crate::rule::Action;

/// Which moves a player makes on the way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Following {
    Hits,
    /// Each move in full, as if every one were made.
    EveryMove,
    BestPlay,
}

/// Coming to `link` with this `chance`, and with these cards gone.
#[derive(Clone, Copy)]
pub(in crate::maths::exact) struct Arrival {
    pub link: Link,
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the program asks for it")
    )]
    pub gone: Composition,
    pub chance: f64,
}

/// A hand that takes no more cards, with the chance of coming to it.
#[cfg(feature = "cli")]
pub(in crate::maths::exact) struct StoodHand {
    pub position: Position,
    pub chance: f64,
    pub value: f64,
}

impl Solution<'_> {
    /// Each deal, as it gets past the offers. One that is best surrendered early comes too, since a
    /// chart needs a move for the player who declines.
    pub(in crate::maths::exact) fn dealt(&self) -> Vec<Arrival> {
        let arrival = |deal: &super::PlayedDeal| Arrival {
            link: deal.play.link,
            gone: deal.hand.position.gone,
            chance: deal.hand.chance,
        };
        self.deals.iter().map(arrival).collect()
    }

    /// The chance of each node, for rounds that come to the `first` ones.
    pub(in crate::maths::exact) fn reach(
        &self,
        first: &[Arrival],
        following: Following,
    ) -> Vec<f64> {
        self.flow(first, following, |_| {})
    }

    /// Every hand that those rounds end with.
    #[cfg(feature = "cli")]
    pub(in crate::maths::exact) fn hands_stood(
        &self,
        first: &[Arrival],
        following: Following,
    ) -> Vec<StoodHand> {
        let mut hands = Vec::new();
        self.flow(first, following, |arrival| {
            if let Some(position) = self.position_if_stood(arrival) {
                hands.push(StoodHand {
                    position,
                    chance: arrival.chance,
                    value: self.value_of(arrival.link, arrival.gone),
                });
            }
        });
        hands
    }

    /// Lets chance flow down the graph, and shows `visit` each part of it as it arrives.
    fn flow(
        &self,
        first: &[Arrival],
        following: Following,
        mut visit: impl FnMut(Arrival),
    ) -> Vec<f64> {
        let mut chances = vec![0.0; self.graph.nodes.len()];
        let mut arrive = |chances: &mut [f64], arrival: Arrival| {
            if let Link::Node(node) = arrival.link {
                chances[node as usize] += arrival.chance;
            }
            visit(arrival);
        };
        for &arrival in first {
            arrive(&mut chances, arrival);
        }
        for node in self.graph.ids().rev() {
            let chance = chances[node as usize];
            if chance > 0.0 {
                self.each_way_on(node, following, |share, link, gone| {
                    let chance = chance * share;
                    arrive(&mut chances, Arrival { link, gone, chance });
                });
            }
        }
        chances
    }

    /// Shows `visit` each link from a node, with its share of the node's chance and the cards gone there.
    fn each_way_on(
        &self,
        id: NodeId,
        following: Following,
        mut visit: impl FnMut(f64, Link, Composition),
    ) {
        let node = self.graph.node(id);
        match node.step {
            NodeStep::Decision(_) => {
                for one in self.graph.moves(node) {
                    if self.is_followed(id, one.action, following) {
                        visit(1.0, one.link, node.position.gone);
                    }
                }
            }
            NodeStep::Draw { .. } => {
                self.graph
                    .each_card(node, self.start, &Others::default(), visit)
            }
            NodeStep::Split(split) => {
                for term in self.splits[split as usize].first_two_hands() {
                    visit(term.hand.weight, term.link, term.hand.position.gone);
                }
            }
            NodeStep::Contest { .. } => {}
        }
    }

    fn is_followed(&self, node: NodeId, action: Action, following: Following) -> bool {
        match following {
            Following::Hits => action == Action::Hit,
            Following::EveryMove => true,
            Following::BestPlay => self
                .best_move(node)
                .is_some_and(|best| best.action == action),
        }
    }

    /// The position that `arrival` comes to, if the hand takes no more cards there.
    #[cfg(feature = "cli")]
    pub(in crate::maths::exact) fn position_if_stood(&self, arrival: Arrival) -> Option<Position> {
        let stood = match arrival.link {
            Link::Paid(stood) => stood,
            Link::Node(node) => match self.graph.node(node).step {
                NodeStep::Contest { stood, .. } => stood,
                _ => return None,
            },
        };
        let stood = &self.graph.stood[stood as usize];
        Some(Position {
            state: self.graph.state_in_rounds(stood.state, self.start),
            free: stood.free,
            up_suits: UpSuits::NONE,
            gone: arrival.gone,
        })
    }
}
