//! The words of the drills on the chart, and of the map.

use crate::app::reports::tip_words;
use crate::app::teach::drills::Filter;
use crate::app::teach::drills::tips::Mastery;
use crate::app::text::{Line, Locale, Tone, fine_percent};
use crate::language::{Explain, Language, Phrase, say};
use crate::maths::exact::Solved;
use crate::maths::tips::{Tip, Tips};

pub(in crate::app::teach::drills) const FIND_THE_BEST_MOVE: Phrase = Phrase(
    "Find the best move. Type ? to see it, or q to stop.",
    "최선의 선택을 맞혀 보세요. 정답을 보려면 ?를, 그만하려면 q를 입력하세요.",
);

pub(in crate::app::teach::drills) fn nothing_to_practise(filters: &[Filter]) -> Phrase {
    match filters {
        [] => Phrase(
            "This game has no decisions to practise.",
            "이 게임에는 플레이어가 고를 것이 없어 연습할 문제도 없습니다.",
        ),
        [Filter::Mistakes] => Phrase(
            "There are no mistakes left to practise.",
            "다시 풀 문제가 없습니다.",
        ),
        _ => Phrase(
            "This game has no decisions of that sort to practise.",
            "이 게임에는 그런 종류의 핸드가 없습니다.",
        ),
    }
}

// ---- The tips ----

pub(in crate::app::teach::drills) const HOW_THE_TIPS_GO: Phrase = Phrase(
    "Each tip comes with hands that it fits, and hands that it just misses. A total is hard unless it says soft, and where no tip applies, hit. A hand comes back until you know it, the last time without its total.",
    "요령을 하나씩 알려 드리고, 그 요령에 해당하는 핸드와 살짝 벗어난 핸드를 문제로 냅니다. 해당하는 요령이 없으면 히트하세요. 문제는 익힐 때까지 다시 나오고, 마지막에는 합계를 가립니다.",
);

/// A tip as it is told to a pupil.
pub(in crate::app::teach::drills) struct ToldTip<'a> {
    pub number: usize,
    pub of: usize,
    pub worth: f64,
    pub is_estimate: bool,
    pub tip: &'a Tip,
    pub among: &'a Tips,
}

pub(in crate::app::teach::drills) fn told_tip(locale: Locale, told: &ToldTip<'_>) -> Vec<Line> {
    let ToldTip { number, of, .. } = told;
    let worth = share_of_the_bet(locale, told.worth, told.is_estimate);
    let heading = say!(
        locale,
        "Tip {number} of {of}, worth {worth} of every bet: ",
        "요령 {number}/{of}(모르면 베팅액의 {worth} 손해): "
    );
    let tip = tip_words::tip(locale, told.tip, told.among);
    vec![Line::new(heading, Tone::Cool).then(tip, Tone::Strong)]
}

pub(in crate::app::teach::drills) fn tip_learned(
    locale: Locale,
    tip: &Tip,
    among: &Tips,
) -> String {
    let tip = tip_words::tip(locale, tip, among);
    say!(locale, "Learned: {tip}", "익힌 요령: {tip}")
}

fn share_of_the_bet(locale: Locale, share: f64, is_estimate: bool) -> String {
    let percent = fine_percent(share);
    if is_estimate {
        say!(locale, "about {percent}", "약 {percent}")
    } else {
        percent
    }
}

// ---- The map ----

pub(in crate::app::teach::drills) const MISSED_LAST_TIME: Phrase = Phrase("missed", "최근에 틀림");
pub(in crate::app::teach::drills) const NEEDS_NO_TIP: Phrase = Phrase("needs no tip", "요령 없음");

pub(in crate::app::teach::drills) const KNOWS_THE_WHOLE_CHART: Phrase = Phrase(
    "You know the whole chart, so nothing is left to cost you.",
    "전략표를 모두 익혔습니다. 몰라서 잃는 것은 이제 없습니다.",
);

pub(in crate::app::teach::drills) fn tips_learned(
    locale: Locale,
    tips: usize,
    learned: usize,
    begun: usize,
) -> String {
    say!(
        locale,
        "Tips learned: {learned} of {tips}, with {begun} more on the way",
        "요령 {tips}개 중 {learned}개를 익혔고, {begun}개를 익히는 중입니다"
    )
}

pub(in crate::app::teach::drills) fn knowledge_costs(locale: Locale, cost: Solved<f64>) -> String {
    let cost = share_of_the_bet(locale, cost.value, cost.caveat.is_some());
    say!(
        locale,
        "Playing by just the learned tips costs {cost} more of each bet than the chart.",
        "익힌 요령만 쓰면 전략표대로 할 때보다 베팅액의 {cost}를 더 잃습니다."
    )
}

impl Explain for Mastery {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Learned => say!(language, "learned", "익힘"),
            Self::OnItsWay => say!(language, "on its way", "익히는 중"),
            Self::NotMet => say!(language, "not met yet", "아직 안 배움"),
        }
    }
}
