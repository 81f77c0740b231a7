//! The spots that follow from one dealer's start, numbered, with what the tables say of each at hand.

use rustc_hash::FxHashMap;
use strum::{EnumCount, IntoEnumIterator};

use super::Analysis;
use super::dealer::{DealerSide, Standing};
use crate::maths::tables::{CardClass, Kind, Moves, Spot, Stop, Tables};
use crate::model::{Hand, Rank, Suit};

pub(super) type SpotId = u32;

struct Known {
    spot: Spot,
    moves: Option<Moves>,
    replies: Option<bool>,
    standing: Option<Standing>,
    doubled: Option<SpotId>,
    /// After a card of each kind: of any other suit, and of the hand's own.
    draws: [[Option<SpotId>; 2]; Rank::COUNT],
}

pub(super) struct Spots<'a, 't, 'r> {
    pub analysis: &'a mut Analysis<'t, 'r>,
    pub side: DealerSide,
    list: Vec<Known>,
    ids: FxHashMap<Spot, SpotId>,
}

impl<'a, 't, 'r> Spots<'a, 't, 'r> {
    pub fn new(analysis: &'a mut Analysis<'t, 'r>, side: DealerSide) -> Self {
        Self {
            analysis,
            side,
            list: Vec::new(),
            ids: FxHashMap::default(),
        }
    }

    pub fn tables(&self) -> &Tables<'r> {
        self.analysis.tables
    }

    pub fn id(&mut self, spot: Spot) -> SpotId {
        *self.ids.entry(spot).or_insert_with(|| {
            let draws = Default::default();
            self.list.push(Known {
                spot,
                moves: None,
                replies: None,
                standing: None,
                doubled: None,
                draws,
            });
            self.list.len() as SpotId - 1
        })
    }

    pub fn get(&self, id: SpotId) -> Spot {
        self.list[id as usize].spot
    }

    /// A sample of the player's hand.
    pub fn hand(&self, id: SpotId) -> &Hand {
        &self.tables().players[self.get(id).player]
    }

    /// The suit that the player's next card could follow, if that matters.
    pub fn live_suit(&self, id: SpotId) -> Option<Suit> {
        self.tables().live_suit(self.get(id).player)
    }

    /// Each hand that has stood, with what becomes of it.
    pub fn standings(&self) -> impl Iterator<Item = (Spot, Standing)> {
        self.list
            .iter()
            .filter_map(|known| Some((known.spot, known.standing?)))
    }

    pub fn moves(&mut self, id: SpotId) -> Result<Moves, Stop> {
        let known = &mut self.list[id as usize];
        let moves = known
            .moves
            .map_or_else(|| self.analysis.tables.moves(known.spot), Ok)?;
        Ok(*known.moves.insert(moves))
    }

    pub fn dealer_replies(&mut self, id: SpotId) -> bool {
        let known = &mut self.list[id as usize];
        *known
            .replies
            .get_or_insert_with(|| self.analysis.tables.dealer_replies(known.spot))
    }

    pub fn standing(&mut self, id: SpotId) -> Result<Standing, Stop> {
        let known = &mut self.list[id as usize];
        let standing = known
            .standing
            .map_or_else(|| self.side.standing(self.analysis.tables, known.spot), Ok)?;
        Ok(*known.standing.insert(standing))
    }

    /// The spot after a card of `kind`, which either `follows_suit` or doesn't.
    pub fn player_draws(
        &mut self,
        id: SpotId,
        kind: Kind,
        follows_suit: bool,
    ) -> Result<SpotId, Stop> {
        if let Some(known) = self.list[id as usize].draws[kind][usize::from(follows_suit)] {
            return Ok(known);
        }
        let suit = self
            .live_suit(id)
            .and_then(|own| Suit::iter().find(|&suit| (suit == own) == follows_suit));
        let spot = self.get(id);
        let next = self
            .analysis
            .tables
            .player_draws(spot, CardClass::new(kind, suit))?;
        let next = self.id(next);
        Ok(*self.list[id as usize].draws[kind][usize::from(follows_suit)].insert(next))
    }

    pub fn dealer_draws(&mut self, id: SpotId, kind: Kind) -> Result<SpotId, Stop> {
        let (spot, tables) = (self.get(id), &mut *self.analysis.tables);
        let dealer = tables.dealer_draws(spot.dealer, kind, tables.players.context(spot.player))?;
        Ok(self.id(Spot { dealer, ..spot }))
    }

    pub fn doubled(&mut self, id: SpotId) -> Result<SpotId, Stop> {
        if let Some(known) = self.list[id as usize].doubled {
            return Ok(known);
        }
        let spot = self.get(id);
        let doubled = self.analysis.tables.doubled(spot)?;
        let doubled = self.id(doubled);
        Ok(*self.list[id as usize].doubled.insert(doubled))
    }

    pub fn surrendered(&mut self, id: SpotId) -> SpotId {
        let spot = self.get(id);
        let surrendered = self.analysis.tables.surrendered(spot);
        self.id(surrendered)
    }
}
