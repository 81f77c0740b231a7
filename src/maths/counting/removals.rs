//! One calculation, made on the full deck and then on the deck less one card of each kind.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;

use crate::maths::exact::Unseen;
use crate::maths::rule_table::{Kinds, RuleTable};
use crate::maths::{OddsError, Progress, threads};
use crate::model::Rank;

pub(super) struct Removals<T> {
    pub on_full_deck: T,
    /// For each of the `kinds`.
    without_one: Vec<T>,
    kinds: Kinds,
}

impl<T: Send> Removals<T> {
    pub fn new(
        table: &RuleTable,
        progress: Progress<'_>,
        calculate: impl Fn(&Unseen) -> Result<T, OddsError> + Sync,
    ) -> Result<Self, OddsError> {
        let kinds = table.kinds();
        let decks_done = AtomicUsize::new(0);
        let calculate_and_tell = |unseen: &Unseen| {
            let found = calculate(unseen);
            progress((decks_done.fetch_add(1, Relaxed) + 1) as f64 / (kinds.len() + 1) as f64);
            found
        };
        let on_full_deck = calculate_and_tell(&Unseen::full(table.deck()))?;
        let without_one = threads::map(&kinds.iter().collect_vec(), |&kind| {
            let mut unseen = Unseen::full(table.deck());
            unseen.add_rank(kinds.sample(kind), -1.0);
            calculate_and_tell(&unseen)
        });
        Ok(Self {
            on_full_deck,
            without_one: without_one.into_iter().try_collect()?,
            kinds: kinds.clone(),
        })
    }

    /// The result once a card of `rank` is gone, which the deck must hold.
    pub fn without(&self, rank: Rank) -> &T {
        &self.without_one[self.kinds.of(rank)]
    }
}
