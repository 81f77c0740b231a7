//! The words for a rule, in both languages.

mod facts;
pub(super) mod glossary;
pub(super) mod names;
pub(super) mod side_bets;
