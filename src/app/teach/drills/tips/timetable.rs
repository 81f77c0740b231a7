//! What to ask next in the drill of the tips.
//!
//! A tip is told, and its edges are asked at once. Each of them comes back between later tips, until it is
//! learned. When there is nothing left to learn, any hand may come up.

use std::collections::VecDeque;

use super::curriculum::{Curriculum, TipToLearn};
use crate::app::records::{LEARNED, RuleRecord, Situation};
use crate::app::teach::drills::Filter;
use crate::model::Shuffler;

/// The least number of questions until a situation comes back, by its level.
const GAPS: [u32; LEARNED as usize] = [3, 6, 10];
/// This many of the pupil's old mistakes are asked before the first tip, and as many again before each later one.
const OLD_MISTAKES_AT_A_TIME: usize = 3;
/// After this many questions between tips, the next one is told, however much is still being missed.
const MOST_BETWEEN_TIPS: u32 = 8;

pub(super) struct Timetable<'a> {
    /// The tips that have yet to be told, the most valuable first.
    to_learn: VecDeque<&'a TipToLearn>,
    /// What is left to ask of the tip that was told last.
    at_hand: VecDeque<Situation>,
    /// Costliest first.
    old_mistakes: VecDeque<Situation>,
    repeats: Vec<Repeat>,
    /// What may be asked once there is nothing to learn.
    for_review: Vec<Situation>,
    last: Option<Situation>,
    questions_asked: u32,
    questions_between_tips: u32,
    dice: Shuffler,
}

pub(super) struct Question<'a> {
    pub situation: Situation,
    /// A tip to tell first.
    pub tip: Option<&'a TipToLearn>,
}

/// A situation, and the number of the question from which it is due.
struct Repeat {
    situation: Situation,
    due: u32,
}

impl<'a> Timetable<'a> {
    pub fn new(
        curriculum: &'a Curriculum,
        filters: &[Filter],
        record: &RuleRecord,
        dice: Shuffler,
    ) -> Self {
        let passes = |situation: &Situation| Filter::any_passes(filters, situation, record);
        let all = curriculum.cases.iter().map(|case| case.situation.clone());
        let wanted: Vec<Situation> = all.filter(passes).collect();
        let missed = record.still_missed().into_iter().cloned();

        let mut timetable = Self {
            to_learn: VecDeque::new(),
            at_hand: VecDeque::new(),
            old_mistakes: missed.filter(|missed| wanted.contains(missed)).collect(),
            repeats: Vec::new(),
            for_review: Vec::new(),
            last: None,
            questions_asked: 0,
            questions_between_tips: 0,
            dice,
        };
        timetable.bring_back_old_mistakes();
        // A drill of mistakes alone tells no tip, and ends when they are learned.
        let is_only_for_mistakes =
            !filters.is_empty() && filters.iter().all(|&filter| filter == Filter::Mistakes);
        if !is_only_for_mistakes {
            let has_wanted_hands = |item: &&TipToLearn| item.edges.iter().any(passes);
            timetable.to_learn = curriculum
                .to_learn
                .iter()
                .filter(has_wanted_hands)
                .collect();
            timetable.for_review = wanted;
        }
        timetable
    }

    /// `None` if there is nothing to ask.
    pub fn next(&mut self, record: &RuleRecord) -> Option<Question<'a>> {
        self.questions_asked += 1;
        let mut tip = None;
        if self.is_time_for_a_tip() {
            self.questions_between_tips = 0;
            tip = self.take_up_next_tip(record);
            self.bring_back_old_mistakes();
        }
        let situation = match self.at_hand.pop_front() {
            Some(situation) => situation,
            None => self.repeat_or_review()?,
        };
        self.last = Some(situation.clone());
        Some(Question { situation, tip })
    }

    /// Is told that `situation` has been asked, with the `record` as it is after that.
    pub fn follow_up(&mut self, situation: Situation, record: &RuleRecord) {
        let level = record.level(&situation).unwrap_or(0);
        if let Some(gap) = GAPS.get(usize::from(level)) {
            let due = self.questions_asked + gap;
            self.repeats.push(Repeat { situation, due });
        }
    }

    /// The last tip's own hands come first, and then the repeats that are due.
    fn is_time_for_a_tip(&self) -> bool {
        if !self.at_hand.is_empty() {
            return false;
        }
        !self.is_a_repeat_due() || self.questions_between_tips >= MOST_BETWEEN_TIPS
    }

    /// Goes on to the most valuable tip that has anything to ask.
    fn take_up_next_tip(&mut self, record: &RuleRecord) -> Option<&'a TipToLearn> {
        while let Some(item) = self.to_learn.pop_front() {
            let mut to_ask: Vec<Situation> =
                item.still_to_learn(record).into_iter().cloned().collect();
            to_ask.retain(|situation| !self.is_waiting(situation));
            // The first is one that the tip fits, if there is any. The rest mustn't give their answers away by their order.
            if let Some((_, rest)) = to_ask.split_first_mut() {
                self.dice.shuffle(rest);
                self.old_mistakes.retain(|missed| !to_ask.contains(missed));
                self.at_hand = to_ask.into();
                return Some(item);
            }
        }
        None
    }

    fn bring_back_old_mistakes(&mut self) {
        let number = self.old_mistakes.len().min(OLD_MISTAKES_AT_A_TIME);
        for situation in self.old_mistakes.drain(..number) {
            let due = self.questions_asked;
            self.repeats.push(Repeat { situation, due });
        }
    }

    fn repeat_or_review(&mut self) -> Option<Situation> {
        self.questions_between_tips += 1;
        if !self.is_a_repeat_due() {
            let mut fresh = self.for_review.clone();
            fresh.retain(|situation| {
                !self.is_waiting(situation) && Some(situation) != self.last.as_ref()
            });
            if let Some(situation) = self.dice.choose(&fresh) {
                return Some(situation.clone());
            }
        }
        let soonest = (0..self.repeats.len()).min_by_key(|&place| self.repeats[place].due);
        match soonest {
            Some(place) => Some(self.repeats.remove(place).situation),
            // A game with just one hand to ask about has to ask it again.
            None => self.for_review.first().cloned(),
        }
    }

    fn is_a_repeat_due(&self) -> bool {
        self.repeats
            .iter()
            .any(|repeat| repeat.due <= self.questions_asked)
    }

    fn is_waiting(&self, situation: &Situation) -> bool {
        self.repeats
            .iter()
            .any(|repeat| repeat.situation == *situation)
    }
}
