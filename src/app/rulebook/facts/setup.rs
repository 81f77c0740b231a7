//! The facts of how the table is set: the cards, the opening and the bets.

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::Fact;
use crate::maths::rule_table::{Composition, HandId, RuleTable};
use crate::model::{Rank, Score};
use crate::rule::{Classic, Deal, Referee, Rule};

pub(super) fn cards(referee: &Referee<'_>) -> Vec<Fact> {
    let mut facts = Vec::new();
    if referee.target() != Score::BEST {
        facts.push(Fact::Target(referee.target()));
    }
    let is_removed = |&rank: &Rank| !referee.deck().holds(rank);
    let removed = Rank::iter().filter(is_removed).collect_vec();
    if !removed.is_empty() {
        facts.push(Fact::Removed(removed));
    }
    facts
}

/// What an ace is worth, and any rank whose worth is unusual, if a card simply adds its points.
pub(super) fn points(table: &RuleTable) -> Vec<Fact> {
    let kinds = table.kinds();
    let mut hands = table.players().ids();
    if kinds.reads.reads_other_hands() || !hands.all(|hand| adds_points(table, hand)) {
        return Vec::new();
    }
    let mut facts = Vec::new();
    for rank in table.deck().ranks() {
        let points = kinds.points(kinds.of(rank));
        if rank == Rank::Ace || points != Classic.convert_score(rank) {
            facts.push(Fact::Worth(rank, points));
        }
    }
    facts
}

fn adds_points(table: &RuleTable, hand: HandId) -> bool {
    let hands = table.players();
    let draws = hands.draws(hand, Composition::EMPTY);
    let mut cards_and_hands = hands.next_cards(hand).into_iter().zip(draws);
    cards_and_hands.all(|(card, &next)| {
        let points = table.kinds().points(card.kind());
        hands[next].score() == hands[hand].score().plus(points)
    })
}

pub(super) fn opening(referee: &Referee<'_>) -> Vec<Fact> {
    let opening = referee.opening();
    let peeks = Fact::Peeks(opening.peeks);
    if opening.count(Deal::Up) == 0 {
        vec![Fact::ShowsNoCard, peeks]
    } else if opening.count(Deal::Hole) > 0 {
        vec![peeks]
    } else if opening.count(Deal::Up) == 2 {
        vec![Fact::Exposed]
    } else {
        vec![Fact::NoHoleCard]
    }
}

pub(super) fn bets_and_shuffles(referee: &Referee<'_>) -> Vec<Fact> {
    let mut facts = Vec::new();
    let side_bets = referee.side_bets();
    if !side_bets.is_empty() {
        let names = side_bets.iter().map(|bet| bet.name().to_owned());
        facts.push(Fact::SideBets(names.collect()));
    }
    if let Some(bets) = referee.limits().bets() {
        facts.push(Fact::Bets(*bets.start(), *bets.end()));
    }
    let deck = referee.deck();
    if !deck.is_infinite() {
        let percentage = (deck.penetration() * 10_000.0).round() / 100.0;
        facts.push(Fact::Penetration(percentage));
        if deck.burn() > 0 {
            facts.push(Fact::Burn(deck.burn()));
        }
    }
    facts
}
