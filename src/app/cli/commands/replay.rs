//! `replay`: a session of one round, with a script in the player's seat.

use std::rc::Rc;

use strum::IntoEnumIterator;

use crate::app::cli::choices::bets;
use crate::app::cli::table::players::{self, FIRST_PERSON};
use crate::app::cli::table::words;
use crate::app::cli::{Context, Failure, args};
use crate::app::frontend::{RoundReport, Script};
use crate::app::records::{DEFAULT_PLAYER, shown_name};
use crate::app::rulebook::RuleInPlay;
use crate::app::session::{Address, Scene, Seat, Session, TableOptions};
use crate::app::system::Stop;
use crate::app::text::Locale;
use crate::model::{Card, Chips, Player, Suit};
use crate::rule::Rule;
use crate::settings::typed::{has_bare_rank, items, parse_cards, parse_cards_in};

/// One way to give suits to the cards that have none. After each `run` of cards, it moves on by `step` suits.
#[derive(Clone, Copy)]
struct Suiting {
    step: usize,
    run: usize,
}

/// With the suits as 1 to 4, these give `1 1 1 1 1`, `1 2 3 4 1`, `1 1 2 2 3` and `1 1 4 4 3`. So any two
/// of the first cards are of one suit in the first way, and of two suits in another.
const SUITINGS: [Suiting; 4] = [
    Suiting { step: 0, run: 1 },
    Suiting { step: 1, run: 1 },
    Suiting { step: 1, run: 2 },
    Suiting { step: 3, run: 2 },
];

pub(super) fn replay(context: &mut Context, args: &args::Replay) -> Result<(), Failure> {
    let game = args.rule.choose(context)?;
    let cards = parse_cards(&args.cards, game.rule.deck())?;
    let card = context.rule_card(&game.rule);
    let rule = RuleInPlay::new(game, card);
    let report = play(args, &rule, cards, context.table_locale())?;

    let suits_may_count = rule.reads_suits() || !args.side_bets.is_empty();
    if suits_may_count
        && has_bare_rank(&args.cards)
        && other_suits_pay_otherwise(args, &rule, report.net())
    {
        return Err(Failure::about("--cards", &words::GIVE_THE_SUITS));
    }
    context.print(&report);
    Ok(())
}

fn play(
    args: &args::Replay,
    rule: &Rc<RuleInPlay>,
    cards: Vec<Card>,
    locale: Locale,
) -> Result<RoundReport, Failure> {
    let bet = match &args.bet {
        Some(bet) => Some(bets::bet(bet, rule.house_rule())?),
        None => None,
    };
    let chips = args.chips.unwrap_or(Player::STARTING_CHIPS);
    let mut seat = Seat::new(shown_name(DEFAULT_PLAYER, locale), FIRST_PERSON, chips);
    seat.side_stakes = bets::side_bets(&args.side_bets, rule.house_rule())?;
    if args.chips.is_some() || rule.rule_card.has_chips {
        let on_the_side: Chips = seat.side_stakes.values().copied().sum();
        if on_the_side > chips {
            return Err(Failure::about(
                "--chips",
                &words::side_bets_need(on_the_side),
            ));
        }
        players::check_chips(chips - on_the_side, rule.house_rule(), bet)?;
    }

    let mut script = Script::new(items(&args.actions).collect(), cards.len(), locale);
    let scene = Scene::new(Rc::clone(rule), vec![seat], Address::ByName);
    let mut session = Session::new(
        &mut script,
        scene,
        TableOptions {
            seed: 0,
            cards,
            bet,
        },
    );
    if let Err(Stop::Failed(error)) = session.play_game() {
        return Err(error.into());
    }
    script.finish().map_err(|fault| Failure::usage(&fault))
}

/// Whether the round comes to anything but `net` with other suits for its bare ranks.
fn other_suits_pay_otherwise(args: &args::Replay, rule: &Rc<RuleInPlay>, net: Chips) -> bool {
    for first in 0..Suit::iter().count() {
        for Suiting { step, run } in SUITINGS {
            let suit_at = |place: usize| Suit::iter().cycle().nth(first + step * (place / run));
            if let Ok(cards) = parse_cards_in(&args.cards, rule.deck(), suit_at)
                && let Ok(report) = play(args, rule, cards, Locale::ENGLISH)
                && report.net() != net
            {
                return true;
            }
        }
    }
    false
}
