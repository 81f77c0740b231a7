//! Each [`Reason`] in words. The better move's figure always has its move beside it.

use super::moves::doing;
use crate::app::teach::coach::argument::Argument;
use crate::app::teach::coach::reason::{Background, Prospects, Reason, Returns, Wins};
use crate::app::text::{Locale, capitalised, signed_count};
use crate::language::say;

/// The two moves of an argument, each as [`doing`] has it.
struct Moves {
    better: String,
    rival: String,
}

pub(super) fn reason(locale: Locale, argument: &Argument) -> String {
    let moves = Moves {
        better: doing(locale, argument.better, argument.offer),
        rival: doing(locale, argument.rival, argument.offer),
    };
    match argument.reason {
        Reason::AllButEqual => all_but_equal(locale, argument, &moves),
        Reason::Insurance { chance, break_even } => say!(
            locale,
            "The dealer has a blackjack {chance} times in 100 here, and insurance needs {break_even} to pay its way.",
            "지금 딜러가 블랙잭일 확률은 {chance}%이고, 인슈어런스는 {break_even}%를 넘어야 이득입니다."
        ),
        Reason::StandingCannotWin { hitting_wins } => say!(
            locale,
            "Standing can't win this hand, and hitting wins {hitting_wins} times in 100.",
            "스탠드해서는 이길 수 없지만, 히트하면 이길 확률이 {hitting_wins}%입니다."
        ),
        Reason::StandingNeedsABust(Wins { better, rival }) => say!(
            locale,
            "Hitting wins {better} times in 100. Standing wins {rival}, and only when the dealer busts.",
            "히트하면 이길 확률이 {better}%입니다. 스탠드하면 딜러가 버스트해야만 이기므로 {rival}%에 그칩니다."
        ),
        Reason::HittingIsSafe(Wins { better, rival }) => say!(
            locale,
            "The next card can't bust you, and hitting wins {better} times in 100 where standing wins {rival}.",
            "한 장 더 받아도 버스트하지 않습니다. 이길 확률은 히트하면 {better}%, 스탠드하면 {rival}%입니다."
        ),
        Reason::LetTheDealerBust {
            hitting_busts,
            wins,
        } => let_the_dealer_bust(locale, hitting_busts, wins),
        Reason::GoodEnough {
            hitting_busts,
            wins,
        } => good_enough(locale, hitting_busts, wins),
        Reason::WinsAndLosses { better, rival } => wins_and_losses(locale, &moves, better, rival),
        Reason::Returns(figures, None) => returns(locale, &moves, figures),
        Reason::Returns(figures, Some(behind)) => {
            [background(locale, behind), returns(locale, &moves, figures)].join(" ")
        }
    }
}

fn all_but_equal(locale: Locale, argument: &Argument, Moves { better, rival }: &Moves) -> String {
    let better = capitalised(better);
    let rival_name = locale.say(&argument.rival);
    if argument.offer.is_some() {
        return say!(
            locale,
            "{better} and {rival} are all but equal here.",
            "어느 쪽을 골라도 차이가 거의 없습니다."
        );
    }
    say!(
        locale,
        "{better} and {rival} are all but equal here.",
        "{rival_name}해도 차이는 거의 없습니다."
    )
}

fn let_the_dealer_bust(locale: Locale, busts: u8, Wins { better, rival }: Wins) -> String {
    say!(
        locale,
        "Standing wins {better} times in 100, by letting the dealer bust. Hitting wins {rival}, and busts you at once {busts} times.",
        "스탠드하면 딜러의 버스트로 내가 이길 확률이 {better}%입니다. 히트하면 이길 확률은 {rival}%에 그치고, {busts}% 확률로 바로 버스트합니다."
    )
}

fn good_enough(locale: Locale, busts: u8, Wins { better, rival }: Wins) -> String {
    say!(
        locale,
        "Standing wins {better} times in 100. Hitting wins {rival}, and busts you at once {busts} times.",
        "스탠드하면 이길 확률이 {better}%입니다. 히트하면 이길 확률은 {rival}%에 그치고, {busts}% 확률로 바로 버스트합니다."
    )
}

fn wins_and_losses(locale: Locale, moves: &Moves, ours: Prospects, theirs: Prospects) -> String {
    let better = capitalised(&moves.better);
    let rival = &moves.rival;
    let Prospects { wins, losses } = ours;
    let rival_wins = theirs.wins;
    let rival_losses = theirs.losses;
    say!(
        locale,
        "{better} wins {wins} times in 100 and loses {losses}; {rival} wins {rival_wins} and loses {rival_losses}.",
        "{better} 100판 중 {wins}승 {losses}패이고, {rival} {rival_wins}승 {rival_losses}패입니다."
    )
}

fn returns(locale: Locale, Moves { better, rival }: &Moves, returns: Returns) -> String {
    let more = signed_count(returns.better);
    let less = signed_count(returns.rival);
    say!(
        locale,
        "For each 100 bet, {better} returns {more} on average and {rival} {less}.",
        "100을 걸 때 기대 손익은 {better} {more}, {rival} {less}입니다."
    )
}

fn background(locale: Locale, background: Background) -> String {
    match background {
        Background::HousePays => say!(
            locale,
            "The house puts up the extra stake, so you can win more without risking more.",
            "추가 베팅을 하우스가 내주므로, 더 잃을 걱정 없이 더 딸 수 있습니다."
        ),
        Background::WorthDoubling(Prospects { wins, losses }) => say!(
            locale,
            "Doubling puts twice as much on a hand that wins {wins} times in 100 and loses {losses}.",
            "더블하면 100판 중 {wins}승 {losses}패라서 베팅을 두 배로 올릴 만합니다."
        ),
        Background::NotWorthDoubling(Prospects { wins, losses }) => say!(
            locale,
            "Doubling puts twice as much on a hand that loses {losses} times in 100 and wins {wins}.",
            "더블하면 100판 중 {wins}승 {losses}패인 승부에 두 배를 거는 셈입니다."
        ),
    }
}
