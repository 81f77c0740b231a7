//! One way of being paid against the dealer's ends, valued for each deck that is asked about.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::endings::Endings;
use super::lanes::Program;
use crate::maths::exact::shoe::Shoe;
use crate::maths::tables::Composition;
use crate::maths::threads;

/// Work of a few milliseconds is worth handing to other threads. An ordinary game never has as much.
const WORTH_THREADS: usize = 5_000_000;
/// The decks that a thread takes at a time: enough to outweigh setting up for them.
const DECKS_A_TASK: usize = 128;

pub(super) struct Payoff {
    /// The pay of the most endings. Those are never summed: they have whatever chance is left.
    usual_pay: f64,
    /// Sums how much each other ending pays beyond that.
    program: Program,
    rows: FxHashMap<Composition, usize>,
    /// The decks whose rows haven't been worked out yet.
    waiting: Vec<Composition>,
    sums: Vec<f64>,
}

impl Payoff {
    /// `pays` has the pay at each of the ends.
    pub fn new(endings: &Endings, pays: &[f64]) -> Self {
        let endings_paying = |pay: &&f64| -> usize {
            pays.iter()
                .zip(&endings.sizes)
                .filter(|(other, _)| other == pay)
                .map(|(_, size)| size)
                .sum()
        };
        let usual_pay = pays
            .iter()
            .unique_by(|pay| pay.to_bits())
            .max_by_key(endings_paying)
            .copied()
            .unwrap_or(0.0);
        let program = Program::new(endings, |end| pays[end] - usual_pay);
        Self {
            usual_pay,
            program,
            rows: FxHashMap::default(),
            waiting: Vec::new(),
            sums: Vec::new(),
        }
    }

    /// The row for the deck with `gone` dealt. A new one is ready after [`fill`](Self::fill).
    pub fn row(&mut self, gone: Composition) -> usize {
        let next = self.rows.len();
        *self.rows.entry(gone).or_insert_with(|| {
            self.waiting.push(gone);
            next
        })
    }

    pub fn work_waiting(&self) -> usize {
        self.program.len() * self.waiting.len()
    }

    pub fn fill(&mut self, shoe: &Shoe) {
        let sums = if self.work_waiting() < WORTH_THREADS {
            self.program.run(shoe, &self.waiting)
        } else {
            threads::map(&self.waiting.chunks(DECKS_A_TASK).collect_vec(), |decks| {
                self.program.run(shoe, decks)
            })
            .concat()
        };
        self.sums.extend(sums);
        self.waiting.clear();
    }

    /// The expected pay, where all of the ends together have the chance `in_all`.
    pub fn value(&self, row: usize, in_all: f64) -> f64 {
        self.usual_pay * in_all + self.sums[row]
    }
}
