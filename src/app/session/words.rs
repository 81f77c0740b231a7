//! The session's own words: its notices, and why a move isn't allowed.

use super::{Obstacle, SideStake, Tally};
use crate::app::rulebook::Fact;
use crate::language::{Explain, Language, Text, say, text};
use crate::model::Chips;
use crate::rule::Action;
use crate::settings::side_bet_title;

pub(super) fn side_bets_come_first(on_the_side: Chips, chips: Chips) -> Text {
    text!(
        "your side bets come first, and ask for {on_the_side} of your {chips} chips",
        "보유한 {chips}칩에서 사이드 베팅에 필요한 {on_the_side}칩을 먼저 남겨 둡니다"
    )
}

pub(super) fn too_few_chips_for(SideStake { name, stake }: &SideStake) -> Text {
    Text::new(|language| {
        let name = side_bet_title(language, name);
        say!(
            language,
            "there aren't chips enough for {stake} on {name}, so it is left out of this round",
            "칩이 모자라 이번 판에는 {name}에 {stake}칩을 걸지 않습니다"
        )
    })
}

pub(super) fn table_does_not_take(SideStake { name, stake }: &SideStake) -> Text {
    Text::new(|language| {
        let name = side_bet_title(language, name);
        say!(
            language,
            "the table doesn't take {stake} on {name}, so it is left out of this round",
            "이 테이블에서는 {name}에 {stake}칩을 걸 수 없어 이번 판에는 걸지 않습니다"
        )
    })
}

impl Explain for Tally {
    fn explain(&self, language: Language) -> String {
        let Self {
            wins,
            losses,
            pushes,
        } = self;
        say!(
            language,
            "{wins} won, {losses} lost, {pushes} pushed",
            "{wins}승 {losses}패 {pushes}무"
        )
    }
}

impl Explain for Obstacle {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::NotInThisGame => say!(
                language,
                "this game has no such move",
                "이 게임에는 없는 선택입니다"
            ),
            Self::OfferComesFirst => say!(
                language,
                "the offer must be answered first",
                "제안에 먼저 답해야 합니다"
            ),
            Self::NoOffer => say!(
                language,
                "nothing is on offer",
                "딜러가 물어볼 때만 할 수 있습니다"
            ),
            Self::LacksChips(action, lacking) => lacks_chips(language, *action, *lacking),
            Self::TooManyHands(hands) => say!(
                language,
                "{hands} hands are the most that you may hold",
                "핸드는 {hands}개까지입니다"
            ),
            Self::HasDoubled => say!(language, "this hand has doubled", "이미 더블한 핸드입니다"),
            Self::NotAPair => say!(
                language,
                "splitting takes two cards of equal points",
                "점수가 같은 두 장만 스플릿할 수 있습니다"
            ),
            Self::Rule(Fact::Doubles {
                totals: None,
                cards: Some(2),
            }) => {
                say!(
                    language,
                    "only a hand of two cards may double",
                    "카드가 두 장일 때만 더블할 수 있습니다"
                )
            }
            Self::Rule(fact) => {
                let fact = fact.explain(language);
                say!(
                    language,
                    "at this table: {fact}",
                    "이 테이블의 규칙: {fact}"
                )
            }
            Self::TooLowToStand(least) => say!(
                language,
                "standing needs at least {least}",
                "{least}점 이상이어야 스탠드할 수 있습니다"
            ),
            Self::TooLateToSurrender => say!(
                language,
                "it is too late after a hit or a split",
                "이미 히트했거나 스플릿한 핸드입니다"
            ),
        }
    }
}

fn lacks_chips(language: Language, action: Action, lacking: Chips) -> String {
    let s = if lacking == Chips::whole(1) { "" } else { "s" };
    if action == Action::Split {
        say!(
            language,
            "splitting needs {lacking} more chip{s}",
            "스플릿하려면 {lacking}칩이 더 필요합니다"
        )
    } else {
        say!(
            language,
            "doubling needs {lacking} more chip{s}",
            "더블하려면 {lacking}칩이 더 필요합니다"
        )
    }
}

pub(super) fn bot(language: Language, number: u64) -> String {
    say!(language, "Bot {number}", "봇 {number}")
}
