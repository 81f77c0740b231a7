//! What a session needs of a front end: to show the news, and to answer its questions.

use super::{Decision, Scene};
use crate::app::reports::Printable;
use crate::app::rulebook::ChosenRule;
use crate::app::system::{Interrupted, Stop, Waiter};
use crate::app::text::Line;
use crate::game::{Event, Place};
use crate::language::{Phrase, Text};
use crate::model::Chips;
use crate::rule::Action;

/// One way for people or programs to sit at the table. As a [`Waiter`], it also shows slow sums.
///
/// A front end asks again until it has an answer that the question allows, or the player leaves.
pub(crate) trait Frontend: Waiter {
    /// Shows `news`, which `scene` already includes.
    fn show(&mut self, scene: &Scene, news: &News<'_>);

    fn ask_bet(&mut self, scene: &Scene, question: &BetQuestion) -> Result<Chips, Leave>;

    /// Asks for a move, or for the answer to an offer.
    fn ask_move(&mut self, scene: &Scene, decision: &Decision<'_>) -> Result<Action, Leave>;

    /// Asks whether a player who is out of chips takes fresh ones.
    fn ask_refill(&mut self, scene: &Scene, question: &RefillQuestion) -> Result<bool, Leave>;

    /// Asks whether to play another round. To say no is to leave.
    fn ask_again(&mut self, scene: &Scene, next: NextRound) -> Result<(), Leave>;

    /// Asks whether to go on with a lesson or a drill.
    fn ask_go_on(&mut self, scene: &Scene, pause: Pause) -> Result<(), Leave>;
}

/// Something to show. A round's news comes in this order.
pub(crate) enum News<'a> {
    /// A game or a drill begins.
    Welcome,
    NewRound,
    /// A player has made a [`SideBetOrder`].
    SideBetsChanged,
    Event(Event),
    /// The opening cards are all out.
    Dealt,
    /// The last card of the round is out.
    Finished,
    /// The rule's own words for how the hand at this place ended.
    Result(Place, &'a str),
    /// The round has been paid.
    Standings,

    /// Something that went wrong, which the players should know.
    Notice(&'a Text),
    /// What a listener has to say of the play.
    Comment(&'a dyn Printable),
    /// A listener's word for a move that was well made. It is for people, and no event for a program.
    Praise(Phrase),
    /// The words of a lesson or a drill.
    Teaching(&'a [Line]),
}

/// How a player leaves a question unanswered. Only [`Frontend::ask_bet`] and [`Frontend::ask_again`] may
/// give any but `Home`.
#[derive(Clone, Debug)]
pub(crate) enum Leave {
    /// Quits the game, the lesson or the drill. A round that is under way is stood and settled first.
    Home,
    /// Changes to another game, between rounds.
    ForGame(Box<ChosenRule>),
    /// Changes a side bet, between rounds. The question is then put again.
    ForSideBet(SideBetOrder),
}

/// A seat's `stake` on a side bet, in every round from now on. A stake of zero takes it off.
#[derive(Clone, Debug)]
pub(crate) struct SideBetOrder {
    pub seat: usize,
    pub name: String,
    pub stake: Chips,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BetQuestion {
    pub seat: usize,
    /// What Enter bets.
    pub usual: Chips,
    pub min: Chips,
    /// The table's limit, or else what the player's chips allow.
    pub max: Chips,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RefillQuestion {
    pub seat: usize,
    /// What the player would start again with.
    pub chips: Chips,
}

/// How the next round would start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextRound {
    /// With a question, at which the player can still leave.
    AsksForBets,
    DealsAtOnce,
}

/// Why a lesson or a drill has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    /// The player may want to stop here.
    BetweenSteps,
    /// There is something to read. A front end that keeps it in view needn't ask.
    ToRead,
}

impl From<Interrupted> for Leave {
    fn from(_: Interrupted) -> Self {
        Self::Home
    }
}

impl From<Leave> for Stop {
    fn from(_: Leave) -> Self {
        Self::Left
    }
}
