//! Deals an exam's shoe, and asks for the count now and then.

use std::ops::Range;
use std::rc::Rc;

use super::ReportCard;
use super::answer_key::AnswerKey;
use super::examiner::Examiner;
use crate::app::records::{DEFAULT_PLAYER, shown_name};
use crate::app::session::{
    Address, News, NextRound, Occupant, Purpose, Scene, Seat, Session, TableOptions,
};
use crate::app::system::Stop;
use crate::app::teach::drills::reckoning::{CARDS_IN_A_DECK, mean_tag};
use crate::app::teach::drills::trainer::Trainer;
use crate::app::teach::drills::{Attempt, DrillNews, RampChoice, words};
use crate::app::text::{Line, Tone};
use crate::game::Game;
use crate::maths::counting::{CountKind, CountMethod};
use crate::model::DeckPlan;
use crate::rule::Rule;

const OTHER_PLAYERS: usize = 2;
/// The rounds from one question on the count to the next.
const ROUNDS_BETWEEN: Range<usize> = 3..7;
/// Everyone starts with this many of the ramp's largest bet, so that no bet and no move is out of reach.
const BETS_IN_HAND: i64 = 200;

pub(in crate::app::teach::drills) fn give(
    trainer: &mut Trainer<'_>,
    ramp: &RampChoice,
) -> Result<(), Stop> {
    let plan = trainer.rule.deck();
    let how = words::how_the_exam_goes(trainer.locale, trainer.syllabus.method, plan);
    trainer.begin(words::EXAM, 1, how);
    if let Some(drift) = drift_for_each_deck(trainer.syllabus.method, plan) {
        trainer.say(
            words::take_off_the_drift(trainer.locale, drift),
            Tone::Plain,
        );
    }
    let key = AnswerKey::prepare(trainer, ramp)?;
    trainer.say(
        words::marked_by(trainer.locale, key.indices.iter().count()),
        Tone::Plain,
    );
    trainer.let_them_read()?;

    let mut seed = trainer.syllabus.seed;
    loop {
        let mut examiner = Examiner::new(&key);
        let outcome = play_shoe(trainer, &key, &mut examiner, seed);
        let card = ReportCard::new(examiner, &key, &trainer.pupil.record(), trainer.locale);
        if let Err(stop) = outcome {
            trainer.teach(&card.unfinished());
            return Err(stop);
        }
        trainer.pupil.save_exam(card.score);
        trainer.warn(&trainer.pupil.take_warnings());
        trainer.let_them_read()?;
        trainer.show(&DrillNews::ReportCard(&card));
        trainer.say(card.summary(), Tone::Strong);
        trainer.classroom.ask_another_set(&trainer.scene)?;
        seed = seed.wrapping_add(1);
    }
}

/// What 52 cards count on average, if that has to be taken off before dividing.
fn drift_for_each_deck(method: CountMethod, plan: DeckPlan) -> Option<f64> {
    if method.kind == CountKind::Running || method.system.is_balanced(plan) {
        return None;
    }
    Some(CARDS_IN_A_DECK * mean_tag(&method.system, plan))
}

fn play_shoe(
    trainer: &mut Trainer<'_>,
    key: &AnswerKey,
    examiner: &mut Examiner<'_>,
    seed: u64,
) -> Result<(), Stop> {
    let rule = Rc::clone(&trainer.rule);
    trainer.scene = table(trainer, key);
    let mut game = trainer.scene.new_game(&rule, seed)?;

    let mut rounds_to_go = rounds_until_a_question(trainer);
    loop {
        play_round(trainer, key, examiner, &mut game)?;
        rounds_to_go -= 1;
        if examiner.has_run_out {
            // The shuffle has put an end to the count.
            return Ok(());
        }
        if game.cards_until_shuffle() == Some(0) {
            trainer.say(trainer.locale.say(&words::THE_SHOE_IS_OVER), Tone::Cool);
            return ask_count(trainer, examiner);
        }
        if rounds_to_go == 0 {
            ask_count(trainer, examiner)?;
            rounds_to_go = rounds_until_a_question(trainer);
        }
        trainer
            .classroom
            .ask_again(&trainer.scene, NextRound::AsksForBets)?;
    }
}

/// The pupil sits last, and so has the others' cards to count before moving.
fn table(trainer: &Trainer<'_>, key: &AnswerKey) -> Scene {
    let largest_bet = key.ramp.highest_bet();
    let chips = key
        .unit
        .multiplied_by(BETS_IN_HAND * i64::from(largest_bet));
    let others = OTHER_PLAYERS.min(trainer.rule.house_rule().limits().players() - 1);

    let mut seats = Vec::new();
    for number in 1..=others {
        seats.push(Seat::bot(number as u64, chips, trainer.locale));
    }
    let mut pupil = Seat::new(
        shown_name(DEFAULT_PLAYER, trainer.locale),
        Occupant::Person(0),
        chips,
    );
    pupil.last_bet = Some(key.unit);
    seats.push(pupil);

    let mut scene = Scene::new(Rc::clone(&trainer.rule), seats, Address::AsYou);
    scene.shows_tray = true;
    scene
}

/// A session lasts for one round only, because between rounds the exam needs the front end for itself.
fn play_round(
    trainer: &mut Trainer<'_>,
    key: &AnswerKey,
    examiner: &mut Examiner<'_>,
    game: &mut Game<'_>,
) -> Result<(), Stop> {
    let locale = trainer.locale;
    trainer.scene.purpose = Purpose::Exam(words::exam_round(locale, trainer.scene.round + 1));
    let mut session = Session::new(
        trainer.classroom,
        trainer.scene.clone(),
        TableOptions::default(),
    );
    session.add_listener(examiner);
    session.announce_round(game);
    let ramp = words::the_ramp(locale, &key.ramp, key.unit, key.method.kind);
    session.show(&News::Teaching(&[Line::new(ramp, Tone::Cool)]));
    let bets = session.take_bets(game)?;
    session.play_round(game, &bets)?;
    if session.is_leaving() {
        return Err(Stop::Left);
    }
    trainer.scene = session.into_scene();
    match examiner.failure {
        Some(why) => Err(Stop::Failed(why)),
        None => Ok(()),
    }
}

fn rounds_until_a_question(trainer: &mut Trainer<'_>) -> usize {
    ROUNDS_BETWEEN.start + trainer.dice.below(ROUNDS_BETWEEN.len())
}

/// A pupil who has lost the count is given it, so that one slip doesn't spoil the rest of the shoe.
fn ask_count(trainer: &mut Trainer<'_>, examiner: &mut Examiner<'_>) -> Result<(), Stop> {
    let given = match trainer
        .classroom
        .ask_count(&trainer.scene, CountKind::Running)?
    {
        Attempt::Answer(count) => Some(count),
        Attempt::Hint => None,
    };
    let running = examiner.running_count(&trainer.scene);
    if examiner.mark_count(given, &trainer.scene) {
        trainer.say(words::count_is_right(trainer.locale, running), Tone::Good);
    } else {
        trainer.say(
            words::count_is_really(trainer.locale, running, given),
            Tone::Advice,
        );
    }
    Ok(())
}
