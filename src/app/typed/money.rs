//! A whole amount as people type it: `25`, `$50,000`, `1K` or `25 chips`.

use crate::language::{Text, text};
use crate::settings::typed::{fold, parse_whole};

const CURRENCY_SIGNS: [char; 4] = ['$', '€', '£', '₩'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Money {
    pub amount: u32,
    /// The sign that it was typed with, if any.
    pub currency: Option<char>,
}

impl Money {
    /// Fails with the cause, if there is more to say than that it is no amount.
    pub fn read(typed: &str) -> Result<Self, Option<Text>> {
        let text = fold(typed);
        let number = text
            .trim_matches(CURRENCY_SIGNS)
            .trim_end_matches("chips")
            .trim_end_matches('칩')
            .trim();
        let is_number = number.parse::<f64>().is_ok_and(f64::is_finite);
        if is_number && number.contains('e') {
            return Err(Some(text!(
                "that has an exponent",
                "지수 표기는 쓸 수 없습니다"
            )));
        }
        match parse_whole(number) {
            Some(amount) => Ok(Self {
                amount: amount.try_into().map_err(|_| None)?,
                currency: text.chars().find(|sign| CURRENCY_SIGNS.contains(sign)),
            }),
            None if text.starts_with(['-', '−']) || number.starts_with('-') => {
                Err(Some(text!("that is negative", "음수입니다")))
            }
            None if is_number && number.contains('.') => {
                Err(Some(text!("that has a fraction", "소수점이 있습니다")))
            }
            None => Err(None),
        }
    }
}
