//! The standard words for a result.

use std::fmt;

use crate::language::{Language, ro_after, say};
use crate::model::{Chips, Hand, Outcome, Ratio, Reason, Verdict};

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
    /// What the stake was paid at. Word a payout from this, since a rule over yours may change it.
    pub ratio: Ratio,
    /// The chips won or lost, or `None` in a game without chips.
    pub net: Option<Chips>,
    /// The part of the stake that the house put up.
    pub free_stake: Chips,
    /// The language to write in.
    pub language: Language,
    /// Whether the headline says "You" rather than the name.
    pub(crate) speaks_to_player: bool,
}

impl HandResult<'_> {
    /// The standard start of a result, such as "Ann wins 15", for your own reason to follow.
    /// In Korean it is "Ann 승리(+15칩)", which reads well after a reason too.
    pub fn headline(&self) -> String {
        let who = self.who_and_outcome();
        let Some(net) = self.net else {
            return who;
        };
        let outcome = self.verdict.outcome();
        if outcome == Outcome::Push && net == Chips::ZERO {
            who
        } else if outcome == Outcome::Win && net >= Chips::ZERO {
            say!(self.language, "{who} {net}", "{who}({net:+}칩)")
        } else if outcome == Outcome::Lose && net <= Chips::ZERO {
            let lost = -net;
            say!(self.language, "{who} {lost}", "{who}({net:+}칩)")
        } else {
            // The chips went another way than the verdict, so they need their sign.
            say!(self.language, "{who} ({net:+})", "{who}({net:+}칩)")
        }
    }

    fn who_and_outcome(&self) -> String {
        let language = self.language;
        let player = self.player;
        match self.verdict.outcome() {
            Outcome::Win if self.speaks_to_player => say!(language, "You win", "승리"),
            Outcome::Lose if self.speaks_to_player => say!(language, "You lose", "패배"),
            Outcome::Push if self.speaks_to_player => say!(language, "You push", "무승부"),
            Outcome::Win => say!(language, "{player} wins", "{player} 승리"),
            Outcome::Lose => say!(language, "{player} loses", "{player} 패배"),
            Outcome::Push => say!(language, "{player} pushes", "{player} 무승부"),
        }
    }
}

/// Writes a line such as "Ann wins 15: blackjack." Korean has the reason first: "블랙잭으로 Ann 승리(+15칩)".
pub(super) fn announce(result: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result {
    let language = result.language;
    let headline = result.headline();
    let why = why(result);
    let line = match free_stake(result) {
        None => say!(language, "{headline}: {why}.", "{why} {headline}"),
        Some(free_stake) => say!(
            language,
            "{headline}: {why}. {free_stake}",
            "{why} {headline}. {free_stake}"
        ),
    };
    writeln!(out, "{line}")
}

/// A sentence about the house's part of the stake, if it put one up.
fn free_stake(result: &HandResult<'_>) -> Option<String> {
    let language = result.language;
    let free = result.free_stake;
    if free == Chips::ZERO {
        return None;
    }
    let sentence = if result.ratio > Ratio::PUSH {
        say!(
            language,
            "The free stake of {free} wins too.",
            "무료 베팅 {free}칩에도 배당이 붙습니다."
        )
    } else {
        say!(
            language,
            "The free stake of {free} costs nothing.",
            "무료 베팅 {free}칩은 손익에 들어가지 않습니다."
        )
    };
    Some(sentence)
}

/// The reason. In Korean it is a clause that leads into the headline.
fn why(result: &HandResult<'_>) -> String {
    let language = result.language;
    let dealer = result.dealer.score().total();
    match result.verdict.reason() {
        Reason::Total => totals(result),
        Reason::Tie => tie(result),
        Reason::Blackjack => blackjack(result),
        Reason::Bust => bust(result),
        Reason::Surrender => say!(language, "surrendered", "서렌더로"),
        Reason::Charlie => charlie(result),
        Reason::TwentyOne => target_reached(result),
        Reason::Dealer22 => say!(language, "the dealer has {dealer}", "딜러가 {dealer}점이라"),
        Reason::HouseRule => say!(language, "a house rule", "하우스 룰에 따라"),
    }
}

/// Whose hand a reason speaks of.
enum Whose {
    Player,
    Dealer,
    Both,
    Neither,
}

/// The side whose hand `has` what a reason names. A rule may keep its base's reason and change the
/// outcome, so that only settles it where the hands are alike: it is then the winner's side.
fn side_that(has: fn(&Hand) -> bool, result: &HandResult<'_>) -> Whose {
    let player_has = has(result.hand);
    let dealer_has = has(result.dealer);
    match result.verdict.outcome() {
        _ if player_has && !dealer_has => Whose::Player,
        _ if dealer_has && !player_has => Whose::Dealer,
        Outcome::Win => Whose::Player,
        Outcome::Lose => Whose::Dealer,
        Outcome::Push if player_has => Whose::Both,
        Outcome::Push => Whose::Neither,
    }
}

fn totals(result: &HandResult<'_>) -> String {
    let own = result.hand.score().total();
    let dealer = result.dealer.score().total();
    let ro = ro_after(dealer);
    say!(
        result.language,
        "{own} against the dealer's {dealer}",
        "{own} 대 {dealer}{ro}"
    )
}

fn tie(result: &HandResult<'_>) -> String {
    let own = result.hand.score().total();
    match result.verdict.outcome() {
        Outcome::Win => say!(
            result.language,
            "a tie at {own} goes to the player",
            "{own} 대 {own} 동점이지만 규칙상"
        ),
        Outcome::Lose => say!(
            result.language,
            "a tie at {own} goes to the dealer",
            "{own} 대 {own} 동점이지만 규칙상"
        ),
        Outcome::Push => totals(result),
    }
}

fn blackjack(result: &HandResult<'_>) -> String {
    let language = result.language;
    match side_that(Hand::is_blackjack, result) {
        Whose::Player => say!(language, "blackjack", "블랙잭으로"),
        Whose::Dealer => say!(language, "the dealer has blackjack", "딜러가 블랙잭이라"),
        Whose::Both => say!(language, "both have blackjack", "둘 다 블랙잭이라"),
        Whose::Neither => totals(result),
    }
}

fn bust(result: &HandResult<'_>) -> String {
    let language = result.language;
    let own = result.hand.score().total();
    let dealer = result.dealer.score().total();
    let is_standing = |hand: &Hand| !hand.is_bust();
    match side_that(is_standing, result) {
        Whose::Player => say!(
            language,
            "the dealer busts with {dealer}",
            "딜러가 {dealer}점으로 버스트해"
        ),
        Whose::Dealer => say!(language, "bust with {own}", "{own}점으로 버스트해"),
        Whose::Both => totals(result),
        Whose::Neither => say!(language, "both bust", "둘 다 버스트해"),
    }
}

fn charlie(result: &HandResult<'_>) -> String {
    let cards = result.hand.size();
    let dealers_cards = result.dealer.size();
    let is_the_dealer_s = match result.verdict.outcome() {
        Outcome::Win => false,
        Outcome::Lose => true,
        Outcome::Push => dealers_cards > cards,
    };
    if is_the_dealer_s {
        say!(
            result.language,
            "the dealer has {dealers_cards} cards",
            "딜러가 {dealers_cards}장을 모아"
        )
    } else {
        say!(result.language, "{cards}-card Charlie", "{cards}장 찰리로")
    }
}

fn target_reached(result: &HandResult<'_>) -> String {
    let language = result.language;
    let target = result.hand.score().target();
    match side_that(|hand| hand.score().is_on_target(), result) {
        Whose::Player | Whose::Both => {
            say!(language, "reached {target}", "{target}점을 만들어")
        }
        Whose::Dealer => say!(
            language,
            "the dealer reached {target}",
            "딜러가 {target}점을 만들어"
        ),
        Whose::Neither => totals(result),
    }
}
