//! What the app knows about a rule: how it was asked for, and what its card says.

mod chosen_rule;
mod facts;
mod glossary;
mod rule_card;
mod words;

pub(crate) use chosen_rule::{ChosenRule, Identity, RuleSource};
pub(crate) use facts::{Fact, Findings, SurrenderKind};
pub(crate) use glossary::Term;
pub(crate) use rule_card::RuleCard;
pub(crate) use words::names::game_name;
pub(crate) use words::side_bets::about_side_bet;
