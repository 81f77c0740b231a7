//! The commands that `history` prints, typed into this system's own shell.

use std::fs;

use crate::sandbox::Sandbox;

/// What a shell would expand or run, if it weren't kept as text.
const NAMES: [&str; 6] = [
    "Friday night",
    "Bo's table",
    "50% & more > x",
    "%OS% $HOME `ver` !OS!",
    "say \"hi\" | sort \\",
    "우리 “집”",
];

#[test]
fn a_printed_command_replays_its_round_and_keeps_the_rule_s_name() {
    for name in NAMES {
        let sandbox = Sandbox::new();
        let file = format!("name = {}\nremoved_ranks = [2, 3]", serde_json::json!(name));
        fs::write(sandbox.path("mine.toml"), file).unwrap();
        sandbox.run("--rule mine.toml --bet 10", "").ok();
        let round = &sandbox.run("history --json", "").json()["rounds"][0];
        let history = sandbox.run("history", "").ok();
        let (_, arguments) = history.trim().split_once("blackjack replay ").unwrap();

        let replayed = sandbox.run_in_shell(&format!("replay {arguments} --json"));
        assert_eq!(replayed.json()["net"], round["net"], "{arguments}");

        let (rule, _) = arguments.split_once(" --cards").unwrap();
        let shown = sandbox.run_in_shell(&format!("rules {rule} --json"));
        assert_eq!(shown.json()["name"], name, "{arguments}");
    }
}
