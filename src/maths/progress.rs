//! How a long calculation says how far it has come.

/// Told the share of the work that is done. Work in several stages may start again from 0.
pub(crate) type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// Rounds between two reports, which is some hundredths of a second.
const ROUNDS_BETWEEN: u64 = 4_096;

/// Reports that this many of the `rounds` are `done`, if it is time to.
pub(super) fn tell_now_and_then(progress: Progress<'_>, done: u64, rounds: u64) {
    if done.is_multiple_of(ROUNDS_BETWEEN) {
        progress(done as f64 / rounds as f64);
    }
}
