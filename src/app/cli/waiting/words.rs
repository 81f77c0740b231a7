//! What the program says while it keeps someone waiting.

use super::Task;
use crate::language::Phrase;

/// What stands before the task's progress bar.
pub(super) fn label(task: Task) -> Phrase {
    match task {
        Task::Advice => Phrase("Valuing the moves", "선택별 기대 손익 계산 중"),
        Task::BestPlay => Phrase("Finding best play", "최선의 플레이 찾는 중"),
        Task::BestSystem => Phrase("Finding the best system", "최적의 카운팅 시스템 찾는 중"),
        Task::Chart => Phrase("Making the chart", "전략표 만드는 중"),
        Task::ChartFile => Phrase("Reading your chart", "내 전략표 읽는 중"),
        Task::Comparison => Phrase("Comparing with the chart", "전략표와 비교 중"),
        Task::Indices => Phrase("Finding the indices", "인덱스 찾는 중"),
        Task::Odds => Phrase("Working out the odds", "확률 계산 중"),
        Task::RuleCard => Phrase("Reading the rule", "규칙 읽는 중"),
        Task::Spread => Phrase("Choosing the spread", "베팅 스프레드 고르는 중"),
        Task::Simulation => Phrase("Simulating", "시뮬레이션 중"),
        Task::Simulator => Phrase("Setting up the table", "테이블 준비 중"),
        Task::SystemFit => Phrase("Checking the system", "카운팅 시스템 확인 중"),
        Task::Tips => Phrase("Pricing the tips", "요령별 가치 계산 중"),
    }
}

pub(super) const STOPPED_WITH_NO_RESULT: Phrase = Phrase(
    "Stopped before there was a result.",
    "결과가 나오기 전에 멈췄습니다.",
);
