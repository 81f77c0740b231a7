//! The dealer's side of every round that starts with the same face-up cards.

use std::collections::hash_map::Entry;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Hole;
use super::endings::Endings;
use super::lanes::Program;
use super::paths::{Paths, StateId};
use super::payoff::Payoff;
use crate::maths::exact::shoe::Shoe;
use crate::maths::tables::{Composition, FreeShare, HandId, Ruling, Spot, Stop, Tables};
use crate::model::Hand;

/// About what it takes to have the rule judge one pair of hands, in nanoseconds.
const RULING_WORK: usize = 50;

/// What becomes of a hand that takes no more cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::maths::exact) enum Standing {
    /// It is paid this, whatever the dealer holds.
    Paid(f64),
    /// It depends on the dealer's cards.
    Depends(PayoffId),
}

pub(in crate::maths::exact) type PayoffId = usize;

pub(in crate::maths::exact) struct DealerSide {
    pub shoe: Shoe,
    pub hole: Hole,
    paths: FxHashMap<(HandId, Composition), Paths>,
    endings: Vec<Endings>,
    ending_ids: FxHashMap<(HandId, Composition, Vec<StateId>), usize>,
    payoffs: Vec<Payoff>,
    payoff_ids: FxHashMap<(usize, Vec<u64>), PayoffId>,
    standings: FxHashMap<(HandId, HandId, FreeShare), Standing>,
}

impl DealerSide {
    pub fn new(shoe: Shoe, hole: Hole) -> Self {
        Self {
            shoe,
            hole,
            paths: FxHashMap::default(),
            endings: Vec::new(),
            ending_ids: FxHashMap::default(),
            payoffs: Vec::new(),
            payoff_ids: FxHashMap::default(),
            standings: FxHashMap::default(),
        }
    }

    /// The chance that the round gets past the peek.
    pub fn no_blackjack(&self, gone: Composition) -> f64 {
        1.0 - self
            .hole
            .blackjacks
            .iter()
            .map(|cards| self.shoe.chance_of(gone, cards))
            .sum::<f64>()
    }

    /// What insuring adds to the hand at `spot`, per chip of its stake.
    pub fn insurance(
        &self,
        tables: &mut Tables<'_>,
        spot: Spot,
        gone: Composition,
    ) -> Result<f64, Stop> {
        tables.kinds.iter().try_fold(0.0, |value, kind| {
            let dealer =
                tables.dealer_draws(spot.dealer, kind, tables.players.context(spot.player))?;
            let pays = tables
                .referee
                .insurance_ratio(&tables.dealers[dealer])?
                .value()
                .unwrap_or_default();
            Ok(value + self.shoe.chance(gone, kind) * pays / 2.0)
        })
    }

    /// What one chip of the stake at `spot` wins by standing.
    pub fn standing(&mut self, tables: &mut Tables<'_>, spot: Spot) -> Result<Standing, Stop> {
        let key = (spot.player, spot.dealer, spot.free);
        if let Some(&known) = self.standings.get(&key) {
            return Ok(known);
        }
        let standing = self.measured(tables, spot, |ruling, _| spot.free.net(ruling.pays))?;
        self.standings.insert(key, standing);
        Ok(standing)
    }

    /// Like [`standing`](Self::standing), for any `measure` of a ruling and the dealer's last hand.
    pub fn measured(
        &mut self,
        tables: &mut Tables<'_>,
        spot: Spot,
        measure: impl Fn(Ruling, &Hand) -> f64,
    ) -> Result<Standing, Stop> {
        let (Spot { player, dealer, .. }, context) = (spot, tables.players.context(spot.player));
        let paths = match self.paths.entry((dealer, context)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Paths::new(tables, &self.hole, dealer, context)?),
        };
        let ends = paths.ends(|dealer| tables.can_judge(player, dealer));
        let mut pays = Vec::with_capacity(ends.len());
        for dealer in ends.iter().map(|&end| paths.hand(end)) {
            pays.push(measure(tables.ruling(player, dealer)?, &tables.dealers[dealer]) + 0.0);
        }
        tables.spend(RULING_WORK * ends.len())?;
        if pays.iter().all_equal() {
            return Ok(Standing::Paid(pays.first().copied().unwrap_or(0.0)));
        }
        let key = (dealer, context, ends);
        let endings = self
            .ending_ids
            .get(&key)
            .copied()
            .unwrap_or(self.endings.len());
        if endings == self.endings.len() {
            self.endings
                .push(Endings::new(tables, &self.shoe, paths, &key.2)?);
            self.ending_ids.insert(key, endings);
        }
        let id = self
            .payoff_ids
            .entry((endings, pays.iter().map(|pay| pay.to_bits()).collect()));
        Ok(Standing::Depends(*id.or_insert_with(|| {
            self.payoffs
                .push(Payoff::new(&self.endings[endings], &pays));
            self.payoffs.len() - 1
        })))
    }

    /// The value of each payoff, with its own cards gone from the shoe.
    pub fn values(
        &mut self,
        tables: &mut Tables<'_>,
        asked: &[(PayoffId, Composition)],
    ) -> Result<Vec<f64>, Stop> {
        let rows = asked
            .iter()
            .map(|&(id, gone)| self.payoffs[id].row(gone))
            .collect_vec();
        tables.spend(self.payoffs.iter().map(Payoff::work_waiting).sum())?;
        self.payoffs
            .iter_mut()
            .for_each(|payoff| payoff.fill(&self.shoe));
        let value = |(&(id, gone), row): (&(PayoffId, Composition), usize)| {
            self.payoffs[id].value(row, self.no_blackjack(gone))
        };
        Ok(asked.iter().zip(rows).map(value).collect())
    }

    /// The chance of each hand that the dealer can finish with, if no player's hand cuts that short.
    pub fn finishes(
        &self,
        tables: &mut Tables<'_>,
        dealer: HandId,
    ) -> Result<Vec<(HandId, f64)>, Stop> {
        let paths = Paths::new(tables, &self.hole, dealer, Composition::EMPTY)?;
        let ends = paths.ends(|_| false);
        let endings = Endings::new(tables, &self.shoe, &paths, &ends)?;
        let chance = |wanted| {
            Program::new(&endings, |end| f64::from(end == wanted))
                .run(&self.shoe, &[Composition::EMPTY])[0]
        };
        Ok(ends
            .iter()
            .enumerate()
            .map(|(index, &end)| (paths.hand(end), chance(index)))
            .collect())
    }
}
