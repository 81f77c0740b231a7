//! All of the facts of a rule, in the order that a rule card states them.

use strum::IntoEnumIterator;

use super::moves::HandsToPlay;
use super::results::{Blackjacks, Occurrences, Results};
use super::{Fact, dealer, setup};
use crate::maths::rule_table::{RuleQuestion, RuleTable};
use crate::rule::{Action, Referee};

/// What asking a rule about every hand has found.
#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    pub facts: Vec<Fact>,
    /// The moves and answers that can come up.
    pub moves: Vec<Action>,
    /// Whether the rule looks at suits, or may.
    pub reads_suits: bool,
    pub blackjacks: Blackjacks,
    pub occurrences: Occurrences,
    /// The lowest total that may stand, in a game where lower ones must draw.
    pub least_to_stand: Option<u8>,
}

impl Findings {
    pub fn of(referee: &Referee<'_>) -> Self {
        match RuleTable::new(referee) {
            Ok(table) => Self::in_table(&table, referee),
            // The game can still be played, if it only has too many hands.
            Err(_) => {
                let found = Self {
                    facts: facts_about_no_hand(referee),
                    moves: Action::iter().collect(),
                    reads_suits: true,
                    ..Self::default()
                };
                found.with_decks_and_bets(referee)
            }
        }
    }

    /// The same, for a caller who already has the referee's `table`.
    pub fn in_table(table: &RuleTable, referee: &Referee<'_>) -> Self {
        let hands = HandsToPlay::new(table);
        let results = Results::new(table);
        // If scores turn on real cards, no sample speaks for other hands.
        let facts = if table.has_guessed(RuleQuestion::Score) {
            facts_about_no_hand(referee)
        } else {
            all_facts(table, &hands, &results, referee)
        };
        let found = Self {
            facts,
            moves: hands.moves_that_come_up(),
            reads_suits: table.has_guesses() || table.kinds().reads.reads_suits(),
            blackjacks: results.blackjacks(),
            occurrences: results.occurrences(),
            least_to_stand: hands.least_to_stand(),
        };
        found.with_decks_and_bets(referee)
    }

    pub fn has(&self, fact: &Fact) -> bool {
        self.facts.contains(fact)
    }

    pub fn has_insurance(&self) -> bool {
        let mut facts = self.facts.iter();
        facts.any(|fact| matches!(fact, Fact::Insurance(Some(_))))
    }

    /// Adds what is said of every game. One without chips loses the facts that are about them.
    fn with_decks_and_bets(mut self, referee: &Referee<'_>) -> Self {
        self.facts.insert(0, Fact::Decks(referee.deck().decks()));
        self.facts.extend(setup::bets_and_shuffles(referee));
        if !referee.limits().has_chips() {
            self.facts.retain(|fact| !fact.is_about_chips());
        }
        self
    }
}

fn facts_about_no_hand(referee: &Referee<'_>) -> Vec<Fact> {
    [setup::cards(referee), setup::opening(referee)].concat()
}

fn all_facts(
    table: &RuleTable,
    hands: &HandsToPlay<'_>,
    results: &Results<'_>,
    referee: &Referee<'_>,
) -> Vec<Fact> {
    let mut facts = Vec::from_iter(hands.least_to_stand().map(Fact::LeastToStand));
    facts.extend(dealer::drawing(table));
    if results.blackjacks().are_known() {
        facts.extend(results.blackjack_pays());
        facts.extend(results.blackjack_ties());
    }
    facts.extend(setup::cards(referee));
    facts.extend(setup::points(table));
    facts.extend(setup::opening(referee));
    facts.extend(dealer::replies(table));
    facts.extend(results.original_bets_only());
    facts.extend(hands.facts());
    facts.extend(results.ties());
    facts.extend(results.charlie());
    facts.extend(results.dealer_pushes());
    facts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::{Classic, Rule};
    use crate::settings::Catalogue;

    fn facts_of(rule: &dyn Rule) -> Vec<Fact> {
        Findings::of(&Referee::new(rule).unwrap()).facts
    }

    #[test]
    fn the_usual_facts_are_those_of_the_classic_game() {
        let classic = facts_of(&Classic);
        for rule in Catalogue::default().all() {
            for fact in facts_of(&rule) {
                if !fact.is_main() && !matches!(fact, Fact::Penetration(_)) {
                    assert_eq!(fact.is_usual(), classic.contains(&fact), "{fact:?}");
                }
            }
        }
    }
}
