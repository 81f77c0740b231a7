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
    let as_shown = format!("Player's return {:.3}%", 100.0 * own);
    assert!(include_str!("../../README.md").contains(&as_shown));
}

#[test]
fn an_ace_and_a_king_are_only_11() {
    let round = blackjack::replay(&AcesLow, "A 9 K 9", "stand").unwrap();
    assert_eq!(round.words, ["Ann loses 10: 11 against the dealer's 18."]);
}
