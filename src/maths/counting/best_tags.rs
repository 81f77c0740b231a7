//! The easy tags that follow a rule's effects of removal most closely.
//!
//! The correlation of tags and effects is their *fit*, Σ tag × effect, over the root of the tags'
//! sum of squares, times a constant. There are too many sets of tags to try each. But of those with
//! the same sum and the same sum of squares, only the one with the best fit can win, however it is
//! completed. So they are grown a group of ranks at a time, and just that one is kept.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The tags to choose from. Larger ones are too hard to add up at a table.
const EASY_TAGS: RangeInclusive<i64> = -2..=2;
/// Correlations that differ by less than this differ only by rounding.
const SAME_CORRELATION: f64 = 1e-14;

/// Ranks that are to have one tag.
pub(super) struct RankGroup {
    pub ranks: i64,
    /// The sum of their effects, each less the mean effect.
    pub effect: f64,
}

/// Sums over the ranks that have tags so far. Smaller tags sort first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct TagSums {
    squares: i64,
    tags: i64,
}

#[derive(Clone, Default)]
struct Candidate {
    tags: Vec<i64>,
    fit: f64,
}

/// A tag for each of the `groups`, such that the deck is balanced. Of two sets that differ only in
/// scale, it is the smaller. It is empty if none balances but that of all zeros.
pub(super) fn best_tags(groups: &[RankGroup]) -> Vec<i64> {
    let mut candidates = BTreeMap::from([(TagSums::default(), Candidate::default())]);
    for group in groups {
        candidates = with_group(&candidates, group);
    }
    let mut best = Vec::new();
    let mut best_merit = f64::NEG_INFINITY;
    for (sums, candidate) in candidates {
        let merit = candidate.fit / (sums.squares as f64).sqrt();
        if sums.tags == 0 && sums.squares > 0 && merit > best_merit + SAME_CORRELATION {
            best = candidate.tags;
            best_merit = merit;
        }
    }
    best
}

fn with_group(
    candidates: &BTreeMap<TagSums, Candidate>,
    group: &RankGroup,
) -> BTreeMap<TagSums, Candidate> {
    let mut longer: BTreeMap<TagSums, Candidate> = BTreeMap::new();
    for (sums, candidate) in candidates {
        for tag in EASY_TAGS {
            let sums = TagSums {
                squares: sums.squares + group.ranks * tag * tag,
                tags: sums.tags + group.ranks * tag,
            };
            let fit = candidate.fit + tag as f64 * group.effect;
            if longer.get(&sums).is_none_or(|known| fit > known.fit) {
                let tags = [&candidate.tags[..], &[tag]].concat();
                longer.insert(sums, Candidate { tags, fit });
            }
        }
    }
    longer
}
