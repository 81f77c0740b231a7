//! The transitions against the real round, at tables that only the program can ask for.

use super::*;
use crate::maths::counting::{CountKind, Indices};
use crate::maths::simulation::{BackCounting, Bots};
use crate::maths::strategy::{BestPlay, Chart, CopyDealer};
use crate::rule::Classic;
use crate::settings::HouseRule;

const RUN: Run<'static> = Run {
    rounds: 12_000,
    seed: 3,
    spread: None,
};

fn house(settings: &str) -> HouseRule {
    HouseRule::from_toml(settings).unwrap()
}

fn alone<'a>(rule: &'a dyn Rule, strategy: &'a dyn Strategy) -> Setup<'a> {
    Setup {
        rule,
        strategy,
        method: None,
        seating: Seating::ALONE,
    }
}

fn seating(bots: usize, chart: &Chart, spots: usize) -> Seating<'_> {
    Seating {
        bots: Some(Bots { seats: bots, chart }),
        spots,
        back_counting: None,
    }
}

fn assert_same_by_round(setup: Setup<'_>, run: Run<'_>) {
    let mut simulator = Simulator::new(setup, None).unwrap();
    let quick = simulator.play(run, &|_| true).unwrap();
    let transitions = simulator.transitions.take();
    let by_round = simulator.play(run, &|_| true).unwrap();

    let name = setup.rule.name();
    assert!(transitions.is_some(), "{name}");
    assert_eq!(quick.report, by_round.report, "{name}");
    assert_eq!(quick.by_count, by_round.by_count, "{name}");
}

/// So a test that finds the two reports equal has checked the entries.
#[test]
fn one_wrong_entry_shows_in_the_report() {
    let chart = Chart::new(&Classic).unwrap();
    let mut simulator = Simulator::new(alone(&Classic, &chart), None).unwrap();
    let right = simulator.play(RUN, &|_| true).unwrap().report;

    let transitions = simulator.transitions.as_mut().unwrap();
    let first = transitions.first.0 as usize;
    transitions.next.swap(first + 1, first + 2);

    assert_ne!(simulator.play(RUN, &|_| true).unwrap().report, right);
}

#[test]
fn a_full_table_plays_as_the_real_round_does_in_every_kind_of_game() {
    for settings in [
        "base = 'vegas'",
        "base = 'european'",
        "base = 'double-exposure'",
        "base = 'spanish-21'",
        "base = 'free-bet'",
        "base = 'pontoon'",
        "base = 'simple'",
        "decks = 'infinite'",
    ] {
        let rule = house(settings);
        let chart = Chart::new(&rule).unwrap();
        let best = BestPlay::new(&rule).unwrap();
        for strategy in [&best as &dyn Strategy, &CopyDealer::new(&rule)] {
            let setup = Setup {
                seating: seating(3, &chart, 2),
                ..alone(&rule, strategy)
            };
            assert_same_by_round(
                setup,
                Run {
                    rounds: 4_000,
                    ..RUN
                },
            );
        }
    }
}

/// On one deck, seven hands often run it out. Insurance and early surrender go by the count before
/// any bot has drawn, and the moves by the count after.
#[test]
fn a_counter_at_any_table_plays_as_in_the_real_round() {
    let games = [
        ("decks = 1\npenetration = 0.8\nburn = 1", "hi-lo"),
        (
            "decks = 2\nhole_card = 'none'\nsurrender = 'early'",
            "halves",
        ),
        ("decks = 4\nsurrender = 'early-10'", "ko"),
    ];
    for (settings, system) in games {
        let rule = house(&format!(
            "{settings}\nremoved_ranks = [2, 3]\nmax_hands = 2"
        ));
        for kind in [CountKind::True, CountKind::Running] {
            let system = system.parse().unwrap();
            assert_counter_plays_the_same(&rule, CountMethod { system, kind });
        }
    }
}

fn assert_counter_plays_the_same(rule: &dyn Rule, method: CountMethod) {
    let indices = Indices::showing_progress(rule, method, &|_| {}).unwrap();
    let chart = &indices.on_chart.chart;
    let top = method.start(rule.deck()) as i32;
    let spread = format!("{}:0,{top}:1,{}:5", top - 2, top + 2);
    let spread = spread.parse().unwrap();
    let back_counting = |enter, leave| Some(BackCounting { enter, leave });

    for (bots, spots, back_counting) in [
        (0, 1, None),
        (0, 2, None),
        (5, 2, None),
        (0, 1, back_counting(Some(top + 2), top)),
        (0, 3, back_counting(None, top - 1)),
        (2, 1, back_counting(Some(top + 1), top + 1)),
    ] {
        let setup = Setup {
            method: Some(method),
            seating: Seating {
                back_counting,
                ..seating(bots, chart, spots)
            },
            ..alone(rule, &indices)
        };
        let run = Run {
            spread: Some(&spread),
            ..RUN
        };
        assert_same_by_round(setup, run);
    }
}
