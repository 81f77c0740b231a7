//! The chances of a side bet that waits for the dealer.
//!
//! The player's later cards are unknown ones from the same shoe, so they don't change the dealer's
//! chances, and only the first two count. Nor does it matter who is dealt first. So the dealer's
//! hands are walked from the full shoe, and the player's two cards then come from what each leaves.
//!
//! The bet sees the player's real cards, so it is asked about each of the 52 × 52 pairs.
//!
//! A bet may also be decided before the dealer is done, and where depends on the pair. Lucky Ladies
//! with no hole card makes two groups of pairs. For two queens of hearts, the walk stops at each of
//! the dealer's two-card hands; for every other pair, at the up card. Each group gets one walk.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use super::{Analysis, Unseen};
use crate::maths::tables::{Composition, HandId, Kind, Stop};
use crate::model::Card;
use crate::rule::{Prize, SideBet};

/// About what it takes to ask the bet once, or to follow one card, in nanoseconds.
const STEP_WORK: usize = 50;

/// Each prize with its chance.
#[derive(Default)]
pub(crate) struct PrizeChances(pub Vec<(Prize, f64)>);

impl PrizeChances {
    pub fn add(&mut self, prize: Prize, chance: f64) {
        match self.0.iter_mut().find(|(known, _)| *known == prize) {
            Some((_, sum)) => *sum += chance,
            None => self.0.push((prize, chance)),
        }
    }
}

/// A hand of the dealer's, with the cards that made it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Drawn {
    hand: HandId,
    gone: Composition,
}

/// Where the dealer's draws lead.
#[derive(Default)]
struct Walk {
    /// The hands that the dealer draws to by choice, after the opening's cards.
    open: Vec<HandId>,
    /// The hands that the walk stopped at, with their chances.
    ends: Vec<(Drawn, f64)>,
}

impl Analysis<'_, '_> {
    /// The chances of `bet`, when the round is dealt from `unseen`.
    pub fn late_prizes(
        &mut self,
        bet: &dyn SideBet,
        unseen: &Unseen,
    ) -> Result<PrizeChances, Stop> {
        // No hand is played here, so any split that the table allows counts as met: its cards
        // matter to whether the deck could run out.
        self.met_splits = self.tables.referee.limits().hands() > 1;
        let mut prizes = PrizeChances::default();
        for (decided_at, pairs) in self.pairs_by_where_decided(bet)? {
            let ends = self.walk_dealer(&decided_at)?.ends;
            let mut by_kinds = FxHashMap::default();
            for cards in pairs {
                let kinds = cards.map(|card| self.tables.kinds.of(card.rank()));
                let finishes = by_kinds
                    .entry(kinds)
                    .or_insert_with(|| self.chances_beside(kinds, &ends));
                let share = self.share_of_kinds(cards, unseen);
                for (&dealer, &chance) in finishes.iter() {
                    let dealer = self.tables.dealers.watched(dealer);
                    if share * chance > 0.0
                        && let Some(prize) = bet.late_prize(cards, dealer)
                    {
                        prizes.add(prize, share * chance);
                    }
                }
                self.tables.spend(STEP_WORK * finishes.len())?;
            }
        }
        Ok(prizes)
    }

    /// Every pair of first cards, grouped by the dealer's hands that decide `bet` early for it.
    fn pairs_by_where_decided(
        &mut self,
        bet: &dyn SideBet,
    ) -> Result<BTreeMap<Vec<HandId>, Vec<[Card; 2]>>, Stop> {
        let open = self.walk_dealer(&[])?.open;
        let cards = self
            .tables
            .referee
            .deck()
            .with_decks(1)
            .cards()
            .collect_vec();
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (&first, &second) in iproduct!(&cards, &cards) {
            let pair = [first, second];
            let decides = |&hand: &HandId| bet.is_decided(pair, self.tables.dealers.watched(hand));
            let decided_at = open.iter().copied().filter(decides).collect();
            groups.entry(decided_at).or_default().push(pair);
            self.tables.spend(STEP_WORK * open.len())?;
        }
        Ok(groups)
    }

    /// Draws for the dealer in every way, a card at a time, but not past the sorted hands `stops`.
    fn walk_dealer(&mut self, stops: &[HandId]) -> Result<Walk, Stop> {
        let referee = self.tables.referee;
        let empty = Drawn {
            hand: self.tables.dealers.id(&referee.empty_hand()),
            gone: Composition::EMPTY,
        };
        let mut walk = Walk::default();
        // All of the hands of one size, with their chances.
        let mut level = BTreeMap::from([(empty, 1.0)]);
        while !level.is_empty() {
            for (drawn, chance) in std::mem::take(&mut level) {
                let is_dealt =
                    self.tables.dealers[drawn.hand].size() >= referee.opening().dealer_cards();
                if is_dealt
                    && (self.is_last(drawn.hand) || stops.binary_search(&drawn.hand).is_ok())
                {
                    walk.ends.push((drawn, chance));
                    continue;
                }
                if is_dealt {
                    walk.open.push(drawn.hand);
                }
                self.draw_into(&mut level, drawn, chance)?;
            }
        }
        walk.open.sort_unstable();
        walk.open.dedup();
        Ok(walk)
    }

    /// Whether the dealer stands on `hand`, or it ends the round at the peek.
    fn is_last(&mut self, hand: HandId) -> bool {
        let opening = self.tables.referee.opening();
        let peeks_at_two = opening.peeks && opening.dealer_cards() == 2;
        (peeks_at_two && self.tables.dealers[hand].is_blackjack()) || !self.tables.dealer_hits(hand)
    }

    /// Adds to `level` what each card makes of `drawn`, which has this `chance`.
    fn draw_into(
        &mut self,
        level: &mut BTreeMap<Drawn, f64>,
        drawn: Drawn,
        chance: f64,
    ) -> Result<(), Stop> {
        for kind in self.tables.kinds.iter() {
            let card_chance = self.shoe.chance(drawn.gone, kind);
            if card_chance > 0.0 {
                let next = Drawn {
                    hand: self
                        .tables
                        .dealer_draws(drawn.hand, kind, Composition::EMPTY)?,
                    gone: self.shoe.deal(drawn.gone, kind),
                };
                *level.entry(next).or_default() += chance * card_chance;
            }
        }
        self.tables.spend(STEP_WORK * self.tables.kinds.len())
    }

    /// For each of the dealer's hands, the chance that it comes and the player is dealt these `kinds`.
    fn chances_beside(&self, kinds: [Kind; 2], ends: &[(Drawn, f64)]) -> BTreeMap<HandId, f64> {
        let mut chances = BTreeMap::new();
        for (drawn, chance) in ends {
            *chances.entry(drawn.hand).or_default() +=
                chance * self.shoe.chance_of(drawn.gone, &kinds);
        }
        chances
    }

    /// The chance that two cards of these cards' kinds are these very cards.
    fn share_of_kinds(&self, [first, second]: [Card; 2], unseen: &Unseen) -> f64 {
        let first_kind = self.tables.kinds.of(first.rank());
        let second_kind = self.tables.kinds.of(second.rank());
        let gone = self.shoe.deal(Composition::EMPTY, first_kind);
        let ways_of_kinds = self.shoe.count(first_kind) * self.shoe.left(gone, second_kind);
        let is_copy_gone = first == second && self.has_memory();
        let ways = unseen.of(first) * (unseen.of(second) - f64::from(is_copy_gone));
        if ways > 0.0 {
            ways / ways_of_kinds
        } else {
            0.0
        }
    }
}
