//! Whole numbers, however they are spelled.

const SUFFIXES: [(char, i32); 5] = [('k', 3), ('m', 6), ('b', 9), ('g', 9), ('t', 12)];

/// A whole number from folded text: `1000`, `1,000`, `1_000`, `1000.00`, `1k` or `1e3`.
/// `1.000` and `1,5` mean different numbers in different countries, so they are refused.
pub(crate) fn parse_whole(text: &str) -> Option<u64> {
    let suffixed = SUFFIXES
        .iter()
        .find_map(|&(suffix, power)| Some((text.strip_suffix(suffix)?, power)));
    let (digits, power) = match (suffixed, text.split_once('e')) {
        (Some(suffixed), _) => suffixed,
        (None, Some((digits, power))) => (digits, power.parse().ok()?),
        (None, None) => (text, 0),
    };
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let whole = if whole.is_empty() && !fraction.is_empty() {
        "0".to_owned()
    } else {
        ungrouped(whole)?
    };
    if power == 0 && fraction == "000" && whole.len() <= 3 {
        return None;
    }
    let number: u128 = format!("{whole}{fraction}").parse().ok()?;
    let power = power.checked_sub(fraction.len().try_into().ok()?)?;
    let scale = 10_u128.checked_pow(power.unsigned_abs())?;
    let scaled = if power < 0 {
        (number.is_multiple_of(scale)).then(|| number / scale)
    } else {
        number.checked_mul(scale)
    };
    scaled?.try_into().ok()
}

/// The digits without their marks. Commas must group thousands, and underscores may go anywhere inside.
fn ungrouped(whole: &str) -> Option<String> {
    let well_formed = whole.split(',').skip(1).all(|group| group.len() == 3)
        && whole.split([',', '_']).all(|group| !group.is_empty());
    well_formed.then(|| whole.replace([',', '_'], ""))
}

#[cfg(test)]
mod tests {
    use super::super::fold;
    use super::*;

    #[test]
    fn whole_numbers_are_read_without_guessing() {
        let read = |text| parse_whole(&fold(text));
        for text in [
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
        ] {
            assert_eq!(read(text), Some(10_000), "{text}");
        }
        assert_eq!(read("18446744073709551615"), Some(u64::MAX));
        for junk in [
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
        ] {
            assert_eq!(read(junk), None, "{junk}");
        }
    }
}
