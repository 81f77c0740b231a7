//! What standing is worth: the dealer's possible finishes, and the pay for each.
//!
//! Where the dealer peeks, every value is `E[profit × no dealer blackjack]`. Such values add up
//! like any others, and are divided by the chance of no blackjack only at the very end.

mod endings;
mod hole;
mod lanes;
mod paths;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::endings::Endings;
pub(super) use self::hole::Hole;
use self::lanes::Program;
use self::paths::{Paths, StateId};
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

/// A list of the dealer's finishes, and the pay for each.
struct Showdown {
    endings: usize,
    pays: Vec<f64>,
}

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
        let pays: Vec<f64> =
            ends.iter().map(|&end| analysis.hands.pay(player, paths.hand(end))).try_collect()?;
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
            self.showdowns.push(Showdown { endings, pays });
            self.showdowns.len() - 1
        })))
    }

    /// The value of each showdown, with its own cards gone from the shoe.
    pub fn values(
        &self,
        analysis: &mut Analysis<'_>,
        asked: &[(ShowdownId, Pile)],
    ) -> Result<Vec<f64>, Stop> {
        let mut values = vec![0.0; asked.len()];
        let mut batches = vec![Vec::new(); self.endings.len()];
        for (index, &(showdown, _)) in asked.iter().enumerate() {
            batches[self.showdowns[showdown].endings].push(index);
        }
        for (endings, batch) in batches.iter().enumerate().filter(|(_, batch)| !batch.is_empty()) {
            let found = self.batch_values(analysis, endings, batch.iter().map(|&index| asked[index]))?;
            batch.iter().zip(found).for_each(|(&index, value)| values[index] = value);
        }
        Ok(values)
    }

    /// Values showdowns that share their endings. Ends that pay alike in all of them are summed
    /// as one group, and the largest group isn't summed at all: it is whatever chance is left.
    fn batch_values(
        &self,
        analysis: &mut Analysis<'_>,
        endings: usize,
        batch: impl Iterator<Item = (ShowdownId, Pile)> + Clone,
    ) -> Result<Vec<f64>, Stop> {
        let showdowns = batch.clone().map(|(showdown, _)| showdown).sorted_unstable().dedup().collect_vec();
        let pay_alike = |a: usize, b: usize| {
            showdowns.iter().all(|&id| self.showdowns[id].pays[a] == self.showdowns[id].pays[b])
        };
        let endings = &self.endings[endings];
        let groups = endings.group(pay_alike);
        let program = Program::new(endings, |end| groups.of_end[end], groups.leaders.len());

        let mut rows = FxHashMap::default();
        let row_of = batch.clone().map(|(_, gone)| {
            let next = rows.len();
            *rows.entry(gone).or_insert(next)
        });
        let row_of = row_of.collect_vec();
        let mut piles = vec![Pile::EMPTY; rows.len()];
        rows.into_iter().for_each(|(gone, row)| piles[row] = gone);
        analysis.spend(program.len() * piles.len())?;
        let chances = program.run(&self.shoe, &piles);

        let value = |((showdown, gone), row): ((ShowdownId, Pile), usize)| {
            let pays = &self.showdowns[showdown].pays;
            let chances = &chances[row * groups.leaders.len()..];
            let beyond_rest = groups
                .leaders
                .iter()
                .zip(chances)
                .map(|(&end, chance)| (pays[end] - pays[groups.rest]) * chance);
            pays[groups.rest] * self.no_blackjack(gone) + beyond_rest.sum::<f64>()
        };
        Ok(batch.zip(row_of).map(value).collect())
    }

    /// The chance of each hand that the dealer can finish with, if no player's hand cuts that short.
    pub fn finishes(&self, analysis: &mut Analysis<'_>, dealer: HandId) -> Result<Vec<(HandId, f64)>, Stop> {
        let paths = Paths::new(analysis, &self.hole, dealer, Pile::EMPTY)?;
        let ends = paths.ends(|_| false);
        let endings = Endings::new(analysis, &self.shoe, &paths, &ends)?;
        let chances = Program::new(&endings, Some, ends.len()).run(&self.shoe, &[Pile::EMPTY]);
        Ok(ends.iter().map(|&end| paths.hand(end)).zip(chances).collect())
    }
}
