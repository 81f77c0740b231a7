//! What the program says that it is doing, while it keeps someone waiting.

use crate::app::system::{Bar, Forecast};
use crate::app::text::Locale;
use crate::language::say;

/// Work that can take long enough to need a progress bar.
#[derive(Clone, Copy)]
pub(crate) enum Task {
    Advice,
    BestPlay,
    /// The counting system that suits a rule best.
    BestSystem,
    Chart,
    /// Reading a user's chart. It needs the rule's facts, which are as slow to find as for a rule card.
    ChartFile,
    /// The cost of each cell in which a user's chart differs from ours.
    Comparison,
    Indices,
    Odds,
    /// Making a rule card, which is slow only for a rule with very many hands.
    RuleCard,
    /// The trial run that a spread is chosen from.
    Spread,
    Simulation,
    /// Building the simulator's transitions.
    Simulator,
    /// Checking that a counting system suits a rule.
    SystemFit,
}

impl Locale {
    /// A progress bar that names the `task`.
    pub fn progress_bar(self, task: Task) -> Bar {
        let forecast = match task {
            Task::Simulation | Task::Spread => Forecast::Shown,
            _ => Forecast::Hidden,
        };
        Bar::new(self.task(task), forecast, self)
    }

    fn task(self, task: Task) -> String {
        let language = self.language;
        match task {
            Task::Advice => say!(language, "Valuing the moves", "선택별 기댓값 계산 중"),
            Task::BestPlay => say!(language, "Finding best play", "최선의 플레이 찾는 중"),
            Task::BestSystem => say!(
                language,
                "Finding the best system",
                "최적의 카운팅 시스템 찾는 중"
            ),
            Task::Chart => say!(language, "Making the chart", "전략표 만드는 중"),
            Task::ChartFile => say!(language, "Reading your chart", "내 전략표 읽는 중"),
            Task::Comparison => say!(language, "Comparing with the chart", "전략표와 비교 중"),
            Task::Indices => say!(language, "Finding the indices", "인덱스 찾는 중"),
            Task::Odds => say!(language, "Working out the odds", "확률 계산 중"),
            Task::RuleCard => say!(language, "Reading the rule", "규칙 읽는 중"),
            Task::Spread => say!(language, "Choosing the spread", "베팅 스프레드 고르는 중"),
            Task::Simulation => say!(language, "Simulating", "시뮬레이션 중"),
            Task::Simulator => say!(language, "Setting up the table", "테이블 준비 중"),
            Task::SystemFit => say!(language, "Checking the system", "카운팅 시스템 확인 중"),
        }
    }
}
