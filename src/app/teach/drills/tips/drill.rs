//! Tells the tips, and puts the timetable's questions.

use super::MasteryMap;
use super::curriculum::{Curriculum, Mastery, TipToLearn};
use super::timetable::{Question, Timetable};
use crate::app::system::{Stop, unless_failed};
use crate::app::teach::drills::examples::Example;
use crate::app::teach::drills::trainer::Trainer;
use crate::app::teach::drills::{DrillNews, Filter, decision, words};
use crate::app::text::Tone;

const SET_SIZE: u32 = 20;

pub(in crate::app::teach::drills) fn drill(
    trainer: &mut Trainer<'_>,
    filters: &[Filter],
) -> Result<(), Stop> {
    let how = trainer.locale.say(&words::HOW_THE_TIPS_GO);
    trainer.begin(words::DRILL, SET_SIZE, how);
    let curriculum = Curriculum::of(&trainer.rule, trainer.classroom)?;
    let record = trainer.pupil.record();
    let mut timetable = Timetable::new(&curriculum, filters, &record, trainer.dice.clone());
    loop {
        let Some(question) = timetable.next(&trainer.pupil.record()) else {
            return trainer.give_up(words::nothing_to_practise(filters));
        };
        ask(trainer, &question, &curriculum)?;
        timetable.follow_up(question.situation, &trainer.pupil.record());
        if trainer.is_set_over() {
            show_map_and_end_set(trainer, &curriculum)?;
        }
    }
}

/// For a drill that needs the curriculum only for the map. It is slow to make, so it is kept from set to set.
#[derive(Default)]
pub(in crate::app::teach::drills) struct LazyCurriculum(Option<Curriculum>);

impl LazyCurriculum {
    pub fn end_set(&mut self, trainer: &mut Trainer<'_>) -> Result<(), Stop> {
        if self.0.is_none() {
            self.0 = unless_failed(Curriculum::of(&trainer.rule, trainer.classroom))?;
        }
        match &self.0 {
            Some(curriculum) => show_map_and_end_set(trainer, curriculum),
            // A game can be too big to chart even though single hands can be valued. Then there is no map.
            None => trainer.end_set(None),
        }
    }
}

fn ask(
    trainer: &mut Trainer<'_>,
    question: &Question<'_>,
    curriculum: &Curriculum,
) -> Result<(), Stop> {
    let before = trainer.pupil.record();
    let example = example_for(trainer, question, curriculum);
    if question.tip.is_none() && before.has_nearly_learned(&question.situation) {
        trainer.lay_out_without_total(&example);
    } else {
        trainer.lay_out(&example);
    }
    if let Some(item) = question.tip {
        tell(trainer, item, curriculum);
    }
    decision::ask(trainer, &example)?;

    let after = trainer.pupil.record();
    for item in &curriculum.to_learn {
        if item.mastery(&after) == Mastery::Learned && item.mastery(&before) != Mastery::Learned {
            let tip = words::tip_learned(
                trainer.locale,
                curriculum.tip(item),
                curriculum.ranked.tips(),
            );
            trainer.say(tip, Tone::Good);
        }
    }
    Ok(())
}

/// A hand that is new to the pupil has as few cards as it can.
fn example_for(
    trainer: &mut Trainer<'_>,
    question: &Question<'_>,
    curriculum: &Curriculum,
) -> Example {
    let mut examples = curriculum.examples.of(&question.situation).to_vec();
    trainer.dice.shuffle(&mut examples);
    if !trainer.pupil.record().has_met(&question.situation) {
        examples.sort_by_key(|example| example.hand.size());
    }
    examples.swap_remove(0)
}

fn tell(trainer: &mut Trainer<'_>, item: &TipToLearn, curriculum: &Curriculum) {
    let to_learn = &curriculum.to_learn;
    let sooner = to_learn
        .iter()
        .take_while(|other| other.worth.place != item.worth.place);
    let told = words::ToldTip {
        number: sooner.count() + 1,
        of: to_learn.len(),
        worth: item.worth.loss,
        is_estimate: curriculum.ranked.caveat.is_some(),
        tip: curriculum.tip(item),
        among: curriculum.ranked.tips(),
    };
    trainer.teach(&words::told_tip(trainer.locale, &told));
}

fn show_map_and_end_set(trainer: &mut Trainer<'_>, curriculum: &Curriculum) -> Result<(), Stop> {
    // The map covers the table, so the last verdict must be read first.
    if trainer.was_right() {
        trainer.let_them_read()?;
    }
    let record = trainer.pupil.record();
    let map = MasteryMap::from_curriculum(
        curriculum,
        &trainer.rule,
        &record,
        trainer.locale,
        trainer.classroom,
    )?;
    trainer.show(&DrillNews::Mastery(&map));
    trainer.end_set(Some(&map.title))
}
