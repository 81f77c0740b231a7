//! Picking at random, when some things should come up more than others.

use crate::app::records::Situation;
use crate::model::Shuffler;

/// How finely the dice divide the whole weight.
const STEPS: usize = 1 << 30;

/// Something to pick, which is as likely as its share of all of the weights.
pub(super) struct Weighted<T> {
    pub item: T,
    pub weight: f64,
}

/// The dice are rolled even if there is nothing to pick, which a seed's order depends on.
pub(super) fn pick<'a, T>(dice: &mut Shuffler, choices: &'a [Weighted<T>]) -> Option<&'a T> {
    let mut left = total(choices) * dice.below(STEPS) as f64 / STEPS as f64;
    for choice in choices {
        left -= choice.weight;
        if left < 0.0 {
            return Some(&choice.item);
        }
    }
    Some(&choices.last()?.item)
}

pub(super) fn total<T>(choices: &[Weighted<T>]) -> f64 {
    choices.iter().map(|choice| choice.weight).sum()
}

/// A situation's usual weight. With a target of 21, a hard total under 8 or over 17 rarely needs
/// thought, and so comes up less.
pub(super) fn interest(situation: &Situation, target: u8) -> f64 {
    let needs_thought = target.saturating_sub(13)..=target.saturating_sub(4);
    match situation.hard_total() {
        Some(total) if !needs_thought.contains(&total) => 0.1,
        _ => 1.0,
    }
}
