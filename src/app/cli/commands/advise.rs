//! `advise`: the legal moves on one hand, ranked.

use super::words;
use crate::app::cli::choices::hand::HandChoice;
use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure, args};
use crate::app::reports::{AdviceReport, AskedHand};
use crate::maths::odds::{Advice, AdviceCards, advise_seeded, advise_total};
use crate::maths::{OddsError, Progress};
use crate::rule::Rule;

pub(super) fn advise(context: &mut Context, args: &args::Advise) -> Result<(), Failure> {
    let rule = args.rule.load(context)?;
    let asked = HandChoice::read(args, &rule)?;
    let found = context.with_bar(Task::Advice, |progress| {
        advice_on(&asked, &rule, args.seed, progress)
    });
    let advice = match found {
        Ok(advice) => advice,
        Err(error @ OddsError::DealerShows(_)) if asked.dealer.is_empty() => {
            return Err(Failure::usage(&words::give_the_dealer_s_cards(&error)));
        }
        Err(error) => return Err(error.into()),
    };
    context.print(&AdviceReport {
        rule: &rule,
        hand: asked.hand,
        dealer: asked.dealer,
        advice,
        lacks_suits: asked.lacks_suits,
    });
    Ok(())
}

fn advice_on(
    asked: &HandChoice,
    rule: &dyn Rule,
    seed: u64,
    progress: Progress<'_>,
) -> Result<Advice, OddsError> {
    let dealer = &asked.dealer;
    let seen = &asked.seen;
    match &asked.hand {
        AskedHand::Total(row) => advise_total(rule, *row, dealer, seen),
        AskedHand::Cards(hand) => {
            advise_seeded(rule, AdviceCards { hand, dealer, seen }, seed, progress)
        }
    }
}
