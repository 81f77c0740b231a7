//! The dealer's part of a [`Route`], and what each of the player's ends is paid against it.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::transitions::{DealerNode, End, KINDS, MAX_ENTRIES, NodeId, Payout, Route};
use crate::maths::tables::{Composition, HandId, Stop, Tables};
use crate::model::Stake;

/// The dealer's hands, in the order of their rows.
#[derive(Default)]
pub(super) struct DealerRoute {
    hands: Vec<HandId>,
    rows: FxHashMap<HandId, NodeId>,
    /// For each way of stopping, where its rows start.
    stops: FxHashMap<Vec<bool>, NodeId>,
    payouts: FxHashMap<(Stake, u64, bool, bool), u16>,
}

impl DealerRoute {
    /// The node of one of the dealer's hands, among the rows that never stop.
    pub fn node(&mut self, dealer: HandId) -> NodeId {
        *self.rows.entry(dealer).or_insert_with(|| {
            self.hands.push(dealer);
            ((self.hands.len() - 1) * KINDS) as NodeId
        })
    }

    /// Adds every hand that the dealer can draw to, and then each of the player's `ends`.
    pub fn write(
        mut self,
        tables: &mut Tables<'_>,
        route: &mut Route,
        ends: &[(HandId, Stake)],
    ) -> Result<(), Stop> {
        let stands = self.write_draws(tables, route)?;
        let (dealt, mut stops_by_hand) = (
            tables.referee.opening().dealer_cards(),
            FxHashMap::default(),
        );
        for &(hand, stake) in ends {
            let mut is_last = |(&dealer, &stands): (&HandId, &bool)| {
                tables.dealers[dealer].size() >= dealt && (stands || tables.can_judge(hand, dealer))
            };
            let is_last = stops_by_hand.entry(hand).or_insert_with(|| {
                self.hands
                    .iter()
                    .zip(&stands)
                    .map(&mut is_last)
                    .collect_vec()
            });
            let end = End {
                stops: self.stopping(route, is_last),
                results: route.results.len() as u32,
            };
            for (index, &is_last) in is_last.iter().enumerate() {
                let is_judged = is_last || route.dealers[index].ends_at_peek;
                let payout = if is_judged {
                    self.payout(tables, route, hand, stake, self.hands[index])?
                } else {
                    0
                };
                route.results.push(payout);
            }
            route.ends.push(end);
            tables.spend(0)?;
            if route.results.len().max(route.dealer_next.len()) > MAX_ENTRIES {
                return Err(Stop::TooLarge);
            }
        }
        Ok(())
    }

    /// Writes the rows that never stop, and says for each hand whether the dealer stands on it.
    fn write_draws(
        &mut self,
        tables: &mut Tables<'_>,
        route: &mut Route,
    ) -> Result<Vec<bool>, Stop> {
        let (opening, mut stands) = (tables.referee.opening(), Vec::new());
        while let Some(&hand) = self.hands.get(stands.len()) {
            let (size, is_blackjack, row) = (
                tables.dealers[hand].size(),
                tables.dealers[hand].is_blackjack(),
                route.dealer_next.len(),
            );
            let is_done = size >= opening.dealer_cards() && !tables.dealer_hits(hand);
            route.dealer_next.resize(row + KINDS, row as NodeId);
            // An insurance bet takes a second card, even from a dealer who would stand on one.
            for kind in tables.kinds.iter().filter(|_| !is_done || size == 1) {
                route.dealer_next[row + kind] =
                    self.node(tables.dealer_draws(hand, kind, Composition::EMPTY)?);
            }
            let hand = stands.len().try_into().map_err(|_| Stop::TooLarge)?;
            let ends_at_peek = opening.peeks && is_blackjack && opening.dealer_cards() == 2;
            route.dealers.push(DealerNode {
                hand,
                size: size as u8,
                is_last: false,
                is_blackjack,
                ends_at_peek,
            });
            stands.push(is_done);
        }
        Ok(stands)
    }

    /// Where the rows start in which the dealer goes no further than a hand that `is_last`.
    fn stopping(&mut self, route: &mut Route, is_last: &[bool]) -> NodeId {
        *self.stops.entry(is_last.to_vec()).or_insert_with(|| {
            let start = route.dealer_next.len() as NodeId;
            for (index, &is_last) in is_last.iter().enumerate() {
                for entry in index * KINDS..(index + 1) * KINDS {
                    route.dealer_next.push(
                        start
                            + if is_last {
                                (index * KINDS) as NodeId
                            } else {
                                route.dealer_next[entry]
                            },
                    );
                }
                route.dealers.push(DealerNode {
                    is_last,
                    ..route.dealers[index]
                });
            }
            start
        })
    }

    fn payout(
        &mut self,
        tables: &mut Tables<'_>,
        route: &mut Route,
        hand: HandId,
        stake: Stake,
        dealer: HandId,
    ) -> Result<u16, Stop> {
        let (ruling, hand) = (tables.ruling(hand, dealer)?, &tables.players[hand]);
        let (is_blackjack, is_bust) = (hand.is_blackjack(), hand.is_bust());
        let next = route.payouts.len().try_into().map_err(|_| Stop::TooLarge)?;
        let id = *self
            .payouts
            .entry((stake, ruling.pays.to_bits(), is_blackjack, is_bust))
            .or_insert(next);
        route.payouts.extend((id == next).then_some(Payout {
            stake,
            ratio: ruling.ratio,
            is_blackjack,
            is_bust,
        }));
        Ok(id)
    }
}
