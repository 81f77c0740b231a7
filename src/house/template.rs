//! A rule written out as a commented file that loads again.

use std::fmt::Write;

use super::key::CasinoKey;
use super::{HouseRule, Key};
use crate::language::{Language, say};
use crate::rule::{Classic, Rule};
use crate::table::Rank;

impl HouseRule {
    /// Every setting with its meaning and its value.
    pub(crate) fn to_toml(&self, language: Language) -> String {
        let mut file = String::new();
        for (key, value) in self.shown(language) {
            if !matches!(key, Key::Points(rank) if rank != Rank::Ace) {
                let _ = write!(file, "\n# {}\n# ({})\n", meaning(key, language), key.allowed(language));
            }
            let _ = writeln!(file, "{key} = {value}");
        }
        file
    }

    /// The settings that make this rule. Of the points, that is the ace's and any that are unusual.
    fn shown(&self, language: Language) -> impl Iterator<Item = (Key, String)> {
        let (deck, base) = (self.deck(), self.base().base());
        let usual = move |rank| {
            [base, &Classic].iter().all(|rule| rule.convert_score(rank) == self.convert_score(rank))
        };
        Key::all()
            .filter(move |&key| match key {
                Key::Points(rank) => deck.holds(rank) && (rank == Rank::Ace || !usual(rank)),
                Key::Penetration => deck.decks().is_some(),
                _ => true,
            })
            .filter_map(move |key| Some((key, self.value_of(key, language)?)))
    }
}

fn meaning(key: Key, language: Language) -> String {
    match key {
        Key::Base => say!(language, "The rule to start from.", "바탕이 되는 규칙."),
        Key::Name => say!(
            language,
            "Shown at the table, and kept in players' records.",
            "테이블과 전적에 표시되는 이름."
        ),
        Key::Description => say!(language, "A line about the game.", "게임을 소개하는 한 줄."),
        Key::Decks => say!(language, "Decks shuffled together.", "함께 섞는 덱의 수."),
        Key::Penetration => say!(
            language,
            "The share of the cards dealt before a shuffle. 0 shuffles before every round.",
            "다시 섞기 전까지 쓰는 카드의 비율. 0이면 매 판 섞습니다.",
        ),
        Key::RemovedRanks => say!(language, "Ranks left out of every deck.", "모든 덱에서 빼는 랭크."),
        Key::Points(_) => say!(
            language,
            "What a rank is worth. Any rank can have such a line.",
            "랭크의 점수. 어느 랭크든 이렇게 적을 수 있습니다."
        ),
        Key::Casino(key) => casino_meaning(key, language),
    }
}

fn casino_meaning(key: CasinoKey, language: Language) -> String {
    match key {
        CasinoKey::DealerStandsOn => say!(
            language,
            "The dealer draws below this total.",
            "딜러는 이 점수가 될 때까지 카드를 받습니다."
        ),
        CasinoKey::DealerHitsSoft17 => {
            say!(language, "The dealer also draws to a soft 17.", "딜러가 소프트 17에서도 카드를 받습니다.")
        }
        CasinoKey::HoleCard => say!(
            language,
            "The dealer's second card: checked for blackjack, dealt last, or face up with no insurance.",
            "딜러의 둘째 카드: 블랙잭인지 미리 확인, 맨 나중에 받기, 인슈어런스 없이 공개.",
        ),
        CasinoKey::BlackjackPays => say!(language, "What a blackjack wins.", "블랙잭의 배당."),
        CasinoKey::DoubleOn => {
            say!(language, "The two-card scores that may double.", "더블할 수 있는 두 장의 점수.")
        }
        CasinoKey::DoubleAfterSplit => {
            say!(language, "Split hands may double.", "스플릿한 핸드도 더블할 수 있습니다.")
        }
        CasinoKey::MaxHands => say!(
            language,
            "The hands that a player may split into. 1 forbids splitting.",
            "스플릿으로 만들 수 있는 핸드 수. 1이면 스플릿 금지."
        ),
        CasinoKey::ResplitAces => {
            say!(language, "Split aces may split again.", "스플릿한 에이스를 다시 스플릿할 수 있습니다.")
        }
        CasinoKey::HitSplitAces => say!(
            language,
            "Split aces may hit and double.",
            "스플릿한 에이스도 히트와 더블을 할 수 있습니다."
        ),
        CasinoKey::Surrender => say!(
            language,
            "Giving up half the bet: after the peek, or before it.",
            "베팅의 절반을 내고 포기하기: 홀 카드 확인 뒤(late) 또는 전(early)."
        ),
        CasinoKey::Insurance => {
            say!(language, "Insurance is offered against an ace.", "딜러의 에이스에 인슈어런스를 제안합니다.")
        }
        CasinoKey::Charlie => say!(
            language,
            "A hand of this many cards wins if it hasn't bust.",
            "버스트하지 않고 이만큼 카드를 받으면 이깁니다."
        ),
        CasinoKey::Ties => say!(language, "Who wins equal totals.", "동점일 때 이기는 쪽."),
        CasinoKey::Dealer22Pushes => say!(
            language,
            "A dealer's 22 pushes rather than busts.",
            "딜러의 22는 버스트가 아니라 무승부입니다."
        ),
        CasinoKey::MinBet => say!(language, "The smallest bet.", "최소 베팅."),
        CasinoKey::MaxBet => say!(language, "The largest bet.", "최대 베팅."),
    }
}
