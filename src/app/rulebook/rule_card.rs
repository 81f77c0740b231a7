//! The card on the table that states its rules: what the rule says of itself, and what asking it finds.

use super::facts::{Fact, Findings};
use super::game_name;
use crate::app::text::capitalised;
use crate::language::{Explain, Language};
use crate::model::{Card, Rank, Suit};
use crate::rule::{Deal, Pontoon, Referee, Rule};

/// A rule's card, which is printed in one language.
#[derive(Clone, Debug, Default)]
pub(crate) struct RuleCard {
    pub language: Language,
    /// The name that the rule is asked for by.
    pub name: String,
    pub description: String,
    pub found: Findings,
    /// The lines that the rule itself adds to the card.
    pub own_facts: Vec<String>,
    pub side_bet_names: Vec<String>,
    pub target: u8,
    pub has_chips: bool,
    /// Whether the deck lasts for more than a round, so that there is something to count.
    pub has_memory: bool,
    pub peeks: bool,
    /// Whether the game is Pontoon or is made from it, and so calls a blackjack a pontoon.
    pub is_pontoon: bool,
    /// How many of the dealer's opening cards are dealt face down.
    pub hole_cards: usize,
    /// The up cards that one more card can make a blackjack of.
    blackjack_starts: Vec<Rank>,
}

impl RuleCard {
    /// The card for `rule`, which is blank if the rule can't be played. Making it builds a
    /// `RuleTable`, which takes a second or two for a rule with very many hands.
    pub fn new(rule: &dyn Rule, language: Language) -> Self {
        let Ok(referee) = Referee::new(rule) else {
            return Self::default();
        };
        let side_bets = referee.side_bets();
        let ranks = referee.deck().ranks();
        Self {
            language,
            name: rule.name().to_owned(),
            description: rule.description(language),
            found: Findings::of(&referee),
            own_facts: rule.facts(language),
            side_bet_names: side_bets.iter().map(|bet| bet.name().to_owned()).collect(),
            target: referee.target(),
            has_chips: referee.limits().has_chips(),
            has_memory: referee.deck().has_memory(),
            peeks: referee.opening().peeks,
            is_pontoon: is_made_from_pontoon(rule),
            hole_cards: referee.opening().count(Deal::Hole),
            blackjack_starts: ranks
                .filter(|&rank| starts_blackjack(&referee, rank))
                .collect(),
        }
    }

    /// The game's name in the card's language.
    pub fn title(&self) -> String {
        game_name(self.language, &self.name)
    }

    /// The description as it follows the title, if there is one.
    pub fn subtitle(&self) -> String {
        if self.description.is_empty() {
            return String::new();
        }
        format!(" - {}", self.description)
    }

    /// The main facts, and those that differ from the classic game's.
    pub fn notable_facts(&self) -> Vec<String> {
        let mut phrases = self.phrases(|fact| fact.is_main() || !fact.is_usual());
        phrases.extend(self.own_facts.clone());
        phrases
    }

    /// The notable facts as one sentence, without its full stop.
    pub fn summary(&self) -> String {
        capitalised(&self.notable_facts().join(", "))
    }

    /// Every fact, each with a capital letter.
    pub fn all_facts(&self) -> Vec<String> {
        let found = self.phrases(|_| true);
        let all = found.iter().chain(&self.own_facts);
        all.map(|phrase| capitalised(phrase)).collect()
    }

    /// The facts that are wanted, with commas between them.
    pub fn facts_that(&self, is_wanted: impl Fn(&Fact) -> bool) -> String {
        self.phrases(is_wanted).join(", ")
    }

    /// Whether a dealer who shows `cards` has anything to peek for.
    pub fn could_be_blackjack(&self, cards: &[Card]) -> bool {
        let can_start = |card: &Card| self.blackjack_starts.contains(&card.rank());
        !self.blackjack_starts.is_empty() && cards.iter().all(can_start)
    }

    /// The facts that are wanted, of those that were found by asking the rule.
    pub fn phrases(&self, is_wanted: impl Fn(&Fact) -> bool) -> Vec<String> {
        let wanted = self.found.facts.iter().filter(|fact| is_wanted(fact));
        wanted.map(|fact| fact.explain(self.language)).collect()
    }
}

/// A rule that can be played has no circle among its bases, so this comes to an end.
fn is_made_from_pontoon(rule: &dyn Rule) -> bool {
    if rule.name() == Pontoon.name() {
        return true;
    }
    !rule.ends_the_chain() && is_made_from_pontoon(rule.base())
}

fn starts_blackjack(referee: &Referee<'_>, rank: Rank) -> bool {
    let up_card = Card::new(rank, Suit::Heart);
    let Ok(hand) = referee.with_cards(&referee.empty_hand(), [up_card], &[]) else {
        return false;
    };
    referee.blackjack_from(&hand, hand.cards()).is_some()
}
