//! What all reports have in common.

use serde_json::Value;

use crate::app::rulebook::RuleCard;
use crate::app::text::{Line, Locale, Tone, plural};
use crate::language::say;
use crate::maths::odds::Method;
use crate::rule::Rule;

pub(crate) const PAGE_WIDTH: usize = 79;

/// A result that can be shown either way.
pub(crate) trait Printable {
    fn lines(&self, words: Locale) -> Vec<Line>;
    /// The same in every language.
    fn json(&self) -> Value;
}

/// Sentences, broken to the width of the page.
pub(super) fn paragraph(text: impl AsRef<str>) -> Vec<Line> {
    Line::plain(text).wrapped(PAGE_WIDTH)
}

/// The first row of a table.
pub(super) fn titles(titles: impl IntoIterator<Item = String>) -> Vec<Line> {
    let titles = titles.into_iter();
    titles.map(|title| Line::new(title, Tone::Strong)).collect()
}

/// `object`, with the fields that say how its figures were found.
pub(super) fn with_method(mut object: Value, method: Method) -> Value {
    object["method"] = "exact".into();
    if let Method::Simulated {
        standard_error,
        reason,
    } = method
    {
        object["method"] = "simulated".into();
        (object["standard_error"], object["reason"]) =
            (standard_error.into(), reason.to_string().into());
    }
    object
}

/// Why figures were simulated, if they were.
pub(super) fn method_note(words: Locale, method: Method) -> Option<Line> {
    let Method::Simulated { reason, .. } = method else {
        return None;
    };
    let reason = words.say(&reason);
    Some(Line::plain(say!(
        words.language,
        "Simulated, not exact: {reason}. The play is the best that could be found, so true best play returns at least this much.",
        "정확한 값이 아니라 시뮬레이션 결과입니다. {reason}. 찾아낸 가장 좋은 플레이의 값이므로 실제 최선의 기댓값은 이 이상입니다."
    )))
}

pub(super) fn seen_note(words: Locale, seen: usize) -> Option<Line> {
    let s = plural(seen);
    (seen > 0).then(|| {
        Line::plain(words.language.pick([
            format!("For the deck less the {seen} card{s} seen."),
            format!("이미 나온 {seen}장을 뺀 덱 기준입니다."),
        ]))
    })
}

/// The rule's name and its rules in a line.
pub(super) fn heading(words: Locale, rule: &dyn Rule) -> Line {
    heading_from(&RuleCard::new(rule, words.language))
}

pub(super) fn heading_from(card: &RuleCard) -> Line {
    Line::new(card.title(), Tone::Strong).then(format!(": {}.", card.summary()), Tone::Plain)
}
