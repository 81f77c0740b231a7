//! The figures in `docs/odds.md` and `docs/design.md`: `cargo bench`.
//!
//! With freebj on the PATH (`cargo install freebj`), it is timed in turns with this program, so
//! that both meet the same machine. Every time is a median, for a whole process.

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

fn main() {
    simulation();
    analysis();
    draws();
}

fn simulation() {
    let ours = |flags| format!("simulate --rounds 100M {flags} {TABLE}");
    let lines = [
        "--threads 1 --strategy chart",
        "--threads 1 --strategy best",
        "--threads 1 --strategy chart --spread 1:2,2:4,3:8,4:12",
        "--threads 1 --indices 18 --spread 1:2,2:4,3:8,4:12",
        "--threads 2 --strategy chart",
    ];
    println!("Simulation with its set-up, in millions of rounds a second");
    for flags in lines {
        let [own, freebj] = in_turns(
            3,
            [
                (PROGRAM, &ours(flags)),
                ("freebj", &format!("-n 10M {FREEBJ_TABLE}")),
            ],
        );
        println!(
            "  {flags:56} {:6.1}  {:.2} times freebj ({:.1})",
            100.0 / own,
            10.0 * freebj / own,
            10.0 / freebj
        );
    }
}

fn analysis() {
    let [odds, freebj] = in_turns(
        11,
        [
            (PROGRAM, &format!("odds {TABLE}")),
            ("freebj", &format!("-n 500k {FREEBJ_TABLE}")),
        ],
    );
    println!(
        "Six-deck odds: {:.0} ms. freebj, 500,000 rounds: {:.0} ms",
        1e3 * odds,
        1e3 * freebj
    );
    let [count, thirty_one] = in_turns(
        3,
        [
            (PROGRAM, &format!("count {TABLE}")),
            (PROGRAM, "odds --set decks=6 --set target=31"),
        ],
    );
    println!("Six-deck count: {count:.1} s. Six-deck odds to 31: {thirty_one:.1} s");
    println!("Milliseconds for odds, and for the slowest advice on the lowest hands");
    for rule in RULES {
        let second_card = if matches!(rule, "showdown" | "double-exposure") {
            ",2"
        } else {
            ""
        };
        let advise = |hand: &str| {
            format!(
                "advise {}{second_card} --rule {rule}",
                if rule == "pontoon" { &hand[..3] } else { hand }
            )
        };
        let lines = [
            "2,2 --vs 2",
            "2,2 --vs A",
            "2,3 --vs 2",
            "A,A --vs 2",
            "2,2 --vs 3",
        ]
        .map(advise);
        let advice = in_turns(3, lines.each_ref().map(|line| (PROGRAM, line.as_str())))
            .into_iter()
            .fold(0.0, f64::max);
        let [odds] = in_turns(3, [(PROGRAM, &format!("odds --rule {rule}"))]);
        println!("  {rule:16} {:5.0} {:5.0}", 1e3 * odds, 1e3 * advice);
    }
}

/// The median seconds of each command, or NaN for a program that isn't installed.
fn in_turns<const N: usize>(runs: usize, commands: [(&str, &str); N]) -> [f64; N] {
    let time = |(program, line): (&str, &str)| {
        let start = Instant::now();
        let status = Command::new(program)
            .args(line.split(' '))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
        status
            .inspect(|status| assert!(status.success(), "{program} {line}"))
            .map_or(f64::NAN, |_| start.elapsed().as_secs_f64())
    };
    let runs: Vec<_> = (0..runs).map(|_| commands.map(time)).collect();
    std::array::from_fn(|command| {
        let mut times: Vec<f64> = runs.iter().map(|run| run[command]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

/// Three ways to deal out a deck at random, with the shuffle counted in.
fn draws() {
    println!("Nanoseconds a draw: shuffled once, random removal from a Vec, and from a LinkedList");
    for decks in [1, 8] {
        let plan = DeckPlan::SINGLE.with_decks(decks);
        let (cards, mut rng): (Vec<Card>, _) =
            (plan.cards().collect(), Xoshiro256PlusPlus::seed_from_u64(0));
        let shuffled = per_card(cards.len(), |seed| {
            let mut deck = CardDeck::new(plan, seed);
            while black_box(deck.draw()).is_some() {}
        });
        let vector = per_card(cards.len(), |_| {
            let mut deck: Vec<Card> = plan.cards().collect();
            while !deck.is_empty() {
                black_box(deck.remove(rng.random_range(0..deck.len())));
            }
        });
        let list = per_card(cards.len(), |_| {
            let mut deck: LinkedList<Card> = plan.cards().collect();
            while !deck.is_empty() {
                let mut tail = deck.split_off(rng.random_range(0..deck.len()));
                black_box(tail.pop_front());
                deck.append(&mut tail);
            }
        });
        println!(
            "  {:3} cards {shuffled:6.1} {vector:6.1} {list:6.1}",
            cards.len()
        );
    }
}

fn per_card(cards: usize, deal_out: impl FnMut(u64)) -> f64 {
    let (deals, start) = (10_000_000 / cards, Instant::now());
    (0..deals as u64).for_each(deal_out);
    start.elapsed().as_secs_f64() * 1e9 / (deals * cards) as f64
}
