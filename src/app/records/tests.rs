//! What goes into a record, and how it is shown. Saving to disk is tested on the whole program.

use itertools::Itertools;

use super::chip_history::{ChipHistory, MAX_POINTS};
use super::chip_plot::chip_plot;
use super::*;
use crate::app::reports::Printable;
use crate::app::rulebook::RuleInPlay;
use crate::app::session::{Decision, Listener, Occupant, PlayedRound, Seat, Tally};
use crate::app::text::Locale;
use crate::game::Game;
use crate::model::{Chips, Player};
use crate::rule::Action::{self, Double, Hit, Split, Stand};
use crate::rule::Rule;
use crate::settings::parse_cards;

const MISS: Grade = Grade::Wrong { cost: 0.5 };

/// A round with these `cards` and `moves`, and the situation before each move.
struct Played {
    round: PlayedRound,
    situations: Vec<String>,
}

fn play(rule: &RuleInPlay, chips: u32, bet: u32, cards: &str, moves: &[Action]) -> Played {
    let chips = Chips::whole(chips);
    let house_rule: &dyn Rule = rule.house_rule();
    let mut game = Game::new(house_rule, vec![Player::new("Ann").with_chips(chips)], 0).unwrap();
    game.stack(&parse_cards(cards, rule.deck()).unwrap())
        .unwrap();
    let bets = Vec::from_iter(rule.bets().map(|_| Chips::whole(bet)));
    let mut round = game.deal(&bets, Vec::new()).unwrap();
    let mut situations = Vec::new();
    for &action in moves {
        let referee = round.game().referee();
        let decision = Decision::of(&round.turn().unwrap(), referee);
        situations.push(Locale::ENGLISH.say(&Situation::by_cards_alone(&decision.choice, referee)));
        round.play(action).unwrap();
    }
    let events = round.observer().clone();
    Played {
        round: PlayedRound::new(0, Occupant::Person(0), chips, &events, &game),
        situations,
    }
}

/// The arguments that would replay a classic round.
fn replay_arguments(chips: u32, bet: u32, cards: &str, moves: &[Action]) -> String {
    let rule = RuleInPlay::from_toml("");
    let round = play(&rule, chips, bet, cards, moves).round;
    SavedRound::new(&round, &rule, String::new())
        .replay
        .join(" | ")
}

fn text_of(report: &impl Printable) -> String {
    report
        .lines(Locale::ENGLISH)
        .iter()
        .map(|line| line.to_string().trim_end().to_owned())
        .join("\n")
}

#[test]
fn an_account_keeps_each_game_apart_and_only_chips_move_the_chips() {
    let classic = RuleInPlay::from_toml("");
    let simple = RuleInPlay::from_toml("base = 'simple'");
    let mut account = Account::unsaved("Ann");
    account.enter(
        &play(&simple, 1_000, 0, "10 9 10 8", &[Stand]).round,
        &simple,
    );
    assert_eq!(account.winnings(), None);
    account.enter(
        &play(&classic, 1_000, 20, "AS 9H KD 8C", &[]).round,
        &classic,
    );
    account.enter(
        &play(&classic, 1_030, 5, "10S 9H 6D 8C", &[Stand]).round,
        &classic,
    );

    assert_eq!(account.winnings(), Some(Chips::whole(25)));
    assert_eq!(
        account.tally(),
        Tally {
            wins: 2,
            losses: 1,
            pushes: 0
        }
    );
    let record = account.record();
    assert_eq!(
        record.chips_over_time(),
        [1_000, 1_030, 1_025].map(Chips::whole)
    );
    let results = |rule: &RuleInPlay| record.find(&RecordKey::of(&rule.chosen)).unwrap();
    assert_eq!(results(&classic).net, Chips::whole(25));
    assert_eq!(results(&simple).net, Chips::ZERO);
    assert_eq!(results(&simple).tally.rounds(), 1);

    let newest_first = History::last(record, 2).newest_first(Locale::ENGLISH);
    let expected = [
        "-5     10♠ 6♦ against 9♥ 8♣ (classic)",
        "+30    A♠ K♦ against 9♥ 8♣ (classic)",
    ];
    assert_eq!(
        newest_first.iter().map(ToString::to_string).collect_vec(),
        expected
    );
}

#[test]
fn a_saved_round_has_its_cards_in_the_order_of_the_deal() {
    let arguments = replay_arguments(
        1_000,
        10,
        "8S 9H 8D 7C 3S 10S KH 2D",
        &[Split, Double, Stand],
    );
    let expected = "--rule | classic | --cards | 8S 9H 8D 7C 3S 10S KH 2D | --actions | split double stand | --bet | 10";
    assert_eq!(arguments, expected);
}

#[test]
fn a_saved_round_names_the_chips_only_if_they_could_have_changed_it() {
    let names_chips =
        |chips, bet| replay_arguments(chips, bet, "10 9 10 8", &[Stand]).contains("--chips");
    assert!(!names_chips(20, 10));
    assert!(names_chips(19, 10));
    assert!(!names_chips(5_000, 500));
    // A loss could have been larger than the chips, under a rule that takes more than the stake.
    let round = play(&RuleInPlay::from_toml(""), 1_000, 10, "10 9 6 8", &[Stand]).round;
    assert_eq!(round.lost_on_hands(), Chips::whole(10));
    // With the 1,000 chips that a replay starts with, this hand couldn't have doubled again.
    assert!(replay_arguments(5_000, 500, "5 9 6 8 10", &[Double]).ends_with("--chips | 5000"));
}

#[test]
fn a_situation_is_named_by_points_and_by_what_has_been_done_to_the_hand() {
    let situations = |settings, cards, moves| {
        play(&RuleInPlay::from_toml(settings), 1_000, 10, cards, moves).situations
    };
    assert_eq!(situations("", "K Q 10 7", &[Stand]), ["10,10 against 10"]);
    assert_eq!(
        situations("", "A 6 A 10 4 9", &[Hit, Hit]),
        ["A,A against 6", "soft 16 against 6"]
    );
    assert_eq!(
        situations("max_hands = 1", "8 6 8 10", &[Hit]),
        ["hard 16 against 6"]
    );
    assert_eq!(
        situations("double_rescue = true", "5 9 6 8 2", &[Double, Stand])[1],
        "doubled hard 13 against 9"
    );
    assert_eq!(
        situations("base = 'free-bet'", "9 6 9 10 10 8", &[Split, Stand, Stand])[2],
        "free hard 17 against 6"
    );
    assert_eq!(
        situations("base = 'double-exposure'", "10 A 6 5", &[Stand]),
        ["hard 16 against S16"]
    );
    assert_eq!(
        situations("base = 'pontoon'", "10 9 6 8", &[Stand]),
        ["hard 16"]
    );
}

#[test]
fn a_miss_takes_three_right_answers_to_make_good_and_a_new_situation_two() {
    let missed = Situation::hard(16, "10");
    let new = Situation::hard(16, "9");
    let mut record = RuleRecord::default();
    record.learn(missed.clone(), MISS);
    for level in 0..LEARNED {
        assert_eq!(record.level(&missed), Some(level));
        assert_eq!(record.still_missed(), [&missed]);
        record.learn(missed.clone(), Grade::Right);
    }
    assert!(record.has_learned(&missed) && record.still_missed().is_empty());
    assert!((record.weak_spots[0].unlearned - 0.5 * 0.343).abs() < 1e-12);

    assert_eq!(record.level(&new), None);
    record.learn(new.clone(), Grade::Right);
    assert!(!record.has_learned(&new));
    record.learn(new.clone(), Grade::Right);
    assert!(record.has_learned(&new));
}

#[test]
fn the_weak_spots_are_kept_costliest_first_with_their_misses_summed() {
    let mut record = RuleRecord::default();
    record.learn(Situation::hard(12, "2"), MISS);
    record.learn(Situation::hard(16, "10"), Grade::Wrong { cost: 0.75 });
    record.learn(Situation::hard(12, "2"), MISS);
    let spot = &record.weak_spots[0];
    assert_eq!(spot.situation, Situation::hard(12, "2"));
    assert_eq!(
        [f64::from(spot.mistakes), spot.cost, spot.unlearned],
        [2.0, 1.0, 1.0]
    );
    assert_eq!(record.weak_spots.len(), 2);
}

#[test]
fn results_that_are_summed_lose_no_figure() {
    let mut one = RuleRecord::new("one".to_owned());
    one.tally = Tally {
        wins: 1,
        losses: 2,
        pushes: 3,
    };
    one.net = Chips::whole(7);
    one.best_streak = 4;
    for grade in [Grade::Right, Grade::Right, Grade::Right, MISS] {
        one.note_decision(grade);
    }
    let mut sum = one.clone();
    sum.absorb(&one);
    assert_eq!(
        sum.tally,
        Tally {
            wins: 2,
            losses: 4,
            pushes: 6
        }
    );
    assert_eq!(sum.net, Chips::whole(14));
    assert_eq!([sum.decisions, sum.mistakes, sum.best_streak], [8, 2, 4]);
    assert_eq!(sum.accuracy(), Some(0.75));
    assert_eq!(RuleRecord::default().accuracy(), None);
}

#[test]
fn a_long_history_of_chips_keeps_even_steps_and_its_last_point() {
    let rounds = MAX_POINTS as u32 + 3;
    let mut history = ChipHistory::starting_with(Chips::ZERO);
    for round in 1..=rounds {
        history.note(Chips::whole(round));
    }
    let every_other_round = (0..rounds).step_by(2).chain([rounds]);
    assert_eq!(
        history.up_to(Chips::whole(rounds)),
        every_other_round.map(Chips::whole).collect_vec()
    );
}

#[test]
fn the_plot_runs_from_the_fewest_chips_to_the_most() {
    let history = [100, 200, 150, 100].map(Chips::whole);
    let rows = chip_plot(&history, Locale::ENGLISH, 16);
    let expected = [
        "       200 | █  ",
        "           | █  ",
        "           | █  ",
        "           | █▁ ",
        "           | ██ ",
        "           | ██ ",
        "           | ██ ",
        "       100 |▁██▁",
    ];
    assert_eq!(rows.iter().map(ToString::to_string).collect_vec(), expected);
    assert_eq!(
        chip_plot(&history, Locale::ENGLISH, 0).len(),
        expected.len()
    );
    assert_eq!(chip_plot(&history[..1], Locale::ENGLISH, 80), []);
}

#[test]
fn the_stats_give_each_figure_of_a_game_and_its_costliest_mistakes() {
    let classic = RuleInPlay::from_toml("");
    let mut account = Account::unsaved("Ann");
    account.enter(
        &play(&classic, 1_000, 10, "10 9 10 8", &[Stand]).round,
        &classic,
    );
    let results = account.record_for(&RecordKey::of(&classic.chosen));
    results.note_decision(Grade::Right);
    results.note_decision(MISS);
    results.learn(Situation::hard(16, "10"), MISS);

    let text = text_of(&Stats::of(account.record().clone()));
    let expected = "Ann: 1,010 chips after 1 round

Rule     Rounds  Won  Lost  Pushed  Chips  Accuracy  Drill streak
classic       1    1     0       0    +10     50.0%             0

Costliest mistakes (blackjack train drills them)
  hard 16 against 10 (classic): 1 time, 0.50 bets

Chips over time";
    assert!(text.starts_with(expected), "{text}");
}

#[test]
fn fresh_chips_go_to_their_own_account_and_count_as_no_winnings() {
    let mut accounts = Accounts::new(vec![Account::unsaved("Ann"), Account::unsaved("Bo")]);
    accounts.start_all_with(Chips::whole(3));
    accounts.chips_given(&Seat::new(
        "Bo".to_owned(),
        Occupant::Person(1),
        Chips::whole(1_000),
    ));
    let [ann, bo] = [0, 1].map(|number| accounts.of(Occupant::Person(number)).unwrap());
    assert_eq!(
        [ann.record().chips, bo.record().chips],
        [3, 1_000].map(Chips::whole)
    );
    assert_eq!(bo.winnings(), None);
}

#[test]
fn the_bets_are_remembered_until_a_side_bet_is_set_to_zero() {
    let mut preferences = Preferences::default();
    preferences.set_bet(Chips::whole(35));
    for (name, stake) in [("21+3", 5), ("buster", 2), ("21+3", 0)] {
        preferences.set_side_bet(name, Chips::whole(stake));
    }
    assert_eq!(preferences.bet(), Some(Chips::whole(35)));
    assert_eq!(
        preferences.side_bets(),
        [("buster".to_owned(), Chips::whole(2))].into()
    );
}

#[test]
fn past_the_most_rules_it_is_the_least_played_that_are_summed() {
    let key = |label: String| RecordKey {
        label,
        settings: None,
    };
    let mut record = Record::new("Ann");
    for rounds in 1..=40 {
        record
            .open_results(&key(format!("game {rounds}")))
            .tally
            .wins = rounds;
    }
    assert_eq!(record.rounds(), (1..=40).sum::<u64>());
    assert!(record.rules.len() <= 32);
    assert!((11..=40).all(|rounds| record.find(&key(format!("game {rounds}"))).is_some()));
    assert!(record.find(&key("game 1".to_owned())).is_none());
}
