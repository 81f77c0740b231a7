//! How a long calculation says how far it has come.

use std::ops::Range;

/// Told the share of the work that is done. Stages whose lengths can't be compared beforehand each
/// start again from 0, such as a calculation that proves to be an estimate, and then a simulation.
pub(crate) type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// Rounds between two reports, which is some hundredths of a second.
const ROUNDS_BETWEEN: u64 = 4_096;

/// The progress of one stage, which takes up this `part` of the `whole`.
pub(crate) fn part_of(whole: Progress<'_>, part: Range<f64>) -> impl Fn(f64) + Sync {
    move |share| whole(part.start + share * (part.end - part.start))
}

/// Reports that this many of the `rounds` are `done`, if it is time to.
pub(super) fn tell_now_and_then(progress: Progress<'_>, done: u64, rounds: u64) {
    if done.is_multiple_of(ROUNDS_BETWEEN) {
        progress(done as f64 / rounds as f64);
    }
}
