//! Settings in pairs: a warning comes exactly when a setting changes no round.

use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::{Itertools, iproduct};

use crate::game::Game;
use crate::model::{Chips, Player, Shuffler};
use crate::rule::{Action, Actions, Rule};
use crate::settings::{Catalogue, Entry, HouseRule};

/// A setting, with a value that asks for something and one that doesn't.
struct Request {
    key: &'static str,
    asking: &'static str,
    otherwise: &'static str,
}

const fn request(key: &'static str, asking: &'static str, otherwise: &'static str) -> Request {
    Request {
        key,
        asking,
        otherwise,
    }
}

const REQUESTS: &[Request] = &[
    request("blackjack_pays", "6:5", "3:2"),
    request("blackjack_ties", "player", "push"),
    request("hole_card", "obo", "none"),
    request("insurance", "true", "false"),
    request("dealer_hits_soft_17", "true", "false"),
    request("dealer_22_pushes", "true", "false"),
    request("double_on", "9-11", "never"),
    request("double_on_cards", "any", "2"),
    request("double_after_split", "true", "false"),
    request("max_doubles", "2", "1"),
    request("double_rescue", "true", "false"),
    request("max_hands", "2", "1"),
    request("resplit_aces", "true", "false"),
    request("hit_split_aces", "true", "false"),
    request("surrender", "late", "none"),
    request("charlie", "5", "0"),
    request("ties", "dealer", "push"),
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

/// The classic game with one setting that narrows it, and then a request.
struct Case {
    name: String,
    /// With the value that asks for something.
    asking: HouseRule,
    /// With the value that doesn't.
    otherwise: HouseRule,
    is_warned_of: bool,
}

impl Case {
    /// `None` if the settings are refused.
    fn new(narrowing: &str, request: &Request) -> Option<Self> {
        let asking_flag = format!("{}={}", request.key, request.asking);
        let otherwise_flag = format!("{}={}", request.key, request.otherwise);
        let base = with(&Catalogue::default().first(), narrowing)?;
        let asking = with(&base, &asking_flag)?;
        let otherwise = with(&base, &otherwise_flag)?;
        let warnings = asking.idle_settings(&base, &[entry(&asking_flag)]);
        Some(Self {
            name: format!("{narrowing} {asking_flag}"),
            asking,
            otherwise,
            is_warned_of: !warnings.is_empty(),
        })
    }

    fn changes_no_round(&self) -> bool {
        // A difference soon shows if there is one, so only a search for none has to be cut short.
        let most = if self.is_warned_of { 5_000 } else { 300_000 };
        let asking = rounds(&self.asking).take(most);
        let otherwise = rounds(&self.otherwise).take(most);
        asking.eq(otherwise)
    }
}

fn entry(flag: &str) -> Entry {
    Entry::from_flag(flag).unwrap()
}

fn with(rule: &HouseRule, flag: &str) -> Option<HouseRule> {
    rule.clone().with(&[entry(flag)]).ok()
}

/// The digests of endless seeded rounds.
fn rounds(rule: &dyn Rule) -> impl Iterator<Item = u64> {
    let rich = Player::new("").with_chips(Chips::whole(u32::MAX));
    let mut game = Game::new(rule, vec![rich], 1).unwrap();
    let mut dice = Shuffler::new(1);
    std::iter::repeat_with(move || play_round(&mut game, &mut dice))
}

/// Gives a digest of the round's choices and its result.
fn play_round(game: &mut Game<'_>, dice: &mut Shuffler) -> u64 {
    let mut digest = DefaultHasher::new();
    let mut round = game.deal(&[Chips::whole(10)], ()).unwrap();
    while let Some(turn) = round.turn() {
        turn.actions.hash(&mut digest);
        round.play(choose(turn.actions, dice)).unwrap();
    }
    game.players()[0].chips().hash(&mut digest);
    game.dealer().hand().size().hash(&mut digest);
    digest.finish()
}

/// Any move, but always a split, since pairs are rare and many settings need one.
fn choose(actions: Actions, dice: &mut Shuffler) -> Action {
    let legal = actions.iter().collect_vec();
    let any = legal[dice.below(legal.len())];
    if actions.contains(Action::Split) {
        Action::Split
    } else {
        any
    }
}

#[test]
fn a_setting_is_warned_of_exactly_when_it_changes_no_round() {
    let mut wrong = Vec::new();
    let mut warned = 0;
    let mut refused = 0;
    for (narrowing, request) in iproduct!(NARROWING, REQUESTS) {
        // A request would only replace a narrowing of its own key.
        if narrowing.starts_with(&format!("{}=", request.key)) {
            continue;
        }
        let Some(case) = Case::new(narrowing, request) else {
            refused += 1;
            continue;
        };
        if case.is_warned_of {
            warned += 1;
        }
        if case.is_warned_of != case.changes_no_round() {
            wrong.push(case.name);
        }
    }
    assert!(wrong.is_empty(), "wrongly warned of, or not: {wrong:#?}");
    assert!(warned > 20, "only {warned} cases were warned of");
    assert!(refused < 20, "{refused} cases were refused");
}
