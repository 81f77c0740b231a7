//! The drill of the indices: a hand whose best move turns on the count, at a count near its index.

use super::examples::{Example, Examples};
use super::scorecard::Mark;
use super::trainer::Trainer;
use super::words;
use crate::app::records::Situation;
use crate::app::system::{Stop, wait_for};
use crate::app::text::Tone;
use crate::maths::counting::{Index, Indices};
use crate::maths::strategy::{FixedStrategy, Sheet};
use crate::rule::{Action, Offer, Referee};

const SET_SIZE: u32 = 20;
/// A missed index comes back after this many others, or sooner if fewer are left to come.
const GAP: usize = 4;
/// Which of the hands that can be insured is asked about. Any would do, but a seed's questions mustn't change.
const INSURED_HAND: usize = 20;

/// An index, with a hand that it decides.
struct Question {
    index: Index,
    example: Example,
}

pub(super) fn drill(trainer: &mut Trainer<'_>) -> Result<(), Stop> {
    let how = words::find_the_best_move_at(trainer.locale, trainer.syllabus.method);
    trainer.begin(words::INDICES, SET_SIZE, how);
    let indices = most_valuable_indices(trainer)?;
    let examples = trainer.collect_examples()?;
    let questions = questions_on(&indices, &examples, &trainer.rule.referee()?);

    // The next is the last in the list.
    let mut to_come: Vec<&Question> = Vec::new();
    loop {
        if to_come.is_empty() {
            to_come.extend(&questions);
            trainer.dice.shuffle(&mut to_come);
        }
        let Some(question) = to_come.pop() else {
            return trainer.give_up(words::NO_INDICES);
        };
        let mark = ask(trainer, question, &indices)?;
        if mark != Mark::Right {
            to_come.insert(to_come.len().saturating_sub(GAP), question);
        }
        trainer.mark(mark)?;
        if trainer.is_set_over() {
            trainer.end_set(None)?;
        }
    }
}

pub(super) fn most_valuable_indices(trainer: &mut Trainer<'_>) -> Result<Indices, Stop> {
    let rule = trainer.rule.house_rule().clone();
    let method = trainer.syllabus.method;
    let all = wait_for(trainer.classroom, move |progress| {
        Indices::showing_progress(&rule, method, progress)
    })?;
    Ok(all?.top(Indices::USUAL_NUMBER))
}

fn ask(trainer: &mut Trainer<'_>, question: &Question, indices: &Indices) -> Result<Mark, Stop> {
    let locale = trainer.locale;
    // Two of these four counts are below the index, and two have reached it.
    let count = question.index.count - 2 + trainer.dice.below(4) as i32;
    let decision = question.example.decision();
    trainer.lay_out(&question.example);
    trainer.say(
        words::the_count_is(locale, trainer.syllabus.method.kind, count),
        Tone::Cool,
    );

    let best = indices.on_chart.pick(&decision.choice, count);
    let attempt = trainer.ask_move(&decision)?;
    let mark = Mark::for_attempt(attempt, |made| made == best);
    let layout = &indices.on_chart.chart.layout;
    trainer.explain_unless_right(
        mark,
        words::the_index_was(locale, layout, &question.index, count),
    );
    Ok(mark)
}

fn questions_on(indices: &Indices, examples: &Examples, referee: &Referee<'_>) -> Vec<Question> {
    let mut questions = Vec::new();
    for &index in indices.iter() {
        let example = match index.cell {
            Some((row, column)) => {
                let situation = Situation::at(Sheet::MAIN, row, column, referee);
                hand_to_play(&index, examples.of(&situation))
            }
            None => hand_to_insure(examples, referee),
        };
        if let Some(example) = example {
            questions.push(Question { index, example });
        }
    }
    questions
}

/// The shortest of the `examples` that may make both of the moves of `index`.
fn hand_to_play(index: &Index, examples: &[Example]) -> Option<Example> {
    let has_both_moves = |example: &&Example| {
        example.actions.contains(index.below) && example.actions.contains(index.from)
    };
    let fitting = examples.iter().filter(has_both_moves);
    let mut example = fitting.min_by_key(|example| example.hand.size())?.clone();
    if index.without_surrender {
        example.actions = example.actions.without(Action::Surrender);
    }
    Some(example)
}

fn hand_to_insure(examples: &Examples, referee: &Referee<'_>) -> Option<Example> {
    let can_be_insured = |example: &&Example| {
        let is_as_dealt = example.hand.size() == 2 && example.situation.stage.is_none();
        is_as_dealt && referee.offers(Offer::Insurance, &example.hand, &example.dealer, &[])
    };
    let mut example = examples
        .all()
        .filter(can_be_insured)
        .nth(INSURED_HAND)?
        .clone();
    example.actions = Offer::Insurance.answers();
    Some(example)
}
