//! Reads what has been typed as the answer to one kind of question, or says why it is none.

use super::words::refusals;
use crate::app::session::{BetQuestion, Decision, Leave, Obstacle, Scene};
use crate::app::system::TypedLine;
use crate::app::teach::Attempt;
use crate::app::text::typed::answer::Answer;
use crate::app::text::typed::bet::Bet;
use crate::language::Text;
use crate::model::Chips;
use crate::rule::Action;
use crate::settings::typed::fold;

/// An answer, or what is wrong with the text that was given for one.
pub(super) type Reading<T> = Result<T, Text>;

/// Applies `read` to a typed line. The outer error is for a player who leaves, with `q` or at the end of
/// the input. The inner one is for a line that won't do, after which the question is put again.
pub(super) fn in_line<T>(
    line: Option<TypedLine>,
    read: impl Fn(&str) -> Reading<T>,
) -> Result<Reading<T>, Leave> {
    match line {
        None => Err(Leave::Home),
        Some(Err(why)) => Ok(Err(Text::of(&why))),
        Some(Ok(typed)) if Answer::read(&typed) == Answer::Quit => Err(Leave::Home),
        Some(Ok(typed)) => Ok(read(&typed)),
    }
}

pub(super) fn bet(typed: &str, question: &BetQuestion) -> Reading<Chips> {
    if Answer::read(typed) == Answer::Nothing {
        return Ok(question.usual);
    }
    match Bet::read(typed, question.min, question.max) {
        Ok(bet) => Ok(bet.chips(question.min, question.max)),
        Err(why) => Err(refusals::will_not_do(typed, &why)),
    }
}

pub(super) fn a_move(
    typed: &str,
    scene: &Scene,
    decision: &Decision<'_>,
) -> Reading<Attempt<Action>> {
    let answer = Answer::read(typed);
    if answer == Answer::Hint {
        return Ok(Attempt::Hint);
    }
    match answer.action(decision.actions()) {
        Some(action) => Ok(Attempt::Answer(if_legal(action, scene, decision)?)),
        None => Err(refusals::not_among(typed, decision.actions())),
    }
}

pub(super) fn if_legal(action: Action, scene: &Scene, decision: &Decision<'_>) -> Reading<Action> {
    if decision.actions().contains(action) {
        return Ok(action);
    }
    let obstacle = Obstacle::in_the_way_of(action, decision, scene);
    Err(refusals::illegal_move(action, obstacle, decision.actions()))
}

/// Enter alone means yes.
pub(super) fn yes_or_no(typed: &str) -> Reading<bool> {
    match Answer::read(typed) {
        Answer::Yes | Answer::Nothing => Ok(true),
        Answer::No => Ok(false),
        _ => Err(refusals::will_not_do(typed, &refusals::ANSWER_Y_OR_N)),
    }
}

/// For a question to which no means leaving.
pub(super) fn stay_if(says_yes: bool) -> Result<(), Leave> {
    if says_yes { Ok(()) } else { Err(Leave::Home) }
}

pub(super) fn count(typed: &str) -> Reading<Attempt<f64>> {
    if Answer::read(typed) == Answer::Hint {
        return Ok(Attempt::Hint);
    }
    let with_a_plain_minus = fold(typed).replace('−', "-");
    match with_a_plain_minus.parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(Attempt::Answer(number)),
        _ => Err(refusals::will_not_do(typed, &refusals::GIVE_A_NUMBER)),
    }
}
