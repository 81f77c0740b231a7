//! The whole game: every opening deal, solved for one dealer's start at a time.

use std::collections::BTreeMap;

use super::dealer::{DealerSide, Hole};
use super::graph::{Graph, Link, What};
use super::hands::HandId;
use super::kinds::Pile;
use super::solve::{MoveValues, Solved};
use super::spots::SpotId;
use super::{Analysis, Stop};
use crate::rule::{Action, Actions, Deal, Offer};
use crate::table::{Hand, Rank};

/// Each deal as the dealer's hand, the player's hand and the player's cards, with its chance.
type Deals = BTreeMap<(HandId, HandId, Pile), f64>;

/// The hands that a dealer can end with, each with its chance.
type Finishes = Vec<(Hand, f64)>;

/// A hand as dealt, before any offer.
pub(super) struct Dealt {
    pub gone: Pile,
    pub link: Link,
    /// What the rounds that end at the peek add to the hand's value.
    pub at_peek: f64,
    /// The same two things for an early surrender, if that is offered.
    pub surrender: Option<(Link, f64)>,
}

impl Graph<'_, '_> {
    /// Adds the peek and the early surrender to `link`, which is the play of the hand at `spot`.
    pub(super) fn dealt(&mut self, spot: SpotId, gone: Pile, link: Link) -> Result<Dealt, Stop> {
        let (referee, (hand, dealer)) = (self.spots.analysis.hands.referee, self.spots.hands_at(spot));
        let is_offered =
            referee.opening.offers.contains(&Offer::Surrender) && referee.may_surrender_early(hand, dealer);
        let mut dealt = Dealt { gone, link, at_peek: self.at_peek(spot, gone)?, surrender: None };
        if is_offered {
            // The offer is a decision even for a hand that is decided, so it needs a choice to hang on.
            if !self.spots.actions(spot)?.needs_asking() {
                dealt.link = self.choice(spot, gone, Actions::STAND, 1)?;
            }
            let surrendered = self.spots.changed(spot, Hand::surrender);
            dealt.surrender = Some((self.surrender(spot, gone)?, self.at_peek(surrendered, gone)?));
        }
        Ok(dealt)
    }

    fn at_peek(&mut self, spot: SpotId, gone: Pile) -> Result<f64, Stop> {
        let (player, dealer) = self.spots.ids_at(spot);
        let (hands, side) = (&mut self.spots.analysis.hands, &self.spots.side);
        side.hole.blackjacks.iter().try_fold(0.0, |value, cards| {
            let blackjack = hands.draw_all(dealer, cards, Pile::EMPTY)?;
            Ok(value + side.shoe.chance_of(gone, cards) * hands.pay(player, blackjack)?)
        })
    }
}

impl Solved<'_, '_> {
    /// What a hand is worth before the peek: played on, and surrendered if that is offered.
    pub(super) fn before_peek(&self, dealt: &Dealt) -> (f64, Option<f64>) {
        let surrender = dealt.surrender.map(|(link, at_peek)| self.value(link, dealt.gone) + at_peek);
        (self.value(dealt.link, dealt.gone) + dealt.at_peek, surrender)
    }
}

/// All of the rounds in which the dealer starts with the same cards, solved.
pub(crate) struct Start<'a, 'r> {
    solved: Solved<'a, 'r>,
    dealer: HandId,
    deals: Vec<(Dealt, f64)>,
}

/// One choice that a player can face.
pub(crate) struct Decision<'a> {
    pub hand: &'a Hand,
    /// What [`HandIndex::find`](super::HandIndex::find) gives for it.
    pub key: (HandId, HandId, Pile),
    /// The chance of reaching it by only hitting, with no new card for the dealer.
    pub chance: f64,
    /// Values that are comparable with each other, and add up across hands.
    pub ranking: MoveValues,
    /// What an early surrender gains over the best of those, if one is offered.
    pub surrender_gain: Option<f64>,
}

impl Start<'_, '_> {
    pub fn dealer(&self) -> &Hand {
        &self.solved.graph.spots.analysis.hands[self.dealer]
    }

    /// What these rounds add to the game's expected return.
    pub fn value(&self) -> f64 {
        let best =
            |(play, surrender): (f64, Option<f64>)| surrender.map_or(play, |surrender| play.max(surrender));
        self.deals.iter().map(|(dealt, chance)| chance * best(self.solved.before_peek(dealt))).sum()
    }

    pub fn decisions(&self) -> impl Iterator<Item = Decision<'_>> {
        let (spots, chances) = (&self.solved.graph.spots, self.chances());
        let dealer_cards = spots.side.shoe.gone(spots.analysis.hands.pile(self.dealer));
        let gains: BTreeMap<_, _> =
            self.deals.iter().filter_map(|(dealt, _)| self.surrender_gain(dealt)).collect();
        self.solved.graph.nodes.iter().enumerate().filter_map(move |(index, node)| {
            let What::Choice(spot, _) = node.what else { return None };
            let (player, dealer) = spots.ids_at(spot);
            Some(Decision {
                hand: spots.hands_at(spot).0,
                key: (player, dealer, node.gone + dealer_cards),
                chance: if dealer == self.dealer { chances[index] } else { 0.0 },
                ranking: self.solved.ranking(index),
                surrender_gain: gains.get(&index).copied(),
            })
        })
    }

    fn surrender_gain(&self, dealt: &Dealt) -> Option<(usize, f64)> {
        let (Link::Node(node), (play, Some(surrender))) = (dealt.link, self.solved.before_peek(dealt)) else {
            return None;
        };
        Some((node, surrender - play))
    }

    /// The chance of each node, for a player who always hits.
    fn chances(&self) -> Vec<f64> {
        let mut chances = vec![0.0; self.solved.graph.nodes.len()];
        let send = |chances: &mut [f64], link, chance: f64| {
            if let Link::Node(node) = link {
                chances[node] += chance;
            }
        };
        self.deals.iter().for_each(|(dealt, chance)| send(&mut chances, dealt.link, *chance));
        for (index, node) in self.solved.graph.nodes.iter().enumerate().rev() {
            let chance = chances[index];
            let hits = self.solved.moves(index).filter(|(action, ..)| *action == Action::Hit);
            hits.for_each(|(_, link, _)| send(&mut chances, link, chance));
            if let What::Card(first) = node.what {
                self.solved
                    .cards(first, node.gone)
                    .for_each(|(card, link, _)| send(&mut chances, link, chance * card));
            }
        }
        chances
    }
}

impl<'r> Analysis<'r> {
    /// Solves the game, and shows `visit` each dealer's start.
    pub fn each_start(&mut self, mut visit: impl FnMut(&Start<'_, 'r>)) -> Result<(), Stop> {
        let deals: Vec<_> = self.deals()?.into_iter().collect();
        for deals in deals.chunk_by(|(a, _), (b, _)| a.0 == b.0) {
            let dealer = deals[0].0.0;
            let dealer_cards = self.shoe.gone(self.hands.pile(dealer));
            let mut graph = Graph::new(self, dealer, dealer_cards)?;
            let mut dealt = Vec::new();
            for &((_, player, gone), chance) in deals {
                let spot = graph.spots.id(player, dealer);
                let link = graph.turn(spot, gone)?;
                dealt.push((graph.dealt(spot, gone, link)?, chance));
            }
            visit(&Start { solved: Solved::new(graph)?, dealer, deals: dealt });
        }
        Ok(())
    }

    /// The player's expected return under best play.
    pub fn player_ev(&mut self) -> Result<f64, Stop> {
        let mut total = 0.0;
        self.each_start(|start| total += start.value())?;
        Ok(total)
    }

    /// For each first card, the hands that a dealer who plays alone ends with, and their chances.
    pub fn dealer_finishes(&mut self) -> Result<Vec<(Rank, Finishes)>, Stop> {
        let empty = self.hands.id(Hand::new());
        let more_cards = self.hands.referee.opening.dealer_cards() - 1;
        let kinds = self.hands.kinds.iter();
        let finishes_from = |kind| {
            let first = self.hands.draw(empty, kind, Pile::EMPTY)?;
            let hole = Hole::new(&mut self.hands, first, more_cards, false)?;
            let finishes = DealerSide::new(self.shoe.less(self.shoe.deal(Pile::EMPTY, kind)), hole)
                .finishes(self, first)?;
            Ok((
                self.hands.kinds.sample(kind),
                finishes.into_iter().map(|(hand, chance)| (self.hands[hand].clone(), chance)).collect(),
            ))
        };
        kinds.map(finishes_from).collect()
    }

    /// Deals the face-up cards of the opening in every way.
    fn deals(&mut self) -> Result<Deals, Stop> {
        let (empty, referee) = (self.hands.id(Hand::new()), self.hands.referee);
        let mut deals = Deals::from([((empty, empty, Pile::EMPTY), 1.0)]);
        for &to in referee.opening.cards.iter().filter(|&&to| to != Deal::Hole) {
            for ((dealer, player, cards), chance) in std::mem::take(&mut deals) {
                let (shoe, hands) = (self.shoe, &mut self.hands);
                let gone = cards + shoe.gone(hands.pile(dealer));
                for kind in hands.kinds.iter().filter(|&kind| shoe.left(gone, kind) > 0) {
                    let deal = match to {
                        Deal::Up => (hands.draw(dealer, kind, hands.context(player))?, player, cards),
                        _ => {
                            (dealer, hands.draw(player, kind, hands.context(dealer))?, shoe.deal(cards, kind))
                        }
                    };
                    *deals.entry(deal).or_default() += chance * shoe.chance(gone, kind);
                }
            }
        }
        Ok(deals)
    }
}
