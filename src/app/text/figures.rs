//! Numbers and words in their written forms.

use crate::model::Chips;

/// `text` with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// The ending of an English noun, for `count` of it. The count may be of any type of integer.
pub(crate) fn plural(count: impl TryInto<u8>) -> &'static str {
    match count.try_into() {
        Ok(1) => "",
        _ => "s",
    }
}

/// `number` to so many decimal `places`. Adding zero turns a minus zero into a plain one.
pub(crate) fn rounded(number: f64, places: usize) -> f64 {
    let scale = 10_f64.powi(places as i32);
    (number * scale).round() / scale + 0.0
}

/// `+1.50` or `-1.50`. What rounds to zero has no sign.
pub(crate) fn signed(number: f64, places: usize) -> String {
    let number = rounded(number, places);
    if number == 0.0 {
        format!("{number:.places$}")
    } else {
        format!("{number:+.places$}")
    }
}

/// A count or a tag, such as `+2`, `-1.5` or `0`.
pub(crate) fn signed_count(count: impl Into<f64>) -> String {
    let count = rounded(count.into(), 2);
    if count == 0.0 {
        "0".to_owned()
    } else {
        format!("{count:+}")
    }
}

/// A `share` of 0.25 is `25%`.
pub(crate) fn percent(share: f64, places: usize) -> String {
    format!("{:.places$}%", rounded(100.0 * share, places))
}

/// To three places. A `share` that is too small for those is `<0.001%`, and not nothing.
pub(crate) fn fine_percent(share: f64) -> String {
    const ROUNDING_ERROR: f64 = 1e-12;
    if share > ROUNDING_ERROR && rounded(100.0 * share, 3) == 0.0 {
        "<0.001%".to_owned()
    } else {
        percent(share, 3)
    }
}

/// A return, as in `-0.402%`.
pub(crate) fn signed_percent(share: f64) -> String {
    signed(100.0 * share, 3) + "%"
}

/// Chips for an expectation. No balance ever passes through this.
pub(crate) fn as_number(chips: Chips) -> f64 {
    chips.hundredths() as f64 / 100.0
}
