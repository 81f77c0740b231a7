//! Whole numbers, however they are spelled.

/// A whole number from folded text: `1000`, `1,000`, `1_000`, `1000.00`, `1k` or `1e3`.
/// `1.000` and `1,5` mean different numbers in different countries, so they are refused.
pub(crate) fn parse_whole(text: &str) -> Option<u64> {
    let Scientific { mantissa, exponent } = Scientific::read(text)?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let whole = if whole.is_empty() && !fraction.is_empty() {
        "0".to_owned()
    } else {
        ungrouped(whole)?
    };
    let point_may_group_thousands = exponent == 0 && fraction == "000" && whole.len() <= 3;
    if point_may_group_thousands {
        return None;
    }

    // Without its point, 1.25e3 is 125e1.
    let digits: u128 = format!("{whole}{fraction}").parse().ok()?;
    let decimal_places = i32::try_from(fraction.len()).ok()?;
    let number = times_power_of_ten(digits, exponent.checked_sub(decimal_places)?)?;
    u64::try_from(number).ok()
}

/// A number and the power of ten that multiplies it. Both `1.5k` and `1.5e3` are `1.5` and 3.
struct Scientific<'a> {
    mantissa: &'a str,
    exponent: i32,
}

impl<'a> Scientific<'a> {
    fn read(text: &'a str) -> Option<Self> {
        for (suffix, exponent) in [('k', 3), ('m', 6), ('b', 9), ('g', 9), ('t', 12)] {
            if let Some(mantissa) = text.strip_suffix(suffix) {
                return Some(Self { mantissa, exponent });
            }
        }
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let exponent = exponent.parse().ok()?;
        Some(Self { mantissa, exponent })
    }
}

/// The digits without their marks. Commas must group thousands, and underscores may go anywhere inside.
fn ungrouped(whole: &str) -> Option<String> {
    let commas_group_thousands = whole.split(',').skip(1).all(|group| group.len() == 3);
    let marks_are_inside = whole.split([',', '_']).all(|group| !group.is_empty());
    if commas_group_thousands && marks_are_inside {
        Some(whole.replace([',', '_'], ""))
    } else {
        None
    }
}

/// `None` if the product is too large, or isn't whole.
fn times_power_of_ten(number: u128, exponent: i32) -> Option<u128> {
    let scale = 10_u128.checked_pow(exponent.unsigned_abs())?;
    if exponent >= 0 {
        number.checked_mul(scale)
    } else if number.is_multiple_of(scale) {
        Some(number / scale)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::typed::fold;

    fn read(typed: &str) -> Option<u64> {
        parse_whole(&fold(typed))
    }

    #[test]
    fn a_whole_number_is_read_however_it_is_spelled() {
        let spellings = [
            "10000",
            " １００００\r",
            "10,000",
            "1_0000",
            "10000.0",
            "10K",
            "0.01M",
            ".01m",
            "1e4",
            "1E+4",
            "+10_000",
        ];
        for typed in spellings {
            assert_eq!(read(typed), Some(10_000), "{typed}");
        }
    }

    #[test]
    fn the_largest_number_keeps_every_digit() {
        assert_eq!(read("18446744073709551615"), Some(u64::MAX));
    }

    #[test]
    fn anything_else_is_refused_rather_than_guessed_at() {
        let junk = [
            "",
            "-5",
            "1e99",
            "1,5",
            "1,5M",
            "2.5",
            "1.000",
            "+",
            ",000",
            "k",
            "infk",
            "1e-1",
            "99999999999999999999",
        ];
        for typed in junk {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}
