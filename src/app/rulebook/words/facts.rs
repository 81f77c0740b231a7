//! A rule's facts, in short phrases.

use itertools::Itertools;

use crate::app::rulebook::{Fact, SurrenderKind};
use crate::app::text::plural;
use crate::language::{Explain, Language, say};
use crate::model::{Outcome, Points, Rank};
use crate::settings::side_bet_title;

impl Explain for Fact {
    fn explain(&self, language: Language) -> String {
        match self {
            Fact::Decks(None) => say!(language, "infinite deck", "무한 덱"),
            Fact::Decks(Some(decks)) => {
                let s = plural(*decks);
                say!(language, "{decks} deck{s}", "{decks}덱")
            }
            Fact::Target(target) => say!(language, "played to {target}", "목표 점수 {target}"),
            Fact::DealerNeverDraws => {
                say!(language, "dealer never draws", "딜러는 카드를 더 받지 않음")
            }
            Fact::DealerStands { total, hits_soft } if hits_soft.is_empty() => {
                say!(
                    language,
                    "dealer stands on {total}",
                    "딜러는 {total}에서 스탠드"
                )
            }
            Fact::DealerStands { total, hits_soft } => {
                let soft = runs(language, hits_soft);
                say!(
                    language,
                    "dealer stands on {total} but hits soft {soft}",
                    "딜러는 {total}에서 스탠드(소프트 {soft}에서는 히트)"
                )
            }
            Fact::BlackjackPays(ratio) => {
                say!(language, "blackjack pays {ratio}", "블랙잭 배당 {ratio}")
            }
            Fact::DealerStopsAtCards(cards) => {
                say!(
                    language,
                    "dealer stops at {cards} cards",
                    "딜러는 {cards}장까지만 받음"
                )
            }
            Fact::Removed(ranks) => {
                let ranks = ranks.iter().join("/");
                say!(language, "no {ranks} in the deck", "덱에 {ranks} 없음")
            }
            Fact::Worth(rank, points) => worth(language, *rank, *points),
            Fact::ShowsNoCard => say!(language, "dealer shows no card", "딜러 카드 모두 비공개"),
            Fact::Peeks(true) => say!(
                language,
                "dealer peeks for blackjack",
                "딜러가 블랙잭인지 미리 확인"
            ),
            Fact::Peeks(false) => say!(
                language,
                "dealer doesn't peek",
                "딜러가 블랙잭인지 미리 확인하지 않음"
            ),
            Fact::Exposed => say!(
                language,
                "dealer's cards are face up",
                "딜러 카드 모두 공개"
            ),
            Fact::NoHoleCard => say!(language, "no hole card", "홀 카드 없음"),
            Fact::OriginalBetsOnly => say!(
                language,
                "dealer's blackjack takes only the original bet",
                "딜러가 블랙잭이면 처음 베팅만 잃음"
            ),
            Fact::DealerReplies => {
                say!(
                    language,
                    "dealer draws after each hit",
                    "히트할 때마다 딜러도 카드를 받음"
                )
            }
            Fact::LeastToStand(total) => say!(
                language,
                "no standing under {total}",
                "{total} 미만에서는 스탠드 불가"
            ),
            Fact::NoDoubling => say!(language, "no doubling", "더블 불가"),
            Fact::Doubles { totals, cards } => doubles(language, totals.as_deref(), *cards),
            Fact::DoubleAfterSplit(true) => {
                say!(language, "double after a split", "스플릿 후 더블 가능")
            }
            Fact::DoubleAfterSplit(false) => {
                say!(language, "no double after a split", "스플릿 후 더블 불가")
            }
            Fact::Redoubles(times) => say!(
                language,
                "double up to {times} times",
                "더블은 {times}번까지"
            ),
            Fact::Rescue => say!(language, "surrender after a double", "더블 후 서렌더 가능"),
            Fact::HitAfterDouble => say!(language, "hit after a double", "더블 후 히트 가능"),
            Fact::NoSplitting => say!(language, "no splitting", "스플릿 불가"),
            Fact::SplitsTo(hands) => say!(
                language,
                "split to {hands} hands",
                "스플릿은 {hands}핸드까지"
            ),
            Fact::SplitAcesHit(true) => say!(
                language,
                "split aces may hit",
                "스플릿한 에이스도 히트 가능"
            ),
            Fact::SplitAcesHit(false) => {
                say!(
                    language,
                    "split aces get one card",
                    "스플릿한 에이스는 한 장만 받음"
                )
            }
            Fact::AcesResplit => say!(language, "aces resplit", "에이스 재스플릿 가능"),
            Fact::Surrender(None) => say!(language, "no surrender", "서렌더 없음"),
            Fact::Surrender(Some(SurrenderKind::Late)) => {
                say!(language, "late surrender", "레이트 서렌더")
            }
            Fact::Surrender(Some(SurrenderKind::Early)) => {
                say!(language, "early surrender", "얼리 서렌더")
            }
            Fact::Surrender(Some(SurrenderKind::EarlyExceptAce)) => {
                say!(
                    language,
                    "early surrender except against an ace",
                    "얼리 서렌더(딜러 에이스 제외)"
                )
            }
            Fact::Insurance(Some(ratio)) => {
                say!(
                    language,
                    "insurance pays {ratio}",
                    "인슈어런스 배당 {ratio}"
                )
            }
            Fact::Insurance(None) => say!(language, "no insurance", "인슈어런스 없음"),
            Fact::Ties(Outcome::Push) => say!(language, "ties push", "동점은 무승부"),
            Fact::Ties(Outcome::Lose) => say!(language, "dealer wins ties", "동점은 딜러 승"),
            Fact::Ties(Outcome::Win) => say!(language, "player wins ties", "동점은 플레이어 승"),
            Fact::BlackjackTies(Outcome::Push) => {
                say!(language, "two blackjacks push", "둘 다 블랙잭이면 무승부")
            }
            Fact::BlackjackTies(Outcome::Lose) => {
                say!(
                    language,
                    "dealer's blackjack beats yours",
                    "둘 다 블랙잭이면 딜러 승"
                )
            }
            Fact::BlackjackTies(Outcome::Win) => {
                say!(
                    language,
                    "your blackjack beats the dealer's",
                    "둘 다 블랙잭이면 플레이어 승"
                )
            }
            Fact::Charlie(cards) => {
                say!(
                    language,
                    "{cards}-card Charlie wins",
                    "버스트 없이 {cards}장을 모으면 승리"
                )
            }
            Fact::DealerPushesWith(total) => say!(
                language,
                "dealer's {total} pushes",
                "딜러가 {total}점이면 무승부"
            ),
            Fact::SideBets(names) => {
                let mut titles = names.iter().map(|name| side_bet_title(language, name));
                let names = titles.join("/");
                say!(language, "side bets {names}", "사이드 베팅 {names}")
            }
            Fact::Bets(min, max) => say!(language, "bets of {min} to {max}", "베팅 {min}~{max}칩"),
            Fact::Penetration(0.0) => say!(language, "shuffled before every round", "매 판 셔플"),
            Fact::Penetration(percent) => say!(
                language,
                "shuffled once {percent}% of the cards are dealt",
                "카드를 {percent}% 쓰면 셔플"
            ),
            Fact::Burn(cards) => {
                let s = plural(*cards);
                say!(
                    language,
                    "{cards} card{s} burned after a shuffle",
                    "셔플 후 {cards}장 버림"
                )
            }
        }
    }
}

fn worth(language: Language, rank: Rank, points: Points) -> String {
    let low = points.low();
    let high = points.high();
    if low == high {
        say!(language, "{rank} counts {low}", "{rank} = {low}점")
    } else {
        say!(
            language,
            "{rank} counts {low} or {high}",
            "{rank} = {low}점 또는 {high}점"
        )
    }
}

fn doubles(language: Language, totals: Option<&[u8]>, cards: Option<usize>) -> String {
    let totals = totals.map(|totals| runs(language, totals));
    match (totals, cards) {
        (None, Some(2)) => say!(
            language,
            "double on any two cards",
            "어떤 두 장에서든 더블 가능"
        ),
        (None, Some(cards)) => {
            say!(
                language,
                "double on up to {cards} cards",
                "{cards}장까지 더블 가능"
            )
        }
        (None, None) => say!(
            language,
            "double on any number of cards",
            "장수와 상관없이 더블 가능"
        ),
        (Some(totals), Some(2)) => say!(language, "double on {totals}", "{totals}에서만 더블 가능"),
        (Some(totals), Some(cards)) => say!(
            language,
            "double on {totals} with up to {cards} cards",
            "{cards}장까지 {totals}에서만 더블 가능"
        ),
        (Some(totals), None) => say!(
            language,
            "double on {totals} with any number of cards",
            "장수와 상관없이 {totals}에서만 더블 가능"
        ),
    }
}

/// Rising totals as `9-11` or `9-11/16`.
fn runs(language: Language, totals: &[u8]) -> String {
    let dash = language.pick(["-", "~"]);
    let mut runs = Vec::new();
    for run in totals.chunk_by(|total, next| total + 1 == *next) {
        let ends = [run[0], run[run.len() - 1]];
        runs.push(ends.iter().dedup().join(dash));
    }
    runs.join("/")
}
