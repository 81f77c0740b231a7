//! One seat's part in a finished round.

use super::Occupant;
use crate::game::{Event, Game};
use crate::model::{Card, Chips};
use crate::rule::Action;

/// The round as if that player had been alone at the table.
pub(crate) struct PlayedRound {
    pub occupant: Occupant,
    pub chips_before: Chips,
    pub chips_after: Chips,
    /// The cards of each of the player's hands.
    pub hands: Vec<Vec<Card>>,
    pub dealer: Vec<Card>,
    /// All but those of the other seats.
    pub events: Vec<Event>,
}

/// A side bet that was made.
pub(crate) struct PlayedSideBet {
    /// Its number among the game's side bets.
    pub bet: usize,
    pub stake: Chips,
}

impl PlayedRound {
    /// The part of `seat` in the round of `game` that has just had these `events`.
    pub fn new(
        seat: usize,
        occupant: Occupant,
        chips_before: Chips,
        events: &[Event],
        game: &Game<'_>,
    ) -> Self {
        let player = &game.players()[seat];
        let hands = player
            .wagers()
            .iter()
            .map(|wager| wager.hand().cards().to_vec());
        let concerns_seat = |event: &&Event| seat_of(event).is_none_or(|other| other == seat);
        Self {
            occupant,
            chips_before,
            chips_after: player.chips(),
            hands: hands.collect(),
            dealer: game.dealer().hand().cards().to_vec(),
            events: events.iter().filter(concerns_seat).copied().collect(),
        }
    }

    /// Whether the cards ran out, so that no hand was paid.
    pub fn is_void(&self) -> bool {
        self.events.contains(&Event::Void)
    }

    /// What was won or lost in all.
    pub fn net(&self) -> Chips {
        self.sum_of(|event| match event {
            Event::Settled { net, .. }
            | Event::InsuranceSettled { net, .. }
            | Event::SideBetSettled { net, .. } => net,
            _ => Chips::ZERO,
        })
    }

    /// The opening bet.
    pub fn bet(&self) -> Chips {
        self.sum_of(|event| match event {
            Event::Bet { stake, .. } => stake,
            _ => Chips::ZERO,
        })
    }

    /// All that went down on the hands and beside them, with what the house put up.
    pub fn staked(&self) -> Chips {
        self.sum_of(|event| match event {
            Event::Bet { stake, .. } | Event::SideBetSettled { stake, .. } => stake,
            Event::Acted { stake, free, .. } => stake + free,
            _ => Chips::ZERO,
        })
    }

    /// What the losing hands cost.
    pub fn lost_on_hands(&self) -> Chips {
        self.sum_of(|event| match event {
            Event::Settled { net, .. } if net < Chips::ZERO => -net,
            _ => Chips::ZERO,
        })
    }

    pub fn moves(&self) -> Vec<Action> {
        let mut moves = Vec::new();
        for event in &self.events {
            if let Event::Acted { action, .. } = *event {
                moves.push(action);
            }
        }
        moves
    }

    pub fn side_bets(&self) -> Vec<PlayedSideBet> {
        let mut side_bets = Vec::new();
        for event in &self.events {
            if let Event::SideBetSettled { bet, stake, .. } = *event {
                side_bets.push(PlayedSideBet { bet, stake });
            }
        }
        side_bets
    }

    /// The cards in the order that they left the deck. Stacked so, they deal this round again.
    pub fn cards_as_dealt(&self) -> Vec<Card> {
        // A hole card's face is known only from the later event that shows it.
        let mut hole_cards = self.events.iter().filter_map(|event| match *event {
            Event::HoleCardShown { card, .. } => Some(card),
            _ => None,
        });
        let mut cards = Vec::new();
        for event in &self.events {
            match *event {
                Event::PlayerCard { card, .. } | Event::DealerCard { card, .. } => cards.push(card),
                Event::HoleCardDealt => cards.extend(hole_cards.next()),
                _ => {}
            }
        }
        cards
    }

    fn sum_of(&self, chips_in: impl Fn(Event) -> Chips) -> Chips {
        self.events.iter().copied().map(chips_in).sum()
    }
}

/// The seat that an event is about, or `None` if it concerns the whole table.
pub(crate) fn seat_of(event: &Event) -> Option<usize> {
    match *event {
        Event::Bet { seat, .. }
        | Event::InsuranceSettled { seat, .. }
        | Event::SideBetSettled { seat, .. } => Some(seat),
        Event::PlayerCard { place, .. }
        | Event::Acted { place, .. }
        | Event::Settled { place, .. } => Some(place.seat),
        Event::Shuffled
        | Event::DiscardsShuffled
        | Event::DealerCard { .. }
        | Event::HoleCardDealt
        | Event::HoleCardShown { .. }
        | Event::Peeked
        | Event::Void => None,
    }
}
