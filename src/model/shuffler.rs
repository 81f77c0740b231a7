//! The one source of chance. A seed gives the same deal on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A generator with a fixed stream, and a shuffle that doesn't depend on `rand`'s version.
#[derive(Clone, Debug)]
pub(crate) struct Shuffler(Xoshiro256PlusPlus);

impl Shuffler {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Fisher-Yates: each place in turn gets one of the items not yet placed. One random number
    /// serves three places, which on the largest deck leaves a bias under 10⁻⁹.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        let mut unplaced = items.len();
        while unplaced > 3 {
            self.place(3, &mut items[..unplaced]);
            unplaced -= 3;
        }
        if unplaced > 1 {
            self.place(unplaced, &mut items[..unplaced]);
        }
    }

    /// Fills the last few `places` of `items`, by one random number, since drawing those is most of
    /// what a shuffle costs.
    fn place<T>(&mut self, places: usize, items: &mut [T]) {
        let mut bits = self.0.next_u64();
        for placed in 0..places {
            let unplaced = items.len() - placed;
            items.swap(unplaced - 1, take_below(&mut bits, unplaced));
        }
    }

    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        take_below(&mut self.0.next_u64(), bound)
    }
}

/// Scales `bits`, read as a fraction of 1, to a whole number below `bound`, and leaves the remainder.
fn take_below(bits: &mut u64, bound: usize) -> usize {
    let scaled = u128::from(*bits) * bound as u128;
    *bits = scaled as u64;
    (scaled >> 64) as usize
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_order_is_equally_likely() {
        const EXPECTED: f64 = 2_000.0;
        let mut shuffler = Shuffler::new(1);
        let mut orders = HashMap::new();
        for _ in 0..120 * EXPECTED as usize {
            let mut items = [0, 1, 2, 3, 4];
            shuffler.shuffle(&mut items);
            *orders.entry(items).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = orders
            .values()
            .map(|n: &f64| (n - EXPECTED).powi(2) / EXPECTED)
            .sum();
        assert_eq!(orders.len(), 120);
        assert!(
            chi_squared < 173.0,
            "{chi_squared} is past the 99.9th percentile"
        );
    }
}
