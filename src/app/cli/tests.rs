//! The program around a user's own rule. Each test runs this test binary again, as that program.

#[cfg(unix)]
#[path = "../../../tests/program/pty.rs"]
mod pty;

use std::ffi::OsString;
use std::fmt;
use std::process::{Command, Stdio};
use std::sync::Once;

use super::program::run_with;
use crate::model::{Card, Hand};
use crate::rule::{HandResult, Prize, Rule, SideBet};

const ARGUMENTS: &str = "BLACKJACK_TEST_ARGUMENTS";

/// This test binary, ready to be started as the program around one test's rule.
struct Program {
    /// The arguments that make the binary run only that test.
    only_this_test: [String; 3],
}

struct Run {
    status: Option<i32>,
    /// Standard output, and then standard error.
    output: String,
}

impl Program {
    /// When the binary has been started again, this becomes the program and never returns.
    fn around(rule: &'static dyn Rule, test: &str) -> Self {
        if let Ok(line) = std::env::var(ARGUMENTS) {
            let line = format!("blackjack {line}");
            let arguments = line.split(' ').map(OsString::from).collect();
            let status = run_with(Some(rule), arguments);
            std::process::exit(status.into());
        }
        let test = format!("app::cli::tests::{test}");
        Self {
            only_this_test: ["--exact", &test, "--nocapture"].map(str::to_owned),
        }
    }

    fn run(&self, line: &str) -> Run {
        let output = Command::new(std::env::current_exe().unwrap())
            .args(&self.only_this_test)
            .env(ARGUMENTS, line)
            .env("LC_ALL", "C")
            .stdin(Stdio::null())
            .output()
            .unwrap();
        Run {
            status: output.status.code(),
            output: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        }
    }

    #[track_caller]
    fn assert_says(&self, line: &str, status: i32, words: &str) {
        let run = self.run(line);
        assert_eq!(run.status, Some(status), "{line}: {}", run.output);
        assert!(run.output.contains(words), "{line}: {}", run.output);
    }

    #[cfg(unix)]
    fn stand_on_screen(&self) -> pty::Pty {
        let variables = [
            (ARGUMENTS, "--bet 10 --cards 10,9,6,8"),
            ("RUST_BACKTRACE", "0"),
        ];
        let binary = std::env::current_exe().unwrap();
        let mut pty = pty::Pty::start(binary, &self.only_this_test, &variables);
        pty.expect("Your move").press("s");
        pty
    }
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
    let program = Program::around(&Lazy, "a_rule_of_one_s_own_has_every_command");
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
        program.assert_says(line, 0, words);
    }
    program.assert_says(
        "odds --set dealer_stands_on=18",
        2,
        "Lazy doesn't have this setting",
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
    let program = Program::around(
        &WithTelltale,
        "side_bets_are_priced_only_where_their_odds_are_shown",
    );
    let is_priced_by = |line| {
        let run = program.run(line);
        assert_eq!(run.status, Some(0), "{line}: {}", run.output);
        run.output.contains("PRICED")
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
    let program = Program::around(&Loop, "a_rule_that_is_its_own_base_is_refused");
    program.assert_says("rules", 2, "its own base");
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
    let program = Program::around(&Broken, "an_error_gives_the_terminal_back");
    let mut pty = program.stand_on_screen();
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
    let program = Program::around(&Panicky, "a_panic_gives_the_terminal_back");
    let mut pty = program.stand_on_screen();
    assert_eq!(pty.resize(80, 60).finish(), 101);
    pty.expect("the rule gave up");
}
