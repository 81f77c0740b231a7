//! What the rule says about each pair of a player's hand and a dealer's, asked once and kept.

use rustc_hash::FxHashMap;
use strum::EnumCount;

use super::dealer::{DealerSide, Standing};
use super::hands::HandId;
use super::kinds::Kind;
use super::{Analysis, Stop};
use crate::rule::Actions;
use crate::table::{Hand, Rank};

pub(super) type SpotId = u32;

/// A player's hand against the dealer's face-up cards.
struct Spot {
    player: HandId,
    dealer: HandId,
    actions: Option<Actions>,
    replies: Option<bool>,
    standing: Option<Standing>,
    player_draws: [Option<SpotId>; Rank::COUNT],
}

/// The spots that follow from one dealer's start.
pub(super) struct Spots<'a, 'r> {
    pub analysis: &'a mut Analysis<'r>,
    pub side: DealerSide,
    list: Vec<Spot>,
    ids: FxHashMap<(HandId, HandId), SpotId>,
}

impl<'a, 'r> Spots<'a, 'r> {
    pub fn new(analysis: &'a mut Analysis<'r>, side: DealerSide) -> Self {
        Self { analysis, side, list: Vec::new(), ids: FxHashMap::default() }
    }

    pub fn id(&mut self, player: HandId, dealer: HandId) -> SpotId {
        *self.ids.entry((player, dealer)).or_insert_with(|| {
            let player_draws = [None; Rank::COUNT];
            self.list.push(Spot {
                player,
                dealer,
                actions: None,
                replies: None,
                standing: None,
                player_draws,
            });
            self.list.len() as SpotId - 1
        })
    }

    /// The player's hand and the dealer's.
    pub fn ids_at(&self, spot: SpotId) -> (HandId, HandId) {
        (self.list[spot as usize].player, self.list[spot as usize].dealer)
    }

    /// Samples of the player's hand and the dealer's.
    pub fn hands_at(&self, spot: SpotId) -> (&Hand, &Hand) {
        let (player, dealer) = self.ids_at(spot);
        (&self.analysis.hands[player], &self.analysis.hands[dealer])
    }

    /// The legal moves, for a player with as few hands as this one allows.
    pub fn actions(&mut self, spot: SpotId) -> Result<Actions, Stop> {
        if let Some(known) = self.list[spot as usize].actions {
            return Ok(known);
        }
        let (player, dealer) = self.hands_at(spot);
        let actions =
            self.analysis.hands.referee.actions(player, dealer, 1 + usize::from(player.unwatched_split()))?;
        Ok(*self.list[spot as usize].actions.insert(actions))
    }

    pub fn dealer_replies(&mut self, spot: SpotId) -> bool {
        if let Some(known) = self.list[spot as usize].replies {
            return known;
        }
        let (player, dealer) = self.hands_at(spot);
        let replies = self.analysis.hands.referee.rule.dealer_replies(player, dealer);
        self.analysis.hands.met_replies |= replies;
        *self.list[spot as usize].replies.insert(replies)
    }

    pub fn standing(&mut self, spot: SpotId) -> Result<Standing, Stop> {
        if let Some(known) = self.list[spot as usize].standing {
            return Ok(known);
        }
        let (player, dealer) = self.ids_at(spot);
        let standing = self.side.standing(self.analysis, player, dealer)?;
        Ok(*self.list[spot as usize].standing.insert(standing))
    }

    pub fn player_draws(&mut self, spot: SpotId, kind: Kind) -> Result<SpotId, Stop> {
        if let Some(known) = self.list[spot as usize].player_draws[kind] {
            return Ok(known);
        }
        let ((player, dealer), hands) = (self.ids_at(spot), &mut self.analysis.hands);
        let player = hands.draw(player, kind, hands.context(dealer))?;
        let next = self.id(player, dealer);
        Ok(*self.list[spot as usize].player_draws[kind].insert(next))
    }

    pub fn dealer_draws(&mut self, spot: SpotId, kind: Kind) -> Result<SpotId, Stop> {
        let ((player, dealer), hands) = (self.ids_at(spot), &mut self.analysis.hands);
        let dealer = hands.draw(dealer, kind, hands.context(player))?;
        Ok(self.id(player, dealer))
    }

    /// The spot after `change` to the player's hand.
    pub fn changed(&mut self, spot: SpotId, change: impl FnOnce(&mut Hand)) -> SpotId {
        let (player, dealer) = self.ids_at(spot);
        let player = self.analysis.hands.changed(player, change);
        self.id(player, dealer)
    }
}
