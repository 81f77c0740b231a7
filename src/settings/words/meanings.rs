//! What each key means, for the comments of a written file.

use crate::language::Phrase;
use crate::settings::key::Key;
use crate::settings::setting::Setting;

pub(crate) fn meaning(key: Key) -> Phrase {
    match key {
        Key::Base => Phrase("The rule to start from.", "기반으로 삼을 규칙."),
        Key::Points(_) => Phrase(
            "What a rank is worth. Any rank can have such a line.",
            "랭크의 점수. 어느 랭크든 이렇게 적을 수 있습니다.",
        ),
        Key::Setting(setting) => meaning_of_setting(setting),
    }
}

fn meaning_of_setting(setting: Setting) -> Phrase {
    match setting {
        Setting::Name => Phrase(
            "Shown at the table, and kept in players' records.",
            "테이블과 전적에 표시되는 이름.",
        ),
        Setting::Description => Phrase("A line about the game.", "게임을 소개하는 한 줄."),
        Setting::Decks => Phrase("Decks shuffled together.", "함께 셔플하는 덱의 수."),
        Setting::Penetration => Phrase(
            "The share of the cards dealt before a shuffle. 0 shuffles before every round.",
            "셔플 전까지 쓰는 카드의 비율. 0이면 매 판 셔플합니다.",
        ),
        Setting::Burn => Phrase(
            "Cards put away unseen after each shuffle.",
            "셔플할 때마다 보지 않고 버리는 카드의 수.",
        ),
        Setting::RemovedRanks => Phrase("Ranks left out of every deck.", "모든 덱에서 빼는 랭크."),
        Setting::Target => Phrase(
            "The highest total that isn't a bust.",
            "버스트가 되지 않는 가장 높은 점수.",
        ),
        Setting::DealerStandsOn => Phrase(
            "The dealer draws below this total. Without this line, it is four below the target.",
            "딜러는 이 점수가 될 때까지 카드를 받습니다. 이 줄이 없으면 목표 점수에서 4를 뺀 값입니다.",
        ),
        Setting::DealerHitsSoft17 => Phrase(
            "The dealer also draws to a soft 17.",
            "딜러가 소프트 17에서도 카드를 받습니다.",
        ),
        Setting::HoleCard => Phrase(
            "The dealer's second card: checked for blackjack, dealt last, dealt last with only the opening bet at risk, or face up.",
            "딜러의 둘째 카드: 블랙잭인지 미리 확인(peek), 맨 나중에 받음(none), 나중에 받되 블랙잭이면 처음 베팅만 가져감(obo), 공개(exposed).",
        ),
        Setting::BlackjackPays => Phrase("What a blackjack wins.", "블랙잭의 배당."),
        Setting::BlackjackTies => Phrase(
            "Who wins when both have a blackjack.",
            "둘 다 블랙잭일 때 이기는 쪽.",
        ),
        Setting::DoubleOn => Phrase("The scores that may double.", "더블할 수 있는 점수."),
        Setting::DoubleOnCards => Phrase(
            "The most cards that a hand may hold when it doubles.",
            "더블할 때 들고 있을 수 있는 카드의 최대 장수.",
        ),
        Setting::DoubleAfterSplit => Phrase(
            "Split hands may double.",
            "스플릿한 핸드도 더블할 수 있습니다.",
        ),
        Setting::MaxDoubles => Phrase(
            "How often one hand may double its whole stake.",
            "한 핸드에서 더블할 수 있는 횟수.",
        ),
        Setting::DoubleRescue => Phrase(
            "A doubled hand may surrender.",
            "더블한 뒤에도 서렌더할 수 있습니다.",
        ),
        Setting::MaxHands => Phrase(
            "The hands that a player may split into. 1 forbids splitting.",
            "스플릿으로 만들 수 있는 핸드 수. 1이면 스플릿 금지.",
        ),
        Setting::ResplitAces => Phrase(
            "Split aces may split again.",
            "스플릿한 에이스를 다시 스플릿할 수 있습니다.",
        ),
        Setting::HitSplitAces => Phrase(
            "Split aces may hit and double.",
            "스플릿한 에이스도 히트와 더블을 할 수 있습니다.",
        ),
        Setting::Surrender => Phrase(
            "Giving up half the bet: unless the dealer has a blackjack, even then, or even then but never against an ace.",
            "베팅의 절반을 잃고 포기하기: 딜러가 블랙잭이 아닐 때만(late), 언제나(early), 딜러의 오픈 카드가 에이스가 아니면 언제나(early-10).",
        ),
        Setting::Insurance => Phrase(
            "Insurance is offered against an ace.",
            "딜러의 오픈 카드가 에이스이면 인슈어런스를 걸 수 있습니다.",
        ),
        Setting::Charlie => Phrase(
            "A hand of this many cards wins if it hasn't bust.",
            "버스트하지 않고 이 장수를 모으면 이깁니다.",
        ),
        Setting::Ties => Phrase("Who wins equal totals.", "동점일 때 이기는 쪽."),
        Setting::Dealer22Pushes => Phrase(
            "A dealer's 22 pushes rather than busts.",
            "딜러가 22이면 버스트가 아니라 무승부입니다.",
        ),
        Setting::MinBet => Phrase("The smallest bet.", "최소 베팅."),
        Setting::MaxBet => Phrase("The largest bet.", "최대 베팅."),
        Setting::SideBets => Phrase("Bets beside the hand.", "핸드와 별도로 거는 사이드 베팅."),
    }
}
