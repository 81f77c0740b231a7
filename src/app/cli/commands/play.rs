//! `play`.

use super::players;
use super::table::{fresh_seed, frontend, is_screen};
use crate::app::cli::choices::counter::{doubts_about, warn_of_doubts};
use crate::app::cli::{Context, Failure, args, values};
use crate::app::records::Preferences;
use crate::app::records::account::Guest;
use crate::app::session::{TableOptions, Visit};
use crate::game::check_seats;
use crate::language::{say, text};
use crate::rule::Rule;
use crate::settings::typed::parse_cards;

pub(super) fn play(context: &mut Context, args: &args::Play) -> Result<(), Failure> {
    let (chosen, names, words) = (
        args.rule.list(context)?,
        players::names(&args.players)?,
        context.table_locale(),
    );
    let (seats, is_screen) = (
        names.len() + args.bots as usize,
        is_screen(context, args.plain),
    );
    // Too many seats are refused before any saved player is opened.
    check_seats(chosen.rule.limits(), seats)?;
    let saves = !(args.no_save
        || args.seed.is_some()
        || args.cards.is_some()
        || args.chips.is_some()
        || context.json);
    let (mut guests, mut notices) = players::seat(&names, saves, words)?;
    let remembered = if is_screen {
        guests[0].profile.record.preferences.clone()
    } else {
        Preferences::default()
    };
    let options_for = |rule: &dyn Rule| -> Result<TableOptions, Failure> {
        check_seats(rule.limits(), seats)?;
        table_options(context, args, rule, &remembered)
    };
    // Play the remembered game if the flags suit it. If they don't, play the chosen one, and report
    // only its errors.
    let last_game = players::last_game(context, &args.rule, &remembered);
    let (listed, mut options) = if let Some(game) = last_game
        && let Ok(options) = options_for(&game.rule)
    {
        (game, options)
    } else {
        let options = options_for(&chosen.rule)?;
        (chosen, options)
    };
    options.is_screen = is_screen;
    if options.count && is_screen {
        notices.extend(doubts_about(context, options.method, &listed.rule));
    } else if options.count {
        // A notice would be one more event in a program's JSON.
        warn_of_doubts(context, options.method, &listed.rule);
    }
    if let Some(chips) = args.chips {
        players::check_chips(chips, &listed.rule, options.bet)?;
        guests
            .iter_mut()
            .for_each(|guest| guest.profile.record.start_with(chips));
    }
    guests.extend(
        (1..=args.bots)
            .map(|number| Guest::bot(say!(words.language, "Bot {number}", "봇 {number}"))),
    );
    let mut front = frontend(context, is_screen, &listed)?;
    Ok(Visit {
        front: front.as_mut(),
        words,
        options,
        guests,
        notices,
    }
    .play(listed)?)
}

fn table_options(
    context: &Context,
    args: &args::Play,
    rule: &dyn Rule,
    remembered: &Preferences,
) -> Result<TableOptions, Failure> {
    let counts = args.count || args.system.name.is_some() || args.running.is_on;
    if counts && rule.deck().is_infinite() {
        return Err(Failure::about(
            "--count",
            &text!(
                "an infinite deck has nothing to count",
                "무한 덱에서는 카운팅할 것이 없습니다"
            ),
        ));
    }
    let remembered_system = remembered
        .system
        .as_ref()
        .filter(|_| args.system.name.is_none())
        .and_then(|system| system.parse().ok());
    let system = match remembered_system {
        Some(system) => system,
        None => values::system(context, args.system.name.as_deref(), rule)?,
    };
    Ok(TableOptions {
        seed: args.seed.unwrap_or_else(fresh_seed),
        cards: parse_cards(args.cards.as_deref().unwrap_or_default(), rule.deck())?,
        bet: args
            .bet
            .as_ref()
            .map(|bet| values::bet(bet, rule))
            .transpose()?,
        side_bets: values::side_bets(&args.side_bets, rule)?,
        coach: args.coach || (remembered.coach && !args.no_coach),
        count: counts || (remembered.count && !args.no_count),
        method: args.running.method(system),
        ..TableOptions::default()
    })
}
