//! `learn` and `train`.

use std::io::{self, IsTerminal};

use super::players;
use super::table::{fresh_seed, frontend, is_screen};
use crate::app::cli::args::{self, Drill};
use crate::app::cli::choices::counter::{asked_count, doubts_about};
use crate::app::cli::{Context, Failure};
use crate::app::session::frontend::{Course, News};
use crate::app::session::scene::Scene;
use crate::app::session::{TableOptions, Visit};
use crate::app::teach::drills::{Syllabus, Trainer};
use crate::language::text;

pub(super) fn learn(context: &mut Context, args: &args::Learn) -> Result<(), Failure> {
    refuse_json(context, "learn")?;
    let (listed, words, is_screen) = (
        args.rule.list(context)?,
        context.locale,
        is_screen(context, args.plain),
    );
    let (mut front, options) = (
        frontend(context, is_screen, &listed)?,
        TableOptions {
            is_screen,
            ..TableOptions::default()
        },
    );
    Ok(Visit {
        front: front.as_mut(),
        words,
        options,
        guests: Vec::new(),
        notices: Vec::new(),
    }
    .learn(&listed)?)
}

pub(super) fn train(context: &mut Context, args: &args::Train) -> Result<(), Failure> {
    refuse_json(context, "train")?;
    let (chosen, names, words) = (
        args.rule.list(context)?,
        players::names(args.player.as_slice())?,
        context.locale,
    );
    let (course, is_screen) = (course(args)?, is_screen(context, args.plain));
    let (mut guests, mut warnings) =
        players::seat(&names, !args.no_save && args.seed.is_none(), words)?;
    let listed = players::last_game(context, &args.rule, &guests[0].profile.record.preferences)
        .filter(|_| is_screen)
        .unwrap_or(chosen);
    // A pipe is asked just what the first release asked it: drills without end, in the order of its seed.
    let is_endless = !io::stdin().is_terminal() && course == Course::Decisions(Vec::new());
    let usual = Syllabus::new(course, args.seed.unwrap_or_else(fresh_seed));
    let asked = asked_count(
        context,
        args.system.name.as_deref(),
        args.running,
        &listed.rule,
    )?;
    let method = asked.unwrap_or_default();
    if args.drill.is_some() {
        warnings.extend(doubts_about(context, method, &listed.rule));
    }
    let syllabus = Syllabus {
        method,
        pace: args.pace.unwrap_or(usual.pace),
        is_endless,
        keeps_order: is_endless && args.seed.is_some(),
        is_screen,
        ..usual
    };
    let rule_card = context.rule_card(&listed.rule);
    let mut front = frontend(context, is_screen, &listed)?;
    warnings
        .into_iter()
        .for_each(|warning| front.tell(&Scene::default(), &News::Notice(warning)));
    let guest = &mut guests[0];
    let trainer = Trainer::new(front.as_mut(), words, guest, &listed, rule_card, syllabus)?;
    Ok(trainer.run()?)
}

fn course(args: &args::Train) -> Result<Course, Failure> {
    match args.drill {
        Some(Drill::RunningCount) => Ok(Course::RunningCount),
        _ if args.pace.is_some() => Err(Failure::about(
            "--pace",
            &text!(
                "it is for --drill running-count",
                "--drill running-count에서만 쓸 수 있습니다"
            ),
        )),
        Some(Drill::TrueCount) | None if args.running.is_on => Err(Failure::about(
            "--running",
            &text!(
                "it is for --drill running-count or --drill indices, since a running count is never divided",
                "러닝 카운트는 나누지 않으므로 --drill running-count나 --drill indices에서만 쓸 수 있습니다"
            ),
        )),
        Some(Drill::TrueCount) => Ok(Course::TrueCount),
        Some(Drill::Indices) => Ok(Course::Indices),
        None => Ok(Course::Decisions(args.only.clone())),
    }
}

fn refuse_json(context: &Context, command: &str) -> Result<(), Failure> {
    let why = text!(
        "{command} has no --json; programs can use advise --json",
        "{command}에는 --json이 없습니다. advise --json을 쓰세요"
    );
    if context.json {
        Err(Failure::usage(&why))
    } else {
        Ok(())
    }
}
