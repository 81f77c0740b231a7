//! What a rule has shown an interest in, beyond a hand's score and size.

use strum::{EnumCount, IntoEnumIterator};

use crate::model::{Look, Rank};
use crate::rule::Referee;

/// All that a rule has looked at so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleReads {
    /// The ranks that must not be merged with others of equal points.
    pub apart: [bool; Rank::COUNT],
    /// The ranks that it has looked for anywhere on the table.
    pub sought: [bool; Rank::COUNT],
    pub player: HandReads,
    pub dealer: HandReads,
}

/// What a rule has asked of one side's hands. A size is that of the largest hand asked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HandReads {
    pub counts_up_to: [usize; Rank::COUNT],
    pub suit_up_to: usize,
    pub starts_with: [bool; Rank::COUNT],
    pub split_from: [bool; Rank::COUNT],
    /// Whether it still asks about a split once the hand has drawn.
    pub late_split: bool,
    pub opening_bet: bool,
}

impl RuleReads {
    /// Nearly every rule singles out the ace, so starting from that saves an attempt.
    pub fn usual() -> Self {
        let mut usual = Self::default();
        usual.learn(Look::Rank(Rank::Ace), false);
        usual
    }

    /// Takes a look into account. False if it was at something that no summary can hold.
    pub fn learn(&mut self, look: Look, at_dealer: bool) -> bool {
        let interest = if at_dealer {
            &mut self.dealer
        } else {
            &mut self.player
        };
        match look {
            Look::Cards => return false,
            // A player's mixed hand would thin the dealer's suit by cards that aren't kept.
            Look::Suit(_) if at_dealer => return false,
            Look::Suit(size) => interest.suit_up_to = interest.suit_up_to.max(rounded_up(size)),
            Look::Count(rank, size @ 3..) => {
                let up_to = &mut interest.counts_up_to[rank as usize];
                *up_to = rounded_up(size).max(*up_to);
            }
            Look::First(rank) => interest.starts_with[rank as usize] = true,
            Look::Rank(rank) if !at_dealer => interest.split_from[rank as usize] = true,
            Look::Split(3..) if !at_dealer => interest.late_split = true,
            Look::OpeningBet if !at_dealer => interest.opening_bet = true,
            Look::Out(rank) => self.sought[rank as usize] = true,
            _ => {}
        }
        if let Look::Rank(rank) | Look::First(rank) | Look::Count(rank, _) | Look::Out(rank) = look
        {
            self.apart[rank as usize] = true;
        }
        true
    }

    /// Keeps apart the ranks that have equal points but not the same `label`.
    pub fn tell_apart<T: PartialEq>(&mut self, referee: &Referee<'_>, label: impl Fn(Rank) -> T) {
        for rank in Rank::iter() {
            let differs = |other| {
                referee.points(other) == referee.points(rank) && label(other) != label(rank)
            };
            self.apart[rank as usize] |= referee.deck().ranks().any(differs);
        }
    }

    pub fn reads_suits(&self) -> bool {
        self.player.suit_up_to > 0
    }

    /// Whether the rule scores a hand by what other hands hold.
    pub fn reads_table(&self) -> bool {
        self.sought.contains(&true)
    }
}

/// Bonuses are for two or three cards. A rule that looks at four will look at any number, and
/// allowing for that at once saves an attempt for each size.
fn rounded_up(size: usize) -> usize {
    match size {
        0..=2 => 2,
        3 => 3,
        _ => usize::MAX,
    }
}
