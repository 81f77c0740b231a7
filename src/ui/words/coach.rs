//! The coach's words.

use itertools::Itertools;

use super::{Words, capitalised, rounded};
use crate::coach::{Hint, Mistake, Shape, Situation};
use crate::language::say;
use crate::rule::Action;
use crate::table::Chips;
use crate::ui::session::{Ledger, as_number};
use crate::ui::{Line, Tone};

impl Words {
    pub fn hint(self, hint: &Hint) -> Line {
        let moves =
            hint.moves.iter().map(|(action, value)| format!("{} {value:+.3}", self.of(action))).join(", ");
        let best = self.of(&hint.best().0);
        let text = if hint.is_estimate {
            say!(
                self.language,
                "Best: {best}. Estimated return per bet: {moves}",
                "최선은 {best}. 베팅 1당 기댓값(추정): {moves}"
            )
        } else {
            say!(
                self.language,
                "Best: {best}. Return per bet: {moves}",
                "최선은 {best}. 베팅 1당 기댓값: {moves}"
            )
        };
        Line::new(text, Tone::Advice)
    }

    pub fn mistake(self, mistake: &Mistake, stake: Chips) -> Line {
        let (best, made) = (capitalised(&self.doing(mistake.best)), self.doing(mistake.made));
        let cost = match mistake.cost * as_number(stake) {
            ..0.005 => say!(self.language, "under 0.01", "0.01 미만"),
            cost => format!("{cost:.2}"),
        };
        Line::new(
            say!(
                self.language,
                "{best} was better: {made} cost {cost}.",
                "{best} 쪽이 나았습니다. {made}의 손해는 {cost}입니다."
            ),
            Tone::Advice,
        )
    }

    pub fn situation(self, Situation { shape, hand, dealer }: &Situation) -> String {
        match shape {
            Shape::Hard => {
                say!(self.language, "hard {hand} against {dealer}", "하드 {hand} 대 딜러 {dealer}")
            }
            Shape::Soft => {
                say!(self.language, "soft {hand} against {dealer}", "소프트 {hand} 대 딜러 {dealer}")
            }
            Shape::Pair => {
                say!(self.language, "{hand},{hand} against {dealer}", "{hand} 페어 대 딜러 {dealer}")
            }
        }
    }

    pub(super) fn ledger(self, ledger: &Ledger) -> [Line; 2] {
        let Ledger { net, decisions, mistakes, .. } = *ledger;
        // Luck takes up the rounding, so that the three figures add up as shown.
        let [expected, cost] = [ledger.expected, -ledger.mistakes_cost].map(|part| rounded(part, 2));
        let (luck, right) = (as_number(net) - expected - cost, decisions - mistakes);
        [
            say!(
                self.language,
                "  Of {net:+}: best play expects {expected:+.2}, mistakes {cost:+.2}, luck {luck:+.2}.",
                "  {net:+}의 내역: 최선의 플레이 기댓값 {expected:+.2}, 실수 {cost:+.2}, 운 {luck:+.2}.",
            ),
            say!(
                self.language,
                "  Best moves: {right} of {decisions}.",
                "  최선의 선택: {decisions}번 중 {right}번."
            ),
        ]
        .map(|text| Line::new(text, Tone::Advice))
    }

    fn doing(self, action: Action) -> String {
        match action {
            Action::Hit => say!(self.language, "hitting", "히트"),
            Action::Stand => say!(self.language, "standing", "스탠드"),
            Action::Double => say!(self.language, "doubling", "더블"),
            Action::Split => say!(self.language, "splitting", "스플릿"),
            Action::Surrender => say!(self.language, "surrendering", "서렌더"),
            Action::Insure => say!(self.language, "insuring", "인슈어런스"),
            Action::Decline => say!(self.language, "declining", "거절"),
        }
    }
}
