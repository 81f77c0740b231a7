//! Odds, advice and charts. `tests/program/cases.rs` holds the published figures.

use blackjack::*;

use crate::overrides::rule;
use crate::support::house;

fn advice(rule: &dyn Rule, hand: &str, dealer: &str, seen: &str) -> Result<Advice, OddsError> {
    let [hand, dealer, seen] =
        [hand, dealer, seen].map(|cards| parse_cards(cards, DeckPlan::SINGLE.infinite()).unwrap());
    advise(rule, &hand, &dealer, &seen)
}

fn caveat(rule: &dyn Rule) -> Option<Caveat> {
    Chart::new(rule).unwrap().caveat()
}

#[test]
fn the_dealer_s_chances_add_up_and_match_a_sum_done_by_hand() {
    let odds = odds(&Classic).unwrap();
    for chances in odds.dealer() {
        let total = chances.totals.iter().map(|(_, chance)| chance).sum::<f64>()
            + chances.blackjack
            + chances.bust;
        assert!((total - 1.0).abs() < 1e-12, "{chances:?}");
    }
    let ace = odds.dealer().last().unwrap();
    assert!(ace.up == Rank::Ace && (ace.blackjack - 16.0 / 51.0).abs() < 1e-12);
}

#[test]
fn seen_cards_change_the_advice() {
    assert_eq!(
        advice(&Classic, "10S 6S", "KH", "").unwrap().best(),
        Action::Hit
    );
    assert_eq!(
        advice(&Classic, "10S 6S", "KH", "5S 5H 5D 4S 4H")
            .unwrap()
            .best(),
        Action::Stand
    );
}

#[test]
fn a_hand_with_no_choice_can_only_stand() {
    assert_eq!(
        advice(&Classic, "AS KS", "9H", "").unwrap().moves(),
        [(Action::Stand, 1.5)]
    );
    assert_eq!(
        advice(&DoubleExposure, "10 9", "A K", "").unwrap().moves(),
        [(Action::Stand, -1.0)]
    );
}

#[test]
fn a_bad_hand_is_refused() {
    let refusal = |hand, dealer| advice(&Classic, hand, dealer, "").err();
    assert_eq!(refusal("10S 9S 5S", "2S"), Some(OddsError::Bust(24)));
    assert_eq!(refusal("10S", "2S"), Some(OddsError::ShortHand(2)));
    assert_eq!(refusal("10S 9S", "2S 3S"), Some(OddsError::DealerShows(1)));
    assert_eq!(
        refusal("AS 9S", "AS"),
        Some(OddsError::MissingCard(Card::new(Rank::Ace, Suit::Spade)))
    );
}

#[test]
fn an_early_surrender_is_priced_before_the_peek() {
    let rule = house("decks = 6\nsurrender = 'early'");
    let advice = advice(&rule, "10S 4S", "KH", "").unwrap();
    let (decline, surrender) = advice.early_surrender().unwrap();
    assert!(decline < surrender && (surrender + 0.5).abs() < 1e-12 && advice.best() == Action::Hit);
    assert_eq!(
        Chart::new(&rule)
            .unwrap()
            .cell(Row::Hard(14), Column::Up(Rank::King))
            .unwrap()
            .best(),
        Action::Surrender
    );
}

#[test]
fn the_chart_has_the_well_known_plays() {
    let (chart, up) = (Chart::new(&AtlanticCity).unwrap(), Column::Up);
    let play = |row, column| {
        chart
            .cell(row, column)
            .map(|cell| (cell.best(), cell.otherwise()))
            .unwrap()
    };
    assert_eq!(
        play(Row::Hard(16), up(Rank::Ten)),
        (Action::Surrender, Some(Action::Hit))
    );
    assert_eq!(play(Row::Hard(12), up(Rank::Four)), (Action::Stand, None));
    assert_eq!(play(Row::Hard(11), up(Rank::Ace)), (Action::Hit, None));
    assert_eq!(
        play(Row::Soft(18), up(Rank::Three)),
        (Action::Double, Some(Action::Stand))
    );
    assert_eq!(
        play(Row::Pair(Rank::Nine), up(Rank::Seven)),
        (Action::Stand, None)
    );
    assert_eq!(
        play(Row::Pair(Rank::Eight), up(Rank::Ace)),
        (Action::Split, None)
    );
}

#[test]
fn the_chart_s_columns_follow_what_the_dealer_shows() {
    let chart = Chart::new(&DoubleExposure).unwrap();
    assert_eq!(chart.columns().len(), 17 + 9);
    assert_eq!(
        chart.cell(Row::Hard(19), Column::Hard(20)).unwrap().best(),
        Action::Hit
    );
    assert_eq!(
        chart
            .cell(Row::Pair(Rank::Ten), Column::Hard(16))
            .unwrap()
            .best(),
        Action::Split
    );
}

#[test]
fn what_cannot_be_exact_says_why() {
    let spade_sevens = rule! {
        fn deck(&self) -> DeckPlan { DeckPlan::SINGLE.with_decks(3) }
        fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
            let is_jackpot = hand.size() == 3 && hand.count(Rank::Seven) == 3 && hand.cards().iter().all(|card| card.suit() == Suit::Spade);
            if is_jackpot { Ratio::wins(1_000, 1) } else { self.base().payout(verdict, hand, dealer) }
        }
    };
    assert_eq!(caveat(spade_sevens), Some(Caveat::ReadsCards));
    assert_eq!(
        caveat(
            rule! { fn dealer_replies(&self, hand: &Hand, _: &Hand) -> bool { hand.size() == 3 } }
        ),
        Some(Caveat::HandsInteract)
    );
    assert_eq!(
        caveat(&house(
            "removed_ranks = [4, 5, 6, 7, 8, 9, 10, 'J', 'Q', 'K']"
        )),
        Some(Caveat::DeckRunsOut)
    );
}

#[test]
fn small_decks_and_low_cards_are_exact_where_they_can_be() {
    assert_eq!(
        caveat(&house(
            "base = 'showdown'\nremoved_ranks = [4, 5, 6, 7, 8, 9, 10, 'J', 'Q', 'K']"
        )),
        None
    );
    assert_eq!(
        caveat(&house("base = 'race'\ndecks = 'infinite'\npoints.K = 1")),
        None
    );
}

#[test]
fn simulated_advice_can_deal_one_hole_card_twice_from_an_infinite_deck() {
    let pays_on_a_dealer_s_pair = rule! {
        fn deck(&self) -> DeckPlan { DeckPlan::SINGLE.infinite() }
        fn opening(&self) -> Vec<Step> { vec![Step::PlayerCard, Step::PlayerCard, Step::HoleCard, Step::HoleCard] }
        fn actions(&self, _: &Hand, _: &Hand) -> Actions { Actions::STAND }
        fn payout(&self, _: Verdict, _: &Hand, dealer: &Hand) -> Ratio {
            match dealer.cards() {
                [first, second, ..] if first.rank() == second.rank() => Ratio::EVEN,
                _ => Ratio::PUSH,
            }
        }
    };
    let advice = advice(pays_on_a_dealer_s_pair, "10S 9H", "", "").unwrap();
    let standing = advice.moves()[0].1;
    // Without the first hole card, the deck would give 3 in 51.
    assert!((standing - 1.0 / 13.0).abs() < 0.004, "{standing}");
}

#[test]
fn simulated_advice_agrees_with_exact_advice() {
    let reads_cards = rule! {
        fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
            if hand.cards().is_empty() { Verdict::push(Reason::HouseRule) } else { self.base().judge(hand, dealer) }
        }
    };
    let [exact, simulated] = [&Classic as &dyn Rule, reads_cards]
        .map(|rule| advice(rule, "2S 3S 6S", "AH", "5S 5H 4S").unwrap());
    let Method::Simulated { standard_error, .. } = simulated.method() else {
        panic!("{simulated:?}")
    };
    for (exact, simulated) in itertools::zip_eq(exact.moves(), simulated.moves()) {
        assert!(
            exact.0 == simulated.0 && (exact.1 - simulated.1).abs() < 4.0 * standard_error,
            "{exact:?} {simulated:?}"
        );
    }
}
