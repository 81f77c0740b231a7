//! The figures in `docs/odds.md` and `docs/design.md`: `taskset -c 0 cargo bench`.
//!
//! Held to one core like that, a run takes as long as its CPU time. Every time is a median, for a
//! whole process. With freebj on the PATH (`cargo install freebj`), it is timed in turns with this
//! program, so that both meet the same machine.

use std::collections::LinkedList;
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use blackjack::{Card, CardDeck, DeckPlan};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const PROGRAM: &str = env!("CARGO_BIN_EXE_blackjack");
const TABLE: &str = "--set decks=6 --set penetration=0.75";
const FREEBJ_TABLE: &str = "-j1 -d6 --s17 --das -p 75%";
const RULES: [&str; 11] = [
    "classic",
    "showdown",
    "simple",
    "race",
    "vegas",
    "atlantic-city",
    "european",
    "double-exposure",
    "spanish-21",
    "free-bet",
    "pontoon",
];
const SPREAD: &str = "--spread 1:2,2:4,3:8,4:12";
const MILLIONS_OF_ROUNDS: f64 = 60.0;
/// freebj has no set-up to spread over its rounds, so fewer give its speed as well.
const MILLIONS_FOR_FREEBJ: f64 = 10.0;

fn main() {
    if freebj("1").time().is_nan() {
        println!("freebj isn't on the PATH, so the figures beside it will be NaN.");
    }
    simulations();
    full_tables();
    deep_deck();
    real_rounds();
    odds_in_freebj_rounds();
    long_analyses();
    every_rule();
    draws();
}

fn simulations() {
    println!("Simulation with its set-up, in millions of rounds a second");
    let peer = freebj(&format!("{MILLIONS_FOR_FREEBJ}M"));
    for flags in [
        "--strategy chart".to_owned(),
        "--strategy best".to_owned(),
        format!("--strategy chart {SPREAD}"),
        format!("--indices 18 {SPREAD}"),
    ] {
        let [own_time, peer_time] = in_turns(5, [&simulation(&format!("{flags} {TABLE}")), &peer]);
        let own_speed = MILLIONS_OF_ROUNDS / own_time;
        let peer_speed = MILLIONS_FOR_FREEBJ / peer_time;
        let times = own_speed / peer_speed;
        println!("  {flags:44} {own_speed:5.1}, {times:.1} times freebj's {peer_speed:.1}");
    }
}

fn full_tables() {
    println!("A counter at a real table, in millions of hands a second");
    let peer = freebj(&format!("{MILLIONS_FOR_FREEBJ}M"));
    for (flags, hands) in [("--enter 1", 1.0), ("--spots 2", 2.0), ("--bots 5", 6.0)] {
        let own = simulation(&format!("--indices 18 {SPREAD} {flags} {TABLE}"));
        let [own_time, peer_time] = in_turns(3, [&own, &peer]);
        let own_speed = hands * MILLIONS_OF_ROUNDS / own_time;
        let times = own_speed * peer_time / MILLIONS_FOR_FREEBJ;
        println!("  {flags:44} {own_speed:5.1}, {times:.1} times freebj's");
    }
}

/// One deck that is dealt this far often runs out inside a round.
fn deep_deck() {
    let dealt_to = |share| simulation(&format!("--strategy chart --set penetration={share}"));
    let [deep, usual] = in_turns(5, [&dealt_to(0.85), &dealt_to(0.75)]);
    let times = deep / usual;
    println!("One deck dealt to 85% takes {times:.2} times as long as to 75%");
}

fn real_rounds() {
    let [time] = in_turns(5, [&blackjack("simulate --rule race --rounds 2M")]);
    let speed = 2.0 / time;
    println!("`race`, through `Round`: {speed:.2} million rounds a second");
}

fn odds_in_freebj_rounds() {
    let odds = blackjack(&format!("odds {TABLE}"));
    let [own_time, peer_time] = in_turns(21, [&odds, &freebj("400k")]);
    let milliseconds = 1e3 * own_time;
    let rounds = 400_000.0 * own_time / peer_time;
    println!("Six-deck odds: {milliseconds:.0} ms, in which freebj plays {rounds:.0} rounds");
}

fn long_analyses() {
    println!("Seconds");
    for line in [
        &format!("count {TABLE}"),
        "count --rule spanish-21",
        &format!("plan --bankroll 50k --bets 25-500 {TABLE}"),
        "odds --set decks=6 --set target=31",
    ] {
        let [time] = in_turns(3, [&blackjack(line)]);
        println!("  {line:44} {time:5.1}");
    }
}

fn every_rule() {
    println!("Milliseconds for odds, and for advice on 2,2 against a 2 as text and as JSON");
    for rule in RULES {
        let dealer = match rule {
            "pontoon" => "",
            "showdown" | "double-exposure" => "--vs 2,2",
            _ => "--vs 2",
        };
        let odds = blackjack(&format!("odds --rule {rule}"));
        let as_text = blackjack(&format!("advise 2,2 {dealer} --rule {rule}"));
        let as_json = blackjack(&format!("advise 2,2 {dealer} --rule {rule} --json"));
        let times = in_turns(7, [&odds, &as_text, &as_json]);
        let [odds, as_text, as_json] = times.map(|seconds| 1e3 * seconds);
        println!("  {rule:16} {odds:5.0} {as_text:5.0} {as_json:5.0}");
    }
}

struct CommandLine {
    program: &'static str,
    arguments: String,
}

impl CommandLine {
    /// The seconds that it takes, or NaN if the program isn't installed.
    fn time(&self) -> f64 {
        let start = Instant::now();
        let status = Command::new(self.program)
            .args(self.arguments.split_whitespace())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
        let Ok(status) = status else {
            return f64::NAN;
        };
        assert!(status.success(), "{} {}", self.program, self.arguments);
        start.elapsed().as_secs_f64()
    }
}

fn blackjack(arguments: &str) -> CommandLine {
    CommandLine {
        program: PROGRAM,
        arguments: arguments.to_owned(),
    }
}

fn simulation(flags: &str) -> CommandLine {
    blackjack(&format!("simulate --rounds {MILLIONS_OF_ROUNDS}M {flags}"))
}

fn freebj(rounds: &str) -> CommandLine {
    CommandLine {
        program: "freebj",
        arguments: format!("-n {rounds} {FREEBJ_TABLE}"),
    }
}

/// The median seconds of each command, over this many `runs` of one after another.
fn in_turns<const N: usize>(runs: usize, commands: [&CommandLine; N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..runs {
        for (command, its_times) in commands.iter().zip(&mut times) {
            its_times.push(command.time());
        }
    }
    times.map(median)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Three ways to deal out a deck at random, with the shuffle counted in.
fn draws() {
    println!("Nanoseconds a draw: shuffled once, random removal from a Vec, and from a LinkedList");
    for decks in [1, 8] {
        let plan = DeckPlan::SINGLE.with_decks(decks);
        let size = plan.cards().count();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let shuffled = per_card(size, |seed| {
            let mut deck = CardDeck::new(plan, seed);
            while black_box(deck.draw()).is_some() {}
        });
        let vector = per_card(size, |_| {
            let mut deck: Vec<Card> = plan.cards().collect();
            while !deck.is_empty() {
                black_box(deck.remove(rng.random_range(0..deck.len())));
            }
        });
        let list = per_card(size, |_| {
            let mut deck: LinkedList<Card> = plan.cards().collect();
            while !deck.is_empty() {
                let mut tail = deck.split_off(rng.random_range(0..deck.len()));
                black_box(tail.pop_front());
                deck.append(&mut tail);
            }
        });
        println!("  {size:3} cards {shuffled:6.1} {vector:6.1} {list:6.1}");
    }
}

/// The nanoseconds for each card, when decks of this many `cards` are dealt out with one seed after another.
fn per_card(cards: usize, mut deal_out: impl FnMut(u64)) -> f64 {
    let deals = 10_000_000 / cards;
    let start = Instant::now();
    for seed in 0..deals {
        deal_out(seed as u64);
    }
    start.elapsed().as_secs_f64() * 1e9 / (deals * cards) as f64
}
