//! Exact values for any rule, found by asking it what a round would ask.
//!
//! - [`kinds`] and [`hands`] merge the cards and the hands that the rule can't tell apart.
//! - [`graph`] lays out every way to play against one dealer's start, and [`solve`] values it.
//! - [`dealer`] values standing, and [`split`] and [`flow`] value splitting.
//! - [`deals`] does all of that for every opening, and [`position`] for one hand.
//!
//! `docs/odds.md` explains the method.

mod caveat;
mod dealer;
mod deals;
mod error;
mod flow;
mod graph;
mod hands;
mod kinds;
mod position;
mod shoe;
mod solve;
mod split;
mod spots;

use std::sync::Arc;

pub use caveat::Caveat;
pub(crate) use deals::{Decision, Start};
pub use error::OddsError;
use hands::Hands;
pub(crate) use hands::{HandId, HandIndex};
use kinds::Kinds;
pub(crate) use kinds::Pile;
pub(crate) use position::Position;
use shoe::Shoe;
pub(crate) use solve::MoveValues;

use crate::rule::{Deal, Referee, RuleError};
use crate::table::{Look, Rank, RankCounts, Watch};

/// The most work that one analysis may take, in units of about a nanosecond.
const WORK_LIMIT: usize = 4_000_000_000;

/// One attempt at analysing a rule on one deck.
pub(crate) struct Analysis<'a> {
    hands: Hands<'a>,
    shoe: Shoe,
    work: usize,
    /// Whether any hand could be split.
    met_splits: bool,
}

/// Why an attempt was given up.
pub(crate) enum Stop {
    /// The rule looked at something that the attempt had merged away.
    LookedCloser,
    TooLarge,
    Broken(RuleError),
}

impl From<RuleError> for Stop {
    fn from(error: RuleError) -> Self {
        Self::Broken(error)
    }
}

/// Runs `task` on the rule's deck less `seen`, again and again until the rule shows no new
/// curiosity. With a caveat, the result is only an estimate.
pub(crate) fn analyse<T>(
    referee: &Referee<'_>,
    seen: &RankCounts,
    mut task: impl FnMut(&mut Analysis<'_>) -> Result<T, Stop>,
) -> Result<(T, Option<Caveat>), OddsError> {
    let watch = Arc::new(Watch::default());
    // Nearly every rule singles out the ace, so this saves an attempt.
    watch.note(Look::Rank(Rank::Ace));
    let mut too_large = false;
    loop {
        let kinds = Kinds::new(referee, &watch);
        let shoe = Shoe::new(&kinds, referee.deck, seen, too_large);
        let mut analysis =
            Analysis { hands: Hands::new(referee, kinds, &watch), shoe, work: 0, met_splits: false };
        match task(&mut analysis) {
            _ if analysis.hands.are_stale() => {}
            Ok(result) if too_large => return Ok((result, Some(Caveat::TooManyHands))),
            Ok(result) => return Ok((result, analysis.caveat(&watch))),
            Err(Stop::TooLarge) if !too_large => too_large = true,
            Err(Stop::TooLarge | Stop::LookedCloser) => return Err(OddsError::TooComplex),
            Err(Stop::Broken(error)) => return Err(OddsError::Rule(error)),
        }
    }
}

impl Analysis<'_> {
    /// A way to find the analysed hands from real ones.
    pub fn index(&self) -> HandIndex {
        self.hands.index(self.shoe.is_infinite())
    }

    fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.work += work;
        match self.work {
            _ if self.hands.are_stale() => Err(Stop::LookedCloser),
            WORK_LIMIT.. => Err(Stop::TooLarge),
            _ => Ok(()),
        }
    }

    fn caveat(&self, watch: &Watch) -> Option<Caveat> {
        let reads_table = self.hands.kinds.reads_table();
        let splits_interact = self.met_splits && (reads_table || self.hands.met_replies);
        if watch.saw(Look::Cards) {
            Some(Caveat::ReadsCards)
        } else if splits_interact || (reads_table && self.hands.referee.opening.peeks) {
            Some(Caveat::HandsInteract)
        } else {
            self.could_run_out().then_some(Caveat::DeckRunsOut)
        }
    }

    /// Whether the deck has so few points that the hands of one round might use them all.
    fn could_run_out(&self) -> bool {
        let (referee, kinds) = (self.hands.referee, &self.hands.kinds);
        let low = |kind| u32::from(referee.points(kinds.sample(kind)).low());
        let biggest = kinds.iter().map(low).max().unwrap_or(0);
        let per_hand = (21 + biggest).max(biggest * referee.opening.count(Deal::Player).max(2) as u32);
        let per_hand = per_hand.min(biggest * self.hands.longest() as u32);
        let hands = 1 + if self.met_splits { referee.limits.hands() as u32 } else { 1 };
        let points: u32 = kinds.iter().map(|kind| low(kind) * self.shoe.count(kind)).sum();
        !self.shoe.is_infinite() && points < hands * per_hand
    }
}
