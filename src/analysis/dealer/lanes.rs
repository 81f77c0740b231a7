//! The chances of the dealer's endings, for many decks at once.
//!
//! An ending with kᵣ cards of kind r has the chance orders × ∏ falling(nᵣ, kᵣ) / falling(N, Σ kᵣ).
//! Endings that start with the same kinds share that part of the product, and each step is done
//! for a row of decks side by side, which the compiler turns into vector instructions.

use arrayvec::ArrayVec;

use super::endings::Endings;
use crate::analysis::kinds::Pile;
use crate::analysis::shoe::Shoe;
use crate::table::Hand;

const LANES: usize = 16;
const KINDS: usize = 16;

/// One number for each of the decks in a row.
type Row = [f64; LANES];

/// Multiplies the partial product at `depth` by a falling power, then keeps or sums the result.
struct Step {
    depth: u16,
    power: u16,
    sum: Option<(u32, f64)>,
}

/// The steps that sum a list of endings into groups.
pub(super) struct Program {
    steps: Vec<Step>,
    /// The most cards of each kind in any ending.
    most: [u8; KINDS],
    /// One more than the most cards in any ending. Each group has a sum for each size.
    sizes: usize,
    groups: usize,
}

/// Where falling(n of `kind`, `count`) is kept.
fn power(kind: usize, count: u8) -> u16 {
    (kind * (Hand::MAX_CARDS + 1) + usize::from(count)) as u16
}

impl Program {
    /// `group_of` gives each end its group, or none to leave it out.
    pub fn new(endings: &Endings, group_of: impl Fn(usize) -> Option<usize>, groups: usize) -> Self {
        let sizes = 1 + endings.list.iter().map(|ending| ending.cards.size() as usize).max().unwrap_or(0);
        let mut program = Self { steps: Vec::new(), most: [0; KINDS], sizes, groups };
        let mut kept = ArrayVec::<u16, KINDS>::new();
        for ending in &endings.list {
            let Some(group) = group_of(ending.end) else { continue };
            let counts = ending.cards.counts();
            program.most = std::array::from_fn(|kind| program.most[kind].max(counts[kind]));
            let mut powers: ArrayVec<u16, KINDS> =
                (0..KINDS).filter(|&kind| counts[kind] > 0).map(|kind| power(kind, counts[kind])).collect();
            let last = powers.pop().unwrap_or(power(0, 0));
            let shared = kept.iter().zip(&powers).take_while(|(a, b)| a == b).count();
            for (depth, &power) in powers.iter().enumerate().skip(shared) {
                program.steps.push(Step { depth: depth as u16, power, sum: None });
            }
            let sum = (group * sizes) as u32 + ending.cards.size();
            program.steps.push(Step {
                depth: powers.len() as u16,
                power: last,
                sum: Some((sum, ending.weight)),
            });
            if shared < powers.len() {
                kept = powers;
            }
        }
        program
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// For each pile gone from `shoe` in turn, the chance of each group.
    pub fn run(&self, shoe: &Shoe, piles: &[Pile]) -> Vec<f64> {
        let mut chances = Vec::with_capacity(piles.len() * self.groups);
        let kinds = self.most.iter().rposition(|&most| most > 0).unwrap_or(0);
        let mut powers = vec![[1.0; LANES]; usize::from(power(kinds + 1, 0))];
        let mut sums = vec![[0.0; LANES]; self.groups * self.sizes];
        for row in piles.chunks(LANES) {
            let gone = |lane: usize| row.get(lane).copied().unwrap_or_default();
            for kind in 0..=kinds {
                let left = std::array::from_fn(|lane| f64::from(shoe.left(gone(lane), kind)));
                fill_falling(
                    &mut powers[usize::from(power(kind, 0))..=usize::from(power(kind, self.most[kind]))],
                    &left,
                );
            }
            sums.fill([0.0; LANES]);
            self.sum(&powers, &mut sums);
            let totals = self.totals(
                &sums,
                &std::array::from_fn(|lane| f64::from(shoe.total().saturating_sub(gone(lane).size()))),
            );
            chances.extend((0..row.len()).flat_map(|lane| totals.iter().map(move |total| total[lane])));
        }
        chances
    }

    fn sum(&self, powers: &[Row], sums: &mut [Row]) {
        let mut partial = [[1.0; LANES]; KINDS + 1];
        for step in &self.steps {
            let (above, power) = (&partial[usize::from(step.depth)], &powers[usize::from(step.power)]);
            let product: Row = std::array::from_fn(|lane| above[lane] * power[lane]);
            match step.sum {
                Some((sum, weight)) => {
                    let sum = &mut sums[sum as usize];
                    *sum = std::array::from_fn(|lane| sum[lane] + weight * product[lane]);
                }
                None => partial[usize::from(step.depth) + 1] = product,
            }
        }
    }

    /// Divides each sum by the number of ways to draw that many cards, and adds up each group.
    fn totals(&self, sums: &[Row], cards: &Row) -> Vec<Row> {
        let mut ways = vec![[1.0; LANES]; self.sizes];
        fill_falling(&mut ways, cards);
        ways.iter_mut().flatten().for_each(|ways| *ways = 1.0 / ways.max(1.0));
        let add = |total: Row, (sum, per_way): (&Row, &Row)| {
            std::array::from_fn(|lane| total[lane] + sum[lane] * per_way[lane])
        };
        sums.chunks(self.sizes).map(|group| group.iter().zip(&ways).fold([0.0; LANES], add)).collect()
    }
}

/// Fills `rows[k]` with n × (n − 1) × … for k factors. `rows[0]` holds ones.
fn fill_falling(rows: &mut [Row], n: &Row) {
    for k in 1..rows.len() {
        rows[k] = std::array::from_fn(|lane| rows[k - 1][lane] * (n[lane] - (k - 1) as f64));
    }
}
