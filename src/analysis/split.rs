//! A split, written as a weighted sum of single hands.
//!
//! Each split hand is played on its own cards alone, so the order of play doesn't matter, and a
//! split is worth its two hands. A resplit trades a pair, played as it is, for two new hands. The
//! sum adds that gain for every sequence of second cards that leads to one.

use std::collections::BTreeMap;

use super::Stop;
use super::graph::{Graph, Link, What};
use super::kinds::{Kind, Pile};
use super::shoe::Shoe;
use super::spots::SpotId;
use crate::rule::Action;
use crate::table::Hand;

/// One hand of the sum.
pub(super) struct Term {
    pub link: Link,
    /// The hand's own cards.
    pub gone: Pile,
    /// The other cards known to be gone.
    pub others: Pile,
    pub weight: f64,
}

/// The terms of one split, sorted by `others`.
pub(super) struct Split(pub Vec<Term>);

/// A split hand by its first card, and its second if that is known.
type Opening = (Kind, Option<Kind>);

/// The weights of a split's hands, with all of the cards gone at the time.
struct Weights {
    shoe: Shoe,
    max_hands: usize,
    /// The second cards that each first card resplits with.
    partners: BTreeMap<Kind, Vec<Kind>>,
    terms: BTreeMap<(Opening, Pile), f64>,
}

impl Weights {
    fn add(&mut self, hand: Opening, gone: Pile, weight: f64) {
        *self.terms.entry((hand, gone)).or_default() += weight;
    }

    /// Adds the gains of resplitting the `waiting` hands, which have one card each.
    fn add_resplits(&mut self, waiting: &[Kind], hands: usize, gone: Pile, weight: f64) {
        let Some((&first, later)) = waiting.split_first().filter(|_| hands < self.max_hands) else { return };
        // "Any card but a partner" is any card, less each partner.
        self.add_resplits(later, hands, gone, weight);
        for partner in self.partners[&first].clone() {
            let (weight, gone) = (weight * self.shoe.chance(gone, partner), self.shoe.deal(gone, partner));
            if weight != 0.0 {
                self.add_resplits(later, hands, gone, -weight);
                self.add((first, Some(partner)), gone, -weight);
                self.add((first, None), gone, weight);
                self.add((partner, None), gone, weight);
                self.add_resplits(&[&[first, partner], later].concat(), hands + 1, gone, weight);
            }
        }
    }
}

impl Graph<'_, '_> {
    /// Splits the two cards at `spot`, for a player with this many `hands`.
    pub(super) fn split(&mut self, spot: SpotId, gone: Pile, hands: usize) -> Result<Link, Stop> {
        self.spots.analysis.met_splits = true;
        let all = &self.spots.analysis.hands;
        let pair: Vec<Kind> = self
            .spots
            .hands_at(spot)
            .0
            .unwatched_cards()
            .iter()
            .map(|card| all.kinds.of(card.rank()))
            .collect();
        let (shoe, max_hands) = (self.spots.side.shoe, all.referee.limits.hands());
        let blank = self.spots.changed(spot, |hand| *hand = Hand::new().into_split());
        let mut weights =
            Weights { shoe, max_hands, partners: self.partners(blank, &pair)?, terms: BTreeMap::new() };
        pair.iter().for_each(|&first| weights.add((first, None), gone, 1.0));
        weights.add_resplits(&pair, hands + 1, gone, 1.0);

        let mut links = BTreeMap::new();
        let mut terms = Vec::new();
        for ((opening, all_gone), weight) in weights.terms {
            let (link, gone) = match links.get(&opening) {
                Some(&known) => known,
                None => *links.entry(opening).or_insert(self.split_hand(blank, opening)?),
            };
            terms.push(Term { link, gone, others: all_gone - gone, weight });
        }
        terms.sort_by_key(|term| term.others);
        self.splits.push(Split(terms));
        self.add(gone, What::Split(self.splits.len() - 1))
    }

    fn split_hand(&mut self, blank: SpotId, (first, second): Opening) -> Result<(Link, Pile), Stop> {
        let shoe = self.spots.side.shoe;
        let (spot, gone) = (self.spots.player_draws(blank, first)?, shoe.deal(Pile::EMPTY, first));
        let Some(second) = second else { return Ok((self.player_card(spot, gone, Self::turn)?, gone)) };
        let (spot, gone) = (self.spots.player_draws(spot, second)?, shoe.deal(gone, second));
        Ok((self.turn(spot, gone)?, gone))
    }

    /// For the cards of `pair` and all of equal points, the second cards that make a pair to resplit.
    fn partners(&mut self, blank: SpotId, pair: &[Kind]) -> Result<BTreeMap<Kind, Vec<Kind>>, Stop> {
        let all = &self.spots.analysis.hands;
        let points = |kind| all.referee.points(all.kinds.sample(kind));
        let kinds: Vec<Kind> =
            all.kinds.iter().filter(|&kind| pair.iter().any(|&card| points(card) == points(kind))).collect();
        let mut partners: BTreeMap<_, _> = kinds.iter().map(|&kind| (kind, Vec::new())).collect();
        for (&first, &second) in itertools::iproduct!(&kinds, &kinds) {
            let one_card = self.spots.player_draws(blank, first)?;
            let spot = self.spots.player_draws(one_card, second)?;
            if self.spots.hands_at(spot).0.is_pair() && self.spots.actions(spot)?.contains(Action::Split) {
                partners.entry(first).or_default().push(second);
            }
        }
        Ok(partners)
    }
}
