//! Any tweak fits over any built-in game: the totals follow the target, and the words the payout.

use std::fmt;

use blackjack::*;
use itertools::Itertools;

use crate::overrides::rule;
use crate::random::{Dice, quick_or_full, scale};
use crate::support::{FreshDeck, assert_same_by_round, bets, built_in_rules, house, try_play};

type Base = &'static dyn Rule;

/// A function that lays these methods over a base.
macro_rules! tweak {
    ($name:ident: $($methods:item)*) => {
        fn $name(base: Base) -> Box<dyn Rule> {
            struct Tweak(Base, String);
            impl Rule for Tweak {
                fn base(&self) -> &dyn Rule {
                    self.0
                }
                fn name(&self) -> &str {
                    &self.1
                }
                $($methods)*
            }
            Box::new(Tweak(base, format!("{} over {}", stringify!($name), base.name())))
        }
    };
}

// The tweaks of the examples and the exercises, which there have one base each.
tweak! { aces_low:
    fn convert_score(&self, rank: Rank) -> Points {
        if rank == Rank::Ace { Points::fixed(1) } else { self.base().convert_score(rank) }
    }
}
tweak! { soft_kings:
    fn convert_score(&self, rank: Rank) -> Points {
        if rank == Rank::King { Points::either(1, 10) } else { self.base().convert_score(rank) }
    }
}
tweak! { hasty_dealer:
    fn dealer_hits(&self, dealer: &Hand) -> bool {
        dealer.score().total() < if dealer.score().is_soft() { 19 } else { 15 }
    }
}
tweak! { late_double:
    fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
        let usual = self.base().actions(hand, dealer);
        usual.with_if(Action::Double, usual.contains(Action::Hit))
    }
}
tweak! { three_sevens:
    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        if verdict.outcome() == Outcome::Win && hand.count(Rank::Seven) == 3 {
            Ratio::wins(5, 1)
        } else {
            self.base().payout(verdict, hand, dealer)
        }
    }
}
tweak! { pirate_words:
    fn print_result(&self, result: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result {
        self.base().print_result(result, out)?;
        write!(out, "Arr!")
    }
}
tweak! { both_bust:
    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        !hand.is_bust() && self.base().is_decided(hand, dealer)
    }
    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        if hand.is_bust() && dealer.is_bust() {
            Verdict::push(Reason::Bust)
        } else {
            self.base().judge(hand, dealer)
        }
    }
}

// Others that reach what the games have written in.
tweak! { to_19: fn target(&self) -> u8 { 19 } }
tweak! { to_22: fn target(&self) -> u8 { 22 } }
tweak! { even_money:
    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        let usual = self.base().payout(verdict, hand, dealer);
        if usual > Ratio::EVEN { Ratio::EVEN } else { usual }
    }
}
tweak! { all_doubled:
    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        self.base().payout(verdict, hand, dealer).times(2)
    }
}
tweak! { long_hands_lose:
    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        if hand.size() >= 5 { Verdict::lose(Reason::HouseRule) } else { self.base().judge(hand, dealer) }
    }
}
tweak! { may_surrender:
    fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
        self.base().actions(hand, dealer).with(Action::Surrender)
    }
}
tweak! { wins_only_push:
    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        let usual = self.base().judge(hand, dealer);
        if usual.outcome() == Outcome::Win { Verdict::push(usual.reason()) } else { usual }
    }
}

const TWEAKS: [fn(Base) -> Box<dyn Rule>; 14] = [
    aces_low,
    soft_kings,
    hasty_dealer,
    late_double,
    three_sevens,
    pirate_words,
    both_bust,
    to_19,
    to_22,
    even_money,
    all_doubled,
    long_hands_lose,
    may_surrender,
    wins_only_push,
];

fn matrix() -> impl Iterator<Item = Box<dyn Rule>> {
    itertools::iproduct!(TWEAKS, built_in_rules()).map(|(tweak, base)| tweak(base))
}

#[test]
fn in_random_rounds_the_verdicts_the_chips_and_the_words_agree() {
    for rule in matrix() {
        let rich = Player::new("Ann").with_chips(Chips::whole(u32::MAX));
        let mut game = Game::new(&*rule, vec![rich], 3).unwrap();
        let mut dice = Dice::new(3);
        for _ in 0..1_500 * scale() {
            let mut round = game.deal(&bets(&*rule, 1), ()).unwrap();
            while let Some(turn) = round.turn() {
                round.play(eager_move(&turn, &mut dice)).unwrap();
            }
            for (hand, wager) in game.players()[0].wagers().iter().enumerate() {
                let words = game
                    .announce(Place { seat: 0, hand }, Language::English)
                    .unwrap();
                let story = format!("{}: {:?}: {words}", rule.name(), wager.hand());
                assert_verdict_is_fair(wager, &story);
                assert_words_fit_hands(wager.hand(), game.dealer().hand(), &story);
                if rule.limits().bets().is_some() {
                    assert_words_are_true(wager, &words, &story);
                }
            }
        }
    }
}

/// Any legal move, but mostly a hit, so that the long hands that earn a bonus come up.
fn eager_move(turn: &Turn<'_>, dice: &mut Dice) -> Action {
    if turn.actions.contains(Action::Hit) && dice.below(3) > 0 {
        return Action::Hit;
    }
    let legal = turn.actions.iter().collect_vec();
    legal[dice.below(legal.len())]
}

fn assert_verdict_is_fair(wager: &Wager, story: &str) {
    let verdict = wager.verdict().unwrap();
    let net = wager.net().unwrap();
    if wager.hand().is_bust() || wager.hand().is_surrendered() {
        assert_ne!(verdict.outcome(), Outcome::Win, "{story}");
    }
    if verdict == Verdict::win(Reason::TwentyOne) {
        assert!(wager.hand().score().is_on_target(), "{story}");
    }
    assert_eq!(
        net > Chips::ZERO,
        verdict.outcome() == Outcome::Win,
        "{story}"
    );
}

fn assert_words_fit_hands(hand: &Hand, dealer: &Hand, story: &str) {
    for (words, is_true) in [
        ("both bust", hand.is_bust() && dealer.is_bust()),
        ("bust with", hand.is_bust()),
        ("dealer busts", dealer.is_bust()),
        (
            "both have blackjack",
            hand.is_blackjack() && dealer.is_blackjack(),
        ),
        ("dealer has blackjack", dealer.is_blackjack()),
    ] {
        assert!(is_true || !story.contains(words), "{story}");
    }
}

/// The headline has the chips that moved, and any ratio is the one that they moved at.
fn assert_words_are_true(wager: &Wager, words: &str, story: &str) {
    let net = wager.net().unwrap();
    let headline = match wager.verdict().unwrap().outcome() {
        Outcome::Win => format!("Ann wins {net}: "),
        Outcome::Lose => format!("Ann loses {}: ", -net),
        Outcome::Push => "Ann pushes: ".to_owned(),
    };
    let why = words
        .strip_prefix(&headline)
        .unwrap_or_else(|| panic!("{story}"));
    for (paid, staked) in why
        .split([' ', '.'])
        .filter_map(|word| word.split_once(':'))
    {
        let ratio = Ratio::wins(paid.parse().unwrap(), staked.parse().unwrap());
        assert_eq!(wager.stake().times(ratio), Some(net), "{story}");
    }
}

/// A rule without its four lowest ranks, unless the test run is scaled up.
struct HighCards<'a>(&'a dyn Rule);

impl Rule for HighCards<'_> {
    fn base(&self) -> &dyn Rule {
        self.0
    }

    fn deck(&self) -> DeckPlan {
        let whole = self.0.deck();
        let low = [Rank::Two, Rank::Three, Rank::Four, Rank::Five];
        quick_or_full(low.into_iter().fold(whole, DeckPlan::without), whole)
    }
}

#[test]
fn the_odds_agree_with_a_short_simulation() {
    for tweaked in matrix() {
        let name = tweaked.name();
        let rule = FreshDeck(&HighCards(&*tweaked));
        let odds = odds(&rule).unwrap();
        assert_eq!(odds.method(), Method::Exact, "{name}");
        let best = BestPlay::new(&rule).unwrap();
        assert_same_by_round(&Simulation::new(500), &rule, &best);
        let report = Simulation::new(30_000).seed(2).run(&rule, &best).unwrap();
        let gap = report.player_ev() - odds.player_ev();
        assert!(
            gap.abs() < 4.0 * report.standard_error().unwrap(),
            "{name}: {gap}"
        );
    }
}

#[track_caller]
fn words(rule: &dyn Rule, cards: &str, moves: &str) -> String {
    replay(rule, cards, moves).unwrap().words.join(" ")
}

#[test]
fn spanish_21_s_wins_and_bonuses_move_with_the_target() {
    assert_eq!(
        words(&*to_19(&Spanish21), "K 9 5 8 6", "hit"),
        "Ann loses 10: bust with 21."
    );
    assert_eq!(
        words(&*to_19(&Spanish21), "K 9 5 8 4", "hit"),
        "Ann wins 10: reached 19."
    );
    let rule = to_22(&Spanish21);
    assert_eq!(
        words(&*rule, "2 9 3 9 4 5 8", "hit hit hit"),
        "Ann wins 15: a 3:2 bonus for a 22 of five cards."
    );
    assert_eq!(
        words(&*rule, "7S 9 7S 9 7S", "hit stand"),
        "Ann wins 10: 21 against the dealer's 18."
    );
}

#[test]
fn the_dealer_s_soft_17_moves_with_the_target() {
    for base in [&Vegas as Base, &Spanish21, &FreeBet, &Pontoon] {
        let dealer = |rule: Box<dyn Rule>, cards| replay(&*rule, cards, "stand").unwrap().dealer;
        assert_eq!(dealer(to_22(base), "K 7 9 A 2"), "7 A 2", "{}", base.name());
        assert_eq!(dealer(to_19(base), "K 4 8 A 2"), "4 A 2", "{}", base.name());
        assert_eq!(dealer(to_19(base), "K 6 8 A 2"), "6 A", "{}", base.name());
    }
}

#[test]
fn the_dealer_s_22_moves_with_the_target() {
    let setting: Base = Box::leak(Box::new(house("dealer_22_pushes = true")));
    for base in [&FreeBet, setting] {
        assert_eq!(
            words(&*to_19(base), "K K 8 4 6", "stand"),
            "Ann pushes: the dealer has 20."
        );
        assert_eq!(
            words(&*to_19(base), "K K 8 4 8", "stand"),
            "Ann wins 10: the dealer busts with 22."
        );
        assert_eq!(
            words(&*to_22(base), "K K 8 4 8", "stand"),
            "Ann loses 10: 18 against the dealer's 22."
        );
    }
}

#[test]
fn pontoon_s_15_and_21_move_with_the_target() {
    assert!(replay(&*to_22(&Pontoon), "K K 5 9", "stand").is_err());
    assert_eq!(
        words(&*to_19(&Pontoon), "K K 3 8", "stand"),
        "Ann loses 10: 13 against the dealer's 18."
    );
    assert_eq!(
        words(&*to_19(&Pontoon), "K K 9 8", ""),
        "Ann wins 20: a pontoon pays 2:1."
    );
}

#[test]
fn a_dealer_told_to_draw_past_a_lowered_target_stops_at_a_bust() {
    let base: Base = Box::leak(Box::new(house("dealer_stands_on = 21")));
    assert_eq!(
        replay(&*to_19(base), "K K 8 Q 2", "stand").unwrap().dealer,
        "K Q"
    );
}

#[test]
fn a_game_s_own_words_follow_what_was_judged_and_paid() {
    let spades = "6S 9H 7S KC 8S";
    assert_eq!(
        words(&*even_money(&Spanish21), spades, "hit"),
        "Ann wins 10: reached 21."
    );
    assert_eq!(
        words(&*all_doubled(&Spanish21), spades, "hit"),
        "Ann wins 60: a 6:1 bonus for a 21 of three spades."
    );
    assert_eq!(
        words(
            &*long_hands_lose(&Spanish21),
            "2 9 3 9 4 5 7",
            "hit hit hit"
        ),
        "Ann loses 10: a house rule."
    );
    assert_eq!(
        words(&*even_money(&Pontoon), "A 9 K 9", ""),
        "Ann wins 10: a pontoon pays 1:1."
    );
}

#[test]
fn a_push_speaks_of_both_hands_only_if_that_is_true() {
    let rule = wins_only_push(&Classic);
    assert_eq!(
        words(&*rule, "K K 7 6 K", "stand"),
        "Ann pushes: the dealer busts with 26."
    );
    assert_eq!(words(&*rule, "A 9 K 9", ""), "Ann pushes: blackjack.");
    assert_eq!(
        words(&*rule, "A K K A", ""),
        "Ann pushes: both have blackjack."
    );
    assert_eq!(
        words(
            &house("hole_card = 'obo'"),
            "8 10 8 9 9 A",
            "split stand stand"
        ),
        "Ann loses 10: the dealer has blackjack. Ann pushes: the dealer has blackjack."
    );
}

#[test]
fn a_hand_that_has_won_is_not_offered_an_early_surrender() {
    tweak! { early_surrender:
        fn opening(&self) -> Vec<Step> {
            let mut steps = self.base().opening();
            steps.insert(4, Step::Offer(Offer::Surrender));
            steps
        }
    }
    let rule = early_surrender(&Spanish21);
    assert_eq!(words(&*rule, "A 9 K 9", ""), "Ann wins 15: blackjack.");
    assert_eq!(
        words(&*rule, "6 9 K 9", "surrender"),
        "Ann loses 5: surrendered."
    );
}

#[test]
fn a_surrender_is_one_in_every_game() {
    for base in built_in_rules() {
        let round = replay(&*may_surrender(base), "9 8 8 7 2", "surrender").unwrap();
        assert_eq!(
            round.verdicts,
            [Verdict::lose(Reason::Surrender)],
            "{}",
            base.name()
        );
    }
}

#[test]
fn a_loss_that_costs_nothing_says_so() {
    let rule = rule! { fn payout(&self, _: Verdict, _: &Hand, _: &Hand) -> Ratio { Ratio::PUSH } };
    assert_eq!(
        words(rule, "K K 7 9", "stand"),
        "Ann loses 0: 17 against the dealer's 19."
    );
    assert_eq!(
        words(rule, "K K K 9", "stand"),
        "Ann wins 0: 20 against the dealer's 19."
    );
}

#[test]
fn chips_stop_at_zero_but_a_tally_does_not() {
    tweak! { costly: fn payout(&self, _: Verdict, _: &Hand, _: &Hand) -> Ratio { Ratio::loses(3, 1) } }
    let all_in = |base, chips, cards, moves| {
        let ann = Player::new("Ann").with_chips(Chips::whole(chips));
        try_play(&*costly(base), vec![ann], cards, moves).unwrap()
    };
    let round = all_in(&Classic, 10, "K K 7 9", "stand");
    assert_eq!(round.net, -10.0);
    assert_eq!(round.words, ["Ann loses 10: 17 against the dealer's 19."]);
    assert_eq!(
        all_in(&Classic, 35, "8 K 8 9 9 9", "split stand stand").net,
        -35.0
    );
    assert_eq!(all_in(&Simple, 0, "K K 7 9", "stand").net, -3.0);
}

#[test]
fn a_broken_rule_takes_back_what_its_side_bets_paid() {
    let rule = rule! {
        fn side_bets(&self) -> Vec<&dyn SideBet> { vec![&PerfectPairs] }
        fn payout(&self, _: Verdict, _: &Hand, _: &Hand) -> Ratio { Ratio::wins(3, 0) }
    };
    let mut game = Game::new(rule, vec![Player::new("Ann")], 1).unwrap();
    game.stack(&parse_cards("KH 9 KD 9", rule.deck()).unwrap())
        .unwrap();
    game.side_bet(0, "perfect-pairs", Chips::whole(5)).unwrap();
    let mut round = game.deal(&[Chips::whole(10)], ()).unwrap();
    assert_eq!(round.turn().unwrap().player.chips(), Chips::whole(1_060));
    assert_eq!(
        round.play(Action::Stand),
        Err(GameError::Rule(RuleError::Payout))
    );
    assert_eq!(game.players()[0].chips(), Player::STARTING_CHIPS);
}

#[test]
fn each_rule_error_names_a_method() {
    use RuleError::*;
    let errors = [
        CircularBase,
        Deck,
        TooFewCards,
        Limits,
        Opening,
        Points(Rank::Ace),
        NotAMove,
        EndlessHand,
        Payout,
        Target,
        SideBet,
    ];
    let source = include_str!("../../src/rule/rule.rs");
    for error in errors {
        let message = error.to_string();
        let named = message.split('`').nth(1).unwrap_or_default();
        assert!(source.contains(&format!("fn {named}(")), "{message}");
    }
}
