//! What is wrong with the arguments, in Korean. The English is clap's own.

pub(crate) fn error(problem: &str) -> String {
    format!("오류: {problem}")
}

pub(crate) fn unknown_argument(argument: &str) -> String {
    format!("알 수 없는 인자입니다: {argument}")
}

pub(crate) fn missing_argument(argument: &str) -> String {
    format!("필요한 인자가 빠졌습니다: {argument}")
}

pub(crate) fn conflict(argument: &str, other: &str) -> String {
    format!("함께 쓸 수 없는 인자입니다: {argument}, {other}")
}

/// The `advice` is a sentence of its own.
pub(crate) fn bad_value(flag: &str, value: &str, advice: &str) -> String {
    format!("{flag}에 '{value}' 값은 쓸 수 없습니다. {advice}")
}

/// The `advice` is a sentence of its own.
pub(crate) fn missing_value(flag: &str, advice: &str) -> String {
    format!("{flag}에 값이 필요합니다. {advice}")
}

pub(crate) fn choose_from(values: &str) -> String {
    format!("{values} 중에서 고르세요")
}

pub(crate) fn similar_name(name: &str) -> String {
    format!("비슷한 이름: {name}")
}

pub(crate) const SEE_HELP: &str = "자세한 사용법은 --help로 확인하세요.";
