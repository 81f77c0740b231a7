//! What standing is worth: the dealer's possible finishes, and the pay for each.
//!
//! Where the dealer peeks, every value is `E[profit × no dealer blackjack]`. Such values add up
//! like any others, and are divided by the chance of no blackjack only at the very end.

mod endings;
mod hole;
mod lanes;
mod paths;
mod showdown;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::endings::Endings;
pub(super) use self::hole::Hole;
use self::lanes::Program;
use self::paths::{Paths, StateId};
use self::showdown::Showdown;
use super::hands::HandId;
use super::kinds::Pile;
use super::shoe::Shoe;
use super::{Analysis, Stop};

/// What becomes of a hand that takes no more cards.
#[derive(Clone, Copy, Debug)]
pub(super) enum Standing {
    /// It is paid this, whatever the dealer holds.
    Paid(f64),
    /// It depends on the dealer's cards.
    Showdown(ShowdownId),
}

pub(super) type ShowdownId = usize;

/// The dealer's side of every round that starts with the same face-up cards.
pub(super) struct DealerSide {
    pub shoe: Shoe,
    pub hole: Hole,
    paths: FxHashMap<(HandId, Pile), Paths>,
    endings: Vec<Endings>,
    ending_ids: FxHashMap<(HandId, Pile, Vec<StateId>), usize>,
    showdowns: Vec<Showdown>,
    showdown_ids: FxHashMap<(usize, Vec<u64>), ShowdownId>,
}

impl DealerSide {
    pub fn new(shoe: Shoe, hole: Hole) -> Self {
        Self {
            shoe,
            hole,
            paths: FxHashMap::default(),
            endings: Vec::new(),
            ending_ids: FxHashMap::default(),
            showdowns: Vec::new(),
            showdown_ids: FxHashMap::default(),
        }
    }

    /// The chance that the round gets past the peek.
    pub fn no_blackjack(&self, gone: Pile) -> f64 {
        1.0 - self.hole.blackjacks.iter().map(|cards| self.shoe.chance_of(gone, cards)).sum::<f64>()
    }

    pub fn standing(
        &mut self,
        analysis: &mut Analysis<'_>,
        player: HandId,
        dealer: HandId,
    ) -> Result<Standing, Stop> {
        let context = analysis.hands.context(player);
        let paths = match self.paths.entry((dealer, context)) {
            std::collections::hash_map::Entry::Occupied(known) => known.into_mut(),
            std::collections::hash_map::Entry::Vacant(new) => {
                new.insert(Paths::new(analysis, &self.hole, dealer, context)?)
            }
        };
        let ends = paths.ends_for(&analysis.hands, player);
        let mut pays = Vec::with_capacity(ends.len());
        for &end in &ends {
            pays.push(analysis.hands.pay(player, paths.hand(end))?);
        }
        analysis.spend(50 * ends.len())?;
        if pays.iter().all_equal() {
            return Ok(Standing::Paid(pays.first().copied().unwrap_or(0.0)));
        }
        let key = (dealer, context, ends);
        let endings = self.ending_ids.get(&key).copied().unwrap_or(self.endings.len());
        if endings == self.endings.len() {
            self.endings.push(Endings::new(analysis, &self.shoe, paths, &key.2)?);
            self.ending_ids.insert(key, endings);
        }
        let id = self.showdown_ids.entry((endings, pays.iter().map(|pay| pay.to_bits()).collect()));
        Ok(Standing::Showdown(*id.or_insert_with(|| {
            self.showdowns.push(Showdown::new(&self.endings[endings], &pays));
            self.showdowns.len() - 1
        })))
    }

    /// The value of each showdown, with its own cards gone from the shoe.
    pub fn values(
        &mut self,
        analysis: &mut Analysis<'_>,
        asked: &[(ShowdownId, Pile)],
    ) -> Result<Vec<f64>, Stop> {
        let rows = asked.iter().map(|&(id, gone)| self.showdowns[id].row(gone)).collect_vec();
        for showdown in &mut self.showdowns {
            analysis.spend(showdown.work_waiting())?;
            showdown.fill(&self.shoe);
        }
        Ok(asked
            .iter()
            .zip(rows)
            .map(|(&(id, gone), row)| self.showdowns[id].value(row, self.no_blackjack(gone)))
            .collect())
    }

    /// The chance of each hand that the dealer can finish with, if no player's hand cuts that short.
    pub fn finishes(&self, analysis: &mut Analysis<'_>, dealer: HandId) -> Result<Vec<(HandId, f64)>, Stop> {
        let paths = Paths::new(analysis, &self.hole, dealer, Pile::EMPTY)?;
        let ends = paths.ends(|_| false);
        let endings = Endings::new(analysis, &self.shoe, &paths, &ends)?;
        let mut chances = Vec::new();
        for wanted in 0..ends.len() {
            Program::new(&endings, |end| f64::from(end == wanted)).run(
                &self.shoe,
                &[Pile::EMPTY],
                &mut chances,
            );
        }
        Ok(ends.iter().map(|&end| paths.hand(end)).zip(chances).collect())
    }
}
