//! The program around a user's own rule. Each test runs this test binary again, as that program.

#[cfg(unix)]
#[path = "../../../tests/program/pty.rs"]
mod pty;

use std::fmt;
use std::process::{Command, Stdio};
use std::sync::Once;

use super::program::run_with;
use crate::model::{Card, Hand};
use crate::rule::{HandResult, Prize, Rule, SideBet};

const ARGUMENTS: &str = "BLACKJACK_TEST_ARGUMENTS";

/// In the child, becomes the program. In the parent, gives the arguments that start that child.
fn program(rule: &'static dyn Rule, test: &str) -> Vec<String> {
    if let Ok(line) = std::env::var(ARGUMENTS) {
        std::process::exit(
            run_with(
                Some(rule),
                ["blackjack"]
                    .into_iter()
                    .chain(line.split(' '))
                    .map(Into::into)
                    .collect(),
            )
            .into(),
        );
    }
    [
        "--exact",
        &format!("app::cli::tests::{test}"),
        "--nocapture",
    ]
    .map(str::to_owned)
    .into()
}

/// The exit status, and both outputs together.
fn run(child: &[String], line: &str) -> (Option<i32>, String) {
    let output = Command::new(std::env::current_exe().unwrap())
        .args(child)
        .env(ARGUMENTS, line)
        .env("LC_ALL", "C")
        .stdin(Stdio::null())
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[cfg(unix)]
fn stand_on_screen(child: &[String]) -> pty::Pty {
    let mut pty = pty::Pty::start(
        std::env::current_exe().unwrap(),
        child,
        &[
            (ARGUMENTS, "--bet 10 --cards 10,9,6,8"),
            ("RUST_BACKTRACE", "0"),
        ],
    );
    pty.expect("Your move").press("s");
    pty
}

#[test]
fn a_rule_of_one_s_own_has_every_command() {
    struct Lazy;
    impl Rule for Lazy {
        fn dealer_hits(&self, dealer: &Hand) -> bool {
            dealer.score().total() < 12
        }

        fn print_result(&self, _: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result {
            out.write_str("Done\x1b[2J!")
        }
    }
    let child = program(&Lazy, "a_rule_of_one_s_own_has_every_command");
    for (line, words) in [
        ("--bet 1 --cards 10,9,6,3", r"Done\u{1b}[2J!"),
        ("replay --cards 10,9,6,3 --actions s --json", r#""net":10}"#),
        ("rules", "Lazy"),
        ("rules lazy --set decks=2", "base = \"Lazy\""),
        (
            "odds --set decks=2 --against classic",
            "Lazy: 2 decks, dealer stands on 12",
        ),
        ("advise 10,6 --vs 9", "stand is best"),
        ("chart", "Lazy"),
        ("simulate --rounds 1k", "Lazy"),
        ("train --no-save", "Training: Lazy"),
        ("odds --rule vegas", "vegas: 6 decks, dealer stands on 17"),
    ] {
        let (status, output) = run(&child, line);
        assert!(
            status == Some(0) && output.contains(words),
            "{line}: {output}"
        );
    }
    let (status, output) = run(&child, "odds --set dealer_stands_on=18");
    assert!(
        status == Some(2) && output.contains("Lazy doesn't have this setting"),
        "{output}"
    );
}

#[test]
fn side_bets_are_priced_only_where_their_odds_are_shown() {
    /// Says so when it is first asked for a prize. No command below stakes on it.
    struct Telltale;
    impl SideBet for Telltale {
        fn name(&self) -> &str {
            "telltale"
        }

        fn prize(&self, _: [Card; 2], _: Option<Card>) -> Option<Prize> {
            static FIRST_CALL: Once = Once::new();
            FIRST_CALL.call_once(|| eprintln!("PRICED"));
            None
        }
    }
    struct WithTelltale;
    impl Rule for WithTelltale {
        fn side_bets(&self) -> Vec<&dyn SideBet> {
            vec![&Telltale]
        }
    }
    let child = program(
        &WithTelltale,
        "side_bets_are_priced_only_where_their_odds_are_shown",
    );
    let is_priced_by = |line| {
        let (status, output) = run(&child, line);
        assert_eq!(status, Some(0), "{line}: {output}");
        output.contains("PRICED")
    };
    for line in ["odds", "play --no-save"] {
        assert!(is_priced_by(line), "{line}");
    }
    for line in [
        "rules",
        "chart --format html",
        "replay --cards 10,9,6,8 --actions s",
        "train --no-save",
        "learn",
    ] {
        assert!(!is_priced_by(line), "{line}");
    }
}

#[test]
fn a_rule_that_is_its_own_base_is_refused() {
    struct Loop;
    impl Rule for Loop {
        fn base(&self) -> &dyn Rule {
            self
        }
    }
    let (status, output) = run(
        &program(&Loop, "a_rule_that_is_its_own_base_is_refused"),
        "rules",
    );
    assert!(
        status == Some(2) && output.contains("its own base"),
        "{output}"
    );
}

#[test]
#[cfg(unix)]
fn an_error_gives_the_terminal_back() {
    use crate::model::{Ratio, Verdict};

    struct Broken;
    impl Rule for Broken {
        fn payout(&self, _: Verdict, _: &Hand, _: &Hand) -> Ratio {
            Ratio::wins(1, 0)
        }
    }
    let mut pty = stand_on_screen(&program(&Broken, "an_error_gives_the_terminal_back"));
    assert_eq!(pty.finish(), 2);
    pty.expect("gives a ratio to zero");
}

#[test]
#[cfg(unix)]
fn a_panic_gives_the_terminal_back() {
    struct Panicky;
    impl Rule for Panicky {
        fn print_result(&self, _: &HandResult<'_>, _: &mut dyn fmt::Write) -> fmt::Result {
            panic!("the rule gave up")
        }
    }
    let mut pty = stand_on_screen(&program(&Panicky, "a_panic_gives_the_terminal_back"));
    assert_eq!(pty.resize(80, 60).finish(), 101);
    pty.expect("the rule gave up");
}
