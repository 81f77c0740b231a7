//! `learn`.

use std::rc::Rc;

use crate::app::cli::table::setup;
use crate::app::cli::{Context, Failure, args};
use crate::app::records::Accounts;
use crate::app::rulebook::RuleInPlay;
use crate::app::system::Stop;
use crate::app::teach::give_lesson;

pub(super) fn learn(context: &mut Context, args: &args::Learn) -> Result<(), Failure> {
    setup::refuse_json(context, "learn")?;
    let game = args.rule.choose(context)?;
    let locale = context.locale;
    let kind = setup::frontend_kind(context, args.plain);
    let opened = kind.open(setup::for_frontend(
        context,
        Rc::default(),
        Accounts::default(),
    ));
    let mut frontend = opened.map_err(|why| Failure::other(&why))?;

    let outcome = match RuleInPlay::prepare(game, locale.language, frontend.as_mut()) {
        Ok(rule) => give_lesson(frontend.as_mut(), &rule, locale, kind.address()),
        Err(interrupted) => Err(interrupted.into()),
    };
    Ok(Stop::failure_only(outcome)?)
}
