//! Gives the lesson, at a table of its own where nothing is saved.

use std::rc::Rc;

use super::search::{Step, find_steps};
use super::topic::Topic;
use super::words;
use crate::app::records::{DEFAULT_PLAYER, shown_name};
use crate::app::rulebook::{RuleCard, RuleInPlay};
use crate::app::session::{
    Address, Frontend, News, Occupant, Pause, Purpose, Scene, Seat, Session, TableOptions,
    Vocabulary, usual_bet,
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

    let topics: Vec<Topic> = steps.iter().map(|step| step.topic).collect();
    let mut vocabulary = Vocabulary::of_a_newcomer();
    for (number, step) in (1..).zip(&steps) {
        let title = words::step_title(locale, step.topic, number, steps.len());
        session.set_purpose(Purpose::Lesson(title));
        vocabulary = step.topic.added_to(vocabulary);
        session.set_vocabulary(vocabulary);
        game.stack(&step.cards)?;
        game.prepare(&mut ());
        session.show(&News::NewRound);
        session.show(&News::Teaching(&teaching(
            step,
            &topics,
            &rule.rule_card,
            locale,
        )));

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

/// The rule's own chart can take seconds, so the rounds are found with a rough one. The real one is wanted
/// only after a mistake.
fn prepare_steps(rule: &RuleInPlay, waiter: &mut dyn Waiter) -> Result<Vec<Step>, Stop> {
    let house_rule = rule.house_rule().clone();
    let steps = wait_for(waiter, move |_| find_steps(&house_rule))??;
    rule.start_chart();
    Ok(steps)
}

/// What to know of a `step`'s topic, and then what this table's card says of it. The lines that a rule
/// adds by itself, such as "five cards pay 2:1", go with the bonuses or the free stakes, or if there are none, with the aim.
fn teaching(step: &Step, topics: &[Topic], card: &RuleCard, locale: Locale) -> Vec<Line> {
    let topic = step.topic;
    let mut facts = card.phrases(|fact| topic.covers(fact));
    let is_their_only_place =
        topic == Topic::Aim && !topics.iter().any(|topic| topic.is_told_by_the_rule());
    if topic.is_told_by_the_rule() || is_their_only_place {
        facts.splice(0..0, card.own_facts.clone());
    }
    let mut lines = vec![Line::plain(words::idea(locale, step, card))];
    if !facts.is_empty() {
        lines.push(Line::new(words::at_this_table(locale, &facts), Tone::Cool));
    }
    lines
}

fn pupil(rule: &RuleInPlay, locale: Locale) -> Seat {
    let mut chips = Player::STARTING_CHIPS;
    if let Some(limits) = rule.bets() {
        chips = chips.max(limits.start().multiplied_by(BETS_IN_HAND));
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
