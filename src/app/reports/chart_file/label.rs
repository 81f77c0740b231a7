//! The name of a row of a chart file.

use std::fmt;

use crate::maths::strategy::{Row, Sheet, Suits, When};

/// A row of cells, or of exceptions to them. It displays as `hard 16` or `free soft 18`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Label {
    pub sheet: Sheet,
    pub row: Row,
    pub when: Option<When>,
}

impl Label {
    /// The row itself, and not any exceptions to it.
    pub fn plain(sheet: Sheet, row: Row) -> Self {
        Self {
            sheet,
            row,
            when: None,
        }
    }

    /// Only the plain rows of the main sheet can.
    pub fn can_have_index(self) -> bool {
        self.sheet == Sheet::MAIN && self.when.is_none()
    }

    /// The first field, as in `hard`, `doubled soft` or `hard with 4+ cards`.
    pub fn section(self) -> String {
        let sheet = self.sheet_words();
        let shape = self.row.section();
        let exception = self.exception_words();
        format!("{sheet}{shape}{exception}")
    }

    /// Such as `free doubled `, or nothing for the main sheet.
    fn sheet_words(self) -> String {
        let free = if self.sheet.is_free { "free " } else { "" };
        match self.sheet.doubles {
            0 => free.to_owned(),
            1 => format!("{free}doubled "),
            times => format!("{free}doubled {times}x "),
        }
    }

    /// Such as ` with 6&8 suited`, or nothing for a plain row.
    fn exception_words(self) -> String {
        match self.when {
            Some(when) => format!(" with {}", exception_name(when)),
            None => String::new(),
        }
    }
}

/// The hands that an exception is for, such as `4+ cards` or `6&8 suited`.
pub(crate) fn exception_name(when: When) -> String {
    match when {
        When::Cards(least) => format!("{least}+ cards"),
        When::Holding([low, high], Suits::Any) => format!("{low}&{high}"),
        When::Holding([low, high], Suits::Same) => format!("{low}&{high} suited"),
        When::Holding([low, high], Suits::Both(suit)) => {
            format!("{low}&{high} {suit:?}s").to_lowercase()
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sheet = self.sheet_words();
        let shape = match self.row {
            Row::Pair(_) => "pair",
            total => total.section(),
        };
        let exception = self.exception_words();
        write!(f, "{sheet}{shape} {}{exception}", self.row)
    }
}
