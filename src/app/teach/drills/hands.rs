//! The drill of hands, which is what a pipe gets unless it asks for the tips.
//!
//! A program that was written against a release must be asked the same questions, seed for seed. So the
//! schedule goes by notes of its own, which are kept as the releases kept the record: under plain
//! cells, and with every move but the very best as a miss.

use super::examples::Examples;
use super::schedule::{FixedOrder, Schedule, SpacedRepetition};
use super::tips::LazyCurriculum;
use super::trainer::Trainer;
use super::{Filter, decision, words};
use crate::app::records::{Grade, RuleRecord};
use crate::app::system::Stop;
use crate::app::teach::coach::Review;

const SET_SIZE: u32 = 20;

pub(super) fn drill(trainer: &mut Trainer<'_>, filters: &[Filter]) -> Result<(), Stop> {
    let how = trainer.locale.say(&words::FIND_THE_BEST_MOVE);
    trainer.begin(words::DRILL, SET_SIZE, how);
    trainer.rule.start_chart();
    let mut examples = trainer.collect_examples()?;
    let mut notes = trainer.pupil.record().without_details();
    let mut schedule = schedule_for(trainer, &examples, filters, &notes);
    let mut curriculum = LazyCurriculum::default();
    loop {
        let Some(example) = schedule.next(&mut examples, &notes) else {
            return trainer.give_up(words::nothing_to_practise(filters));
        };
        trainer.lay_out(&example);
        if let Some(review) = decision::ask(trainer, &example)? {
            notes.learn_keeping_the_costliest(example.situation.clone(), strict_grade(&review));
        }
        schedule.follow_up(&example.situation, &notes);
        if trainer.is_set_over() {
            curriculum.end_set(trainer)?;
        }
    }
}

fn schedule_for(
    trainer: &Trainer<'_>,
    examples: &Examples,
    filters: &[Filter],
    notes: &RuleRecord,
) -> Box<dyn Schedule> {
    if trainer.syllabus.keeps_order {
        return Box::new(FixedOrder::default());
    }
    let mut wanted = examples.situations();
    wanted.retain(|situation| Filter::any_passes(filters, situation, notes));
    let target = trainer.rule.rule_card.target;
    Box::new(SpacedRepetition::new(
        wanted,
        target,
        notes,
        trainer.dice.clone(),
    ))
}

fn strict_grade(review: &Review) -> Grade {
    match review.shortfall() {
        Some(shortfall) => Grade::Wrong {
            cost: shortfall.cost,
        },
        None => Grade::Right,
    }
}
