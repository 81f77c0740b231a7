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
        let stands_on = if score.is_soft() { 19 } else { 15 };
        score.total() < stands_on
    }
}

fn main() -> ExitCode {
    blackjack::run(HastyDealer)
}

#[test]
fn the_dealer_stands_on_hard_15_and_draws_to_soft_18() {
    let dealer = |cards| {
        blackjack::replay(&HastyDealer, cards, "stand")
            .unwrap()
            .dealer
    };
    assert_eq!(dealer("10 10 6 5"), "10 5");
    assert_eq!(dealer("10 A 6 7 2"), "A 7 2");
}

#[test]
fn the_rest_is_the_simple_game() {
    let round = blackjack::replay(&HastyDealer, "A A K K", "").unwrap();
    assert_eq!(round.words, ["Ann loses: the dealer has blackjack."]);
}
