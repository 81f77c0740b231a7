//! Why a hand can't make a move, where that is known.
//!
//! A rule only says what is allowed. So a reason is given only if the referee's answers or the
//! facts on the rule's card prove it.

use super::{Decision, Scene};
use crate::app::rulebook::{Fact, Findings, SurrenderKind};
use crate::maths::Choice;
use crate::model::{Chips, Hand, Rank};
use crate::rule::Action;

/// What stands in the way of a move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Obstacle {
    NotInThisGame,
    OfferComesFirst,
    NoOffer,
    /// The rule allows the double or the split, but the player needs this many more chips.
    LacksChips(Action, Chips),
    /// The player holds this many hands, which is the most.
    TooManyHands(usize),
    HasDoubled,
    NotAPair,
    /// This rule of the game, which is on its card.
    Rule(Fact),
    /// The lowest total that may stand.
    TooLowToStand(u8),
    TooLateToSurrender,
}

impl Obstacle {
    /// What keeps the hand of `decision` from making `action`, which isn't among its answers.
    pub fn in_the_way_of(action: Action, decision: &Decision<'_>, scene: &Scene) -> Option<Self> {
        let found = &scene.rule.rule_card.found;
        let choice = &decision.choice;
        if !found.moves.contains(&action) && action != Action::Decline {
            return Some(Self::NotInThisGame);
        }
        if choice.offer.is_some() {
            return Some(Self::OfferComesFirst);
        }
        if let Some(obstacle) = withheld(action, decision, scene) {
            return Some(obstacle);
        }
        match action {
            Action::Insure | Action::Decline => Some(Self::NoOffer),
            _ if choice.hand.is_doubled() && action != Action::Stand => Some(Self::HasDoubled),
            Action::Hit => against_drawing(choice.hand, found),
            Action::Stand => against_standing(choice.hand, found),
            Action::Double => against_doubling(choice.hand, found),
            Action::Split => against_splitting(choice.hand, found),
            Action::Surrender => against_surrendering(choice, found),
        }
    }
}

/// The obstacle to a move that the rule itself allows.
fn withheld(action: Action, decision: &Decision<'_>, scene: &Scene) -> Option<Obstacle> {
    let Choice {
        hand,
        dealer,
        hands_held,
        ..
    } = decision.choice;
    let referee = scene.rule.referee().ok()?;
    let is_allowed_with = |hands| {
        let allowed = referee.actions(hand, dealer, hands);
        allowed.is_ok_and(|actions| actions.contains(action))
    };
    if is_allowed_with(hands_held) {
        // The rule allows it and the hands aren't too many, so only the chips can be in the way.
        let lacking = decision.stake? - scene.seats[decision.place.seat].chips;
        return Some(Obstacle::LacksChips(action, lacking));
    }
    // If it would be allowed as the player's only hand, the number of hands is in the way.
    is_allowed_with(1).then_some(Obstacle::TooManyHands(hands_held))
}

fn against_drawing(hand: &Hand, found: &Findings) -> Option<Obstacle> {
    let one_card_only = Fact::SplitAcesHit(false);
    let applies = hand.is_split_from(Rank::Ace) && found.has(&one_card_only);
    applies.then_some(Obstacle::Rule(one_card_only))
}

fn against_standing(hand: &Hand, found: &Findings) -> Option<Obstacle> {
    let least = found.least_to_stand?;
    (hand.score().total() < least).then_some(Obstacle::TooLowToStand(least))
}

fn against_doubling(hand: &Hand, found: &Findings) -> Option<Obstacle> {
    for fact in &found.facts {
        let forbids = match fact {
            Fact::Doubles { totals, cards } => {
                let has_too_many_cards = cards.is_some_and(|most| hand.size() > most);
                let total = hand.score().total();
                let has_another_total = totals
                    .as_ref()
                    .is_some_and(|totals| !totals.contains(&total));
                has_too_many_cards || has_another_total
            }
            Fact::DoubleAfterSplit(false) => hand.is_split(),
            _ => false,
        };
        if forbids {
            return Some(Obstacle::Rule(fact.clone()));
        }
    }
    against_drawing(hand, found)
}

fn against_splitting(hand: &Hand, found: &Findings) -> Option<Obstacle> {
    // The card states a number of hands only for a game that splits every pair, and nothing else.
    let limit = found
        .facts
        .iter()
        .find(|fact| matches!(fact, Fact::SplitsTo(_)))?;
    if !hand.is_pair() {
        return Some(Obstacle::NotAPair);
    }
    let is_one_too_many = hand.is_split() && *limit == Fact::SplitsTo(2);
    is_one_too_many.then_some(Obstacle::TooManyHands(2))
}

fn against_surrendering(choice: &Choice<'_>, found: &Findings) -> Option<Obstacle> {
    let not_against_an_ace = Fact::Surrender(Some(SurrenderKind::EarlyExceptAce));
    if found.has(&not_against_an_ace) && choice.dealer.count(Rank::Ace) > 0 {
        return Some(Obstacle::Rule(not_against_an_ace));
    }
    let has_moved = choice.hand.size() > 2 || choice.hand.is_split();
    let could_as_dealt = found
        .facts
        .iter()
        .any(|fact| matches!(fact, Fact::Surrender(Some(_))));
    (has_moved && could_as_dealt).then_some(Obstacle::TooLateToSurrender)
}
