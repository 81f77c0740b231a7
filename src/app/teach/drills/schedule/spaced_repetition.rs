//! A missed situation comes back, at longer and longer gaps, until it is learned.

use std::collections::VecDeque;

use super::Schedule;
use super::weights::{Weighted, interest, pick};
use crate::app::records::{LEARNED, RuleRecord, Situation};
use crate::app::teach::drills::examples::{Example, Examples};
use crate::model::Shuffler;

/// The questions until a missed situation comes back, by the right answers since.
const GAPS: [u32; LEARNED as usize] = [5, 10, 20];
/// No situation is picked afresh while it is among this many of the latest.
const RECENT: usize = 10;
/// The share of its usual weight that a situation keeps once it is learned.
const ONCE_LEARNED: f64 = 0.1;

pub(in crate::app::teach::drills) struct SpacedRepetition {
    /// The situations to ask about.
    pool: Vec<Situation>,
    target: u8,
    dice: Shuffler,
    repeats: Vec<Repeat>,
    /// Oldest first.
    recent: VecDeque<Situation>,
    questions_asked: u32,
}

/// A missed situation, and the number of the question at which it is due.
struct Repeat {
    situation: Situation,
    due: u32,
}

impl SpacedRepetition {
    /// The pupil's old mistakes are due from the start, costliest first, at every other question.
    pub fn new(pool: Vec<Situation>, target: u8, record: &RuleRecord, dice: Shuffler) -> Self {
        let mut repeats = Vec::new();
        let mut due = 1;
        for situation in record.still_missed() {
            if pool.contains(situation) {
                repeats.push(Repeat {
                    situation: situation.clone(),
                    due,
                });
                due += 2;
            }
        }
        Self {
            pool,
            target,
            dice,
            repeats,
            recent: VecDeque::new(),
            questions_asked: 0,
        }
    }

    fn next_situation(&mut self, record: &RuleRecord) -> Option<Situation> {
        self.questions_asked += 1;
        let fresh = self.fresh_situations(record);
        let situation = if let Some(soonest) = self.soonest_repeat()
            && (self.repeats[soonest].due <= self.questions_asked || fresh.is_empty())
        {
            self.repeats.remove(soonest).situation
        } else {
            let oldest = self.recent.front();
            pick(&mut self.dice, &fresh).or(oldest)?.clone()
        };
        self.note_recent(&situation);
        Some(situation)
    }

    /// Those that are neither recent nor waiting to come back.
    fn fresh_situations(&self, record: &RuleRecord) -> Vec<Weighted<Situation>> {
        let mut fresh = Vec::new();
        for situation in &self.pool {
            let is_waiting = self
                .repeats
                .iter()
                .any(|repeat| repeat.situation == *situation);
            if is_waiting || self.recent.contains(situation) {
                continue;
            }
            let mut weight = interest(situation, self.target);
            if record.has_learned(situation) {
                weight *= ONCE_LEARNED;
            }
            fresh.push(Weighted {
                item: situation.clone(),
                weight,
            });
        }
        fresh
    }

    /// Its place among the repeats.
    fn soonest_repeat(&self) -> Option<usize> {
        (0..self.repeats.len()).min_by_key(|&place| self.repeats[place].due)
    }

    fn note_recent(&mut self, situation: &Situation) {
        self.recent.retain(|recent| recent != situation);
        self.recent.push_back(situation.clone());
        if self.recent.len() > RECENT {
            self.recent.pop_front();
        }
    }
}

impl Schedule for SpacedRepetition {
    fn next(&mut self, examples: &mut Examples, record: &RuleRecord) -> Option<Example> {
        examples.pick(&self.next_situation(record)?)
    }

    fn follow_up(&mut self, situation: &Situation, record: &RuleRecord) {
        if record.still_missed().contains(&situation) {
            let right_answers = record.level(situation).unwrap_or(0);
            self.repeats.push(Repeat {
                situation: situation.clone(),
                due: self.questions_asked + GAPS[usize::from(right_answers)],
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::app::records::Grade;

    #[test]
    fn a_missed_situation_comes_back_at_growing_gaps_until_it_is_learned() {
        let pool = (0..5_000)
            .map(|total| Situation::hard(total, "10"))
            .collect();
        let mut record = RuleRecord::default();
        let mut schedule = SpacedRepetition::new(pool, 21, &record, Shuffler::new(1));
        let mut asked = Vec::new();
        for number in 0..100 {
            let situation = schedule.next_situation(&record).unwrap();
            let grade = if number == 0 {
                Grade::Wrong { cost: 1.0 }
            } else {
                Grade::Right
            };
            record.learn(situation.clone(), grade);
            schedule.follow_up(&situation, &record);
            asked.push(situation);
        }
        let returns = asked.iter().positions(|situation| *situation == asked[0]);
        assert_eq!(returns.collect_vec(), [0, 5, 15, 35]);
    }
}
