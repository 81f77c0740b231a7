//! What the program says of side bets that can't be made, or can't win.

use crate::sandbox::{assert_in_order, run};

const BUSTER: &str = "--set side_bets=buster --side-bet buster=5";

#[test]
fn a_bet_that_is_left_out_is_named_before_the_deal() {
    let flags = format!("{BUSTER} --json --chips 12 --bet 10 --cards 'K 6 Q 10 J'");
    let out = run(&flags, "stand\nno\n").ok();
    assert_in_order(
        &out,
        &["chips enough for 5 on buster", "\"KS\"", "\"chips\":22"],
    );
}

#[test]
fn a_bet_that_side_bets_hold_down_is_explained() {
    let says_why = |chips| {
        let notices = run(&format!("{BUSTER} --chips {chips}"), "q\n").err;
        notices.contains("side bets come first, and ask for 5")
    };
    assert!(says_why(14));
    assert!(!says_why(15));
}

#[test]
fn a_table_without_side_bets_gives_a_cure_that_works() {
    let error = |flags| run(flags, "").err;
    assert!(error("--side-bet Buster=5").contains("--set side_bets=buster"));
    assert!(error("--side-bet lucky_ladies=5").contains("--set side_bets=lucky-ladies"));
    assert!(error("--rule simple --side-bet buster=5").contains("has no chips"));
}

#[test]
fn the_odds_tell_a_rare_prize_from_none() {
    let rare = run("odds --set side_bets=buster", "").ok();
    assert_in_order(&rare, &["250:1", "<0.001%"]);
    let none = run("odds --set side_bets=buster --set dealer_stands_on=12", "").ok();
    assert!(none.ends_with("No cards win it in this game.\n"), "{none}");
}
