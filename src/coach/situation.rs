//! A kind of decision, named as players name it: "hard 16 against 10".

use serde::{Deserialize, Serialize};

use crate::play::Turn;
use crate::rule::Action;
use crate::table::{Hand, Rank};

/// What the player holds. With the names of its fields, this is part of the saved players' format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Situation {
    pub shape: Shape,
    /// The total, or the card of a pair.
    pub hand: String,
    /// The dealer's card or total.
    pub dealer: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    Hard,
    Soft,
    Pair,
}

impl Situation {
    pub fn of(turn: &Turn<'_>) -> Self {
        let (score, dealer) = (turn.hand.score(), dealer_label(turn.dealer));
        if turn.hand.is_pair() && turn.actions.contains(Action::Split) {
            let is_aces = turn.hand.count(Rank::Ace) == 2;
            let hand = if is_aces { Rank::Ace.to_string() } else { (score.total() / 2).to_string() };
            return Self { shape: Shape::Pair, hand, dealer };
        }
        Self {
            shape: if score.is_soft() { Shape::Soft } else { Shape::Hard },
            hand: score.total().to_string(),
            dealer,
        }
    }
}

fn dealer_label(dealer: &Hand) -> String {
    match dealer.cards() {
        [only] if only.rank() == Rank::Ace => Rank::Ace.to_string(),
        [_, _, ..] if dealer.score().is_soft() => format!("S{}", dealer.score().total()),
        _ => dealer.score().total().to_string(),
    }
}
