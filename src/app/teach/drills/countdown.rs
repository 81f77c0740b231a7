//! Counting down one deck against the clock.

use std::time::Instant;

use super::reckoning::sum_of_tags;
use super::scorecard::Mark;
use super::trainer::Trainer;
use super::words;
use crate::app::session::Pause;
use crate::app::system::Stop;
use crate::app::text::{Tone, rounded};
use crate::maths::counting::CountKind;
use crate::model::{Card, DeckPlan};

const SET_SIZE: u32 = 3;
/// A whole deck always comes to the same count, so this many of its cards are kept back.
const KEPT_BACK: usize = 4;

pub(super) fn drill(trainer: &mut Trainer<'_>) -> Result<(), Stop> {
    let plan = trainer.rule.deck();
    let how = words::the_tags(trainer.locale, trainer.syllabus.method, plan);
    trainer.begin(words::COUNTDOWN, SET_SIZE, how);
    loop {
        ask(trainer, plan)?;
        if trainer.is_set_over() {
            trainer.end_set(None)?;
        }
    }
}

/// Times one deck of those in the `plan`. The clock runs until the count has been given.
pub(super) fn ask(trainer: &mut Trainer<'_>, plan: DeckPlan) -> Result<(), Stop> {
    let locale = trainer.locale;
    let mut cards: Vec<Card> = plan.with_decks(1).cards().collect();
    trainer.dice.shuffle(&mut cards);
    let kept_back = cards.split_off(cards.len() - KEPT_BACK.min(cards.len() / 2));
    let system = trainer.system();
    let count = rounded(sum_of_tags(&system, &cards), 2);

    trainer.say(
        words::count_down_a_deck(locale, kept_back.len()),
        Tone::Cool,
    );
    trainer
        .classroom
        .ask_go_on(&trainer.scene, Pause::BetweenSteps)?;
    trainer.next_question();
    let start = Instant::now();
    trainer.classroom.go_through(&trainer.scene, &cards)?;
    let attempt = trainer
        .classroom
        .ask_count(&trainer.scene, CountKind::Running)?;
    let seconds = rounded(start.elapsed().as_secs_f64(), 1);

    let mark = Mark::for_attempt(attempt, |answer| answer == count);
    if mark == Mark::Right {
        let best = trainer.pupil.record().best_countdown;
        trainer.pupil.note_countdown(seconds);
        trainer.say(words::countdown_took(locale, seconds, best), Tone::Cool);
    }
    let whole_deck = count + sum_of_tags(&system, &kept_back);
    trainer.explain_unless_right(
        mark,
        words::countdown_came_to(locale, count, &kept_back, whole_deck),
    );
    trainer.mark(mark)
}
