//! A word for a hard decision that was made well. Said often, it would mean nothing.

use super::{Quality, Review, words};
use crate::language::Phrase;

/// A decision is hard if the move that tempts is within this many bets of the best.
const HARD: f64 = 0.06;
/// After a word of praise, this many decisions pass without one.
const REST: u32 = 10;

#[derive(Default)]
pub(super) struct Praise {
    decisions_to_rest: u32,
}

/// What the player's record has on a situation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Past {
    StillMissed,
    Clean,
}

impl Praise {
    /// Is told of each decision, and now and then has something to say of it.
    pub fn for_move(&mut self, review: &Review, past: Past) -> Option<Phrase> {
        if self.decisions_to_rest > 0 {
            self.decisions_to_rest -= 1;
            return None;
        }
        let praise = match review.quality {
            Quality::Best if past == Past::StillMissed => words::AN_OLD_MISTAKE_PUT_RIGHT,
            Quality::Best if is_hard(review) => words::A_HARD_ONE_WELL_PLAYED,
            _ => return None,
        };
        self.decisions_to_rest = REST;
        Some(praise)
    }
}

fn is_hard(review: &Review) -> bool {
    review.margin.is_some_and(|margin| margin < HARD)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn best_by(margin: f64) -> Review {
        Review {
            quality: Quality::Best,
            best_value: 0.0,
            margin: Some(margin),
        }
    }

    #[test]
    fn only_a_hard_decision_is_praised_and_then_none_for_a_while() {
        let mut praise = Praise::default();
        assert_eq!(praise.for_move(&best_by(0.5), Past::Clean), None);
        let praised = (0..25).positions(|_| praise.for_move(&best_by(0.01), Past::Clean).is_some());
        assert_eq!(praised.collect_vec(), [0, 11, 22]);
    }
}
