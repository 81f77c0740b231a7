//! One round that the chart has played, and which topics it would be a clear example of.

use super::topic::Topic;
use crate::app::session::{Occupant, PlayedRound, Settlement};
use crate::game::{Event, Game, GameError, Turn};
use crate::maths::counting::Count;
use crate::maths::simulation::{UNIT, rich_player};
use crate::maths::strategy::{Chart, Row, Strategy};
use crate::model::{Card, Chips, Outcome, Reason};
use crate::rule::Action::{self, Decline, Double, Hit, Insure, Split, Stand, Surrender};
use crate::rule::Offer;

/// A hand that stands this far below the target plainly relies on the dealer's bust.
const FAR_BELOW_TARGET: u8 = 5;

pub(super) struct Story {
    round: PlayedRound,
    play: Play,
    results: Vec<Settlement>,
}

/// What is noted while the round is played.
#[derive(Default)]
struct Play {
    /// Declining an offer isn't counted as one.
    moves: Vec<Action>,
    starts_soft: bool,
    is_offered_insurance: bool,
    is_offered_surrender: bool,
    chooses_after_double: bool,
    barely_surrenders: bool,
}

impl Story {
    /// Plays the next round of `game` by the `chart`.
    pub fn play(game: &mut Game<'_>, chart: &Chart) -> Result<Self, GameError> {
        game.prepare(&mut ());
        let no_count = Count::new(game.referee().deck());
        let mut play = Play::default();
        let mut round = game.deal_unchecked(UNIT, Vec::new())?;
        while let Some(turn) = round.turn() {
            let action = chart.choose(&turn, &no_count);
            play.is_offered_insurance |= turn.actions.contains(Insure);
            play.is_offered_surrender |= turn.offer == Some(Offer::Surrender);
            play.chooses_after_double |= turn.hand.is_doubled() && action != Stand;
            play.barely_surrenders |= action == Surrender && !surrenders_on_one_less(&turn, chart);
            play.starts_soft |= play.moves.is_empty() && turn.hand.score().is_soft();
            if action != Decline {
                play.moves.push(action);
            }
            round.play(action)?;
        }
        let events = std::mem::take(round.observer_mut());
        Ok(Self {
            round: PlayedRound::new(0, Occupant::Bot, rich_player().chips(), &events, game),
            play,
            results: results_in(&events),
        })
    }

    /// In the order that they left the deck.
    pub fn cards(&self) -> Vec<Card> {
        self.round.cards_as_dealt()
    }

    /// Whether the round shows `topic`, and little else.
    pub fn shows(&self, topic: Topic) -> bool {
        let runs_out_of_cards =
            self.round.is_void() || self.round.events.contains(&Event::DiscardsShuffled);
        // In some games a surrender is right only against an ace, which brings the offer with it.
        let needs_the_offer = matches!(topic, Topic::Insurance | Topic::Surrender);
        let has_a_distracting_offer = self.play.is_offered_insurance && !needs_the_offer;
        if runs_out_of_cards || has_a_distracting_offer {
            return false;
        }
        let moves = self.play.moves.as_slice();
        let starts_soft = self.play.starts_soft;
        match topic {
            Topic::Aim => self.wins_by(Reason::Total) && !starts_soft && moves == [Hit, Stand],
            Topic::Dealer => {
                self.wins_by(Reason::Bust) && !starts_soft && moves == [Stand] && self.ends_low()
            }
            Topic::Blackjack => self.wins_by(Reason::Blackjack) && moves.is_empty(),
            Topic::Soft => self.wins() && starts_soft && moves == [Hit, Hit, Stand],
            Topic::Double => self.wins() && !self.has_free_stake() && is_a_plain_double(moves),
            Topic::Split => self.wins() && !starts_soft && is_a_plain_split(moves),
            // Only a loss shows what is free about it.
            Topic::Free => !self.wins() && self.has_free_stake() && moves == [Double],
            Topic::AfterDouble => self.play.chooses_after_double && moves.len() <= 3,
            // The offer is declined, which is no move.
            Topic::Insurance => self.play.is_offered_insurance && self.wins() && moves == [Stand],
            Topic::Surrender => moves == [Surrender],
            Topic::Bonus => {
                self.wins_more_than_the_bet()
                    && !self.wins_by(Reason::Blackjack)
                    && !moves.contains(&Double)
            }
        }
    }

    /// Whether it also asks something that a pupil at this `topic` has yet to be taught.
    pub fn runs_ahead_of(&self, topic: Topic) -> bool {
        let has_an_early_offer = self.play.is_offered_surrender && topic != Topic::Surrender;
        let asks_after_a_double = topic == Topic::Double && self.play.moves.len() > 1;
        has_an_early_offer || asks_after_a_double
    }

    /// Whether it shows the `topic` less plainly than another round might. A surrender may be only
    /// just right, or may come behind an offer of insurance.
    pub fn is_unclear_on(&self, topic: Topic) -> bool {
        topic == Topic::Surrender && (self.play.barely_surrenders || self.play.is_offered_insurance)
    }

    /// Whether every hand wins.
    fn wins(&self) -> bool {
        let is_win = |result: &Settlement| result.verdict.outcome() == Outcome::Win;
        !self.results.is_empty() && self.results.iter().all(is_win)
    }

    fn wins_by(&self, reason: Reason) -> bool {
        self.wins() && self.results[0].verdict.reason() == reason
    }

    fn wins_more_than_the_bet(&self) -> bool {
        matches!(self.results[..], [only] if only.net > UNIT)
    }

    pub fn has_free_stake(&self) -> bool {
        let is_free =
            |event: &Event| matches!(*event, Event::Acted { free, .. } if free > Chips::ZERO);
        self.round.events.iter().any(is_free)
    }

    fn ends_low(&self) -> bool {
        for event in self.round.events.iter().rev() {
            if let Event::PlayerCard { score, .. } = event {
                return score.total() + FAR_BELOW_TARGET <= score.target();
            }
        }
        false
    }
}

/// If the total below is given up too, this one is a clear case.
fn surrenders_on_one_less(turn: &Turn<'_>, chart: &Chart) -> bool {
    let one_less = Row::Hard(turn.hand.score().total().saturating_sub(1));
    let cell = chart.cell(one_less, chart.layout.column(turn.dealer));
    cell.is_some_and(|cell| cell.best() == Surrender)
}

fn is_a_plain_double(moves: &[Action]) -> bool {
    matches!(moves, [Double] | [Double, Stand] | [Hit, Double, Stand])
}

fn is_a_plain_split(moves: &[Action]) -> bool {
    moves.first() == Some(&Split) && moves.len() <= 3 && !moves.contains(&Double)
}

fn results_in(events: &[Event]) -> Vec<Settlement> {
    let mut results = Vec::new();
    for event in events {
        if let Event::Settled { verdict, net, .. } = *event {
            results.push(Settlement { verdict, net });
        }
    }
    results
}
