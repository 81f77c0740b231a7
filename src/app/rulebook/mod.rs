//! What the app knows about a rule.
//!
//! A [`ChosenRule`] is the rule that the user asked for. Its [`RuleCard`] states the [`facts`] that
//! asking it has found, and has its [`glossary`]. At a table the two make a [`RuleInPlay`], which also
//! keeps the rule's chart and its [`SideBets`], since those are slow to work out.

mod chosen_rule;
mod facts;
mod glossary;
mod rule_card;
mod rule_in_play;
mod side_bets;
mod words;

pub(crate) use chosen_rule::{ChosenRule, RuleSource};
pub(crate) use facts::{Fact, Findings, SurrenderKind};
pub(crate) use glossary::Term;
pub(crate) use rule_card::RuleCard;
pub(crate) use rule_in_play::RuleInPlay;
pub(crate) use side_bets::SideBets;
pub(crate) use words::names::game_name;
pub(crate) use words::side_bets::{NO_CHIPS_NO_SIDE_BETS, about_side_bet};
