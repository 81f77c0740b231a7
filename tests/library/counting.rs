//! Systems, ramps and risk. `tests/data/counting.jsonl` holds the published effects and indices.

use blackjack::*;

use crate::overrides::rule;
use crate::random::quick_or_full;
use crate::support::house;

fn six_decks() -> HouseRule {
    house("decks = 6\npenetration = 0.75")
}

#[test]
fn indices_earn_what_an_independent_simulation_found() {
    // In units per 100 rounds.
    const WITH_THE_CHART: f64 = 1.20;
    const WITH_INDICES: f64 = 1.71;
    let rule = six_decks();
    let indices = Indices::new(&rule, System::default()).unwrap().top(18);
    let gain: f64 = indices.iter().map(|index| index.worth).sum();
    assert!(
        (gain - (WITH_INDICES - WITH_THE_CHART)).abs() < 0.1,
        "{gain}"
    );

    let rounds = quick_or_full(4_000_000, 40_000_000);
    // A little over three standard errors, which is 0.2 for the full run.
    let tolerance = 0.2 * (40_000_000.0 / rounds as f64).sqrt();
    let ramp = "1:2,2:4,3:8,4:12".parse().unwrap();
    let run = Simulation::new(rounds).seed(1).spread(ramp);
    let earned = |play: &dyn Strategy| run.run(&rule, play).unwrap().units_per_100_rounds();
    let plain = earned(&Chart::new(&rule).unwrap());
    let indexed = earned(&indices);
    assert!((plain - WITH_THE_CHART).abs() < tolerance, "{plain}");
    assert!((indexed - WITH_INDICES).abs() < tolerance, "{indexed}");
    // Both runs have the same seed, so their difference is surer than either figure.
    assert!(
        (indexed - plain - gain).abs() < tolerance / 2.0,
        "{indexed} - {plain}"
    );
}

#[test]
fn n0_score_and_risk_follow_from_the_mean_and_the_deviation() {
    let chart = Chart::new(&Classic).unwrap();
    let report = Simulation::new(500_000)
        .spread("1:4,3:8".parse().unwrap())
        .run(&Classic, &chart)
        .unwrap();
    let (mean, variance) = (
        report.units_per_100_rounds() / 100.0,
        report.standard_deviation().unwrap().powi(2),
    );
    assert!((report.n0().unwrap() * mean * mean / variance - 1.0).abs() < 1e-12);
    assert!((report.score().unwrap() * report.n0().unwrap() - 1e6).abs() < 1e-6);
    assert!((report.risk_of_ruin(300.0) - (-600.0 * mean / variance).exp()).abs() < 1e-12);
    let loser = Simulation::new(100_000)
        .run(&Classic, &CopyDealer::new(&Classic))
        .unwrap();
    assert_eq!(
        (loser.n0(), loser.score(), loser.risk_of_ruin(1e9)),
        (None, None, 1.0)
    );
}

#[test]
fn an_unbalanced_count_does_not_drift() {
    let spanish = house("decks = 6\npenetration = 0.75\nremoved_ranks = [10]");
    for (rule, system) in [(&spanish, "hi-lo"), (&six_decks(), "ko")] {
        let run = Simulation::new(1_000_000).system(system.parse().unwrap());
        let (_, by_count) = run.run_by_count(rule, &CopyDealer::new(rule)).unwrap();
        let mean: f64 = by_count
            .iter()
            .map(|at| at.share * (f64::from(at.true_count) + 0.5))
            .sum();
        assert!(mean.abs() < 0.15, "{system}: {mean}");
    }
}

#[test]
fn a_round_sat_out_is_dealt_and_valued_but_moves_no_chips() {
    let (rule, flat) = (six_decks(), Simulation::new(300_000));
    let chart = Chart::new(&rule).unwrap();
    let (_, every_round) = flat.run_by_count(&rule, &chart).unwrap();
    let (report, by_count) = flat
        .spread("0:0,1:1".parse().unwrap())
        .run_by_count(&rule, &chart)
        .unwrap();
    assert!(
        by_count
            .iter()
            .zip(every_round.iter())
            .all(|(a, b)| a.player_ev == b.player_ev && a.bet == f64::from(a.true_count >= 1))
    );
    let gain: f64 = by_count
        .iter()
        .map(|at| 100.0 * at.share * at.bet * at.player_ev)
        .sum();
    assert!(report.rounds() == 300_000 && (report.units_per_100_rounds() - gain).abs() < 1e-9);
}

#[test]
fn the_best_ramp_rises_from_its_lowest_bet_to_its_highest() {
    let rule = six_decks();
    let (_, results) = Simulation::new(10_000_000)
        .run_by_count(&rule, &Chart::new(&rule).unwrap())
        .unwrap();
    let ramp = Spread::best(&results, 1, 12).to_string();
    assert!(
        ramp.starts_with(['1', '2']) && ramp.ends_with(":12"),
        "{ramp}"
    );
    assert!(
        Spread::best(&results, 0, 12)
            .to_string()
            .starts_with("0:0,")
    );
    assert_eq!(ramp.parse(), Ok(Spread::best(&results, 1, 12)));
}

#[test]
fn the_best_tags_are_balanced_and_beat_every_whole_numbered_system() {
    let effects = Effects::new(&six_decks()).unwrap();
    let best = effects.best_system();
    assert_eq!(
        DeckPlan::SINGLE
            .cards()
            .map(|card| best.tag(card.rank()))
            .sum::<f64>(),
        0.0
    );
    for name in ["hi-lo", "hi-opt-1", "hi-opt-2", "zen", "omega-2"] {
        assert!(
            effects.betting_correlation(&best)
                > effects.betting_correlation(&name.parse().unwrap())
        );
    }
}

#[test]
fn what_cannot_be_counted_says_why() {
    let reads_cards = rule! { fn is_decided(&self, hand: &Hand, _: &Hand) -> bool { hand.cards().len() > 4 || hand.is_bust() } };
    let refusal = |rule: &dyn Rule| Effects::new(rule).err();
    assert_eq!(
        [refusal(&Simple), refusal(&house("decks = 'infinite'"))],
        [Some(OddsError::Uncountable); 2]
    );
    assert_eq!(
        refusal(reads_cards),
        Some(OddsError::NotExact(Caveat::ReadsCards))
    );
    assert_eq!(
        Indices::new(&Classic, "1 1 1 1 1 1 1 1 1 1".parse().unwrap()).err(),
        Some(OddsError::EvenTags)
    );
    assert!(
        "11,1,1,1,1,1,0,0,0,-1"
            .parse::<System>()
            .is_err_and(|error| error.to_string().contains("-10 to 10"))
    );
}

#[test]
fn a_bot_sizes_its_own_bets() {
    struct Ramp(Chart, u32);
    impl Strategy for Ramp {
        fn choose(&self, turn: &Turn, count: &Count) -> Action {
            self.0.choose(turn, count)
        }

        fn bet(&self, count: &Count) -> u32 {
            if count.true_count() >= 2.0 { self.1 } else { 1 }
        }
    }
    let (run, chart) = (Simulation::new(20_000), Chart::new(&Classic).unwrap());
    assert_eq!(
        run.run(&Classic, &Ramp(chart.clone(), 6)),
        run.clone()
            .spread("2:6".parse().unwrap())
            .run(&Classic, &chart)
    );
    assert_eq!(
        run.run(&Classic, &Ramp(chart, 1_001)),
        Err(OddsError::BetTooLarge)
    );
}

#[test]
fn a_count_knows_how_many_decks_it_began_with() {
    assert_eq!(Count::new(Vegas.deck()).decks(), Some(6));
    assert_eq!(Count::new(DeckPlan::SINGLE.infinite()).decks(), None);
}

/// As Schlesinger's Illustrious 18 are given for a floored count. Hard 16 against a 10 is +1 for
/// its two-card hands alone.
#[test]
fn the_illustrious_18_are_those_of_the_books() {
    let indices = Indices::new(&six_decks(), System::default()).unwrap();
    for (name, count) in [
        ("insurance", 3),
        ("hard 16 v 10", 0),
        ("hard 15 v 10", 4),
        ("pair 10 v 5", 5),
        ("pair 10 v 6", 4),
        ("hard 10 v 10", 4),
        ("hard 12 v 3", 2),
        ("hard 12 v 2", 3),
        ("hard 11 v A", 1),
        ("hard 9 v 2", 1),
        ("hard 10 v A", 4),
        ("hard 9 v 7", 3),
        ("hard 16 v 9", 5),
        ("hard 13 v 2", -1),
        ("hard 12 v 4", 0),
        ("hard 12 v 5", -2),
        ("hard 12 v 6", -1),
        ("hard 13 v 3", -2),
    ] {
        let index = indices.iter().find(|index| index.to_string() == name);
        assert_eq!(index.map(|index| index.count), Some(count), "{name}");
    }
}
