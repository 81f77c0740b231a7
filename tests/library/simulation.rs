//! Simulations, and their agreement with the exact odds.

use std::num::NonZeroUsize;

use blackjack::*;

use crate::random::{Dice, quick_or_full, scale};
use crate::short_hands::ShortHands;
use crate::support::{assert_simulation_agrees, built_in_rules, house};

#[test]
fn each_built_in_rule_agrees_with_its_odds() {
    for rule in built_in_rules() {
        assert_simulation_agrees(&ShortHands(rule));
    }
}

#[test]
fn seeded_settings_agree_with_their_odds() {
    for seed in 0..quick_or_full(4, 10) * scale() {
        assert_simulation_agrees(&house(&format!(
            "name = 'seed {seed}'\n{}",
            Dice::new(seed).settings()
        )));
    }
}

#[test]
fn one_seed_gives_one_report_on_any_number_of_threads() {
    let chart = Chart::new(&Classic).unwrap();
    let run = |seed, threads| {
        Simulation::new(150_001)
            .seed(seed)
            .threads(NonZeroUsize::new(threads).unwrap())
            .run(&Classic, &chart)
            .unwrap()
    };
    assert_eq!(run(7, 1), run(7, 3));
    assert_eq!(run(7, 1).rounds(), 150_001);
    assert_ne!(run(7, 1), run(8, 1));
}

#[test]
fn the_report_s_figures_fit_a_game_whose_answers_are_known() {
    let report = Simulation::new(200_000)
        .run(&Showdown, &CopyDealer::new(&Showdown))
        .unwrap();
    let deviation = (1.0 - report.push_rate()).sqrt();
    assert!((report.player_ev() - (report.win_rate() - report.loss_rate())).abs() < 1e-12);
    assert!((report.standard_deviation().unwrap() - deviation).abs() < 1e-4);
    assert!((report.standard_error().unwrap() - deviation / 200_000_f64.sqrt()).abs() < 1e-6);
    assert_eq!(
        (
            report.bust_rate(),
            report.blackjack_rate(),
            report.average_bet()
        ),
        (0.0, 0.0, 1.0)
    );
}

#[test]
fn a_spread_beats_flat_betting_on_the_same_cards() {
    let chart = Chart::new(&Classic).unwrap();
    let flat = Simulation::new(1_000_000);
    let [flat, spread] = [flat.clone(), flat.spread("1:2,2:4,4:8".parse().unwrap())]
        .map(|run| run.run(&Classic, &chart).unwrap());
    assert_eq!(flat.win_rate(), spread.win_rate());
    assert!(
        spread.average_bet() > 2.0 && spread.player_ev() > flat.player_ev() + 0.01,
        "{spread:?}"
    );
    assert!((flat.blackjack_rate() - 0.048).abs() < 0.002);
}

#[test]
fn a_spread_with_nothing_to_count_is_refused() {
    let run = Simulation::new(10).spread("1:2".parse().unwrap());
    for rule in [
        &Simple as &dyn Rule,
        &house("decks = 'infinite'"),
        &house("penetration = 0"),
    ] {
        assert_eq!(
            run.run(rule, &CopyDealer::new(rule)),
            Err(OddsError::NothingToCount)
        );
    }
}

#[test]
fn an_illegal_move_ends_the_simulation() {
    struct AlwaysSplit;
    impl Strategy for AlwaysSplit {
        fn choose(&self, _: &Turn, _: &Count) -> Action {
            Action::Split
        }
    }
    assert!(matches!(
        Simulation::new(100).run(&Classic, &AlwaysSplit),
        Err(OddsError::Strategy(GameError::IllegalMove(..)))
    ));
}

#[test]
fn the_count_follows_the_cards_shown_and_forgets_at_a_shuffle() {
    let (mut count, events) = (
        Count::new(Classic.deck()),
        crate::support::play(&Classic, "2 5 3 K 4", "stand").events,
    );
    events[..events.len() - 3]
        .iter()
        .for_each(|&event| count.see(event));
    assert_eq!(
        (count.running(), count.seen(Rank::King), count.true_count()),
        (3, 0, 3.0 * 52.0 / 49.0)
    );
    count.see(Event::Shuffled);
    assert_eq!(count.running(), 0);
}
