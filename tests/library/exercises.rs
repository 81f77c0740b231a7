//! The figures that the exercises promise are the ones that their solutions give.

#[path = "../../docs/solutions.rs"]
mod solutions;

use blackjack::{Classic, Rule, Simulation, odds};
use solutions::*;

#[test]
fn each_solution_gives_the_figure_under_its_exercise() {
    let rules: [&dyn Rule; 6] = [
        &StandsOn16,
        &SoftKings,
        &NoSplits,
        &Sevens(Classic),
        &BothBust,
        &ThirtyOne,
    ];
    let side_bet = odds(&SuitedTable).unwrap().side_bets()[0].player_ev;
    let bot = Simulation::new(1_000_000)
        .seed(1)
        .run(&Classic, &NeverBust)
        .unwrap()
        .player_ev();
    let figures = rules
        .map(|rule| odds(rule).unwrap().player_ev())
        .into_iter()
        .chain([side_bet, bot]);
    let promised = include_str!("../../docs/exercises.md")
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
