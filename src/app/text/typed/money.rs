//! A whole amount as people type it: `25`, `$50,000`, `1K` or `25 chips`.

use crate::app::text::words;
use crate::language::Phrase;
use crate::settings::typed::{fold, parse_whole};

const CURRENCY_SIGNS: [char; 4] = ['$', '€', '£', '₩'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Money {
    pub amount: u32,
    /// The sign that it was typed with, if any.
    pub currency: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoneyError {
    Exponent,
    Negative,
    Fraction,
    /// No number at all, or far too large a one.
    NoAmount,
}

impl Money {
    pub fn read(typed: &str) -> Result<Self, MoneyError> {
        let text = fold(typed);
        let number = text
            .trim_matches(CURRENCY_SIGNS)
            .trim_end_matches("chips")
            .trim_end_matches('칩')
            .trim();
        let is_number = number.parse::<f64>().is_ok_and(f64::is_finite);
        if is_number && number.contains('e') {
            return Err(MoneyError::Exponent);
        }
        if let Some(amount) = parse_whole(number) {
            return Ok(Self {
                amount: amount.try_into().map_err(|_| MoneyError::NoAmount)?,
                currency: text.chars().find(|sign| CURRENCY_SIGNS.contains(sign)),
            });
        }
        if text.starts_with(['-', '−']) || number.starts_with('-') {
            Err(MoneyError::Negative)
        } else if is_number && number.contains('.') {
            Err(MoneyError::Fraction)
        } else {
            Err(MoneyError::NoAmount)
        }
    }
}

impl MoneyError {
    /// What is wrong, if there is more to say than what an amount is.
    pub fn cause(self) -> Option<Phrase> {
        match self {
            Self::Exponent => Some(words::HAS_EXPONENT),
            Self::Negative => Some(words::IS_NEGATIVE),
            Self::Fraction => Some(words::HAS_FRACTION),
            Self::NoAmount => None,
        }
    }
}
