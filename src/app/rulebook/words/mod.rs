//! The words for a rule, in both languages: its facts, its glossary, its name and its side bets.

mod facts;
pub(super) mod glossary;
pub(super) mod names;
pub(super) mod side_bets;
