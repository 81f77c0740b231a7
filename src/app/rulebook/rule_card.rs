//! The card on the table that states its rules: what the rule says of itself, and what asking it finds.

use crate::app::rulebook::facts::{Fact, Findings};
use crate::language::Language;
use crate::model::{Card, Rank, Suit};
use crate::rule::{Referee, Rule};

#[derive(Clone, Debug, Default)]
pub(crate) struct RuleCard {
    pub name: String,
    pub description: String,
    pub found: Findings,
    /// The rule's own lines.
    pub own_facts: Vec<String>,
    pub side_bet_names: Vec<String>,
    pub target: u8,
    pub has_chips: bool,
    /// Whether the deck lasts for more than a round.
    pub has_memory: bool,
    pub peeks: bool,
    blackjack_starts: Vec<Rank>,
}

impl RuleCard {
    /// The card for `rule`, which is blank if the rule can't be played. Making it builds a
    /// `RuleTable`, which takes a second or two for a rule with very many hands.
    pub fn new(rule: &dyn Rule, language: Language) -> Self {
        let Ok(referee) = Referee::new(rule) else {
            return Self::default();
        };
        let can_start = |&rank: &Rank| {
            let hand =
                referee.with_cards(&referee.empty_hand(), [Card::new(rank, Suit::Heart)], &[]);
            hand.is_ok_and(|hand| referee.blackjack_from(&hand, hand.cards()).is_some())
        };
        let side_bets = referee.side_bets();
        Self {
            name: rule.name().to_owned(),
            description: rule.description(language),
            found: Findings::of(&referee),
            own_facts: rule.facts(language),
            side_bet_names: side_bets.iter().map(|bet| bet.name().to_owned()).collect(),
            target: referee.target(),
            has_chips: referee.limits().has_chips(),
            has_memory: referee.deck().has_memory(),
            peeks: referee.opening().peeks,
            blackjack_starts: referee.deck().ranks().filter(can_start).collect(),
        }
    }

    /// The main facts, and those that differ from the classic game's.
    pub fn notable(&self) -> impl Iterator<Item = &Fact> {
        let facts = self.found.facts.iter();
        facts.filter(|fact| fact.is_main() || !fact.is_usual())
    }

    /// The description as it follows the name, if there is one.
    pub fn about(&self) -> String {
        if self.description.is_empty() {
            String::new()
        } else {
            format!(" - {}", self.description)
        }
    }

    /// Whether a dealer who shows `cards` has anything to peek for.
    pub fn could_be_blackjack(&self, cards: &[Card]) -> bool {
        !self.blackjack_starts.is_empty()
            && cards
                .iter()
                .all(|card| self.blackjack_starts.contains(&card.rank()))
    }
}
