//! The facts of when the dealer draws.

use itertools::Itertools;

use super::{Fact, agreed};
use crate::maths::rule_table::{RuleQuestion, RuleTable};
use crate::model::Hand;

/// "Stands on 17", with any soft totals that are hit, and any number of cards that stops the dealer.
pub(super) fn drawing(table: &RuleTable) -> Vec<Fact> {
    if table.has_guessed(RuleQuestion::DealerHits) {
        return Vec::new();
    }
    let DealerHands { hit, stood } = DealerHands::of(table);
    let Some(longest_hit) = hit.iter().map(|hand| hand.size()).max() else {
        return if stood.is_empty() {
            Vec::new()
        } else {
            vec![Fact::DealerNeverDraws]
        };
    };
    let Some(total) = standing_total(&hit, &stood) else {
        return Vec::new();
    };
    let soft_hit = hit.iter().filter(|hand| hand.score().is_soft());
    let high_totals = soft_hit
        .map(|hand| total_of(hand))
        .filter(|&soft| soft >= total);
    let hits_soft = high_totals.sorted().dedup().collect_vec();

    // That describes every hand that is hit. The dealer may still stand on some that it describes.
    let is_described = |hand: &Hand| {
        total_of(hand) < total || (hand.score().is_soft() && hits_soft.contains(&total_of(hand)))
    };
    let exceptions = stood.into_iter().filter(|hand| is_described(hand));
    let shortest_exception = exceptions.map(Hand::size).min();
    let stands = Fact::DealerStands { total, hits_soft };
    match shortest_exception {
        None => vec![stands],
        Some(size) if size > longest_hit => vec![stands, Fact::DealerStopsAtCards(longest_hit + 1)],
        Some(_) => Vec::new(),
    }
}

/// That the dealer replies, if that is so of every hit that leaves the hand short of the target.
pub(super) fn replies(table: &RuleTable) -> Option<Fact> {
    if !table.has_replies() || table.has_guessed(RuleQuestion::DealerReplies) {
        return None;
    }
    let mut answers = Vec::new();
    for (state, replies) in table.replies() {
        let hand = table.hand(state);
        if hand.size() > 2 && total_of(hand) < table.target() {
            answers.push(replies);
        }
    }
    (agreed(answers) == Some(true)).then_some(Fact::DealerReplies)
}

/// The dealer's hands of two cards or more that aren't bust, by what the dealer does with them.
#[derive(Default)]
struct DealerHands<'t> {
    hit: Vec<&'t Hand>,
    stood: Vec<&'t Hand>,
}

impl<'t> DealerHands<'t> {
    fn of(table: &'t RuleTable) -> Self {
        let mut hands = Self::default();
        for dealer in table.dealers().ids() {
            let hand = &table.dealers()[dealer];
            if hand.size() < 2 || hand.is_bust() {
                continue;
            }
            match table.dealer_hits(dealer) {
                Some(true) => hands.hit.push(hand),
                Some(false) => hands.stood.push(hand),
                None => {}
            }
        }
        hands
    }
}

/// One more than the highest hard total that is hit, or else the lowest total that is stood on.
fn standing_total(hit: &[&Hand], stood: &[&Hand]) -> Option<u8> {
    let hard_hit = hit.iter().filter(|hand| !hand.score().is_soft());
    match hard_hit.map(|hand| total_of(hand)).max() {
        Some(highest) => Some(highest + 1),
        None => stood.iter().map(|hand| total_of(hand)).min(),
    }
}

fn total_of(hand: &Hand) -> u8 {
    hand.score().total()
}
