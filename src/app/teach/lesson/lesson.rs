//! Gives the lesson, at a table of its own where nothing is saved.

use std::rc::Rc;

use super::search::{Step, find_steps};
use super::words;
use crate::app::records::{DEFAULT_PLAYER, shown_name};
use crate::app::rulebook::RuleInPlay;
use crate::app::session::{
    Address, Frontend, News, Occupant, Pause, Purpose, Scene, Seat, Session, TableOptions,
    usual_bet,
};
use crate::app::system::{Stop, Waiter, wait_for};
use crate::app::teach::Coach;
use crate::app::text::{Line, Locale, Tone};
use crate::model::{Chips, Player};

/// The pupil has at least this many of the smallest bet, so that no move is out of reach.
const BETS_IN_HAND: i64 = 100;

/// Teaches `rule`, step by step, until the lesson is over or the pupil leaves.
pub(crate) fn give_lesson(
    frontend: &mut dyn Frontend,
    rule: &Rc<RuleInPlay>,
    locale: Locale,
    address: Address,
) -> Result<(), Stop> {
    let steps = prepare_steps(rule, frontend)?;
    let mut coach = Coach::new(Rc::default(), None);
    let scene = Scene::new(Rc::clone(rule), vec![pupil(rule, locale)], address);
    let mut session = Session::new(frontend, scene, TableOptions::default());
    session.add_listener(&mut coach);
    let mut game = session.new_game(rule)?;

    for (number, step) in (1..).zip(&steps) {
        let title = words::step_title(locale, step.topic, number, steps.len());
        session.set_purpose(Purpose::Lesson(title));
        game.stack(&step.cards)?;
        game.prepare(&mut ());
        session.show(&News::NewRound);
        let teaching = words::teaching(locale, step.topic, &rule.rule_card);
        session.show(&News::Teaching(&[Line::plain(teaching)]));

        session.play_round(&mut game, &bets(rule))?;
        if session.is_leaving() {
            return Err(Stop::Left);
        }
        if number < steps.len() {
            session.ask_go_on(Pause::BetweenSteps)?;
        }
    }

    let last_words = Line::new(locale.say(&words::THE_WHOLE_GAME), Tone::Strong);
    session.show(&News::Teaching(&[last_words]));
    Ok(session.ask_go_on(Pause::ToRead)?)
}

fn prepare_steps(rule: &RuleInPlay, waiter: &mut dyn Waiter) -> Result<Vec<Step>, Stop> {
    let chart = rule.chart(waiter)?.clone();
    let rule = rule.house_rule().clone();
    let steps = wait_for(waiter, move |_| find_steps(&rule, &chart))?;
    Ok(steps?)
}

fn pupil(rule: &RuleInPlay, locale: Locale) -> Seat {
    let mut chips = Player::STARTING_CHIPS;
    if let Some(limits) = rule.bets() {
        chips = chips.max(Chips::from_hundredths(
            BETS_IN_HAND * limits.start().hundredths(),
        ));
    }
    Seat::new(
        shown_name(DEFAULT_PLAYER, locale),
        Occupant::Person(0),
        chips,
    )
}

/// The pupil's bet, or none in a game without chips.
fn bets(rule: &RuleInPlay) -> Vec<Chips> {
    match rule.bets() {
        Some(limits) => vec![usual_bet(None, &limits)],
        None => Vec::new(),
    }
}
