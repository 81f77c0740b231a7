//! Settings in pairs: a warning comes exactly when a setting changes no round.

use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::{Itertools, iproduct};

use crate::game::Game;
use crate::model::{Chips, Player, Shuffler};
use crate::rule::{Action, Rule};
use crate::settings::{Catalogue, Entry, HouseRule};

/// Each asks for something, and is followed by a value of its key that doesn't.
const ASKING: &[[&str; 2]] = &[
    ["blackjack_pays=6:5", "blackjack_pays=3:2"],
    ["blackjack_ties=player", "blackjack_ties=push"],
    ["hole_card=obo", "hole_card=none"],
    ["insurance=true", "insurance=false"],
    ["dealer_hits_soft_17=true", "dealer_hits_soft_17=false"],
    ["dealer_22_pushes=true", "dealer_22_pushes=false"],
    ["double_on=9-11", "double_on=never"],
    ["double_on_cards=any", "double_on_cards=2"],
    ["double_after_split=true", "double_after_split=false"],
    ["max_doubles=2", "max_doubles=1"],
    ["double_rescue=true", "double_rescue=false"],
    ["max_hands=2", "max_hands=1"],
    ["resplit_aces=true", "resplit_aces=false"],
    ["hit_split_aces=true", "hit_split_aces=false"],
    ["surrender=late", "surrender=none"],
    ["charlie=5", "charlie=0"],
    ["ties=dealer", "ties=push"],
];

/// Settings that take something out of the game.
const NARROWING: &[&str] = &[
    "target=12",
    "target=22",
    "target=23",
    "points.A=1",
    "points.A=11",
    "removed_ranks=A",
    "removed_ranks=10,J,Q,K",
    "removed_ranks=A,2,3,4,5",
    "dealer_stands_on=11",
    "dealer_stands_on=18",
    "double_on=never",
    "double_on=21",
    "max_hands=1",
    "max_hands=2",
    "charlie=3",
    "hole_card=none",
    "hole_card=exposed",
];

struct Made {
    rule: HouseRule,
    is_warned: bool,
}

/// The classic game with these settings, unless they are refused. Only the last may be warned of.
fn made(first: &str, last: &str) -> Option<Made> {
    let entry = |flag| [Entry::from_flag(flag).unwrap()];
    let base = Catalogue::default().first().with(&entry(first)).ok()?;
    let rule = base.clone().with(&entry(last)).ok()?;
    let is_warned = !rule.idle_settings(&base, &entry(last)).is_empty();
    Some(Made { rule, is_warned })
}

/// For each of many seeded rounds, a digest of its choices and its result.
fn rounds(rule: &dyn Rule) -> impl Iterator<Item = u64> {
    let rich = Player::new("").with_chips(Chips::whole(u32::MAX));
    let mut game = Game::new(rule, vec![rich], 1).unwrap();
    let mut dice = Shuffler::new(1);
    std::iter::repeat_with(move || {
        let mut digest = DefaultHasher::new();
        let mut round = game.deal(&[Chips::whole(10)], ()).unwrap();
        while let Some(turn) = round.turn() {
            turn.actions.hash(&mut digest);
            let legal = turn.actions.iter().collect_vec();
            let any = legal[dice.below(legal.len())];
            let splits = turn.actions.contains(Action::Split);
            round
                .play(if splits { Action::Split } else { any })
                .unwrap();
        }
        game.players()[0].chips().hash(&mut digest);
        game.dealer().hand().size().hash(&mut digest);
        digest.finish()
    })
}

#[test]
fn a_setting_is_warned_of_exactly_when_it_changes_no_round() {
    let key = |flag: &'static str| flag.split('=').next();
    let mut wrong = Vec::new();
    let mut warned = 0;
    let mut refused = 0;
    for (&narrowing, &[asking, otherwise]) in iproduct!(NARROWING, ASKING) {
        let (Some(with), Some(without)) = (made(narrowing, asking), made(narrowing, otherwise))
        else {
            refused += 1;
            continue;
        };
        warned += usize::from(with.is_warned);
        // A difference soon shows if there is one, so only a search for none has to be cut short.
        let most = if with.is_warned { 5_000 } else { 300_000 };
        let is_idle = rounds(&with.rule)
            .take(most)
            .eq(rounds(&without.rule).take(most));
        if key(narrowing) != key(asking) && is_idle != with.is_warned {
            wrong.push(format!("{narrowing} {asking}: idle is {is_idle}"));
        }
    }
    assert_eq!(wrong, [""; 0]);
    assert!(warned > 20 && refused < 20, "{warned} {refused}");
}
