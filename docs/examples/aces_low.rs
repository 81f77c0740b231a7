//! Aces are always 1. Try `cargo run --release --example aces_low -- odds --against classic`.

use std::process::ExitCode;

use blackjack::{Points, Rank, Rule};

struct AcesLow;

impl Rule for AcesLow {
    fn convert_score(&self, rank: Rank) -> Points {
        match rank {
            Rank::Ace => Points::fixed(1),
            other => self.base().convert_score(other),
        }
    }
}

fn main() -> ExitCode {
    blackjack::run(AcesLow)
}

#[test]
fn it_has_the_odds_of_the_same_rule_written_as_a_file() {
    let file = blackjack::HouseRule::from_toml("points.A = 1").unwrap();
    let [own, file, classic] = [&AcesLow as &dyn Rule, &file, &blackjack::Classic]
        .map(|rule| blackjack::odds(rule).unwrap().player_ev());
    assert_eq!(own, file);
    assert!(own < classic - 0.01);
}

#[test]
fn a_simulation_agrees_with_the_odds() {
    support::assert_simulation_agrees(&AcesLow);
}

#[cfg(test)]
#[path = "../../tests/library/support.rs"]
mod support;
