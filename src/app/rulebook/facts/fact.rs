//! One line of a rule card, before it is put into words.

use crate::model::{Chips, Outcome, Points, Rank, Ratio};
use crate::rule::{Classic, Rule};

/// Something that holds for every hand of a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fact {
    /// `None` for an infinite deck.
    Decks(Option<u8>),
    Target(u8),
    DealerNeverDraws,
    DealerStands {
        total: u8,
        hits_soft: Vec<u8>,
    },
    BlackjackPays(Ratio),
    DealerStopsAtCards(usize),
    Removed(Vec<Rank>),
    Worth(Rank, Points),
    /// The dealer's cards are all face down.
    ShowsNoCard,
    Peeks(bool),
    /// The dealer's cards are all face up.
    Exposed,
    NoHoleCard,
    OriginalBetsOnly,
    /// The dealer draws after each of the player's hits.
    DealerReplies,
    /// A hand with a lower total must draw.
    LeastToStand(u8),
    NoDoubling,
    /// On these totals or on any, and on up to this many cards or on any number.
    Doubles {
        totals: Option<Vec<u8>>,
        cards: Option<usize>,
    },
    DoubleAfterSplit(bool),
    /// A hand may double this many times in all.
    Redoubles(u8),
    /// A doubled hand may surrender.
    Rescue,
    HitAfterDouble,
    NoSplitting,
    SplitsTo(usize),
    SplitAcesHit(bool),
    AcesResplit,
    Surrender(Option<SurrenderKind>),
    Insurance(Option<Ratio>),
    Ties(Outcome),
    BlackjackTies(Outcome),
    Charlie(usize),
    /// The dealer's bust with this total is a push.
    DealerPushesWith(u8),
    SideBets(Vec<String>),
    Bets(Chips, Chips),
    /// The percentage dealt before a shuffle, or 0 for a shuffle before every round.
    Penetration(f64),
    Burn(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SurrenderKind {
    Late,
    Early,
    EarlyExceptAce,
}

impl Fact {
    /// Whether every table states it, however usual.
    pub fn is_main(&self) -> bool {
        matches!(
            self,
            Self::Decks(_)
                | Self::DealerNeverDraws
                | Self::DealerStands { .. }
                | Self::BlackjackPays(_)
        )
    }

    /// Whether it goes without saying, since the classic game has it too. Any penetration does.
    pub fn is_usual(&self) -> bool {
        match self {
            Self::Worth(Rank::Ace, points) => *points == Classic.convert_score(Rank::Ace),
            Self::Doubles { totals, cards } => totals.is_none() && *cards == Some(2),
            Self::SplitsTo(hands) => *hands == Classic.limits().hands(),
            Self::Insurance(pays) => *pays == Some(Classic.insurance_payout()),
            Self::Bets(min, max) => Classic.limits().bets() == Some(*min..=*max),
            Self::Peeks(true)
            | Self::DoubleAfterSplit(true)
            | Self::SplitAcesHit(false)
            | Self::Surrender(None)
            | Self::Ties(Outcome::Push)
            | Self::Penetration(_) => true,
            _ => false,
        }
    }

    /// Whether a game without chips leaves it unsaid. Nobody there expects a payout, a double or insurance.
    pub fn is_about_chips(&self) -> bool {
        matches!(
            self,
            Self::BlackjackPays(_)
                | Self::NoDoubling
                | Self::NoSplitting
                | Self::Surrender(None)
                | Self::Insurance(None)
        )
    }
}
