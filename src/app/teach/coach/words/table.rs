//! What the coach says besides its verdicts.

use crate::app::reports::counting_words::system_name;
use crate::app::teach::coach::ShownCount;
use crate::app::text::{signed, signed_count};
use crate::language::{Explain, Language, Phrase, Text, say};
use crate::maths::OddsError;
use crate::maths::counting::CountKind;

// ---- Praise ----

pub(crate) const A_HARD_ONE_WELL_PLAYED: Phrase = Phrase(
    "Well played: that was a hard one.",
    "잘하셨습니다. 판단하기 까다로운 핸드였습니다.",
);

pub(crate) const AN_OLD_MISTAKE_PUT_RIGHT: Phrase = Phrase(
    "Well played: that one has caught you out before.",
    "잘하셨습니다. 전에는 틀렸던 핸드입니다.",
);

// ---- The titles over the bars ----

pub(crate) const IN_CHIPS: Phrase = Phrase("chips", "기대 손익(칩)");
pub(crate) const IN_BETS: Phrase = Phrase("bets", "기대 손익");
pub(crate) const WIN: Phrase = Phrase("win", "승");
pub(crate) const PUSH: Phrase = Phrase("push", "무");
pub(crate) const LOSE: Phrase = Phrase("lose", "패");

// ---- At the table ----

pub(crate) const NOTHING_TO_COUNT: Phrase = Phrase(
    "an infinite deck has nothing to count",
    "무한 덱에서는 카운팅할 것이 없습니다",
);

impl Explain for ShownCount {
    fn explain(&self, language: Language) -> String {
        let system = system_name(&self.method.system);
        let running = signed_count(self.running);
        let true_count = signed(self.true_count, 1);
        let pivot = signed_count(self.pivot);
        match self.method.kind {
            CountKind::True => say!(
                language,
                "{system}: running count {running}, true {true_count}",
                "{system}: 러닝 카운트 {running}, 트루 카운트 {true_count}"
            ),
            CountKind::Running => say!(
                language,
                "{system}: running count {running}, pivot {pivot}",
                "{system}: 러닝 카운트 {running}, 피벗 {pivot}"
            ),
        }
    }
}

pub(crate) fn coach_has_stopped(why: OddsError) -> Text {
    Text::new(|language| {
        let why = why.explain(language);
        say!(
            language,
            "the coach has stopped: {why}",
            "코치를 끕니다. {why}"
        )
    })
}
