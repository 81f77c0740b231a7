//! Side bets: the chances of one that waits for the dealer.
//!
//! The player's later cards are unknown ones from the same shoe, so they don't change the dealer's
//! chances, and only the first two count. Nor does it matter who is dealt first. So the dealer's
//! endings are listed from the full shoe, and the player's two cards then come from what each leaves.
//!
//! A bet may be decided before the dealer is done, and where depends on the two cards. Lucky Ladies
//! with no hole card makes two groups. For two queens of hearts, the dealer's turn ends at each
//! hand of two cards; for every other pair, at the up card. Each group has endings of its own.

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::dealer::{DealerTurn, Endings};
use super::exactness::could_run_out;
use super::shoe::Shoe;
use super::{OverBudget, Unseen};
use crate::maths::Caveat;
use crate::maths::rule_table::{Composition, HandId, Kind, RuleQuestion, RuleTable, ShowdownId};
use crate::model::Card;
use crate::rule::Prize;

/// About what it takes to find the chance of one ending beside two cards, in nanoseconds.
const ENDING_WORK: usize = 50;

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

/// The chances of the bet that `table` is for, when the round is dealt from `unseen`, or why they
/// can't be calculated.
pub(crate) fn late_prizes(table: &RuleTable, unseen: &Unseen) -> Result<PrizeChances, Caveat> {
    let shoe = Shoe::new(table, unseen);
    // What a hand may do is no matter, so long as the dealer's hand doesn't depend on it.
    let questions = [
        RuleQuestion::Score,
        RuleQuestion::DealerReplies,
        RuleQuestion::DealerHits,
        RuleQuestion::Showdown,
    ];
    if table.hands_interact() {
        return Err(Caveat::HandsInteract);
    }
    if questions
        .into_iter()
        .any(|question| table.has_guessed(question))
    {
        return Err(Caveat::ReadsCards);
    }
    if could_run_out(table, &shoe) {
        return Err(Caveat::DeckRunsOut);
    }
    let bet = LateBet {
        table,
        unseen,
        shoe,
        budget: Budget::new(table.target()),
        opening_cards: table.sequences(table.opening().dealer_cards()),
    };
    bet.prizes().map_err(|OverBudget| Caveat::TooManyHands)
}

/// The player's first two cards, with how the bet on them is settled.
struct FirstCards {
    cards: [Card; 2],
    showdown: ShowdownId,
}

struct LateBet<'a> {
    table: &'a RuleTable,
    unseen: &'a Unseen,
    shoe: Shoe,
    budget: Budget,
    /// Every sequence of cards that the opening can give the dealer.
    opening_cards: Vec<Vec<Kind>>,
}

impl LateBet<'_> {
    fn prizes(&self) -> Result<PrizeChances, OverBudget> {
        let kinds_of =
            |first: &FirstCards| first.cards.map(|card| self.table.kinds().of(card.rank()));
        let mut prizes = PrizeChances::default();
        for (turn, mut group) in self.groups() {
            let endings = Endings::new(
                self.table,
                &self.shoe,
                &turn,
                &self.opening_cards,
                &self.budget,
            )?;
            group.sort_by_key(kinds_of);
            for alike in group.chunk_by(|one, other| kinds_of(one) == kinds_of(other)) {
                let chances = self.chances_beside(kinds_of(&alike[0]), &turn, &endings)?;
                for first in alike {
                    self.add_prizes(first, &turn.last_hands, &chances, &mut prizes);
                }
            }
        }
        Ok(prizes)
    }

    /// For each of the turn's last hands, the chance that it comes and the player is dealt these `kinds`.
    fn chances_beside(
        &self,
        kinds: [Kind; 2],
        turn: &DealerTurn,
        endings: &Endings,
    ) -> Result<Vec<f64>, OverBudget> {
        self.budget.spend(ENDING_WORK * endings.0.len())?;
        let mut chances = vec![0.0; turn.last_hands.len()];
        for ending in &endings.0 {
            chances[ending.last_hand] +=
                ending.chance(&self.shoe) * self.shoe.chance_of(ending.cards, &kinds);
        }
        Ok(chances)
    }

    /// Every two first cards, grouped by where the dealer's turn ends for them.
    fn groups(&self) -> FxHashMap<DealerTurn, Vec<FirstCards>> {
        let mut by_showdown: FxHashMap<ShowdownId, Vec<FirstCards>> = FxHashMap::default();
        for (cards, showdown) in self.table.side_bet_showdowns() {
            by_showdown
                .entry(showdown)
                .or_default()
                .push(FirstCards { cards, showdown });
        }
        let mut groups: FxHashMap<DealerTurn, Vec<FirstCards>> = FxHashMap::default();
        for (showdown, alike) in by_showdown {
            let is_judged = |dealer| self.table.is_side_bet_judged(showdown, dealer);
            let turn = DealerTurn::new(
                self.table,
                HandId::EMPTY,
                Composition::EMPTY,
                &self.opening_cards,
                is_judged,
            );
            groups.entry(turn).or_default().extend(alike);
        }
        groups
    }

    /// Adds what `first` wins against the `last_hands`, which come with cards of its kinds at these `chances`.
    fn add_prizes(
        &self,
        first: &FirstCards,
        last_hands: &[HandId],
        chances: &[f64],
        prizes: &mut PrizeChances,
    ) {
        let share = self.share_of_kinds(first.cards);
        for (&dealer, &chance) in last_hands.iter().zip(chances) {
            if share * chance > 0.0
                && let Some(prize) = self.table.prize(first.showdown, dealer)
            {
                prizes.add(prize, share * chance);
            }
        }
    }

    /// The chance that two cards of these cards' kinds are these very cards.
    fn share_of_kinds(&self, [first, second]: [Card; 2]) -> f64 {
        let first_kind = self.table.kinds().of(first.rank());
        let second_kind = self.table.kinds().of(second.rank());
        let gone = self.shoe.deal(Composition::EMPTY, first_kind);
        let ways_of_kinds = self.shoe.count(first_kind) * self.shoe.left(gone, second_kind);
        let is_copy_gone = first == second && !self.shoe.is_infinite();
        let ways = self.unseen.of(first) * (self.unseen.of(second) - f64::from(is_copy_gone));
        if ways > 0.0 {
            ways / ways_of_kinds
        } else {
            0.0
        }
    }
}
