//! The figures that the exercises promise are the ones that their solutions give.

#[path = "../../docs/solutions.rs"]
mod solutions;

use blackjack::{Classic, Rule, Simulation, odds, replay};
use solutions::*;

const EXERCISES: &str = include_str!("../../docs/exercises.md");

/// The solutions that change how the hands are played or paid, in the order of the exercises.
const RULES: [&dyn Rule; 6] = [
    &StandsOn16,
    &SoftKings,
    &NoSplits,
    &Sevens(Classic),
    &BothBust,
    &ThirtyOne,
];

#[test]
fn each_solution_gives_the_figure_under_its_exercise() {
    let side_bet = odds(&SuitedTable).unwrap().side_bets()[0].player_ev;
    let bot = Simulation::new(1_000_000)
        .seed(1)
        .run(&Classic, &NeverBust)
        .unwrap()
        .player_ev();
    let figures = RULES
        .map(|rule| odds(rule).unwrap().player_ev())
        .into_iter()
        .chain([side_bet, bot]);
    let promised = EXERCISES
        .split("**Check:** ")
        .skip(1)
        .map(|rest| rest.split_whitespace().next().unwrap());
    assert_eq!(
        figures
            .map(|ev| format!("{:+.3}%", 100.0 * ev))
            .collect::<Vec<_>>(),
        promised.collect::<Vec<_>>()
    );
}

#[test]
fn each_solution_plays_the_round_under_its_exercise() {
    let rules = [RULES.as_slice(), &[&SuitedTable]].concat();
    let rounds: Vec<_> = EXERCISES.split("**Round:** ").skip(1).collect();
    assert_eq!(rounds.len(), rules.len());
    for (rule, round) in rules.into_iter().zip(rounds) {
        let parts: Vec<_> = round.split('"').collect();
        let [_, cards, _, moves, rest, ..] = parts[..] else {
            panic!("{round}");
        };
        let net = replay(rule, cards, moves).unwrap().net;
        assert!(
            rest.starts_with(&format!("` net {net:+}.")),
            "{net} in {round}"
        );
    }
}
