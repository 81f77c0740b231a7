//! A rule's card, for programs.

use serde_json::{Value, json};

use crate::app::rulebook::RuleCard;
use crate::language::Language;
use crate::settings::HouseRule;

pub(super) fn rule_json(rule: &HouseRule) -> Value {
    let card = RuleCard::new(rule, Language::English);
    json!({
        "name": card.name,
        "description": card.description,
        "facts": card.all_facts(),
    })
}
