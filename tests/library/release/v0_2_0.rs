//! Every public item that release 0.2.0 added.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use blackjack::*;

const _TRAITS: fn() = || {
    bound!([Spanish21, FreeBet, Pontoon]: Rule + Copy + Debug);
    bound!([PerfectPairs, TwentyOnePlusThree, LuckyLucky]: SideBet + Copy + Debug);
    bound!([Prize, Index, AtCount]: Copy + Debug + PartialEq);
    bound!([Index, Spread, System]: Display);
    bound!([Effects, Indices, SideBetOdds]: Clone + Debug);
    bound!([Indices]: Strategy);
    bound!([ByCount]: Clone + Debug + Default + Eq);
    bound!([System]: Copy + Debug + Default + Eq + FromStr<Err = SystemError>);
    bound!([SystemError]: Clone + Eq + Error);
};

const _IN_CONSTANTS: (Actions, DeckPlan, Prize) = (
    Actions::STAND.with(Action::Hit),
    DeckPlan::SINGLE.with_burn(1),
    Prize::new(Ratio::EVEN, "pair").in_korean("페어"),
);

const _CARDS: fn() = || {
    typed! {
        DeckPlan::with_burn => fn(DeckPlan, u8) -> DeckPlan;
        Score::target => fn(Score) -> u8;
        Score::is_on_target => fn(Score) -> bool;
        Hand::doubles => fn(&Hand) -> u8;
        Hand::has_opening_bet => fn(&Hand) -> bool;
        Hand::is_surrendered_early => fn(&Hand) -> bool;
        Hand::suit => fn(&Hand) -> Option<Suit>;
        Wager::free_stake => fn(&Wager) -> Chips;
    }
};

const _RULES: fn() = || {
    typed! {
        [&Spanish21, &FreeBet, &Pontoon] => [&dyn Rule; 3];
        Classic::target => fn(&Classic) -> u8;
        Classic::facts => fn(&Classic, Language) -> Vec<String>;
        Classic::offers => fn(&Classic, Offer, &Hand, &Hand) -> bool;
        Classic::actions_after_double => fn(&Classic, &Hand, &Hand) -> Actions;
        Classic::is_free => fn(&Classic, Action, &Hand, &Hand) -> bool;
        Classic::side_bets => fn(&Classic) -> Vec<&dyn SideBet>;
        |result| result.free_stake => fn(&HandResult) -> Chips;
        |result| result.headline() => fn(&HandResult) -> String;
        [RuleError::SideBet, RuleError::Target] => [RuleError; 2];
    }
};

/// A maker's side bet needs these two methods, and no others.
#[allow(dead_code, reason = "it only has to compile")]
struct NeverPays;

impl SideBet for NeverPays {
    fn name(&self) -> &str {
        "never-pays"
    }

    fn prize(&self, _cards: [Card; 2], _up: Option<Card>) -> Option<Prize> {
        None
    }
}

const _SIDE_BETS: fn() = || {
    typed! {
        [&PerfectPairs, &TwentyOnePlusThree, &LuckyLucky, &NeverPays] => [&dyn SideBet; 4];
        Prize::new => fn(Ratio, &'static str) -> Prize;
        Prize::in_korean => fn(Prize, &'static str) -> Prize;
        Prize::name => fn(Prize, Language) -> &'static str;
        Prize::pays => fn(Prize) -> Ratio;
        GameError::NoSuchSideBet => GameError;
        Odds::side_bets => fn(&Odds) -> &[SideBetOdds];
        |odds| odds.name => fn(SideBetOdds) -> String;
        |odds| odds.player_ev => fn(SideBetOdds) -> f64;
        |odds| odds.prizes => fn(SideBetOdds) -> Vec<(Prize, f64)>;
    }
};

#[allow(dead_code, reason = "it only has to compile")]
fn games<'r, R: Rule + ?Sized + 'r>() {
    typed! {
        Game::side_bet => fn(&mut Game<'r, R>, usize, &str, Chips) -> Result<(), GameError>;
        |event| match event {
            Event::Acted { free, .. } => Some(free),
            _ => None,
        } => fn(Event) -> Option<Chips>;
        |event| match event {
            Event::SideBetSettled { seat, bet, stake, prize, net, .. } => {
                Some((seat, bet, stake, prize, net))
            }
            _ => None,
        } => fn(Event) -> Option<(usize, usize, Chips, Option<Prize>, Chips)>;
    }
}

const _ODDS: fn() = || {
    typed! {
        odds_after => fn(&dyn Rule, &[Card]) -> Result<Odds, OddsError>;
        Chart::after => fn(&dyn Rule, &[Card]) -> Result<Chart, OddsError>;
        Advice::insurance => fn(&Advice) -> Option<f64>;
        [OddsError::BetTooLarge, OddsError::EvenTags, OddsError::Uncountable] => [OddsError; 3];
        OddsError::NotExact => fn(Caveat) -> OddsError;
    }
};

const _COUNTING: fn() = || {
    typed! {
        System::tag => fn(&System, Rank) -> f64;
        Count::running_in => fn(&Count, &System) -> f64;
        Count::true_count_in => fn(&Count, &System) -> f64;
        Effects::new => fn(&dyn Rule) -> Result<Effects, OddsError>;
        Effects::of => fn(&Effects, Rank) -> f64;
        Effects::betting_correlation => fn(&Effects, &System) -> f64;
        Effects::best_system => fn(&Effects) -> System;
        Indices::new => fn(&dyn Rule, System) -> Result<Indices, OddsError>;
        Indices::top => fn(Indices, usize) -> Indices;
        |indices| indices.iter().next() => fn(&Indices) -> Option<&Index>;
        Index::action => fn(&Index, i32) -> Action;
        |index| index.cell => fn(Index) -> Option<(Row, Column)>;
        |index| index.count => fn(Index) -> i32;
        |index| [index.below, index.from] => fn(Index) -> [Action; 2];
        |index| index.without_surrender => fn(Index) -> bool;
        |index| index.worth => fn(Index) -> f64;
    }
};

#[allow(dead_code, reason = "it only has to compile")]
fn simulations<S: Strategy + ?Sized>() {
    type Counted = Result<(Report, ByCount), OddsError>;
    typed! {
        S::bet => fn(&S, &Count) -> u32;
        Simulation::system => fn(Simulation, System) -> Simulation;
        Simulation::run_by_count => fn(&Simulation, &dyn Rule, &dyn Strategy) -> Counted;
        [Report::n0, Report::score] => [fn(&Report) -> Option<f64>; 2];
        Report::risk_of_ruin => fn(&Report, f64) -> f64;
        Spread::best => fn(&ByCount, u32, u32) -> Spread;
        |results| results.iter().next() => fn(&ByCount) -> Option<AtCount>;
        |at| at.true_count => fn(AtCount) -> i32;
        |at| [at.share, at.bet, at.player_ev, at.standard_error] => fn(AtCount) -> [f64; 4];
    }
}

#[test]
fn the_games_and_the_side_bets_keep_their_names() {
    let games: [&dyn Rule; 3] = [&Spanish21, &FreeBet, &Pontoon];
    assert_eq!(games.map(Rule::name), ["spanish-21", "free-bet", "pontoon"]);

    let bets: [&dyn SideBet; 3] = [&PerfectPairs, &TwentyOnePlusThree, &LuckyLucky];
    let names = ["perfect-pairs", "21+3", "lucky-lucky"];
    assert_eq!(bets.map(SideBet::name), names);
}

#[test]
fn systems_and_spreads_are_written_as_they_are_read() {
    assert_eq!(System::default().to_string(), "hi-lo");
    for name in [
        "hi-lo", "ko", "hi-opt-1", "hi-opt-2", "zen", "omega-2", "halves",
    ] {
        assert_eq!(name.parse::<System>().unwrap().to_string(), name);
    }
    let steps = "0:0,1:2,3:8";
    assert_eq!(steps.parse::<Spread>().unwrap().to_string(), steps);
}
