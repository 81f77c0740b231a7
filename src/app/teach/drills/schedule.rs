//! Which situation to drill next. A missed one comes back, at longer and longer gaps, until it is learned.

use std::collections::VecDeque;

use super::examples::by_weight;
use crate::app::records::{LEARNED, RuleRecord, Situation};
use crate::model::Shuffler;

/// The drills until a missed situation comes back, by the right answers since.
const GAPS: [u32; LEARNED as usize] = [5, 10, 20];
/// How much a situation weighs when a new one is picked, if it is learned already.
const KNOWN: f64 = 0.1;

pub(super) struct Schedule {
    /// The situations to draw from, with their interest.
    pool: Vec<(Situation, f64)>,
    /// Those that were missed, each with the drill at which it is due.
    due: Vec<(u32, Situation)>,
    recent: VecDeque<Situation>,
    drills: u32,
}

impl Schedule {
    /// The player's old mistakes are due from the start, costliest first, at every other drill.
    pub fn new(pool: Vec<(Situation, f64)>, record: &RuleRecord) -> Self {
        let missed =
            missed(record).filter(|situation| pool.iter().any(|(known, _)| known == *situation));
        Self {
            due: (1..).step_by(2).zip(missed.cloned()).collect(),
            pool,
            recent: VecDeque::new(),
            drills: 0,
        }
    }

    pub fn next(&mut self, record: &RuleRecord, dice: &mut Shuffler) -> Option<Situation> {
        self.drills += 1;
        let soonest = (0..self.due.len()).min_by_key(|&index| self.due[index].0);
        let is_waiting = |situation: &Situation| {
            self.recent.contains(situation) || self.due.iter().any(|(_, due)| due == situation)
        };
        let weight = |situation| {
            if record.level(situation) >= Some(LEARNED) {
                KNOWN
            } else {
                1.0
            }
        };
        let fresh = self
            .pool
            .iter()
            .filter(|(situation, _)| !is_waiting(situation));
        let fresh: Vec<_> = fresh
            .map(|(situation, interest)| (situation, interest * weight(situation)))
            .collect();
        let situation =
            match soonest.filter(|&index| self.due[index].0 <= self.drills || fresh.is_empty()) {
                Some(index) => self.due.remove(index).1,
                None => by_weight(dice, &fresh).or(self.recent.front())?.clone(),
            };
        self.recent.retain(|recent| *recent != situation);
        self.recent.push_back(situation.clone());
        self.recent
            .drain(..self.recent.len().saturating_sub(GAPS[1] as usize));
        Some(situation)
    }

    /// Brings `situation` back later, if the record has it as missed and not yet learned.
    pub fn follow_up(&mut self, situation: Situation, record: &RuleRecord) {
        if missed(record).any(|missed| *missed == situation) {
            self.due.push((
                self.drills + GAPS[usize::from(record.level(&situation).unwrap_or(0))],
                situation,
            ));
        }
    }
}

/// The situations that were missed and aren't learned yet, costliest first.
pub(super) fn missed(record: &RuleRecord) -> impl Iterator<Item = &Situation> {
    record
        .weak_spots
        .iter()
        .map(|spot| &spot.situation)
        .filter(|situation| record.level(situation) < Some(LEARNED))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::app::records::Shape;
    use crate::app::teach::coach::Mistake;
    use crate::rule::Action;

    #[test]
    fn a_missed_situation_comes_back_at_growing_gaps_until_it_is_learned() {
        let situation = |total: u32| Situation {
            shape: Shape::Hard,
            hand: total.to_string(),
            dealer: "10".into(),
            stage: None,
        };
        let (mut record, mut dice) = (RuleRecord::default(), Shuffler::new(1));
        let mut schedule = Schedule::new(
            (0..5_000).map(|total| (situation(total), 1.0)).collect(),
            &record,
        );
        let drill = |number| {
            let next = schedule.next(&record, &mut dice).unwrap();
            record.learn(
                next.clone(),
                (number == 0).then_some(Mistake {
                    made: Action::Hit,
                    best: Action::Stand,
                    cost: 1.0,
                }),
            );
            schedule.follow_up(next.clone(), &record);
            next
        };
        let drawn = (0..100).map(drill).collect_vec();
        assert_eq!(
            drawn
                .iter()
                .positions(|next| *next == drawn[0])
                .collect_vec(),
            [0, 5, 15, 35]
        );
    }
}
