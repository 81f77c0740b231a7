//! The front end, the game and the seed that a table starts with.

use std::rc::Rc;

use super::words;
use crate::app::cli::{Context, Failure, args};
use crate::app::frontend::{FrontendKind, Setup};
use crate::app::records::{Accounts, Preferences};
use crate::app::rulebook::ChosenRule;
use crate::app::teach::Coaching;

pub(in crate::app::cli) fn frontend_kind(context: &Context, wants_plain: bool) -> FrontendKind {
    if context.json {
        FrontendKind::Json
    } else if wants_plain {
        FrontendKind::Plain
    } else {
        FrontendKind::best_for_people()
    }
}

/// For a `command` that only people can use.
pub(in crate::app::cli) fn refuse_json(context: &Context, command: &str) -> Result<(), Failure> {
    if context.json {
        return Err(Failure::usage(&words::has_no_json(command)));
    }
    Ok(())
}

pub(in crate::app::cli) fn for_frontend(
    context: &mut Context,
    coaching: Rc<Coaching>,
    accounts: Accounts,
) -> Setup<'_> {
    Setup {
        console: &mut context.console,
        signals: &context.signals,
        locale: context.locale,
        coaching,
        accounts,
        games: context.catalogue.all().map(ChosenRule::unchanged).collect(),
    }
}

/// The game that is `remembered`, unless a flag or a maker's program has its own.
pub(in crate::app::cli) fn last_game(
    context: &Context,
    choice: &args::RuleChoice,
    remembered: &Preferences,
) -> Option<ChosenRule> {
    if !choice.is_empty() || context.catalogue.own.is_some() {
        return None;
    }
    let rule = remembered.game.as_ref()?.load()?;
    Some(ChosenRule::unchanged(rule))
}

/// A seed that nobody chose. It is small enough for a JSON reader that keeps numbers as floats.
pub(in crate::app::cli) fn fresh_seed() -> u64 {
    rand::random_range(0..1 << f64::MANTISSA_DIGITS)
}
