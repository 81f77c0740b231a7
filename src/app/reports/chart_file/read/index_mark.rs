//! A cell that changes with the count: `hit +4 double/hit`, or `H+4D`.

use super::mark::Mark;
use crate::settings::typed::fold;

/// The furthest that an index can be from 0. The simulator has a state for every count up to it.
pub(super) const FURTHEST_INDEX: i32 = 999;

/// Marks with counts between them. Each holds from the count on its left up.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct IndexMark {
    pub lowest: Box<Mark>,
    /// From the lowest count up.
    pub changes: Vec<MarkFrom>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct MarkFrom {
    pub count: i32,
    pub mark: Mark,
}

/// A text that is cut at its counts. There is one more of the `words` than of the `counts`.
pub(super) struct CutAtCounts {
    pub words: Vec<String>,
    pub counts: Vec<i32>,
}

impl IndexMark {
    pub fn read(text: &str) -> Option<Self> {
        let CutAtCounts { words, counts } = CutAtCounts::new(text)?;
        let lowest = Box::new(Mark::read_plain(&words[0])?);
        let mut changes = Vec::new();
        for (count, words) in counts.into_iter().zip(&words[1..]) {
            let mark = Mark::read_plain(words)?;
            changes.push(MarkFrom { count, mark });
        }
        Some(Self { lowest, changes })
    }
}

impl CutAtCounts {
    /// `None` unless `text` has a count, and its counts rise and are within the limit.
    pub fn new(text: &str) -> Option<Self> {
        let text = fold(text).replace(['−', '–'], "-");
        let is_part_of_count = |letter: char| letter.is_ascii_digit() || "+-".contains(letter);
        let mut words = Vec::new();
        let mut counts = Vec::new();
        let mut rest = text.as_str();
        while let Some(start) = rest.find(is_part_of_count) {
            let (before, from_count) = rest.split_at(start);
            rest = from_count.trim_start_matches(is_part_of_count);
            let count = from_count.strip_suffix(rest)?;
            words.push(before.trim().to_owned());
            counts.push(read_count(count)?);
        }
        words.push(rest.trim().to_owned());
        let do_counts_rise = counts.is_sorted_by(|lower, higher| lower < higher);
        if counts.is_empty() || !do_counts_rise {
            return None;
        }
        Some(Self { words, counts })
    }
}

/// `+3`, `3` or `-1`, within the limit.
pub(super) fn read_count(text: &str) -> Option<i32> {
    let count = text.parse().ok()?;
    if (-FURTHEST_INDEX..=FURTHEST_INDEX).contains(&count) {
        Some(count)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_of_an_index_reads_alike() {
        let ours = IndexMark::read("hit -1 double/hit");
        assert_eq!(ours.as_ref().unwrap().changes[0].count, -1);
        for spelling in ["H-1Dh", "Hit −1 Double, else hit", "히트 -1 더블/히트"] {
            assert_eq!(IndexMark::read(spelling), ours, "{spelling}");
        }
        assert_eq!(IndexMark::read("H 4 S"), IndexMark::read("hit +4 stand"));
    }

    #[test]
    fn what_could_mean_two_things_is_no_index() {
        for text in [
            "S4",
            "+4",
            "4 stand",
            "hit - 3 stand",
            "hit 1.5 stand",
            "hit 2-3 stand",
            "hit +2 stand +1 double",
            "hit +1000 stand",
        ] {
            assert_eq!(IndexMark::read(text), None, "{text}");
        }
    }
}
