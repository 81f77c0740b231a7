//! The simulator's transitions against the real round: one seed, one report. The built-in rules get
//! the same check where their simulations are held against their odds.

use blackjack::*;

use crate::overrides::rule;
use crate::random::{Dice, quick_or_full, scale};
use crate::short_hands::ShortHands;
use crate::support::{assert_same_by_round, assert_tables_agree, house};

#[test]
fn under_seeded_settings() {
    for seed in 0..quick_or_full(6, 30) * scale() {
        let mut dice = Dice::new(seed);
        let mut settings = format!("name = 'seed {seed}'\n{}", dice.settings());
        if !settings.contains("infinite") {
            settings += &format!(
                "penetration = {}\nburn = {}",
                dice.pick(&[0.0, 0.6, 0.95]),
                dice.pick(&[0, 3])
            );
        }
        assert_tables_agree(&house(&settings));
    }
}

#[test]
fn for_rules_that_answer_the_finer_questions() {
    let generous = rule! {
        fn deck(&self) -> DeckPlan { ShortHands(&Vegas).deck() }
        fn is_free(&self, action: Action, hand: &Hand, _: &Hand) -> bool { action == Action::Split || hand.doubles() == 1 }
        fn actions_after_double(&self, hand: &Hand, _: &Hand) -> Actions {
            Actions::STAND.with(Action::Hit).with(Action::Surrender).with_if(Action::Double, hand.doubles() < 2)
        }
        fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
            match hand.suit() {
                Some(suit) if suit.is_red() && hand.has_opening_bet() && verdict.outcome() == Outcome::Win => Ratio::wins(17, 13),
                _ => self.base().payout(verdict, hand, dealer),
            }
        }
    };
    let three_cards = rule! {
        fn opening(&self) -> Vec<Step> { [vec![Step::HoleCard, Step::UpCard], vec![Step::PlayerCard; 3]].concat() }
        fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
            dealer.score().total() > hand.score().total() || self.base().is_decided(hand, dealer)
        }
    };
    [generous as &dyn Rule, three_cards]
        .into_iter()
        .for_each(assert_tables_agree);
}

#[test]
fn with_indices_other_systems_and_sitting_out() {
    for (settings, system) in [
        ("base = 'vegas'", "hi-lo"),
        (
            "decks = 2\nhole_card = 'none'\nsurrender = 'early'\nburn = 1",
            "halves",
        ),
        ("base = 'free-bet'\nmax_hands = 2", "ko"),
    ] {
        let shorter_hands = quick_or_full("removed_ranks = [2, 3]", "");
        let rule = house(&format!("{settings}\n{shorter_hands}"));
        let system = system.parse().unwrap();
        let simulation = Simulation::new(40_000)
            .seed(3)
            .system(system)
            .spread("-1:0,0:1,2:5".parse().unwrap());
        let indices = Indices::new(&rule, system).unwrap();
        assert_same_by_round(&simulation, &rule, &indices);
        assert_same_by_round(
            &Simulation::new(40_000).system("zen".parse().unwrap()),
            &rule,
            &indices.top(18),
        );
    }
}

#[test]
fn when_the_deck_often_runs_out_inside_a_round() {
    let rule = house("penetration = 0.95\nburn = 2\nremoved_ranks = [2, 3]");
    let indices = Indices::new(&rule, System::default()).unwrap();
    let simulation = Simulation::new(40_000).spread("1:2,3:8".parse().unwrap());
    assert_same_by_round(&simulation, &rule, &indices);
}

#[test]
fn with_a_strategy_that_was_made_for_another_rule() {
    let other = house("decks = 2\npoints.K = 5\ncharlie = 5");
    assert_same_by_round(
        &Simulation::new(40_000),
        &Vegas,
        &BestPlay::new(&other).unwrap(),
    );
    assert_same_by_round(
        &Simulation::new(40_000),
        &Vegas,
        &Chart::new(&Spanish21).unwrap(),
    );
    assert_same_by_round(&Simulation::new(40_000), &other, &CopyDealer::new(&Pontoon));
}
