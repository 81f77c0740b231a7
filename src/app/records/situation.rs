//! A kind of decision, named as players name it: "hard 16 against 10".

use serde::{Deserialize, Serialize};

use crate::maths::Choice;
use crate::maths::strategy::{Cell, Column, Row};
use crate::model::{Hand, Rank};
use crate::rule::{Action, Referee};

/// What the player holds. With the names of its fields, this is part of the saved players' format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Situation {
    pub shape: Shape,
    /// The total, or the card of a pair.
    pub hand: String,
    /// The dealer's card or total, which is 0 if none is shown.
    pub dealer: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<Stage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    Hard,
    Soft,
    Pair,
}

/// What sets a hand apart from an ordinary one of its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stage {
    Free,
    Doubled,
}

impl Situation {
    pub fn of(
        &Choice {
            hand,
            dealer,
            actions,
            free,
            ..
        }: &Choice<'_>,
    ) -> Self {
        let (score, dealer) = (hand.score(), dealer_label(dealer));
        if hand.is_pair() && actions.contains(Action::Split) {
            let hand = if hand.count(Rank::Ace) == 2 {
                Rank::Ace.to_string()
            } else {
                (score.total() / 2).to_string()
            };
            return Self {
                shape: Shape::Pair,
                hand,
                dealer,
                stage: None,
            };
        }
        let stage = hand
            .is_doubled()
            .then_some(Stage::Doubled)
            .or(free.is_whole().then_some(Stage::Free));
        Self {
            shape: if score.is_soft() {
                Shape::Soft
            } else {
                Shape::Hard
            },
            hand: score.total().to_string(),
            dealer,
            stage,
        }
    }

    /// The situation of a chart's cell.
    pub fn at(cell: &Cell, stage: Option<Stage>, referee: &Referee<'_>) -> Self {
        let worth = |rank: Rank| {
            if rank == Rank::Ace {
                rank.to_string()
            } else {
                referee.points(rank).high().to_string()
            }
        };
        let (shape, hand) = match cell.row() {
            Row::Hard(total) => (Shape::Hard, total.to_string()),
            Row::Soft(total) => (Shape::Soft, total.to_string()),
            Row::Pair(rank) => (Shape::Pair, worth(rank)),
        };
        let dealer = match cell.column() {
            Column::Up(rank) => worth(rank),
            Column::Hard(total) => total.to_string(),
            soft => soft.to_string(),
        };
        Self {
            shape,
            hand,
            dealer,
            stage,
        }
    }

    /// All but the dealer's part, as in `hard 16` or `doubled soft 18`.
    pub fn row_name(&self) -> String {
        let stage = self
            .stage
            .map(|stage| format!("{stage:?} "))
            .unwrap_or_default();
        format!("{stage}{:?} {}", self.shape, self.hand).to_lowercase()
    }
}

fn dealer_label(dealer: &Hand) -> String {
    match dealer.cards() {
        [only] if only.rank() == Rank::Ace => Rank::Ace.to_string(),
        [_, _, ..] if dealer.score().is_soft() => format!("S{}", dealer.score().total()),
        _ => dealer.score().total().to_string(),
    }
}
