//! All of the rounds in which the dealer starts with the same cards, solved.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::graph::{Dealt, Link, What};
use super::solve::{MoveValues, Solved};
use crate::maths::tables::{Composition, HandId, Spot, Stop, Tables};
use crate::model::Hand;
use crate::rule::{Action, Offer};

pub(crate) struct Start<'a, 't, 'r> {
    pub(super) solved: Solved<'a, 't, 'r>,
    pub(super) dealer: HandId,
    /// Each deal with its chance.
    pub(super) deals: Vec<(Dealt, f64)>,
    /// The share of the starts that are solved, with this one.
    pub progress: f64,
}

/// Which moves a player makes on the way to a decision.
#[derive(Clone, Copy)]
pub(crate) enum Following {
    Hits,
    EveryMove,
    BestPlay,
}

/// One choice that a player can face.
pub(crate) struct Decision<'a> {
    /// A sample of the hand. Past two cards, only `gone` has the real ones.
    pub hand: &'a Hand,
    pub spot: Spot,
    /// The cards of both sides, unless the deck is infinite.
    pub gone: Composition,
    /// The chance of reaching it, with no new card for the dealer.
    pub chance: f64,
    /// The chance of getting past the peek.
    #[cfg_attr(
        not(feature = "cli"),
        allow(dead_code, reason = "only the coach reads it")
    )]
    pub no_blackjack: f64,
    /// Values that are comparable with each other, and add up across hands.
    pub ranking: MoveValues,
    /// Before the peek, where an early surrender is offered: playing on, and surrendering.
    pub early_surrender: Option<(f64, f64)>,
}

impl Decision<'_> {
    /// What an early surrender gains over playing on, if one is offered.
    pub fn surrender_gain(&self) -> Option<f64> {
        self.early_surrender
            .map(|(play, surrender)| surrender - play)
    }
}

impl<'r> Start<'_, '_, 'r> {
    pub fn tables(&self) -> &Tables<'r> {
        self.solved.graph.spots.tables()
    }

    pub fn dealer(&self) -> &Hand {
        &self.tables().dealers[self.dealer]
    }

    /// What these rounds add to the game's expected return.
    pub fn value(&self) -> f64 {
        let best = |(play, surrender): (f64, Option<f64>)| {
            surrender.map_or(play, |surrender| play.max(surrender))
        };
        self.deals
            .iter()
            .map(|(dealt, chance)| chance * best(self.solved.before_peek(dealt)))
            .sum()
    }

    pub fn decisions(&self, following: Following) -> impl Iterator<Item = Decision<'_>> {
        let (spots, chances, dealer_cards) = (
            &self.solved.graph.spots,
            self.chances(following),
            self.dealer_cards(),
        );
        let offered = |(dealt, _): &(Dealt, f64)| match (dealt.link, self.solved.before_peek(dealt))
        {
            (Link::Node(node), (play, Some(surrender))) => Some((node, (play, surrender))),
            _ => None,
        };
        let offers: FxHashMap<_, _> = self.deals.iter().filter_map(offered).collect();
        self.solved
            .graph
            .nodes
            .iter()
            .enumerate()
            .filter_map(move |(index, node)| {
                let What::Choice(spot, _) = node.what else {
                    return None;
                };
                Some(Decision {
                    hand: spots.hand(spot),
                    spot: spots.get(spot),
                    gone: node.gone + dealer_cards,
                    chance: if spots.get(spot).dealer == self.dealer {
                        chances[index]
                    } else {
                        0.0
                    },
                    no_blackjack: spots.side.no_blackjack(node.gone),
                    ranking: self.solved.ranking(index),
                    early_surrender: offers.get(&index).copied(),
                })
            })
    }

    /// For each deal that is offered insurance: both sides' cards, its chance, and what insuring is worth.
    pub fn insurances(&mut self) -> Result<Vec<(Composition, f64, f64)>, Stop> {
        let (dealer_cards, spots) = (self.dealer_cards(), &mut self.solved.graph.spots);
        let mut insurances = Vec::new();
        for (dealt, chance) in &self.deals {
            let spot = spots.get(dealt.spot);
            if spots.tables().offers(Offer::Insurance, spot) {
                let value = spots
                    .side
                    .insurance(spots.analysis.tables, spot, dealt.gone)?;
                insurances.push((dealt.gone + dealer_cards, *chance, value));
            }
        }
        Ok(insurances)
    }

    /// Whether the rule pays some total differently for its number of cards, blackjacks aside.
    pub fn rewards_size(&self) -> bool {
        let standings = self
            .solved
            .graph
            .spots
            .standings()
            .filter_map(|(spot, standing)| {
                let hand = &self.tables().players[spot.player];
                let is_plain = !hand.is_blackjack()
                    && !hand.is_doubled()
                    && !hand.is_surrendered()
                    && !hand.is_bust();
                is_plain.then_some((
                    (hand.score(), spot.dealer, spot.free),
                    (hand.size(), standing),
                ))
            });
        standings.into_group_map().into_values().any(|standings| {
            let by_size = standings
                .into_iter()
                .into_group_map()
                .into_values()
                .collect_vec();
            by_size.iter().any(|one| {
                by_size
                    .iter()
                    .any(|other| one.iter().all(|standing| !other.contains(standing)))
            })
        })
    }

    /// What these rounds lose against best play when `pick` makes each move: the sum, over every
    /// decision that it comes to, of how far its move falls short.
    #[cfg(feature = "cli")]
    pub fn loss(
        &self,
        pick: impl Fn(
            &Hand,
            &Hand,
            crate::maths::tables::FreeShare,
            crate::rule::Actions,
            Option<Offer>,
        ) -> Action,
    ) -> f64 {
        let (solved, spots, mut loss) = (&self.solved, &self.solved.graph.spots, 0.0);
        let ask = |id, actions, offer| {
            pick(
                spots.hand(id),
                &self.tables().dealers[spots.get(id).dealer],
                spots.get(id).free,
                actions,
                offer,
            )
        };
        let pick_at = |(index, node): (usize, &super::graph::Node)| {
            let What::Choice(spot, _) = node.what else {
                return None;
            };
            let moves = solved.moves(index).map(|(action, ..)| action).collect_vec();
            Some((
                ask(spot, crate::rule::Actions::of(&moves), None),
                f64::from(1_u32 << spots.hand(spot).doubles()),
            ))
        };
        let picks = solved
            .graph
            .nodes
            .iter()
            .enumerate()
            .map(pick_at)
            .collect_vec();
        let mut played = Vec::new();
        for (dealt, chance) in &self.deals {
            let (play, surrender) = solved.before_peek(dealt);
            let taken = surrender.filter(|_| {
                ask(
                    dealt.spot,
                    Offer::Surrender.answers(),
                    Some(Offer::Surrender),
                ) == Action::Surrender
            });
            loss += chance * (surrender.unwrap_or(play).max(play) - taken.unwrap_or(play));
            played.extend(taken.is_none().then_some((dealt.link, dealt.gone, *chance)));
        }
        let chances = solved.flow(
            played,
            |node, action| picks[node].is_some_and(|pick| pick.0 == action),
            |_, _, _| {},
        );
        let shortfall = |(node, pick): (usize, &Option<(Action, f64)>)| {
            let ((action, stakes), best) = ((*pick)?, solved.best(node)?.2);
            Some(
                chances[node]
                    * stakes
                    * (best - solved.moves(node).find(|known| known.0 == action)?.2),
            )
        };
        loss + picks.iter().enumerate().filter_map(shortfall).sum::<f64>()
    }

    fn dealer_cards(&self) -> Composition {
        self.solved
            .graph
            .spots
            .side
            .shoe
            .gone(self.tables().kinds.composition(self.dealer().cards()))
    }

    fn chances(&self, following: Following) -> Vec<f64> {
        let follows = |node, action| match following {
            Following::Hits => action == Action::Hit,
            Following::EveryMove => true,
            Following::BestPlay => self.solved.is_best(node, action),
        };
        self.solved.flow(
            self.deals
                .iter()
                .map(|(dealt, chance)| (dealt.link, dealt.gone, *chance)),
            follows,
            |_, _, _| {},
        )
    }
}
