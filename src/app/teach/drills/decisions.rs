//! The drill of decisions: a hand, a move, and the coach's answer.

use super::examples::{Example, Examples};
use super::schedule::{FixedOrder, Schedule, SpacedRepetition};
use super::scorecard::Mark;
use super::trainer::Trainer;
use super::{Attempt, DrillNews, Filter, MasteryMap, words};
use crate::app::records::{RuleRecord, Shape, Situation};
use crate::app::session::Decision;
use crate::app::system::Stop;
use crate::app::teach::coach::{Analyst, Correction};
use crate::rule::Action;

const SET_SIZE: u32 = 20;

pub(super) fn drill(trainer: &mut Trainer<'_>, filters: &[Filter]) -> Result<(), Stop> {
    let how = trainer.locale.say(&words::FIND_THE_BEST_MOVE);
    trainer.begin(words::DRILL, SET_SIZE, how);
    trainer.rule.start_chart();
    let mut examples = trainer.collect_examples()?;
    let mut schedule = schedule_for(trainer, &examples, filters);
    loop {
        let Some(example) = schedule.next(&mut examples, &trainer.pupil.record()) else {
            return trainer.give_up(words::nothing_to_practise(filters));
        };
        let outcome = ask(trainer, &example);
        if matches!(outcome, Err(Stop::Left)) {
            trainer.show_last_score();
        }
        outcome?;

        schedule.follow_up(&example.situation, &trainer.pupil.record());
        if trainer.is_set_over() {
            end_set(trainer)?;
        }
    }
}

fn schedule_for(
    trainer: &Trainer<'_>,
    examples: &Examples,
    filters: &[Filter],
) -> Box<dyn Schedule> {
    if trainer.syllabus.keeps_order {
        return Box::new(FixedOrder::default());
    }
    let record = trainer.pupil.record();
    let mut wanted = examples.situations();
    if !filters.is_empty() {
        wanted.retain(|situation| {
            filters
                .iter()
                .any(|&filter| passes(filter, situation, &record))
        });
    }
    let target = trainer.rule.rule_card.target;
    Box::new(SpacedRepetition::new(
        wanted,
        target,
        &record,
        trainer.dice.clone(),
    ))
}

fn passes(filter: Filter, situation: &Situation, record: &RuleRecord) -> bool {
    match filter {
        Filter::Hard => situation.shape == Shape::Hard,
        Filter::Soft => situation.shape == Shape::Soft,
        Filter::Pairs => situation.shape == Shape::Pair,
        Filter::Mistakes => record.still_missed().contains(&situation),
    }
}

fn ask(trainer: &mut Trainer<'_>, example: &Example) -> Result<(), Stop> {
    let decision = example.decision();
    trainer.lay_out(example);
    let mark = match trainer.ask_move(&decision)? {
        Attempt::Answer(made) => check(trainer, &example.situation, &decision, made)?,
        Attempt::Hint => {
            let hint = Analyst::new(&trainer.rule, None).explain(&decision, trainer.classroom)?;
            trainer.show(&DrillNews::Hint(&hint));
            Mark::Shown
        }
    };
    trainer.mark(mark)
}

/// Enters the move that was `made` in the pupil's record, and explains it if it was a mistake.
fn check(
    trainer: &mut Trainer<'_>,
    situation: &Situation,
    decision: &Decision<'_>,
    made: Action,
) -> Result<Mark, Stop> {
    let analyst = Analyst::new(&trainer.rule, None);
    let review = analyst.review(decision, made, trainer.classroom)?;
    trainer.pupil.learn(situation, review.grade());
    let Some(mistake) = review.mistake else {
        return Ok(Mark::Right);
    };
    let hint = analyst.explain(decision, trainer.classroom)?;
    let correction = Correction::new(mistake, hint, &trainer.scene, decision.place);
    trainer.show(&DrillNews::Mistake(&correction));
    Ok(Mark::Wrong)
}

fn end_set(trainer: &mut Trainer<'_>) -> Result<(), Stop> {
    let record = trainer.pupil.record();
    match MasteryMap::new(&trainer.rule, &record, trainer.locale, trainer.classroom) {
        Ok(map) => {
            trainer.show(&DrillNews::Mastery(&map));
            trainer.end_set(Some(&map.title))
        }
        // Each hand may have values where the whole game is too much for a chart.
        Err(Stop::Failed(_)) => trainer.end_set(None),
        Err(Stop::Left) => Err(Stop::Left),
    }
}
