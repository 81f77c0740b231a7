//! A program at the table, talking to a real child process one line at a time.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, run};

fn objects(out: &str) -> Vec<Value> {
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_bot_plays_by_the_legal_answers_and_never_sees_a_hole_card() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .spawn("play --json --seed 3 --set surrender=early --set penetration=0 --player 'A \"quoted\" name'");
    let (mut answers, lines) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    let (mut this_round, mut net, mut last) = (String::new(), 0.0, Value::Null);
    for (number, line) in lines.map(Result::unwrap).enumerate() {
        last = serde_json::from_str(&line).unwrap();
        assert_ne!(last["type"], "error");
        match last["event"].as_str() {
            Some("round") => this_round.clear(),
            Some("hole_card_shown") => {
                assert!(
                    !this_round.contains(&last["card"].to_string()),
                    "{this_round}"
                )
            }
            Some("result" | "insurance_result") => net += last["net"].as_f64().unwrap(),
            _ => this_round += &line,
        }
        if let Some(legal) = last["legal"].as_array() {
            let pick = match last["question"].as_str() {
                Some("again") => usize::from(number > 2_000),
                Some("bet") => 0,
                _ => number % legal.len(),
            };
            writeln!(answers, "{}", legal[pick].as_str().unwrap()).unwrap();
        }
    }
    assert!(child.wait().unwrap().success());
    assert_eq!(
        (
            &last["players"][0]["name"],
            last["players"][0]["chips"].as_f64()
        ),
        (&json!("A \"quoted\" name"), Some(1_000.0 + net))
    );
    assert!(
        last["players"][0]["rounds"].as_u64().unwrap() > 50 && sandbox.saved_files().is_empty()
    );
}

#[test]
fn a_bad_answer_gets_an_error_and_the_same_question() {
    let objects = objects(
        &run(
            "--json --bet 10 --cards '10 9 6 8'",
            "split\n{\"move\": 1}\n",
        )
        .ok(),
    );
    let first = objects
        .iter()
        .position(|object| object["type"] == "question")
        .unwrap();
    assert_eq!(objects[first]["legal"], json!(["hit", "stand", "double"]));
    for retry in [first + 1, first + 3] {
        assert_eq!(
            (&objects[retry]["type"], &objects[retry + 1]),
            (&json!("error"), &objects[first])
        );
    }
}

#[test]
fn an_answer_may_be_bare_a_string_or_an_object() {
    let game = |input| run("--json --seed 1 --cards '10 9 2 8 3'", input).ok();
    assert_eq!(
        game("20\nhit\nstand\nno\n"),
        game("{\"answer\": 20}\n\"hit\"\n{\"answer\": \"stand\"}\n\"no\"\n")
    );
}
