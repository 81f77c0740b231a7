//! The drill of the running count: cards go by, and the pupil says what they have come to.

use std::ops::Range;

use super::reckoning::sum_of_tags;
use super::trainer::Trainer;
use super::{DrillNews, Runs, countdown, words};
use crate::app::system::Stop;
use crate::app::text::{Tone, rounded};
use crate::maths::counting::CountKind;
use crate::model::{Card, CardDeck};

const SET_SIZE: u32 = 5;
/// How many cards go by between one question and the next.
const RUN: Range<usize> = 8..16;

enum Exercise {
    /// Some more of the shoe, with this many cards at a time.
    Run {
        at_a_time: usize,
    },
    Countdown,
}

pub(super) fn drill(trainer: &mut Trainer<'_>, runs: Runs) -> Result<(), Stop> {
    let plan = trainer.rule.deck();
    let method = trainer.syllabus.method;
    let how = words::keep_the_running_count(trainer.locale, method, plan);
    trainer.begin(words::RUNNING_COUNT, SET_SIZE, how);

    let mut deck = CardDeck::new(plan, trainer.syllabus.seed);
    let mut count = method.start(plan);
    loop {
        if deck.cards_left().is_some_and(|cards| cards < RUN.end) {
            deck = CardDeck::new(plan, trainer.dice.below(usize::MAX) as u64);
            count = method.start(plan);
            trainer.say(trainer.locale.say(&words::SHUFFLED), Tone::Plain);
        }
        match next_exercise(runs, trainer.asked()) {
            Exercise::Run { at_a_time } => count = ask(trainer, &mut deck, count, at_a_time)?,
            Exercise::Countdown => countdown::ask(trainer, plan)?,
        }
        if trainer.is_set_over() {
            trainer.end_set(None)?;
        }
    }
}

/// What comes once so many questions of a set have been `asked`.
fn next_exercise(runs: Runs, asked: u32) -> Exercise {
    match (runs, asked) {
        (Runs::OneByOne, _) | (Runs::Mixed, 0 | 1) => Exercise::Run { at_a_time: 1 },
        (Runs::InPairs, _) | (Runs::Mixed, 2 | 3) => Exercise::Run { at_a_time: 2 },
        (Runs::Mixed, _) => Exercise::Countdown,
    }
}

/// Shows a run of cards, from a count of `before`, and returns the count after them.
fn ask(
    trainer: &mut Trainer<'_>,
    deck: &mut CardDeck,
    before: f64,
    at_a_time: usize,
) -> Result<f64, Stop> {
    if at_a_time > 1 {
        trainer.say(trainer.locale.say(&words::COUNT_IN_PAIRS), Tone::Plain);
    }
    trainer.say(words::count_stands_at(trainer.locale, before), Tone::Cool);
    let pace = trainer
        .classroom
        .ask_ready(&trainer.scene, trainer.syllabus.pace)?;
    trainer.syllabus.pace = pace;

    trainer.next_question();
    let length = RUN.start + trainer.dice.below(RUN.len());
    let cards: Vec<Card> = (0..length.next_multiple_of(at_a_time))
        .filter_map(|_| deck.draw())
        .collect();
    for together in cards.chunks(at_a_time) {
        trainer.show(&DrillNews::Flash(together, pace.time()));
    }

    let system = trainer.system();
    let after = rounded(before + sum_of_tags(&system, &cards), 2);
    let working = words::running_count_working(trainer.locale, &system, &cards, before, after);
    trainer.ask_count(CountKind::Running, |answer| answer == after, working)?;
    Ok(after)
}
