//! The whole game: every opening deal, solved for one dealer's start at a time.

use arrayvec::ArrayVec;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::dealer::{DealerSide, Hole};
use super::graph::Graph;
use super::solve::Solved;
use super::{Analysis, Start};
use crate::maths::Progress;
use crate::maths::tables::{CardClass, Composition, FreeShare, Spot, Stop, UpCards};
use crate::model::{Hand, Rank};
use crate::rule::Deal;

/// The most openings to list. Two up cards with their suits come to about 700,000.
const MAX_DEALS: usize = 1_500_000;

/// The face-up cards dealt so far, as hands and as each side's cards in no order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Opened {
    spot: Spot,
    up_cards: ArrayVec<CardClass, 2>,
    own_cards: ArrayVec<CardClass, 4>,
}

/// The hands that a dealer can end with, each with its chance.
type Finishes = Vec<(Hand, f64)>;

impl<'t, 'r> Analysis<'t, 'r> {
    /// Solves the game, and shows `visit` each dealer's start.
    pub fn each_start(
        &mut self,
        visit: impl FnMut(&mut Start<'_, 't, 'r>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.each_start_if(|_| true, visit)
    }

    /// The same for just the starts that `is_wanted`.
    pub fn each_start_if(
        &mut self,
        is_wanted: impl Fn(&Hand) -> bool,
        mut visit: impl FnMut(&mut Start<'_, 't, 'r>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let deals = self
            .deals()?
            .into_iter()
            .filter(|((spot, _), _)| is_wanted(&self.tables.dealers[spot.dealer]));
        let deals = deals
            .sorted_unstable_by_key(|&((spot, gone), _)| (spot.dealer, spot, gone))
            .collect_vec();
        let starts = deals
            .chunk_by(|((a, _), _), ((b, _), _)| a.dealer == b.dealer)
            .collect_vec();
        for (done, deals) in starts.iter().enumerate() {
            let dealer = deals[0].0.0.dealer;
            let dealer_cards = self.shoe.gone(
                self.tables
                    .kinds
                    .composition(self.tables.dealers[dealer].cards()),
            );
            let mut graph = Graph::new(self, dealer, dealer_cards)?;
            let mut dealt = Vec::new();
            for &((spot, gone), chance) in *deals {
                let spot = graph.spots.id(spot);
                let link = graph.turn(spot, gone)?;
                dealt.push((graph.dealt(spot, gone, link)?, chance));
            }
            let progress = (done + 1) as f64 / starts.len() as f64;
            visit(&mut Start {
                solved: Solved::new(graph)?,
                dealer,
                deals: dealt,
                progress,
            })?;
        }
        Ok(())
    }

    /// The player's expected return under best play.
    pub fn player_ev(&mut self, progress: Progress<'_>) -> Result<f64, Stop> {
        let mut total = 0.0;
        self.each_start(|start| {
            total += start.value();
            progress(start.progress);
            Ok(())
        })?;
        Ok(total)
    }

    /// For each first card, the hands that a dealer who plays alone ends with, and their chances.
    pub fn dealer_finishes(&mut self) -> Result<Vec<(Rank, Finishes)>, Stop> {
        let (tables, shoe) = (&mut *self.tables, &self.shoe);
        let empty = tables.dealers.id(&tables.referee.empty_hand());
        let kinds = tables.kinds.iter().filter(|&kind| shoe.count(kind) > 0.0);
        let finishes_from = |kind| {
            let first = tables.dealer_draws(empty, kind, Composition::EMPTY)?;
            let hole = Hole::new(
                tables,
                first,
                tables.referee.opening().dealer_cards() - 1,
                false,
            )?;
            let finishes = DealerSide::new(shoe.less(shoe.deal(Composition::EMPTY, kind)), hole)
                .finishes(tables, first)?;
            let finishes = finishes
                .into_iter()
                .map(|(hand, chance)| (tables.dealers[hand].clone(), chance));
            Ok((tables.kinds.sample(kind), finishes.collect()))
        };
        kinds.map(finishes_from).collect()
    }

    /// Deals the face-up cards of the opening in every way: the chance of each spot with its player's cards.
    fn deals(&mut self) -> Result<FxHashMap<(Spot, Composition), f64>, Stop> {
        let (referee, faces) = (self.tables.referee, self.tables.kinds.classes());
        let spot = self.tables.spot(
            &referee.empty_hand(),
            &referee.empty_hand(),
            FreeShare::default(),
        );
        let nothing = Opened {
            spot,
            up_cards: ArrayVec::new(),
            own_cards: ArrayVec::new(),
        };
        let mut opened = FxHashMap::from_iter([(nothing, 1.0)]);
        for &to in referee
            .opening()
            .cards
            .iter()
            .filter(|&&to| to != Deal::Hole)
        {
            for (before, chance) in std::mem::take(&mut opened) {
                for &face in &faces {
                    let chance = chance * self.chance_after(&before, face);
                    if chance > 0.0 {
                        *opened.entry(self.deal(&before, to, face)?).or_default() += chance;
                    }
                }
                self.tables.spend(0)?;
                if opened.len() > MAX_DEALS {
                    return Err(Stop::TooLarge);
                }
            }
        }
        let mut deals = FxHashMap::default();
        for (
            Opened {
                spot,
                up_cards,
                own_cards,
            },
            chance,
        ) in opened
        {
            let spot = self.tables.holding(
                Spot {
                    up_cards: UpCards::new(up_cards),
                    ..spot
                },
                spot.player,
            );
            *deals
                .entry((
                    spot,
                    self.shoe
                        .gone(own_cards.iter().map(|face| face.kind()).collect()),
                ))
                .or_default() += chance;
        }
        Ok(deals)
    }

    fn chance_after(&self, before: &Opened, face: CardClass) -> f64 {
        let dealt = || before.up_cards.iter().chain(&before.own_cards);
        let gone = self.shoe.gone(dealt().map(|dealt| dealt.kind()).collect());
        let in_suit = dealt()
            .filter(|dealt| dealt.suit == face.suit)
            .map(|dealt| dealt.kind())
            .collect();
        let share = face.suit.map_or(1.0, |suit| {
            self.shoe.share_in_suit(face.kind(), suit, in_suit, gone)
        });
        self.shoe.chance(gone, face.kind()) * share
    }

    fn deal(&mut self, before: &Opened, to: Deal, face: CardClass) -> Result<Opened, Stop> {
        let (mut after, tables) = (before.clone(), &mut *self.tables);
        if to == Deal::Up {
            let context = tables.players.context(before.spot.player);
            after.spot.dealer = tables.dealer_draws(before.spot.dealer, face.kind(), context)?;
            after.up_cards.push(face);
        } else {
            after.spot = tables.player_draws(before.spot, face)?;
            after.own_cards.push(face);
        }
        after.up_cards.sort_unstable();
        after.own_cards.sort_unstable();
        Ok(after)
    }
}
