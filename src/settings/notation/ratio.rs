//! Reads a payout exactly. It never passes through a float, in which 1.2 is not quite 6:5.

use crate::model::{Ratio, greatest_common_divisor};

/// `3:2`, `3/2`, `3 to 2` or `1.5`, in its lowest terms.
pub(crate) fn ratio(text: &str) -> Option<Ratio> {
    for mark in [":", "/", " to "] {
        if let Some((paid, staked)) = text.split_once(mark) {
            return ratio_of(paid, staked);
        }
    }
    ratio_of(text, "1")
}

fn ratio_of(paid: &str, staked: &str) -> Option<Ratio> {
    let paid = Decimal::read(paid)?;
    let staked = Decimal::read(staked)?;
    // Multiplying each side by the other's scale makes both whole: 1.2 to 1 is 12 to 10.
    let whole_paid = paid.digits.checked_mul(staked.scale)?;
    let whole_staked = staked.digits.checked_mul(paid.scale)?;
    in_lowest_terms(whole_paid, whole_staked)
}

fn in_lowest_terms(paid: u64, staked: u64) -> Option<Ratio> {
    if staked == 0 {
        return None;
    }
    let common = greatest_common_divisor(paid, staked);
    let paid = u32::try_from(paid / common).ok()?;
    let staked = u32::try_from(staked / common).ok()?;
    Some(Ratio::wins(paid, staked))
}

/// A number as its digits and the power of ten that divides them: 1.25 is 125 over 100.
struct Decimal {
    digits: u64,
    scale: u64,
}

impl Decimal {
    fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let decimal_places = u32::try_from(fraction.len()).ok()?;
        Some(Self {
            digits: format!("{whole}{fraction}").parse().ok()?,
            scale: 10_u64.checked_pow(decimal_places)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_is_exact_however_it_is_written() {
        for text in ["6:5", "6/5", "6 to 5", "1.2", "1.20:1", " 12 : 10 "] {
            assert_eq!(ratio(text).unwrap().to_string(), "6:5", "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        let junk = [
            "3:0",
            "0:0",
            "-3:2",
            "3:",
            "1e9",
            "nan",
            "3:2:1",
            ".",
            "99999999999:1",
        ];
        for text in junk {
            assert_eq!(ratio(text), None, "{text}");
        }
    }
}
