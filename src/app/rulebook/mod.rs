//! What the app knows about a rule: how it was asked for, and what its card says.

pub(crate) mod facts;
mod glossary;
pub(crate) mod listed_rule;
pub(crate) mod rule_card;
mod words;
