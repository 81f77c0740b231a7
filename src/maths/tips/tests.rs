//! The tips, held to the chart that they come from.

use super::{Pricing, RankedTips, Tips};
use crate::maths::Choice;
use crate::maths::FreeShare;
use crate::maths::exact::{Unseen, solve};
use crate::maths::strategy::{Chart, FixedStrategy, table_for};
use crate::model::Payer;
use crate::rule::{Action, Actions, Referee, Rule};
use crate::settings::{Catalogue, HouseRule};

const UNUSUAL_RULES: [&str; 7] = [
    "base = 'vegas'\nsurrender = 'early'",
    "base = 'european'\nsurrender = 'early'",
    "charlie = 5",
    "target = 17",
    "dealer_22_pushes = true\ndouble_rescue = true",
    "base = 'spanish-21'\nmax_doubles = 3\ndecks = 'infinite'",
    "points.A = 1",
];

fn built_in_and_unusual_rules() -> Vec<HouseRule> {
    let mut rules = Catalogue::default().all().collect::<Vec<_>>();
    rules.extend(UNUSUAL_RULES.map(|file| HouseRule::from_toml(file).unwrap()));
    rules
}

/// A hand's moves, and what is left of them for a player who is short of chips or has split already.
fn with_some_barred(all: Actions) -> [Actions; 4] {
    [
        all,
        all.without(Action::Surrender),
        all.without(Action::Surrender).without(Action::Split),
        all.without(Action::Double).without(Action::Split),
    ]
}

#[test]
fn the_tips_make_the_charts_move_on_every_hand_that_it_has_a_cell_for() {
    for rule in built_in_and_unusual_rules() {
        let chart = Chart::new(&rule).unwrap();
        let tips = Tips::of(&chart);
        let referee = Referee::new(&rule as &dyn Rule).unwrap();
        let table = table_for(&chart, &referee).unwrap();
        let mut stakes = vec![FreeShare::default()];
        if chart.sheets().iter().any(|sheet| sheet.is_free) {
            stakes.push(FreeShare::paid_by(Payer::House));
        }
        for (state, moves) in table.turns() {
            for (actions, &free) in itertools::iproduct!(with_some_barred(moves.actions), &stakes) {
                let choice = Choice {
                    free,
                    ..Choice::alone(table.hand(state), table.dealer(state), actions)
                };
                if actions.iter().count() > 1 && chart.cell_for(&choice).is_some() {
                    assert_eq!(
                        tips.pick(&choice),
                        chart.pick_uncounted(&choice),
                        "{}: {:?} against {:?} with {actions:?}",
                        rule.name(),
                        choice.hand.cards(),
                        choice.dealer.cards(),
                    );
                }
            }
        }
    }
}

#[test]
fn with_every_tip_learned_the_return_is_the_charts() {
    for file in ["base = 'race'", "base = 'pontoon'", UNUSUAL_RULES[1]] {
        let rule = HouseRule::from_toml(file).unwrap();
        let chart = Chart::new(&rule).unwrap();
        let unseen = Unseen::full(rule.deck());
        let pricing = Pricing::new(Tips::of(&chart), &chart, &rule, unseen.clone()).unwrap();
        let ranked = RankedTips::new(pricing, &|_| {}).unwrap();
        let curve = ranked.learning_curve(&|_| {}).unwrap().value;

        let table = table_for(&chart, &Referee::new(&rule as &dyn Rule).unwrap()).unwrap();
        let by_chart = solve(&table, &unseen, |solver| {
            solver.return_of(&|choice| chart.pick_uncounted(choice), &|_| {})
        });
        let gap = curve[curve.len() - 1] - by_chart.unwrap().value;
        assert!(gap.abs() < 1e-12, "{file}: {gap}");
        assert!(curve[0] < -0.2, "{file}");
    }
}
