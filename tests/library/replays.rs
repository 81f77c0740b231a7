//! `replay`, which rule makers test with.

use blackjack::*;

use crate::overrides::rule;
use crate::support::house;

#[test]
fn a_replay_gives_the_hands_the_verdicts_the_words_and_the_net() {
    let round = replay(&Classic, "8 10 8 9 3 K 9", "Split, DOUBLE stand").unwrap();
    assert_eq!(round.hands, ["8 3 K", "8 9"]);
    assert_eq!(round.dealer, "10 9");
    assert_eq!(
        round.verdicts,
        [Verdict::win(Reason::Total), Verdict::lose(Reason::Total)]
    );
    assert_eq!(round.words[1], "Ann loses 10: 17 against the dealer's 19.");
    assert_eq!(round.net, Chips::whole(10));
}

#[test]
fn a_replay_bets_what_the_table_takes() {
    let net = |rule: &dyn Rule| replay(rule, "10H 10 10S 9", "stand").unwrap().net;
    assert_eq!(net(&Simple), Chips::whole(1));
    assert_eq!(net(&house("min_bet = 25")), Chips::whole(25));
    assert_eq!(
        net(&house("side_bets = ['perfect-pairs']")),
        Chips::whole(10 + 60)
    );
}

#[test]
fn a_replay_that_is_not_one_whole_round_says_what_to_change() {
    let error = |cards, moves| replay(&Classic, cards, moves).unwrap_err().to_string();
    assert_eq!(
        error("10 9 6 7", "stand"),
        "too few cards: the dealer needs another after the 4 given"
    );
    assert_eq!(
        error("10 9 6", ""),
        "too few cards: the dealer needs another after the 3 given"
    );
    assert_eq!(
        error("10 A 6 7", ""),
        "too few moves: 10 6 has yet to choose from insure, decline"
    );
    assert_eq!(
        error("10 9 6 8", "stand hit"),
        "too many moves: the round ends before \"hit\""
    );
    assert_eq!(
        error("10 9 6 8", "split"),
        "\"split\" is no move for 10 6, which chooses from hit, stand, double"
    );
    assert!(error("10 9 X 8", "").starts_with("unknown card \"X\""));
    let broken = rule! { fn target(&self) -> u8 { 99 } };
    assert!(
        replay(broken, "", "")
            .unwrap_err()
            .to_string()
            .contains("`target`")
    );
}
