//! Amounts of money, in the currency that the user typed.

use super::rounded;
use crate::model::with_commas;

/// Its sign, or none for plain numbers.
#[derive(Clone, Copy)]
pub(crate) struct Currency(pub Option<char>);

impl Currency {
    /// As in `$1,700` or `-$35`.
    pub fn whole(self, amount: f64) -> String {
        let rounded = amount.round();
        self.written(rounded, with_commas(rounded.abs() as u64))
    }

    /// The same, with a plus sign for a gain.
    pub fn signed(self, amount: f64) -> String {
        let plus = if amount.round() > 0.0 { "+" } else { "" };
        format!("{plus}{}", self.whole(amount))
    }

    /// As in `$2.40`.
    pub fn with_cents(self, amount: f64) -> String {
        let rounded = rounded(amount, 2);
        self.written(rounded, format!("{:.2}", rounded.abs()))
    }

    fn written(self, amount: f64, digits: String) -> String {
        let minus = if amount < 0.0 { "-" } else { "" };
        let sign = self.0.map(String::from).unwrap_or_default();
        format!("{minus}{sign}{digits}")
    }
}
