//! The `simple` game with a dealer who stops at 15, but never on a soft total under 19.
//! Try `cargo run --release --example hasty_dealer -- chart`.

use std::process::ExitCode;

use blackjack::{Hand, Rule, Simple};

struct HastyDealer;

impl Rule for HastyDealer {
    fn base(&self) -> &dyn Rule {
        &Simple
    }

    fn dealer_hits(&self, dealer: &Hand) -> bool {
        let score = dealer.score();
        score.total() < if score.is_soft() { 19 } else { 15 }
    }
}

fn main() -> ExitCode {
    blackjack::run(HastyDealer)
}

#[test]
fn the_dealer_has_new_habits_and_the_rest_is_simple() {
    assert_eq!(
        support::play(&HastyDealer, "10 10 6 5", "stand").dealer,
        "10 5"
    );
    assert_eq!(
        support::play(&HastyDealer, "10 A 6 7 2", "stand").dealer,
        "A 7 2"
    );
    assert_eq!(support::play(&HastyDealer, "A A K K", "").net, -1.0);
}

#[test]
fn a_simulation_agrees_with_the_odds() {
    support::assert_simulation_agrees(&HastyDealer);
}

#[cfg(test)]
#[path = "../../tests/library/support.rs"]
mod support;
