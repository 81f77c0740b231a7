//! Results in words of your own. Try `cargo run --release --example pirate_words`.

use std::fmt;
use std::process::ExitCode;

use blackjack::{HandResult, Language, Outcome, Rule};

struct PirateWords;

impl Rule for PirateWords {
    fn print_result(&self, result: &HandResult, out: &mut dyn fmt::Write) -> fmt::Result {
        let player = result.player;
        let total = result.hand.score().total();
        match (result.language, result.verdict.outcome()) {
            (Language::English, Outcome::Win) => {
                write!(out, "Arr! {player} takes the loot with {total}.")
            }
            (Language::English, Outcome::Lose) => write!(out, "{player} walks the plank."),
            _ => self.base().print_result(result, out),
        }
    }
}

fn main() -> ExitCode {
    blackjack::run(PirateWords)
}

#[test]
fn wins_and_losses_are_reworded_and_pushes_are_not() {
    let words = |cards| {
        blackjack::replay(&PirateWords, cards, "stand")
            .unwrap()
            .words
    };
    assert_eq!(words("10 10 10 9"), ["Arr! Ann takes the loot with 20."]);
    assert_eq!(words("10 10 8 9"), ["Ann walks the plank."]);
    assert_eq!(
        words("10 10 9 9"),
        ["Ann pushes: 19 against the dealer's 19."]
    );
}
