//! What the coach says of a move is about the two in question, and its figures favour the advice. Each built-in game is tried in
//! every cell, with every legal move, in both languages.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::argument::Argument;
use super::reason::Reason;
use super::valuation::Valuation;
use super::{Analyst, Quality, words};
use crate::app::records::Situation;
use crate::app::rulebook::RuleInPlay;
use crate::app::session::Decision;
use crate::app::system::Patient;
use crate::app::teach::drills::{Example, Examples};
use crate::app::text::Locale;
use crate::language::Language;
use crate::maths::strategy::{Chart, FixedStrategy, Row, table_for};
use crate::maths::{Choice, FreeShare};
use crate::model::Payer;
use crate::rule::Action;

const LOCALES: [Locale; 2] = [Locale::ENGLISH, Locale::new(Language::Korean)];

/// What is in every word for a move, in either language.
fn stems(action: Action) -> [&'static str; 2] {
    match action {
        Action::Hit => ["hit", "히트"],
        Action::Stand => ["stand", "스탠드"],
        Action::Double => ["doubl", "더블"],
        Action::Split => ["split", "스플릿"],
        Action::Surrender => ["surrender", "서렌더"],
        Action::Insure => ["insur", "인슈어런스"],
        Action::Decline => ["declin", "거절"],
    }
}

#[track_caller]
fn assert_is_about_two_moves(said: &str, argument: &Argument) {
    // A tip for a doubled hand has to say so, which is no advice to double.
    let said = said
        .to_lowercase()
        .replace("after a double", "")
        .replace("더블한 뒤", "");
    for action in [
        Action::Hit,
        Action::Stand,
        Action::Double,
        Action::Split,
        Action::Surrender,
    ] {
        let is_named = stems(action).iter().any(|stem| said.contains(stem));
        let is_in_question = [argument.better, argument.rival].contains(&action);
        assert_eq!(is_named, is_in_question, "{action} in {said}");
    }
}

/// A move's exact `value`, and what may be printed of it: whole numbers, for each 100 hands.
struct Figures {
    value: f64,
    wins: f64,
    losses: f64,
    returns: f64,
}

impl Figures {
    fn of(action: Action, valuation: &Valuation) -> Self {
        let valued = valuation.find(action).unwrap();
        let chances = valued.chances.unwrap();
        Self {
            value: valued.value,
            wins: (100.0 * chances.win).round(),
            losses: (100.0 * chances.lose).round(),
            returns: (100.0 * valued.value).round(),
        }
    }
}

/// The figures must be in the words, and favour the advice.
#[track_caller]
fn assert_is_borne_out(said: &str, argument: &Argument, valuation: &Valuation) {
    let better = Figures::of(argument.better, valuation);
    let rival = Figures::of(argument.rival, valuation);
    let (favours_the_advice, figures) = match argument.reason {
        Reason::AllButEqual => (better.value - rival.value < 0.01, Vec::new()),
        Reason::Insurance { .. } => panic!("no example is of an offer"),
        Reason::StandingCannotWin { .. } => {
            (better.wins > 0.0 && rival.wins == 0.0, vec![better.wins])
        }
        Reason::WinsAndLosses { .. } => (
            better.wins >= rival.wins && better.wins - better.losses > rival.wins - rival.losses,
            vec![better.wins, better.losses, rival.wins, rival.losses],
        ),
        Reason::Returns(..) => (
            better.returns > rival.returns,
            vec![better.returns, rival.returns],
        ),
        _ => (better.wins > rival.wins, vec![better.wins, rival.wins]),
    };
    assert!(favours_the_advice && !said.contains(" 0 times"), "{said}");

    // They are printed in that order, and before any tip.
    let reason = said.split('"').next().unwrap();
    let words = reason.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    let mut printed = words.filter_map(|word| word.parse::<f64>().ok());
    for figure in figures {
        assert!(printed.any(|number| number == figure), "{figure} in {said}");
    }
}

fn check_hint(analyst: &Analyst<'_>, decision: &Decision<'_>) {
    let hint = analyst.hint(decision, &mut Patient).unwrap();
    let argument = hint.argument.as_ref().unwrap();
    for locale in LOCALES {
        let said = words::advice(locale, &hint);
        assert_is_about_two_moves(&said, argument);
        assert_is_borne_out(&said, argument, &hint.valuation);
    }
}

fn check_move(analyst: &Analyst<'_>, decision: &Decision<'_>, made: Action, charted: Action) {
    let review = analyst.review(decision, made, &mut Patient).unwrap();
    assert!(made != charted || !review.is_mistake());
    let Some(correction) = analyst.correction(decision, &review, &mut Patient).unwrap() else {
        assert!(matches!(review.quality, Quality::Best));
        return;
    };
    assert_eq!(correction.argument.rival, made);
    for locale in LOCALES {
        let said = correction.line(locale).to_string();
        assert_is_about_two_moves(&said, &correction.argument);
        if review.is_mistake() {
            assert_is_borne_out(&said, &correction.argument, &correction.valuation);
        }
    }
}

/// An example for each hand in the rule's table, which has the cells that are too rare to come up in play.
fn examples_from_the_table(rule: &RuleInPlay, chart: &Chart) -> Vec<Example> {
    let referee = rule.referee().unwrap();
    let table = table_for(chart, &referee).unwrap();
    let mut stakes = vec![FreeShare::default()];
    if chart.sheets().iter().any(|sheet| sheet.is_free) {
        stakes.push(FreeShare::paid_by(Payer::House));
    }
    let mut examples = Vec::new();
    for (state, moves) in table.turns() {
        // Hard 4 and soft 12 are pairs that may not be split.
        let offered = [moves.actions, moves.actions.without(Action::Split)];
        for (actions, &free) in iproduct!(offered, &stakes) {
            let choice = Choice {
                free,
                ..Choice::alone(table.hand(state), table.dealer(state), actions)
            };
            if actions.iter().count() > 1
                && let Some(situation) = Situation::on(chart, &choice, &referee)
            {
                examples.push(Example {
                    situation,
                    hand: choice.hand.clone(),
                    dealer: choice.dealer.clone(),
                    actions,
                    free,
                });
            }
        }
    }
    examples
}

/// Of the cells that offer a choice. A game without splits plays a pair by its total, and so never by its own cell.
fn cells_without(examples: &[&Example], rule: &RuleInPlay, chart: &Chart) -> Vec<Situation> {
    let referee = rule.referee().unwrap();
    let mut cells = BTreeSet::new();
    for sheet in chart.sheets() {
        for cell in chart.cells_on(sheet) {
            let is_played_by = chart.has_splits() || !matches!(cell.row(), Row::Pair(_));
            if is_played_by && cell.ranking_when(None).len() > 1 {
                cells.insert(Situation::at(sheet, cell.row(), cell.column(), &referee));
            }
        }
    }
    for example in examples {
        let mut cell = example.situation.clone();
        cell.detail = None;
        cells.remove(&cell);
    }
    cells.into_iter().collect()
}

fn check_every_cell(game: &str) {
    let rule = RuleInPlay::from_toml(&format!("base = '{game}'"));
    let chart = rule.chart(&mut Patient).unwrap();
    let examples = Examples::collect(rule.house_rule(), 1, &|choice, referee| {
        Situation::on(chart, choice, referee)
    });
    let examples = examples.unwrap();
    let from_the_table = examples_from_the_table(&rule, chart);
    let one_of_each: Vec<&Example> = examples
        .all()
        .chain(&from_the_table)
        .unique_by(|example| &example.situation)
        .collect();
    assert!(one_of_each.len() >= 30);
    assert_eq!(cells_without(&one_of_each, &rule, chart), [], "{game}");

    let analyst = Analyst::new(&rule, None);
    for example in one_of_each {
        let decision = example.decision();
        check_hint(&analyst, &decision);
        for made in example.actions.iter() {
            check_move(
                &analyst,
                &decision,
                made,
                chart.pick_uncounted(&decision.choice),
            );
        }
    }
}

#[test]
fn the_coach_is_right_in_every_cell_of_the_home_games() {
    for game in ["classic", "simple", "race"] {
        check_every_cell(game);
    }
}

#[test]
fn the_coach_is_right_in_every_cell_of_the_casino_tables() {
    for game in ["vegas", "atlantic-city", "european"] {
        check_every_cell(game);
    }
}

#[test]
fn the_coach_is_right_in_every_cell_of_double_exposure_free_bet_and_pontoon() {
    for game in ["double-exposure", "free-bet", "pontoon"] {
        check_every_cell(game);
    }
}

#[test]
fn the_coach_is_right_in_every_cell_of_spanish_21() {
    check_every_cell("spanish-21");
}
