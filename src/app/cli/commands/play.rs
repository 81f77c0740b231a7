//! `play`: seats the players, and gives the session its front end and its listeners.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::app::cli::choices::bets;
use crate::app::cli::choices::counter::doubts_about;
use crate::app::cli::choices::counter::system_named;
use crate::app::cli::failure::warn_of;
use crate::app::cli::table::players::{self, FIRST_PERSON, Saving};
use crate::app::cli::table::setup;
use crate::app::cli::{Context, Failure, args};
use crate::app::frontend::{FrontendKind, Summary};
use crate::app::records::{Accounts, Preferences};
use crate::app::rulebook::{ChosenRule, RuleInPlay};
use crate::app::session::{Frontend, Occupant, Scene, Seat, Session, TableOptions};
use crate::app::system::Stop;
use crate::app::teach::{Coach, Coaching, NOTHING_TO_COUNT};
use crate::app::text::Locale;
use crate::game::check_seats;
use crate::language::Text;
use crate::model::{Chips, Player};
use crate::rule::Rule;
use crate::settings::typed::parse_cards;

/// A game, with what the flags mean in it.
struct Table {
    game: ChosenRule,
    options: TableOptions,
    side_stakes: BTreeMap<String, Chips>,
    coaching: Rc<Coaching>,
}

/// All that the session starts with, but for its front end.
struct Start {
    table: Table,
    kind: FrontendKind,
    seats: Vec<Seat>,
    accounts: Accounts,
    notices: Vec<Text>,
    locale: Locale,
}

pub(super) fn play(context: &mut Context, args: &args::Play) -> Result<(), Failure> {
    let start = prepare(context, args)?;
    let kind = start.kind;
    let accounts = start.accounts.clone();
    let coaching = Rc::clone(&start.table.coaching);
    let grades_are_read = saving(context, args) == Saving::On || kind.shows_records();
    let gradebook = if grades_are_read {
        Some(accounts.clone())
    } else {
        None
    };
    let mut coach = Coach::new(Rc::clone(&coaching), gradebook);

    let opened = kind.open(setup::for_frontend(context, coaching, accounts.clone()));
    let mut frontend = opened.map_err(|why| Failure::other(&why))?;
    Stop::failure_only(run_session(start, frontend.as_mut(), &mut coach))?;
    drop(frontend);

    kind.print_summary(
        &Summary::new(&accounts, &coach),
        &mut context.console,
        context.locale,
    );
    Ok(())
}

fn run_session(
    mut start: Start,
    frontend: &mut dyn Frontend,
    coach: &mut Coach,
) -> Result<(), Stop> {
    let rule = RuleInPlay::prepare(start.table.game, start.locale.language, frontend)?;
    let scene = Scene::new(rule, start.seats, start.kind.address());
    let mut session = Session::new(frontend, scene, start.table.options);
    // The coach comes first, so that its grades are in the accounts when those are saved.
    session.add_listener(coach);
    session.add_listener(&mut start.accounts);
    session.add_notices(start.notices);
    session.play()
}

fn prepare(context: &Context, args: &args::Play) -> Result<Start, Failure> {
    let asked_for = args.rule.choose(context)?;
    let names = players::names(&args.players)?;
    // Too many seats are refused before any saved player is opened.
    check_seats(asked_for.rule.limits(), number_of_seats(args))?;
    let accounts = players::open_accounts(&names, saving(context, args))?;

    let kind = setup::frontend_kind(context, args.plain);
    let table = choose_table(
        context,
        args,
        asked_for,
        &remembered(&accounts, FIRST_PERSON, kind),
    )?;
    let mut notices = Vec::new();
    for doubt in doubts_about_the_count(context, &table) {
        if kind.hides_standard_error() {
            notices.push(doubt);
        } else {
            warn_of(&doubt, context.locale);
        }
    }
    if let Some(chips) = args.chips {
        players::check_chips(chips, &table.game.rule, table.options.bet)?;
        accounts.start_all_with(chips);
    }
    let locale = context.table_locale();
    Ok(Start {
        seats: seat_everyone(args, &accounts, &table, kind, locale),
        table,
        kind,
        accounts,
        notices,
        locale,
    })
}

/// A game whose cards or chips were chosen has no place in a record, and a program's game has none either.
fn saving(context: &Context, args: &args::Play) -> Saving {
    let is_arranged = args.seed.is_some() || args.cards.is_some() || args.chips.is_some();
    if args.no_save || is_arranged || context.json {
        Saving::Off
    } else {
        Saving::On
    }
}

fn number_of_seats(args: &args::Play) -> usize {
    args.players.len().max(1) + args.bots as usize
}

fn remembered(accounts: &Accounts, occupant: Occupant, kind: FrontendKind) -> Preferences {
    if kind.remembers_choices() {
        players::preferences(accounts, occupant)
    } else {
        Preferences::default()
    }
}

/// The remembered game, if the flags suit it. If they don't, it is passed over in silence for the
/// game that was `asked_for`.
fn choose_table(
    context: &Context,
    args: &args::Play,
    asked_for: ChosenRule,
    remembered: &Preferences,
) -> Result<Table, Failure> {
    if let Some(last_game) = setup::last_game(context, &args.rule, remembered)
        && let Ok(table) = table_for(context, args, last_game, remembered)
    {
        return Ok(table);
    }
    table_for(context, args, asked_for, remembered)
}

fn table_for(
    context: &Context,
    args: &args::Play,
    game: ChosenRule,
    remembered: &Preferences,
) -> Result<Table, Failure> {
    let rule = &game.rule;
    check_seats(rule.limits(), number_of_seats(args))?;
    let coaching = coaching(context, args, rule, remembered)?;
    let options = TableOptions {
        seed: args.seed.unwrap_or_else(setup::fresh_seed),
        cards: parse_cards(args.cards.as_deref().unwrap_or_default(), rule.deck())?,
        bet: match &args.bet {
            Some(bet) => Some(bets::bet(bet, rule)?),
            None => None,
        },
    };
    Ok(Table {
        options,
        side_stakes: bets::side_bets(&args.side_bets, rule)?,
        coaching: Rc::new(coaching),
        game,
    })
}

fn coaching(
    context: &Context,
    args: &args::Play,
    rule: &dyn Rule,
    remembered: &Preferences,
) -> Result<Coaching, Failure> {
    let asks_for_count = args.count || args.system.name.is_some() || args.running.is_on;
    if asks_for_count && rule.deck().is_infinite() {
        return Err(Failure::about(count_flag(args), &NOTHING_TO_COUNT));
    }
    let system = if args.system.name.is_none()
        && let Some(name) = &remembered.system
        && let Ok(system) = name.parse()
    {
        system
    } else {
        system_named(context, args.system.name.as_deref(), rule)?
    };
    Ok(Coaching {
        is_coach_on: Cell::new(args.coach || (remembered.coach && !args.no_coach)),
        is_count_on: Cell::new(asks_for_count || (remembered.count && !args.no_count)),
        asks_first: Cell::new(remembered.asks_first),
        method: args.running.method(system),
    })
}

/// The flag that has asked for the count.
fn count_flag(args: &args::Play) -> &'static str {
    if args.count {
        "--count"
    } else if args.running.is_on {
        "--running"
    } else {
        "--system"
    }
}

/// What there is to warn of, if the count is on and suits the game badly.
fn doubts_about_the_count(context: &Context, table: &Table) -> Vec<Text> {
    if !table.coaching.is_count_on.get() {
        return Vec::new();
    }
    doubts_about(context, table.coaching.method, &table.game.rule)
}

/// The people with their usual bets, and after them the bots.
fn seat_everyone(
    args: &args::Play,
    accounts: &Accounts,
    table: &Table,
    kind: FrontendKind,
    locale: Locale,
) -> Vec<Seat> {
    let mut seats = players::seats(accounts, locale);
    for seat in &mut seats {
        let remembered = remembered(accounts, seat.occupant, kind);
        seat.last_bet = remembered.bet();
        seat.side_stakes = if table.side_stakes.is_empty() {
            remembered.side_bets()
        } else {
            table.side_stakes.clone()
        };
    }
    for number in 1..=args.bots {
        seats.push(Seat::bot(number, Player::STARTING_CHIPS, locale));
    }
    seats
}
