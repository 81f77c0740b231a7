//! What there is to teach.

use strum::EnumIter;

use crate::app::rulebook::Fact;

/// In the order that they are taught. A rule's lesson has those that come up in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub(super) enum Topic {
    Aim,
    Dealer,
    Blackjack,
    Soft,
    Double,
    Split,
    Free,
    AfterDouble,
    Insurance,
    Surrender,
    Bonus,
}

impl Topic {
    /// Whether this `fact` of the rule's card is quoted with the topic.
    pub fn covers(self, fact: &Fact) -> bool {
        match self {
            Self::Aim => matches!(
                fact,
                Fact::Worth(..) | Fact::Ties(_) | Fact::DealerReplies | Fact::DealerNeverDraws
            ),
            Self::Dealer => matches!(
                fact,
                Fact::DealerStands { .. } | Fact::DealerStopsAtCards(_) | Fact::DealerPushesWith(_)
            ),
            Self::Blackjack => matches!(fact, Fact::BlackjackPays(_) | Fact::BlackjackTies(_)),
            Self::Soft => matches!(fact, Fact::Worth(..)),
            Self::Double => matches!(fact, Fact::Doubles { .. }),
            Self::Split => matches!(
                fact,
                Fact::SplitsTo(_) | Fact::SplitAcesHit(_) | Fact::DoubleAfterSplit(_)
            ),
            Self::AfterDouble => matches!(
                fact,
                Fact::Rescue | Fact::Redoubles(_) | Fact::HitAfterDouble
            ),
            Self::Insurance => matches!(fact, Fact::Insurance(_)),
            Self::Surrender => matches!(fact, Fact::Surrender(_)),
            // Only the rule's own lines tell of these.
            Self::Free | Self::Bonus => false,
        }
    }
}
