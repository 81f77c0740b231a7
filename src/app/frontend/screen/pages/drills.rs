//! The choice of drill.

use super::page::{Deed, Item, Page};
use crate::app::session::frontend::{Course, Reply, Request, Sort};
use crate::app::session::scene::Scene;
use crate::app::text::Locale;
use crate::language::say;

pub(crate) fn drills(scene: &Scene, Locale { language, .. }: Locale) -> Page {
    let decisions = |sorts: &[Sort]| Request::Train(Course::Decisions(sorts.to_vec()));
    let all = [
        (
            decisions(&[]),
            say!(
                language,
                "All decisions|Twenty hands. One that you miss comes back until you know it.",
                "모든 선택|스무 문제입니다. 틀린 문제는 익힐 때까지 다시 나옵니다."
            ),
        ),
        (
            decisions(&[Sort::Hard]),
            say!(
                language,
                "Hard totals|Hands that can't drop.",
                "하드 핸드|점수를 낮출 수 없는 핸드입니다."
            ),
        ),
        (
            decisions(&[Sort::Soft]),
            say!(
                language,
                "Soft totals|Hands with an ace that counts high.",
                "소프트 핸드|에이스를 높은 점수로 세는 핸드입니다."
            ),
        ),
        (
            decisions(&[Sort::Pairs]),
            say!(
                language,
                "Pairs|When to split.",
                "페어|언제 스플릿할지 연습합니다."
            ),
        ),
        (
            decisions(&[Sort::Mistakes]),
            say!(
                language,
                "My mistakes|Only what you have missed and not yet learned.",
                "내 실수|틀린 뒤 아직 익히지 못한 것만 나옵니다."
            ),
        ),
        (
            Request::Mastery,
            say!(
                language,
                "Mastery map|The chart, coloured by what you know.",
                "숙련도 지도|얼마나 익혔는지 전략표에 색으로 보여 줍니다."
            ),
        ),
    ];
    let counting = [
        (
            Course::RunningCount,
            say!(
                language,
                "Running count|Keep the count as cards come, at your own pace.",
                "러닝 카운트|내 속도에 맞춰 나오는 카드를 세어 봅니다."
            ),
        ),
        (
            Course::TrueCount,
            say!(
                language,
                "True count|Divide by the decks that are left.",
                "트루 카운트|남은 덱 수로 나누는 연습입니다."
            ),
        ),
        (
            Course::Indices,
            say!(
                language,
                "Indices|The plays that change with the count in this game.",
                "인덱스|이 게임에서 카운트에 따라 달라지는 선택입니다."
            ),
        ),
    ];
    let counting = counting
        .into_iter()
        .filter(|_| scene.rule.has_memory)
        .map(|(course, words)| (Request::Train(course), words));
    let item = |((request, words), letter): ((Request, String), char)| {
        let (name, about) = words.split_once('|').unwrap_or_default();
        Item {
            name: name.to_owned(),
            about: about.to_owned(),
            letter: Some(letter),
            deed: Deed::Reply(Reply::Request(request)),
        }
    };
    Page::choice(
        say!(language, "Drills", "연습"),
        all.into_iter()
            .chain(counting)
            .zip('1'..='9')
            .map(item)
            .collect(),
    )
}
