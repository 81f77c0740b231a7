//! The standard words for a result.

use std::fmt;

use crate::language::{Language, say};
use crate::table::{Chips, Hand, Outcome, Reason, Verdict};

/// A finished hand, as [`Rule::print_result`](crate::Rule::print_result) sees it.
#[derive(Debug)]
#[non_exhaustive]
pub struct HandResult<'a> {
    /// The player's name.
    pub player: &'a str,
    /// The player's hand.
    pub hand: &'a Hand,
    /// The dealer's hand.
    pub dealer: &'a Hand,
    /// Who won, and why.
    pub verdict: Verdict,
    /// The chips won or lost, or `None` in a game without chips.
    pub net: Option<Chips>,
    /// The language to write in.
    pub language: Language,
}

/// Writes a line such as "Ann wins 15: blackjack."
pub(super) fn announce(result: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result {
    writeln!(out, "{}: {}.", headline(result), why(result))
}

fn headline(result: &HandResult<'_>) -> String {
    let HandResult { player, language, .. } = *result;
    let net = result.net.unwrap_or_default();
    let size = net.max(-net);
    match (result.verdict.outcome(), net.hundredths()) {
        (Outcome::Win, 0) => say!(language, "{player} wins", "{player} 승리"),
        (Outcome::Lose, 0) => say!(language, "{player} loses", "{player} 패배"),
        (Outcome::Push, 0) => say!(language, "{player} pushes", "{player} 무승부"),
        (Outcome::Win, 1..) => say!(language, "{player} wins {size}", "{player} 승리 ({net:+})"),
        (Outcome::Lose, ..0) => say!(language, "{player} loses {size}", "{player} 패배 ({net:+})"),
        (Outcome::Win, _) => say!(language, "{player} wins ({net:+})", "{player} 승리 ({net:+})"),
        (Outcome::Lose, _) => say!(language, "{player} loses ({net:+})", "{player} 패배 ({net:+})"),
        (Outcome::Push, _) => say!(language, "{player} pushes ({net:+})", "{player} 무승부 ({net:+})"),
    }
}

fn why(result: &HandResult<'_>) -> String {
    use Outcome::{Lose, Push, Win};
    let language = result.language;
    let (own, dealer) = (result.hand.score().total(), result.dealer.score().total());
    let cards = result.hand.size();
    match (result.verdict.reason(), result.verdict.outcome()) {
        (Reason::Total, _) | (Reason::Tie, Push) => {
            say!(language, "{own} against the dealer's {dealer}", "{own} 대 딜러 {dealer}")
        }
        (Reason::Tie, Win) => {
            say!(language, "a tie at {own} goes to the player", "{own} 동점은 플레이어가 이깁니다")
        }
        (Reason::Tie, Lose) => {
            say!(language, "a tie at {own} goes to the dealer", "{own} 동점은 딜러가 이깁니다")
        }
        (Reason::Blackjack, Win) => say!(language, "blackjack", "블랙잭입니다"),
        (Reason::Blackjack, Lose) => say!(language, "the dealer has blackjack", "딜러가 블랙잭입니다"),
        (Reason::Blackjack, Push) => say!(language, "both have blackjack", "둘 다 블랙잭입니다"),
        (Reason::Bust, Win) => {
            say!(language, "the dealer busts with {dealer}", "딜러가 {dealer}점으로 버스트했습니다")
        }
        (Reason::Bust, Lose) => say!(language, "bust with {own}", "{own}점으로 버스트했습니다"),
        (Reason::Bust, Push) => say!(language, "both bust", "둘 다 버스트했습니다"),
        (Reason::Surrender, _) => say!(language, "surrendered", "서렌더했습니다"),
        (Reason::Charlie, _) => say!(language, "{cards}-card Charlie", "{cards}장 찰리입니다"),
        (Reason::TwentyOne, Lose) => say!(language, "the dealer reached 21", "딜러가 먼저 21을 만들었습니다"),
        (Reason::TwentyOne, _) => say!(language, "reached 21", "21을 만들었습니다"),
        (Reason::Dealer22, _) => say!(language, "the dealer has 22", "딜러가 22점입니다"),
        (Reason::HouseRule, _) => say!(language, "a house rule", "하우스 룰입니다"),
    }
}
