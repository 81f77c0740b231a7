//! The order in which a seed deals hands to a pipe, which no release may change.

use super::Schedule;
use super::weights::{Weighted, interest, pick, total};
use crate::app::records::{RuleRecord, Situation};
use crate::app::teach::drills::examples::{Example, Examples};
use crate::model::Score;

/// What all other situations weigh against the weak spots, in bets lost.
const VARIETY: f64 = 0.1;
/// Weak spots take at most three hands in four.
const MOST_WEAKNESS: f64 = 3.0 * VARIETY;

/// Never the last situation again, and each weak spot as often as its unlearned cost weighs.
#[derive(Default)]
pub(in crate::app::teach::drills) struct FixedOrder {
    last: Option<Situation>,
}

impl Schedule for FixedOrder {
    fn next(&mut self, examples: &mut Examples, record: &RuleRecord) -> Option<Example> {
        let mut fresh = examples.situations();
        if fresh.len() > 1 {
            fresh.retain(|situation| Some(situation) != self.last.as_ref());
        }
        let weak = weak_spots_among(&fresh, record);
        let all = by_interest(&fresh);

        let pools = [
            Weighted {
                item: &weak,
                weight: total(&weak).min(MOST_WEAKNESS),
            },
            Weighted {
                item: &all,
                weight: VARIETY,
            },
        ];
        let pool = pick(&mut examples.dice, &pools)?;
        let situation = match pick(&mut examples.dice, pool) {
            Some(situation) => situation,
            None => pick(&mut examples.dice, &all)?,
        };
        self.last = Some(situation.clone());
        examples.pick(situation)
    }
}

fn weak_spots_among(situations: &[Situation], record: &RuleRecord) -> Vec<Weighted<Situation>> {
    let mut weak = Vec::new();
    for spot in &record.weak_spots {
        if situations.contains(&spot.situation) {
            weak.push(Weighted {
                item: spot.situation.clone(),
                weight: spot.unlearned,
            });
        }
    }
    weak
}

/// The first release weighed every game as if its target were 21.
fn by_interest(situations: &[Situation]) -> Vec<Weighted<Situation>> {
    let weighted = |situation: &Situation| Weighted {
        item: situation.clone(),
        weight: interest(situation, Score::BEST),
    };
    situations.iter().map(weighted).collect()
}
