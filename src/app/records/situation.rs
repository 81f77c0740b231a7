//! A cell of the chart as a saved player spells it: "hard 16 against 10".

use serde::{Deserialize, Serialize};

use crate::maths::Choice;
use crate::maths::strategy::{Column, Row, Sheet};
use crate::model::{Hand, Rank};
use crate::rule::{Action, Referee};

/// The saved name of a [`Row`] and a [`Column`]. It has a card's points where they have its rank,
/// and so can be read and shown without the rule. Its fields are part of the saved players' format,
/// and their order is the order in which a seed deals the drills.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Situation {
    pub shape: Shape,
    /// The total, or the card of a pair.
    pub(super) hand: String,
    /// The dealer's card or total, which is 0 if none is shown.
    pub(super) dealer: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<Stage>,
}

/// The section of the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    Hard,
    Soft,
    Pair,
}

/// What sets a hand apart from an ordinary one of its total: the [`Sheet`] that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stage {
    Free,
    Doubled,
}

impl Situation {
    /// The name of one cell.
    pub fn at(sheet: Sheet, row: Row, column: Column, referee: &Referee<'_>) -> Self {
        let shape = match row {
            Row::Hard(_) => Shape::Hard,
            Row::Soft(_) => Shape::Soft,
            Row::Pair(_) => Shape::Pair,
        };
        let hand = match row {
            Row::Pair(rank) => card_name(rank, referee),
            total => total.to_string(),
        };
        let dealer = match column {
            Column::Up(rank) => card_name(rank, referee),
            Column::NO_CARD => "0".to_owned(),
            total => total.to_string(),
        };
        Self {
            shape,
            hand,
            dealer,
            stage: Stage::of(sheet),
        }
    }

    /// The name of the cell that `choice` falls in.
    pub fn of(choice: &Choice<'_>, referee: &Referee<'_>) -> Self {
        let hand = choice.hand;
        let column = column_of(choice.dealer);
        if hand.is_pair() && choice.actions.contains(Action::Split) {
            // Only the main sheet has pairs. An ace that pairs with another rank isn't "A,A".
            let rank = hand.cards()[0].rank().max(hand.cards()[1].rank());
            return Self::at(Sheet::MAIN, Row::Pair(rank), column, referee);
        }
        let sheet = Sheet::of(hand, choice.free);
        Self::at(sheet, Row::by_total(hand), column, referee)
    }

    /// The total, if it is a hard one.
    pub fn hard_total(&self) -> Option<u8> {
        match self.shape {
            Shape::Hard => self.hand.parse().ok(),
            Shape::Soft | Shape::Pair => None,
        }
    }

    /// All but the dealer's part, as the saved mastery map spells it: `hard 16`, `doubled soft 18`.
    pub(super) fn row_name(&self) -> String {
        let stage = match self.stage {
            None => "",
            Some(Stage::Free) => "free ",
            Some(Stage::Doubled) => "doubled ",
        };
        let shape = match self.shape {
            Shape::Hard => "hard",
            Shape::Soft => "soft",
            Shape::Pair => "pair",
        };
        format!("{stage}{shape} {}", self.hand.to_lowercase())
    }

    #[cfg(test)]
    pub fn hard(total: u32, dealer: &str) -> Self {
        Self {
            shape: Shape::Hard,
            hand: total.to_string(),
            dealer: dealer.to_owned(),
            stage: None,
        }
    }
}

impl Stage {
    fn of(sheet: Sheet) -> Option<Self> {
        if sheet.doubles > 0 {
            Some(Self::Doubled)
        } else if sheet.is_free {
            Some(Self::Free)
        } else {
            None
        }
    }
}

fn column_of(dealer: &Hand) -> Column {
    let score = dealer.score();
    match dealer.cards() {
        [only] => Column::Up(only.rank()),
        _ if score.is_soft() => Column::Soft(score.total()),
        _ => Column::Hard(score.total()),
    }
}

/// `A`, or else the card's points, so that a king and a 10 have one name.
fn card_name(rank: Rank, referee: &Referee<'_>) -> String {
    match rank {
        Rank::Ace => rank.to_string(),
        _ => referee.points(rank).high().to_string(),
    }
}
