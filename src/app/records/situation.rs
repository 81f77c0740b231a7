//! A cell of the chart as a saved player spells it: "hard 16 against 10".

use serde::{Deserialize, Serialize};

use crate::app::reports::exception_name;
use crate::app::rulebook::RuleInPlay;
use crate::app::system::{Stop, Waiter, unless_failed};
use crate::maths::Choice;
use crate::maths::strategy::{Chart, Column, Row, Sheet, When};
use crate::model::{Hand, Rank};
use crate::rule::{Action, Referee};

/// The saved name of a [`Row`] and a [`Column`]. It has a card's points where they have its rank,
/// and so can be read and shown without the rule. Its fields are part of the saved players' format,
/// and their order is the order in which a seed deals the drills.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Situation {
    pub shape: Shape,
    /// The total, or the card of a pair.
    pub(super) hand: String,
    /// The dealer's card or total, which is 0 if none is shown.
    pub(super) dealer: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<Stage>,
    /// How often a doubled hand has doubled again.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) redoubles: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<Detail>,
}

/// The section of the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    Hard,
    Soft,
    Pair,
}

/// What sets a hand apart from an ordinary one of its total: the [`Sheet`] that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stage {
    Free,
    Doubled,
}

/// Why a hand isn't played by its cell's own move. To play it well shows nothing of the cell itself.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Detail {
    /// The cell's move is a double or a surrender, which this hand may not make.
    SecondChoice,
    /// The cell has an exception for this many cards or more.
    Cards(usize),
    /// It has one for these cards, as a chart file names them.
    Holding(String),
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
            redoubles: sheet.doubles.saturating_sub(1),
            detail: None,
        }
    }

    /// The cell that the `chart` plays `choice` by, if it has one.
    pub fn on(chart: &Chart, choice: &Choice<'_>, referee: &Referee<'_>) -> Option<Self> {
        let (sheet, cell) = chart.cell_for(choice)?;
        let detail = match chart
            .exception_for(cell, choice)
            .map(|exception| exception.when)
        {
            Some(When::Cards(cards)) => Some(Detail::Cards(cards)),
            Some(holding) => Some(Detail::Holding(exception_name(holding))),
            None if !choice.actions.contains(cell.best()) => Some(Detail::SecondChoice),
            None => None,
        };
        Some(Self {
            detail,
            ..Self::at(sheet, cell.row(), cell.column(), referee)
        })
    }

    /// Where a move is entered in a player's record: by the chart, in a game that can have one.
    pub fn for_record(
        choice: &Choice<'_>,
        rule: &RuleInPlay,
        waiter: &mut dyn Waiter,
    ) -> Result<Self, Stop> {
        let referee = rule.referee()?;
        let chart = unless_failed(rule.chart(waiter))?;
        let on_chart = chart.and_then(|chart| Self::on(chart, choice, &referee));
        Ok(on_chart.unwrap_or_else(|| Self::by_cards_alone(choice, &referee)))
    }

    /// The cell that `choice` seems to fall in, with no chart to ask. The releases' drills sorted their hands so,
    /// and a pipe's still must.
    pub fn by_cards_alone(choice: &Choice<'_>, referee: &Referee<'_>) -> Self {
        let hand = choice.hand;
        let column = column_of(choice.dealer);
        if hand.is_pair() && choice.actions.contains(Action::Split) {
            // Only the main sheet has pairs. An ace that pairs with another rank isn't "A,A".
            let rank = hand.cards()[0].rank().max(hand.cards()[1].rank());
            return Self::at(Sheet::MAIN, Row::Pair(rank), column, referee);
        }
        let sheet = Sheet::of(hand, choice.free);
        Self::at(sheet, Row::by_total(hand), column, referee).without_details()
    }

    /// The plain cell: with no detail, and no count of doubles.
    #[must_use]
    pub fn without_details(self) -> Self {
        Self {
            redoubles: 0,
            detail: None,
            ..self
        }
    }

    /// The total, if it is a hard one.
    pub fn hard_total(&self) -> Option<u8> {
        match self.shape {
            Shape::Hard => self.hand.parse().ok(),
            Shape::Soft | Shape::Pair => None,
        }
    }

    /// All but the dealer's part, as the saved mastery map spells it: `hard 16`, `doubled soft 18`,
    /// `redoubled hard 12`, `hard 15 with 4+ cards`.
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
        let again = "re".repeat(self.redoubles.into());
        let detail = match &self.detail {
            None => String::new(),
            Some(Detail::SecondChoice) => " second choice".to_owned(),
            Some(Detail::Cards(cards)) => format!(" with {cards}+ cards"),
            Some(Detail::Holding(cards)) => format!(" with {cards}"),
        };
        format!("{again}{stage}{shape} {}{detail}", self.hand.to_lowercase())
    }

    #[cfg(test)]
    pub fn hard(total: u32, dealer: &str) -> Self {
        Self {
            shape: Shape::Hard,
            hand: total.to_string(),
            dealer: dealer.to_owned(),
            stage: None,
            redoubles: 0,
            detail: None,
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

fn is_zero(number: &u8) -> bool {
    *number == 0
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
