//! The card on the table that states its rules. They are found by asking the rule, so they hold
//! for one that a user wrote too.

use itertools::Itertools;

use super::facts::Facts;
use super::probe::Probe;
use super::{Words, capitalised};
use crate::rule::{Action, Classic, Referee, Rule};
use crate::table::{Card, Rank};

#[derive(Clone, Debug, Default)]
pub(crate) struct RuleCard {
    pub name: String,
    pub description: String,
    /// The main facts, and those that differ from the classic game.
    pub line: String,
    pub facts: Vec<String>,
    /// The moves that can come up.
    pub moves: Vec<Action>,
    pub has_chips: bool,
    /// Whether the deck lasts for more than a round.
    pub has_memory: bool,
    blackjack_starts: Vec<Rank>,
}

impl Words {
    /// The card for `rule`, which is blank if the rule can't be played.
    pub fn rule_card(self, rule: &dyn Rule) -> RuleCard {
        Referee::new(rule).map(|referee| RuleCard::new(&referee, self)).unwrap_or_default()
    }
}

impl RuleCard {
    fn new(referee: &Referee<'_>, words: Words) -> Self {
        let (language, probe) = (words.language, Probe::new(referee));
        let facts = Facts { probe: &probe, language };
        let classic = Referee::new(&Classic as &dyn Rule)
            .map(|classic| Facts { probe: &Probe::new(&classic), language }.others());
        let classic = classic.unwrap_or_default();
        let (main, others) = (facts.main(), facts.others());
        let unusual = others.iter().filter(|fact| !classic.contains(fact));
        Self {
            name: referee.rule.name().to_owned(),
            description: referee.rule.description(language),
            line: capitalised(&main.iter().chain(unusual).join(", ")),
            facts: [main, others, facts.shuffle()].concat().iter().map(|fact| capitalised(fact)).collect(),
            moves: probe.moves(),
            has_chips: facts.has_chips(),
            has_memory: referee.deck.has_memory(),
            blackjack_starts: probe.blackjack_starts(),
        }
    }

    /// The description as it follows the name, if there is one.
    pub fn about(&self) -> String {
        if self.description.is_empty() { String::new() } else { format!(" - {}", self.description) }
    }

    /// Whether a dealer who shows `cards` has anything to peek for.
    pub fn could_be_blackjack(&self, cards: &[Card]) -> bool {
        cards.iter().all(|card| self.blackjack_starts.contains(&card.rank()))
    }
}
