//! `train`.

use std::rc::Rc;

use crate::app::cli::args::Drill;
use crate::app::cli::choices::counter::{asked_count, doubts_about};
use crate::app::cli::choices::course::{Audience, check_flags, course};
use crate::app::cli::table::players::{self, FIRST_PERSON, Saving};
use crate::app::cli::table::setup;
use crate::app::cli::{Context, Failure, args};
use crate::app::rulebook::RuleInPlay;
use crate::app::system::Stop;
use crate::app::teach::{self, Pace, Pupil, Syllabus};
use crate::rule::Rule;

pub(super) fn train(context: &mut Context, args: &args::Train) -> Result<(), Failure> {
    setup::refuse_json(context, "train")?;
    let mut game = args.rule.choose(context)?;
    let name = players::name(args.player.as_deref())?;
    check_flags(args)?;
    let saving = if args.no_save || args.seed.is_some() {
        Saving::Off
    } else {
        Saving::On
    };
    let accounts = players::open_accounts(&[name], saving)?;

    let kind = setup::frontend_kind(context, args.plain);
    let remembered = players::preferences(&accounts, FIRST_PERSON);
    if kind.remembers_choices()
        && let Some(last_game) = setup::last_game(context, &args.rule, &remembered)
    {
        game = last_game;
    }
    let syllabus = syllabus(context, args, &game.rule)?;
    let card = context.rule_card(&game.rule);
    let rule = RuleInPlay::new(game, card);
    let pupil = Pupil::new(&accounts, FIRST_PERSON, &rule);

    let locale = context.locale;
    let opened = kind.open_classroom(setup::for_frontend(context, Rc::default(), accounts));
    let mut classroom = opened.map_err(|why| Failure::other(&why))?;
    let outcome = teach::train(classroom.as_mut(), &rule, pupil, syllabus, locale);
    Ok(Stop::failure_only(outcome)?)
}

fn syllabus(context: &Context, args: &args::Train, rule: &dyn Rule) -> Result<Syllabus, Failure> {
    let audience = Audience::on_standard_input();
    let course = course(args, audience, rule)?;
    let method =
        asked_count(context, args.system.name.as_deref(), args.running, rule)?.unwrap_or_default();
    let mut syllabus = Syllabus::new(course, args.seed.unwrap_or_else(setup::fresh_seed), method);
    if let Some(seconds) = args.pace {
        syllabus.pace = Pace::new(seconds);
    }
    syllabus.hides_totals = args.hide_total;
    if !matches!(args.drill, None | Some(Drill::Tips)) {
        syllabus.notices = doubts_about(context, method, rule);
    }
    // Programs rely on a pipe's being drilled without end, and in the fixed order of its seed.
    syllabus.is_endless =
        audience == Audience::Pipe && args.drill.is_none() && args.only.is_empty();
    syllabus.keeps_order = syllabus.is_endless && args.seed.is_some();
    Ok(syllabus)
}
