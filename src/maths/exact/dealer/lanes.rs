//! A weighted sum over the dealer's endings, for many decks at once.
//!
//! An ending with kᵣ cards of kind r has the chance orders × ∏ falling(nᵣ, kᵣ) / falling(N, Σ kᵣ).
//! Endings that start with the same kinds share that part of the product, and each step is done
//! for a row of decks side by side, which the compiler turns into vector instructions.

use arrayvec::ArrayVec;

use super::endings::Endings;
use crate::maths::exact::shoe::Shoe;
use crate::maths::tables::Composition;

/// The decks worked side by side. Sixteen fill the vector registers that every x86-64 has.
const LANES: usize = 16;
const KINDS: usize = Composition::KINDS;

/// One number for each of the decks in a row.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f64; LANES]);

impl Lanes {
    const ZEROS: Self = Self([0.0; LANES]);
    const ONES: Self = Self([1.0; LANES]);

    #[inline(always)]
    fn of(lane: impl FnMut(usize) -> f64) -> Self {
        Self(std::array::from_fn(lane))
    }
}

/// Multiplies the partial product at `depth` by falling(n of `kind`, `count`).
struct Factor {
    depth: u8,
    kind: u8,
    count: u8,
    /// The size and weight of the ending that this completes. With a weight of 0 there is none,
    /// and the product is kept for the steps that follow.
    size: u8,
    weight: f64,
}

/// The steps that sum a list of endings.
pub(super) struct Program {
    steps: Vec<Factor>,
    /// The most cards of each kind in any ending.
    most: [u8; KINDS],
    /// The most cards in any ending.
    longest: usize,
}

impl Program {
    /// The sum of each ending's chance times the `worth` of its end.
    pub fn new(endings: &Endings, worth: impl Fn(usize) -> f64) -> Self {
        let mut program = Self {
            steps: Vec::new(),
            most: [0; KINDS],
            longest: 0,
        };
        let mut kept = ArrayVec::<(u8, u8), KINDS>::new();
        for ending in endings
            .list
            .iter()
            .filter(|ending| worth(ending.end) != 0.0)
        {
            let (counts, size) = (ending.cards.counts(), ending.cards.size());
            program.most = std::array::from_fn(|kind| program.most[kind].max(counts[kind]));
            program.longest = program.longest.max(size.into());
            let mut runs: ArrayVec<(u8, u8), KINDS> =
                (0..).zip(counts).filter(|&(_, count)| count > 0).collect();
            let (kind, count) = runs.pop().unwrap_or_default();
            let shared = kept.iter().zip(&runs).take_while(|(a, b)| a == b).count();
            let new_runs = (0..).zip(&runs).skip(shared);
            program
                .steps
                .extend(new_runs.map(|(depth, &(kind, count))| Factor {
                    depth,
                    kind,
                    count,
                    size: 0,
                    weight: 0.0,
                }));
            program.steps.push(Factor {
                depth: runs.len() as u8,
                kind,
                count,
                size,
                weight: ending.weight * worth(ending.end),
            });
            if shared < runs.len() {
                kept = runs;
            }
        }
        program
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// The sum for each pile gone from `shoe`.
    pub fn run(&self, shoe: &Shoe, piles: &[Composition]) -> Vec<f64> {
        let mut results = Vec::with_capacity(piles.len());
        if piles.is_empty() {
            return results;
        }
        let kinds = self.most.iter().rposition(|&most| most > 0).unwrap_or(0) + 1;
        let stride = usize::from(self.most.into_iter().max().unwrap_or(0)) + 1;
        let (mut powers, mut sums) = (
            vec![Lanes::ONES; kinds * stride],
            vec![Lanes::ZEROS; self.longest + 1],
        );
        for row in piles.chunks(LANES) {
            let gone: [Composition; LANES] =
                std::array::from_fn(|lane| row.get(lane).copied().unwrap_or_default());
            let counts = gone.map(Composition::counts);
            for (kind, powers) in powers.chunks_mut(stride).enumerate() {
                let left = Lanes::of(|lane| shoe.count(kind) - f64::from(counts[lane][kind]));
                fill_falling(&mut powers[..=usize::from(self.most[kind])], &left);
            }
            self.sum(&powers, stride, &mut sums);
            let cards = Lanes::of(|lane| shoe.total() - f64::from(gone[lane].size()));
            results.extend(&total(&sums, &cards).0[..row.len()]);
        }
        results
    }

    /// Sums the endings of each size apart.
    fn sum(&self, powers: &[Lanes], stride: usize, sums: &mut [Lanes]) {
        let mut partial = [Lanes::ONES; KINDS];
        sums.fill(Lanes::ZEROS);
        for &Factor {
            depth,
            kind,
            count,
            size,
            weight,
        } in &self.steps
        {
            let (depth, Lanes(power)) = (
                usize::from(depth),
                &powers[usize::from(kind) * stride + usize::from(count)],
            );
            if weight == 0.0 {
                partial[depth + 1] = Lanes::of(|lane| partial[depth].0[lane] * power[lane]);
            } else {
                let (Lanes(above), sum) = (&partial[depth], &mut sums[usize::from(size)]);
                *sum = Lanes::of(|lane| sum.0[lane] + weight * above[lane] * power[lane]);
            }
        }
    }
}

/// Σ `sums[k]` / falling(`cards`, k), from the inside out.
fn total(sums: &[Lanes], Lanes(cards): &Lanes) -> Lanes {
    let one_fewer = |inner: Lanes, (size, Lanes(sum)): (usize, &Lanes)| {
        Lanes::of(|lane| sum[lane] + inner.0[lane] / (cards[lane] - size as f64).max(1.0))
    };
    sums.iter().enumerate().rev().fold(Lanes::ZEROS, one_fewer)
}

/// Fills `rows[k]` with n × (n − 1) × … for k factors. `rows[0]` holds ones.
fn fill_falling(rows: &mut [Lanes], Lanes(n): &Lanes) {
    for k in 1..rows.len() {
        rows[k] = Lanes::of(|lane| rows[k - 1].0[lane] * (n[lane] - (k - 1) as f64).max(0.0));
    }
}
