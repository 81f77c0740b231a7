//! Whether the way that a hand is played can change the dealer's. The chances of a side bet that
//! waits are exact only if it can't.

use itertools::{Itertools, repeat_n};
use rustc_hash::FxHashSet;

use super::Analysis;
use crate::maths::tables::{Composition, FreeShare, HandId, Spot, Stop};
use crate::model::Hand;
use crate::rule::Deal;

/// About what it takes to ask the rule once, in nanoseconds.
const QUESTION_WORK: usize = 50;

impl Analysis<'_, '_> {
    /// Whether the dealer replies to any hit, or scores by the player's cards.
    pub fn does_play_change_dealer(&mut self) -> Result<bool, Stop> {
        let replies = self.does_dealer_ever_reply()?;
        self.tables.go_through_looks()?;
        Ok(replies || self.tables.kinds.reads.reads_other_hands())
    }

    /// Searches every hand that hits, doubles and splits could make, whether the rule allows them or not.
    fn does_dealer_ever_reply(&mut self) -> Result<bool, Stop> {
        let empty = self.tables.referee.empty_hand();
        let nothing = self.tables.spot(&empty, &empty, FreeShare::default());
        let starts = self.dealer_s_starts(nothing.dealer)?;
        let mut waiting = vec![nothing];
        let mut met = FxHashSet::default();
        while let Some(spot) = waiting.pop() {
            if self.could_have_hit(spot.player) {
                for &dealer in &starts {
                    if self.tables.dealer_replies(Spot { dealer, ..spot }) {
                        return Ok(true);
                    }
                }
            }
            for next in self.spots_after(spot) {
                if met.insert(next.player) {
                    waiting.push(next);
                }
            }
            self.tables.spend(QUESTION_WORK * starts.len())?;
        }
        Ok(false)
    }

    /// Each hand that the opening's up cards can make of the dealer's `empty` one.
    fn dealer_s_starts(&mut self, empty: HandId) -> Result<Vec<HandId>, Stop> {
        let up_cards = self.tables.referee.opening().count(Deal::Up);
        let mut starts = Vec::new();
        for kinds in repeat_n(self.tables.kinds.iter(), up_cards).multi_cartesian_product() {
            starts.push(
                self.tables
                    .dealer_draws_all(empty, &kinds, Composition::EMPTY)?,
            );
        }
        Ok(starts)
    }

    fn could_have_hit(&self, player: HandId) -> bool {
        let hand = &self.tables.players[player];
        let dealt = if hand.is_split() {
            2
        } else {
            self.tables.referee.opening().count(Deal::Player)
        };
        hand.size() > dealt + usize::from(hand.doubles())
    }

    /// What one more card, a double or a split makes of the hand at `spot`.
    fn spots_after(&mut self, spot: Spot) -> Vec<Spot> {
        let tables = &mut *self.tables;
        let hand = tables.players[spot.player].clone();
        let mut after = Vec::new();
        if hand.is_bust() {
            return after;
        }
        for face in tables.kinds.classes() {
            // A hand too long to score is one that no round reaches.
            after.extend(tables.player_draws(spot, face).ok());
        }
        if hand.size() > 0 && !hand.is_doubled() {
            let doubled = tables.players.changed(spot.player, Hand::double);
            after.push(tables.holding(spot, doubled));
        }
        if hand.size() == 0 && !hand.is_split() && tables.referee.limits().hands() > 1 {
            for half in hand.halves() {
                let half = tables.players.id(&half);
                after.push(tables.holding(spot, half));
            }
        }
        after
    }
}
