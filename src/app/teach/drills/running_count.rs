//! The drill of the running count: cards go by, and the pupil says what they have come to.

use std::ops::Range;

use super::trainer::Trainer;
use super::{DrillNews, words};
use crate::app::system::Stop;
use crate::app::text::{Tone, rounded};
use crate::maths::counting::CountKind;
use crate::model::{Card, CardDeck};

const SET_SIZE: u32 = 5;
/// How many cards go by between one question and the next.
const RUN: Range<usize> = 8..16;

pub(super) fn drill(trainer: &mut Trainer<'_>) -> Result<(), Stop> {
    let plan = trainer.deck_to_count()?;
    let method = trainer.syllabus.method;
    let how = words::keep_the_running_count(trainer.locale, method, plan);
    trainer.begin(words::RUNNING_COUNT, SET_SIZE, how);

    let mut deck = CardDeck::new(plan, trainer.syllabus.seed);
    let mut count = method.start(plan);
    loop {
        if deck.cards_left().is_some_and(|cards| cards < RUN.end) {
            deck = CardDeck::new(plan, trainer.dice.below(usize::MAX) as u64);
            count = method.start(plan);
        }
        count = ask(trainer, &mut deck, count)?;
        if trainer.is_set_over() {
            trainer.end_set(None)?;
        }
    }
}

/// Shows a run of cards, from a count of `before`, and returns the count after them.
fn ask(trainer: &mut Trainer<'_>, deck: &mut CardDeck, before: f64) -> Result<f64, Stop> {
    trainer.say(words::count_stands_at(trainer.locale, before), Tone::Cool);
    let pace = trainer
        .classroom
        .ask_ready(&trainer.scene, trainer.syllabus.pace)?;
    trainer.syllabus.pace = pace;

    trainer.next_question();
    let length = RUN.start + trainer.dice.below(RUN.len());
    let cards: Vec<Card> = (0..length).filter_map(|_| deck.draw()).collect();
    for &card in &cards {
        trainer.show(&DrillNews::Flash(card, pace.time()));
    }

    let system = trainer.system();
    let tags: f64 = cards.iter().map(|card| system.tag(card.rank())).sum();
    let after = rounded(before + tags, 2);
    let working = words::running_count_working(trainer.locale, &system, &cards, before, after);
    trainer.ask_count(CountKind::Running, |answer| answer == after, working)?;
    Ok(after)
}
