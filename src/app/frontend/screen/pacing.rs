//! How fast the cards come, and what a key does that comes while they do.

use std::time::Duration;

use super::window::Press;
use crate::app::session::{News, Scene};
use crate::game::Event;

const BEFORE_AN_OPENING_CARD: Duration = Duration::from_millis(140);
const BEFORE_A_BOT_MOVES: Duration = Duration::from_millis(300);
const BEFORE_A_DEALER_S_CARD: Duration = Duration::from_millis(500);

/// What the player's keys have said since the last question.
#[derive(Default)]
pub(super) struct Pacing {
    /// The key that skipped a pause. The other pauses until the next question are skipped too.
    skipped_with: Option<Press>,
    leaving: Leaving,
}

/// How far a `q` has got.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Leaving {
    #[default]
    No,
    /// It came during a pause, when there was no question to answer with it.
    Wanted,
    /// The session has been told, and is settling the round.
    UnderWay,
}

impl Pacing {
    pub fn wants_pauses(&self) -> bool {
        self.skipped_with.is_none() && !self.is_leaving()
    }

    pub fn skip_pauses(&mut self, press: Press) {
        self.skipped_with = Some(press);
    }

    pub fn resume_pauses(&mut self) {
        self.skipped_with = None;
    }

    /// The key that skipped the pauses, if it may be the start of the next answer.
    pub fn typed_ahead(&self) -> Option<&Press> {
        self.skipped_with
            .as_ref()
            .filter(|press| press.begins_an_amount())
    }

    /// The next question or slow wait is to end at once.
    pub fn ask_to_leave(&mut self) {
        self.leaving = Leaving::Wanted;
    }

    pub fn start_leaving(&mut self) {
        self.leaving = Leaving::UnderWay;
    }

    /// Whether the player has asked to leave, and the session has yet to be told.
    pub fn wants_to_leave(&self) -> bool {
        self.leaving == Leaving::Wanted
    }

    pub fn is_leaving(&self) -> bool {
        self.leaving != Leaving::No
    }
}

/// How long the table stays as it is before `news` changes it.
pub(super) fn pause_before(scene: &Scene, news: &News<'_>) -> Option<Duration> {
    let News::Event(event) = *news else {
        return None;
    };
    match event {
        Event::PlayerCard { .. } | Event::DealerCard { .. } | Event::HoleCardDealt
            if scene.is_dealing =>
        {
            Some(BEFORE_AN_OPENING_CARD)
        }
        Event::DealerCard { .. } | Event::HoleCardShown { .. } => Some(BEFORE_A_DEALER_S_CARD),
        Event::Acted { place, .. } if scene.seats[place.seat].is_bot() => Some(BEFORE_A_BOT_MOVES),
        _ => None,
    }
}
