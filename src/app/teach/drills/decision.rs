//! One question on a hand: its cards, the pupil's move, and the coach's answer.

use super::examples::Example;
use super::scorecard::Mark;
use super::trainer::Trainer;
use super::{Attempt, DrillNews};
use crate::app::records::Situation;
use crate::app::session::Decision;
use crate::app::system::Stop;
use crate::app::teach::coach::{Analyst, Correction, Review};
use crate::rule::Action;

/// Asks for a move on the `example`, which has been laid out, and marks it. There is no review if
/// the pupil asked to be shown the answer.
pub(super) fn ask(trainer: &mut Trainer<'_>, example: &Example) -> Result<Option<Review>, Stop> {
    let outcome = ask_and_mark(trainer, &example.decision());
    if matches!(outcome, Err(Stop::Left)) {
        trainer.show_last_score();
    }
    outcome
}

fn ask_and_mark(
    trainer: &mut Trainer<'_>,
    decision: &Decision<'_>,
) -> Result<Option<Review>, Stop> {
    let Attempt::Answer(made) = trainer.ask_move(decision)? else {
        let hint = Analyst::new(&trainer.rule, None).hint(decision, trainer.classroom)?;
        trainer.show(&DrillNews::Hint(&hint));
        trainer.mark(Mark::Shown)?;
        return Ok(None);
    };
    let review = Analyst::new(&trainer.rule, None).review(decision, made, trainer.classroom)?;
    let situation = Situation::for_record(&decision.choice, &trainer.rule, trainer.classroom)?;
    trainer.pupil.learn(&situation, review.grade());

    match remark_on(trainer, decision, made, &review)? {
        Some(correction) if review.is_mistake() => trainer.show(&DrillNews::Mistake(&correction)),
        Some(finer_point) => trainer.show(&DrillNews::FinerPoint(&finer_point)),
        None => {}
    }
    trainer.mark(Mark::of(!review.is_mistake()))?;
    Ok(Some(review))
}

/// Where the very cards beat the chart, both moves are right, and whoever makes either is told of the other.
fn remark_on(
    trainer: &mut Trainer<'_>,
    decision: &Decision<'_>,
    made: Action,
    review: &Review,
) -> Result<Option<Correction>, Stop> {
    let analyst = Analyst::new(&trainer.rule, None);
    let charted = analyst.charted(&decision.choice, trainer.classroom)?;
    let has_beaten_the_chart = review.shortfall().is_none() && charted != Some(made);
    if has_beaten_the_chart && let Some(charted) = charted {
        // The finer point is what would have been said of the chart's move.
        let of_the_chart = analyst.review(decision, charted, trainer.classroom)?;
        return analyst.correction(decision, &of_the_chart, trainer.classroom);
    }
    analyst.correction(decision, review, trainer.classroom)
}
