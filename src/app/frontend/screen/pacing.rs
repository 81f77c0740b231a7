//! How fast the cards come.

use std::time::Duration;

use crate::app::session::{News, Scene};
use crate::game::Event;

const BEFORE_AN_OPENING_CARD: Duration = Duration::from_millis(140);
const BEFORE_A_BOT_MOVES: Duration = Duration::from_millis(300);
const BEFORE_A_DEALER_S_CARD: Duration = Duration::from_millis(500);

/// What the player's last key has said about waiting. Only one who is watching gets the pauses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mood {
    Watching,
    /// A key has skipped the pauses until the next question.
    Hurried,
    /// A `q` has come during a pause. The next question or slow wait will act on it.
    WantsOut,
    /// The session knows that the player has quit, and is settling the round.
    HasQuit,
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
