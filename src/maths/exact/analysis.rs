//! One rule on one deck, and whether its figures can be called exact.

use super::Unseen;
use super::shoe::Shoe;
use crate::maths::tables::{RuleReads, Stop, Tables, study};
use crate::maths::{Caveat, OddsError};
use crate::rule::{Deal, Referee};

/// One attempt at analysing a rule on one deck.
pub(crate) struct Analysis<'t, 'r> {
    pub tables: &'t mut Tables<'r>,
    pub(super) shoe: Shoe,
    /// Whether any hand could be split.
    pub(super) met_splits: bool,
    /// Whether a split turned on suits that aren't kept.
    pub(super) lost_suits: bool,
}

/// Runs `task` on the `unseen` cards. With a caveat, the result is only an estimate.
pub(crate) fn analyse<'r, T>(
    referee: &'r Referee<'r>,
    unseen: &Unseen,
    mut task: impl FnMut(&mut Analysis<'_, 'r>) -> Result<T, Stop>,
) -> Result<(T, Option<Caveat>), OddsError> {
    let mut reads = RuleReads::usual();
    let mut attempt = |as_if_infinite: bool| {
        study(referee, &mut reads, |tables| {
            let shoe = Shoe::new(
                &tables.kinds,
                referee.deck(),
                unseen,
                as_if_infinite || referee.deck().is_infinite(),
            );
            let mut analysis = Analysis {
                tables,
                shoe,
                met_splits: false,
                lost_suits: false,
            };
            let result = task(&mut analysis)?;
            analysis.tables.go_through_looks()?;
            Ok((
                result,
                if as_if_infinite {
                    Some(Caveat::TooManyHands)
                } else {
                    analysis.caveat()
                },
            ))
        })
    };
    // On an infinite deck no card changes the next, so there are far fewer hands to tell apart.
    let result = match attempt(false) {
        Err(Stop::TooLarge) if !referee.deck().is_infinite() => attempt(true),
        result => result,
    };
    result.map_err(|stop| {
        if let Stop::Broken(error) = stop {
            error.into()
        } else {
            OddsError::TooComplex
        }
    })
}

impl Analysis<'_, '_> {
    /// Whether the cards in a hand change the chances of the next.
    pub fn has_memory(&self) -> bool {
        !self.shoe.is_infinite()
    }

    fn caveat(&self) -> Option<Caveat> {
        let (tables, reads) = (&*self.tables, &self.tables.kinds.reads);
        let interact = (self.met_splits && (reads.reads_other_hands() || tables.met_replies))
            || (reads.reads_other_hands() && tables.referee.opening().peeks);
        if tables.reads_cards || self.lost_suits || (reads.reads_suits() && tables.met_replies) {
            Some(Caveat::ReadsCards)
        } else if interact {
            Some(Caveat::HandsInteract)
        } else {
            self.could_run_out().then_some(Caveat::DeckRunsOut)
        }
    }

    /// Whether the deck has so few points that the hands of one round might use them all.
    fn could_run_out(&self) -> bool {
        let (referee, kinds) = (self.tables.referee, &self.tables.kinds);
        let low = |kind| f64::from(referee.points(kinds.sample(kind)).low());
        let biggest = kinds.iter().map(low).fold(0.0, f64::max);
        let as_dealt = biggest * referee.opening().count(Deal::Player).max(2) as f64;
        let longest = biggest
            * self
                .tables
                .players
                .longest()
                .max(self.tables.dealers.longest()) as f64;
        let per_hand = (f64::from(referee.target()) + biggest)
            .max(as_dealt)
            .min(longest);
        let hands = 1 + if self.met_splits {
            referee.limits().hands()
        } else {
            1
        };
        let points: f64 = kinds
            .iter()
            .map(|kind| low(kind) * self.shoe.count(kind))
            .sum();
        !self.shoe.is_infinite() && points < hands as f64 * per_hand
    }
}
