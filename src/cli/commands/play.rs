//! `play` and `train`.

use std::io::{self, IsTerminal};

use super::{fresh_seed, players};
use crate::cli::{Context, Failure, args, is_rich_terminal, values};
use crate::house::HouseRule;
use crate::language::text;
use crate::notation::parse_cards;
use crate::rule::Rule;
use crate::ui::{Bot, Frontend, Input, Plain, Screen, Session, TableOptions, Trainer};

pub(super) fn play(context: &mut Context, args: &args::Play) -> Result<(), Failure> {
    let (rule, names) = (args.rule.load(context.catalogue)?, players::names(&args.players)?);
    rule.limits().check_seats(names.len())?;
    let options = table_options(args, &rule)?;
    let words = context.table_words();
    let saves = !(args.no_save || args.seed.is_some() || args.cards.is_some() || context.json);
    let (guests, notices) = players::seat(&names, saves, words)?;
    context.signals.catch();
    let mut front = frontend(context, args.plain, &rule)?;
    Ok(Session { front: front.as_mut(), words, options, guests, notices }.run(rule)?)
}

pub(super) fn train(context: &mut Context, args: &args::Train) -> Result<(), Failure> {
    if context.json {
        return Err(Failure::usage(&text!(
            "train has no --json; programs can use advise --json",
            "train에는 --json이 없습니다. advise --json을 쓰세요"
        )));
    }
    let (rule, names, words) =
        (args.rule.load(context.catalogue)?, players::names(args.player.as_slice())?, context.words);
    let (mut guests, warnings) = players::seat(&names, !args.no_save && args.seed.is_none(), words)?;
    context.signals.catch();
    let plain = Plain::new(&mut context.console, Input::start(&context.signals), words, false);
    warnings.iter().for_each(|warning| plain.warn(warning));
    Ok(Trainer { plain, words, guest: guests.remove(0) }.run(&rule, args.seed.unwrap_or_else(fresh_seed))?)
}

fn table_options(args: &args::Play, rule: &HouseRule) -> Result<TableOptions, Failure> {
    if args.count && rule.deck().decks().is_none() {
        return Err(Failure::usage(&text!(
            "--count: an infinite deck has nothing to count",
            "--count: 무한 덱에서는 카운팅할 것이 없습니다"
        )));
    }
    Ok(TableOptions {
        seed: args.seed.unwrap_or_else(fresh_seed),
        cards: parse_cards(args.cards.as_deref().unwrap_or_default(), rule.deck())?,
        bet: args.bet.as_ref().map(|bet| values::bet(bet, rule)).transpose()?,
        coach: args.coach,
        count: args.count,
    })
}

fn frontend<'a>(
    context: &'a mut Context,
    is_plain: bool,
    rule: &HouseRule,
) -> Result<Box<dyn Frontend + 'a>, Failure> {
    let Context { console, signals, words, catalogue, json } = context;
    if *json {
        return Ok(Box::new(Bot { console, input: Input::start(signals) }));
    }
    if is_plain || !is_rich_terminal() || !io::stdin().is_terminal() {
        return Ok(Box::new(Plain::new(console, Input::start(signals), *words, is_rich_terminal())));
    }
    // The rule as it was asked for stands in for any built-in one of the same name.
    let games = [rule.clone()].into_iter().chain(catalogue.all().filter(|other| other.name() != rule.name()));
    match Screen::open(console, signals, *words, games.collect()) {
        Ok(screen) => Ok(Box::new(screen)),
        Err(error) => Err(Failure::other(&text!(
            "can't use the full screen ({error}); try --plain",
            "전체 화면을 쓸 수 없습니다({error}). --plain으로 실행해 보세요"
        ))),
    }
}
