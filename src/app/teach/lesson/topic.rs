//! What there is to teach.

use strum::EnumIter;

use crate::app::rulebook::Fact;
use crate::app::session::Vocabulary;
use crate::model::Outcome;
use crate::rule::Action;

/// In the order that they are taught, in which none needs a word of a later one. A rule's lesson has
/// those that come up in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub(super) enum Topic {
    Aim,
    Soft,
    Dealer,
    Blackjack,
    Double,
    Split,
    Free,
    Insurance,
    Surrender,
    AfterDouble,
    Bonus,
}

impl Topic {
    /// What a pupil knows who knew this `vocabulary`, and has now been told of the topic.
    pub fn added_to(self, vocabulary: Vocabulary) -> Vocabulary {
        let with = |action: Action| Vocabulary {
            moves: vocabulary.moves.with(action),
            ..vocabulary
        };
        match self {
            Self::Soft => Vocabulary {
                has_hard_and_soft: true,
                ..vocabulary
            },
            Self::Blackjack => Vocabulary {
                has_blackjack: true,
                ..vocabulary
            },
            Self::Double | Self::Free => with(Action::Double),
            Self::Split => with(Action::Split),
            Self::Insurance => with(Action::Insure),
            Self::Surrender | Self::AfterDouble => with(Action::Surrender),
            Self::Aim | Self::Dealer | Self::Bonus => vocabulary,
        }
    }

    /// Whether the rule's own lines tell of it.
    pub fn is_told_by_the_rule(self) -> bool {
        matches!(self, Self::Free | Self::Bonus)
    }

    /// Whether this `fact` of the rule's card is quoted with the topic.
    pub fn covers(self, fact: &Fact) -> bool {
        match self {
            Self::Aim => matches!(
                fact,
                Fact::LeastToStand(_)
                    | Fact::Removed(_)
                    | Fact::Worth(..)
                    | Fact::ShowsNoCard
                    | Fact::Exposed
                    | Fact::Ties(Outcome::Win | Outcome::Lose)
                    | Fact::DealerReplies
                    | Fact::DealerNeverDraws
            ),
            Self::Dealer => matches!(
                fact,
                Fact::DealerStands { .. } | Fact::DealerStopsAtCards(_) | Fact::DealerPushesWith(_)
            ),
            Self::Blackjack => matches!(fact, Fact::BlackjackPays(_) | Fact::BlackjackTies(_)),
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
            Self::Soft | Self::Free | Self::Surrender | Self::Bonus => false,
        }
    }
}
