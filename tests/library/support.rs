//! Stacked rounds, with more players and more to see than `replay` has, and common checks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread::{self, ThreadId};

use blackjack::*;
use itertools::Itertools;
use strum::IntoEnumIterator;

/// A finished round. Hands are written as ranks, such as `A 10`.
#[derive(Debug, PartialEq)]
pub struct Played {
    pub hands: Vec<String>,
    pub scores: Vec<u8>,
    pub verdicts: Vec<Verdict>,
    pub dealer: String,
    pub words: Vec<String>,
    /// What all of the players gained.
    pub net: f64,
    pub events: Vec<Event>,
}

pub fn house(settings: &str) -> HouseRule {
    HouseRule::from_toml(settings).unwrap_or_else(|error| panic!("{error}\n{settings}"))
}

pub fn built_in_rules() -> [&'static dyn Rule; 11] {
    [
        &Classic,
        &Showdown,
        &Simple,
        &Race,
        &Vegas,
        &AtlanticCity,
        &European,
        &DoubleExposure,
        &Spanish21,
        &FreeBet,
        &Pontoon,
    ]
}

/// Ann plays `moves` on `cards`, for 10 chips if the game has any.
pub fn play(rule: &dyn Rule, cards: &str, moves: &str) -> Played {
    try_play(rule, vec![Player::new("Ann")], cards, moves).unwrap()
}

pub fn try_play(
    rule: &dyn Rule,
    players: Vec<Player>,
    cards: &str,
    moves: &str,
) -> Result<Played, GameError> {
    let chips = |players: &[Player]| {
        players
            .iter()
            .map(Player::chips)
            .sum::<Chips>()
            .hundredths()
    };
    let before = chips(&players);
    let mut game = Game::new(rule, players, 1)?;
    game.stack(&parse_cards(cards, rule.deck()).unwrap())?;
    let mut events = Vec::new();
    let mut round = game.deal(&bets(rule, game.players().len()), &mut events)?;
    for word in moves.split_whitespace() {
        round.play(
            Action::iter()
                .find(|action| action.to_string() == word)
                .unwrap(),
        )?;
    }
    assert!(
        round.turn().is_none(),
        "the round still asks {:?}",
        round.turn()
    );
    let wagers = || game.players().iter().flat_map(Player::wagers);
    let announce = |event: &Event| {
        if let Event::Settled { place, .. } = event {
            game.announce(*place, Language::English)
        } else {
            None
        }
    };
    Ok(Played {
        hands: wagers().map(|wager| ranks(wager.hand())).collect(),
        scores: wagers().map(|wager| wager.hand().score().total()).collect(),
        verdicts: wagers().filter_map(Wager::verdict).collect(),
        dealer: ranks(game.dealer().hand()),
        words: events.iter().filter_map(announce).collect(),
        net: (chips(game.players()) - before) as f64 / 100.0,
        events,
    })
}

/// 10 chips for each player, or nothing in a game without chips.
pub fn bets(rule: &dyn Rule, players: usize) -> Vec<Chips> {
    vec![Chips::whole(10); rule.limits().bets().map_or(0, |_| players)]
}

fn ranks(hand: &Hand) -> String {
    hand.cards().iter().map(|card| card.rank()).join(" ")
}

/// A rule with a shuffle before every round, which is what its odds assume.
pub struct FreshDeck<'a>(pub &'a dyn Rule);

impl Rule for FreshDeck<'_> {
    fn base(&self) -> &dyn Rule {
        self.0
    }

    fn deck(&self) -> DeckPlan {
        self.0.deck().with_penetration(0.0)
    }
}

/// The odds of `rule` are exact, and real rounds from a fresh deck come within 4 standard errors.
pub fn assert_simulation_agrees(rule: &dyn Rule) {
    let best = BestPlay::new(rule).unwrap();
    assert_tables_agree_with(rule, &best);
    let exact = odds(rule).unwrap();
    let report = Simulation::new(300_000)
        .seed(5)
        .run(&FreshDeck(rule), &best)
        .unwrap();
    let errors =
        (report.player_ev() - exact.player_ev()) / report.standard_error().unwrap().max(1e-9);
    assert_eq!(exact.method(), Method::Exact, "{}", rule.name());
    assert!(
        errors.abs() < 4.0,
        "{}: exact {}, simulated {}",
        rule.name(),
        exact.player_ev(),
        report.player_ev()
    );
}

/// Each of our strategies gives `rule` the same report from tables as through the real round.
pub fn assert_tables_agree(rule: &dyn Rule) {
    assert_tables_agree_with(rule, &BestPlay::new(rule).unwrap());
}

fn assert_tables_agree_with(rule: &dyn Rule, best: &BestPlay) {
    let chart = Chart::new(rule).unwrap();
    // Enough for a second batch.
    let flat = Simulation::new(33_000).seed(9);
    for strategy in [best as &dyn Strategy, &chart, &CopyDealer::new(rule)] {
        assert_same_by_round(&flat, rule, strategy);
    }
    assert_same_by_round(
        &flat.spread("-2:0,0:1,1:3,3:7".parse().unwrap()),
        rule,
        &chart,
    );
}

/// The report from the simulator's transitions is that of the real round. A strategy of one's own
/// always goes through the real round, even if it only asks one of ours.
pub fn assert_same_by_round(simulation: &Simulation, rule: &dyn Rule, strategy: &dyn Strategy) {
    struct Own<'a>(&'a dyn Strategy);

    impl Strategy for Own<'_> {
        fn choose(&self, turn: &Turn, count: &Count) -> Action {
            self.0.choose(turn, count)
        }
    }

    let quick = Run::of(simulation, rule, strategy);
    let by_round = Run::of(simulation, rule, &Own(strategy));
    assert_eq!(quick.results, by_round.results, "{}", rule.name());
    if let Err(error) = quick.results {
        assert_eq!(error, OddsError::NothingToCount);
        return;
    }
    // That the two agree proves nothing unless the transitions are really used. Only the few rounds
    // in which the deck runs out may be real ones.
    let is_from_transitions = quick.hands_judged < by_round.hands_judged / 5;
    assert_eq!(
        is_from_transitions,
        !do_hands_interact(rule),
        "{}",
        rule.name()
    );
}

/// Whether this is `race`, or a game like it, which only the real round can play.
fn do_hands_interact(rule: &dyn Rule) -> bool {
    let mut chain = std::iter::successors(Some(rule), |rule| Some(rule.base())).take(10);
    chain.any(|rule| rule.name() == Race.name())
}

/// A simulation's results, by the count too if it can be counted.
struct Run {
    results: Result<(Report, ByCount), OddsError>,
    /// In real rounds.
    hands_judged: u64,
}

impl Run {
    fn of(simulation: &Simulation, rule: &dyn Rule, strategy: &dyn Strategy) -> Self {
        let rule = CountsJudging {
            rule,
            set_up_on: thread::current().id(),
            hands_judged: AtomicU64::new(0),
        };
        let mut results = simulation.run_by_count(&rule, strategy);
        if results == Err(OddsError::NothingToCount) {
            results = simulation
                .run(&rule, strategy)
                .map(|report| (report, ByCount::default()));
        }
        Self {
            results,
            hands_judged: rule.hands_judged.into_inner(),
        }
    }
}

/// A rule that counts the hands which it judges in real rounds. Those are played on other threads
/// than the one that sets the simulation up.
struct CountsJudging<'a> {
    rule: &'a dyn Rule,
    set_up_on: ThreadId,
    hands_judged: AtomicU64,
}

impl Rule for CountsJudging<'_> {
    fn base(&self) -> &dyn Rule {
        self.rule
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        if thread::current().id() != self.set_up_on {
            self.hands_judged.fetch_add(1, Relaxed);
        }
        self.rule.judge(hand, dealer)
    }
}
