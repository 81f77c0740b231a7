//! What a hand is paid for standing, on each deck that it is asked about.
//!
//! An 18 against a 6 wins 1 whenever the dealer busts or has 17. More endings pay that than anything
//! else, so 1 is its usual pay. Only the other endings are summed, for what they pay beyond that:
//! −1 for the dealer's 18, and −2 for 19 to 21.

use std::collections::hash_map::Entry;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::sum::Sum;
use super::{DealerTurn, Endings};
use crate::maths::exact::{OverBudget, Start};
use crate::maths::rule_table::{Composition, HandId, RuleTable, ShowdownId, State};
use crate::maths::{FreeShare, threads};
use crate::model::{Hand, Judgement};

/// About what it takes to look up how one of the dealer's hands pays, in nanoseconds.
const HAND_WORK: usize = 50;
/// Work of a few milliseconds is worth handing to other threads. An ordinary game never has as much.
const WORTH_THREADS: usize = 5_000_000;
/// The decks that a thread takes at a time: enough to outweigh setting up for them.
const DECKS_A_TASK: usize = 128;

/// How a hand that takes no more cards is paid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::maths::exact) struct StandPay {
    /// The pay of the most endings. Those are never summed, since they have whatever chance is left.
    pub usual_pay: f64,
    /// Which of the [`DealerSums`] gives what the other endings pay beyond that, if there are any.
    sum_index: Option<usize>,
}

/// A hand to value, with these cards gone from the shoe.
#[derive(Clone, Copy)]
pub(in crate::maths::exact) struct ValueRequest {
    pub stand_pay: StandPay,
    pub gone: Composition,
}

/// The sums for one dealer's start, which are made as they are first needed.
pub(in crate::maths::exact) struct DealerSums<'s> {
    pub start: &'s Start<'s>,
    /// What standing pays, kept so that hands that are paid alike are judged only once.
    by_hand: FxHashMap<PaidAlike, StandPay>,
    turns: FxHashMap<DealerTurn, Payoffs>,
    sums: Vec<Sum>,
}

/// Hands that are alike in this are paid alike.
#[derive(PartialEq, Eq, Hash)]
pub(in crate::maths::exact) struct PaidAlike {
    showdown: ShowdownId,
    dealer: HandId,
    sought: Composition,
    free: FreeShare,
}

impl PaidAlike {
    pub fn of(state: State, free: FreeShare, table: &RuleTable) -> Self {
        Self {
            showdown: table.showdown(state.player),
            dealer: state.dealer,
            sought: table.players().sought(state.player),
            free,
        }
    }
}

/// The endings of one turn, and each way of being paid at its last hands.
struct Payoffs {
    endings: Endings,
    /// Saves making a second sum for unlike hands that prove to be paid alike. The key has the bits
    /// of each pay, since an `f64` can't be hashed.
    by_pays: FxHashMap<Vec<u64>, StandPay>,
}

impl<'s> DealerSums<'s> {
    pub fn new(start: &'s Start<'s>) -> Self {
        Self {
            start,
            by_hand: FxHashMap::default(),
            turns: FxHashMap::default(),
            sums: Vec::new(),
        }
    }

    /// How one chip of the stake is paid, if the hand stands at `state`.
    pub fn stand_pay(&mut self, state: State, free: FreeShare) -> Result<StandPay, OverBudget> {
        let alike = PaidAlike::of(state, free, self.start.table);
        if let Some(&known) = self.by_hand.get(&alike) {
            return Ok(known);
        }
        let pay = |judgement: Judgement, _: &Hand| free.net(judgement.ratio);
        let stand_pay = self.stand_pay_by(state, pay)?;
        self.by_hand.insert(alike, stand_pay);
        Ok(stand_pay)
    }

    /// The same for any `pay` that goes by the judgement and the dealer's last hand.
    pub fn stand_pay_by(
        &mut self,
        state: State,
        pay: impl Fn(Judgement, &Hand) -> f64,
    ) -> Result<StandPay, OverBudget> {
        let start = self.start;
        let table = start.table;
        let showdown = table.showdown(state.player);
        let beside = table.players().sought(state.player);
        let is_judged = |dealer| table.judgement(showdown, dealer).is_some();
        let turn = DealerTurn::new(table, state.dealer, beside, &start.hole.others, is_judged);
        start.budget.spend(HAND_WORK * turn.last_hands.len())?;

        let mut pays = Vec::new();
        for &dealer in &turn.last_hands {
            if let Some(judgement) = table.judgement(showdown, dealer) {
                pays.push(pay(judgement, &table.dealers()[dealer]));
            }
        }
        if pays.iter().all_equal() {
            return Ok(StandPay {
                usual_pay: pays.first().copied().unwrap_or(0.0),
                sum_index: None,
            });
        }
        self.stand_pay_at_last_hands(turn, &pays)
    }

    /// The value of each of the `requests`. They come together so that the sums can take many decks at once.
    pub fn values(&self, requests: &[ValueRequest]) -> Result<Vec<f64>, OverBudget> {
        let mut decks: Vec<Vec<Composition>> = vec![Vec::new(); self.sums.len()];
        for request in requests {
            if let Some(index) = request.stand_pay.sum_index {
                decks[index].push(request.gone);
            }
        }
        let mut results = Vec::new();
        for (sum, decks) in self.sums.iter().zip(&decks) {
            results.push(self.work_out(sum, decks)?.into_iter());
        }
        // Each sum's results are in the order of its requests, so each request takes the next one.
        let mut values = Vec::with_capacity(requests.len());
        for &ValueRequest { stand_pay, gone } in requests {
            let usual = stand_pay.usual_pay * self.start.no_blackjack(gone);
            let beyond_usual = stand_pay.sum_index.and_then(|index| results[index].next());
            values.push(usual + beyond_usual.unwrap_or(0.0));
        }
        Ok(values)
    }

    fn work_out(&self, sum: &Sum, decks: &[Composition]) -> Result<Vec<f64>, OverBudget> {
        if decks.is_empty() {
            return Ok(Vec::new());
        }
        let shoe = &self.start.shoe;
        let work = sum.steps() * decks.len();
        self.start.budget.spend(work)?;
        if work < WORTH_THREADS {
            return Ok(sum.for_decks(shoe, decks));
        }
        let tasks = decks.chunks(DECKS_A_TASK).collect_vec();
        Ok(threads::map(&tasks, |decks| sum.for_decks(shoe, decks)).concat())
    }

    /// The [`StandPay`] of a hand that gets these `pays` at the last hands of `turn`.
    fn stand_pay_at_last_hands(
        &mut self,
        turn: DealerTurn,
        pays: &[f64],
    ) -> Result<StandPay, OverBudget> {
        let start = self.start;
        let payoffs = match self.turns.entry(turn) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let endings = Endings::new(
                    start.table,
                    &start.shoe,
                    new.key(),
                    &start.hole.others,
                    start.budget,
                )?;
                new.insert(Payoffs {
                    endings,
                    by_pays: FxHashMap::default(),
                })
            }
        };
        let bits = pays.iter().map(|pay| pay.to_bits()).collect_vec();
        if let Some(&known) = payoffs.by_pays.get(&bits) {
            return Ok(known);
        }
        let usual_pay = commonest_pay(&payoffs.endings, pays);
        let beyond_usual = pays.iter().map(|pay| pay - usual_pay).collect_vec();
        self.sums.push(Sum::new(&payoffs.endings, &beyond_usual));
        let stand_pay = StandPay {
            usual_pay,
            sum_index: Some(self.sums.len() - 1),
        };
        payoffs.by_pays.insert(bits, stand_pay);
        Ok(stand_pay)
    }
}

fn commonest_pay(endings: &Endings, pays: &[f64]) -> f64 {
    let mut endings_at = vec![0; pays.len()];
    for ending in &endings.0 {
        endings_at[ending.last_hand] += 1;
    }
    let endings_paying = |wanted: &f64| -> usize {
        let paying = pays
            .iter()
            .zip(&endings_at)
            .filter(|(pay, _)| *pay == wanted);
        paying.map(|(_, endings)| endings).sum()
    };
    let distinct = pays.iter().copied().unique_by(|pay| pay.to_bits());
    distinct.max_by_key(endings_paying).unwrap_or(0.0)
}
