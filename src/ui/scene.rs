//! The table as the players see it. It is built from events, so it can't hold a hidden card.

use super::words::RuleCard;
use crate::play::{Event, Place};
use crate::profile::Tally;
use crate::rule::Action;
use crate::table::{Card, Chips, Hand, Score, Verdict};

#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    pub rule: RuleCard,
    /// The number of the round on the table, from 1.
    pub round: u64,
    pub dealer: HandView,
    pub hidden_cards: usize,
    pub seats: Vec<SeatView>,
    /// The hand whose turn it is.
    pub active: Option<Place>,
    /// How many of the opening cards are still to come.
    pub cards_to_deal: usize,
    /// Whether the latest event belongs to the opening deal.
    pub is_dealing: bool,
    pub cards_until_shuffle: Option<usize>,
    /// The running and the true count, if they are shown.
    pub count: Option<(i32, f64)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SeatView {
    pub name: String,
    /// The chips in front of the player, without those at stake.
    pub chips: Chips,
    pub tally: Tally,
    pub hands: Vec<HandView>,
    pub insurance: Option<Chips>,
    pub insurance_net: Option<Chips>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct HandView {
    pub cards: Vec<Card>,
    /// None for a split hand that is waiting for its second card.
    pub score: Option<Score>,
    pub stake: Chips,
    pub is_split: bool,
    pub result: Option<(Verdict, Chips)>,
}

impl HandView {
    pub fn of(hand: &Hand) -> Self {
        Self {
            cards: hand.cards().to_vec(),
            score: Some(hand.score()),
            is_split: hand.is_split(),
            ..Self::default()
        }
    }

    fn take(&mut self, card: Card, score: Score) {
        self.cards.push(card);
        self.score = Some(score);
    }
}

impl Scene {
    pub fn hand(&self, place: Place) -> &HandView {
        &self.seats[place.seat].hands[place.hand]
    }

    /// Takes the last round's cards away, for a round that opens with `cards_to_deal`.
    pub fn clear(&mut self, cards_to_deal: usize) {
        (self.dealer, self.hidden_cards, self.cards_to_deal) = (HandView::default(), 0, cards_to_deal);
        for seat in &mut self.seats {
            (seat.hands, seat.insurance, seat.insurance_net) = (Vec::new(), None, None);
        }
    }

    pub fn apply(&mut self, event: Event) {
        self.is_dealing = self.cards_to_deal > 0;
        if matches!(event, Event::PlayerCard { .. } | Event::DealerCard { .. } | Event::HoleCardDealt) {
            self.cards_to_deal = self.cards_to_deal.saturating_sub(1);
        }
        match event {
            Event::Bet { seat, stake } => self.seats[seat].bet(stake),
            Event::PlayerCard { place, card, score } => {
                self.seats[place.seat].hands[place.hand].take(card, score)
            }
            Event::DealerCard { card, score } => self.dealer.take(card, score),
            Event::HoleCardDealt => self.hidden_cards += 1,
            Event::HoleCardShown { card, score } => {
                self.hidden_cards -= 1;
                self.dealer.take(card, score);
            }
            Event::Acted { place, action, stake } => self.seats[place.seat].act(place.hand, action, stake),
            Event::Settled { place, verdict, net } => {
                self.seats[place.seat].hands[place.hand].result = Some((verdict, net))
            }
            Event::InsuranceSettled { seat, net } => self.seats[seat].insurance_net = Some(net),
            Event::Shuffled | Event::DiscardsShuffled | Event::Peeked | Event::Void => {}
        }
    }
}

impl SeatView {
    /// What the round won or lost.
    pub fn net(&self) -> Chips {
        self.hands.iter().filter_map(|hand| Some(hand.result?.1)).chain(self.insurance_net).sum()
    }

    fn bet(&mut self, stake: Chips) {
        self.chips = self.chips - stake;
        self.hands.push(HandView { stake, ..HandView::default() });
    }

    fn act(&mut self, hand: usize, action: Action, stake: Chips) {
        self.chips = self.chips - stake;
        match action {
            Action::Double => self.hands[hand].stake += stake,
            Action::Insure => self.insurance = Some(stake),
            Action::Split => {
                let half =
                    |&card| HandView { cards: vec![card], stake, is_split: true, ..HandView::default() };
                let halves: Vec<_> = self.hands[hand].cards.iter().map(half).collect();
                self.hands.splice(hand..=hand, halves);
            }
            _ => {}
        }
    }
}
