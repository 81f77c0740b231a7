//! The table as the players see it. It is built from events, so it can't hold a hidden card.

use std::rc::Rc;

use crate::app::records::Tally;
use crate::app::rulebook::RuleCard;
use crate::app::text::rounded;
use crate::game::{Event, Place};
use crate::maths::counting::{Count, CountMethod};
use crate::maths::odds::SideBetOdds;
use crate::model::{Card, Chips, DeckPlan, Hand, Score, Verdict};
use crate::rule::{Action, Prize};

#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    pub rule: Rc<RuleCard>,
    /// The odds of each of the rule's side bets. They can take seconds to work out, so only a real
    /// game has them. In a lesson, a drill or a replay this is empty, and the bets are only named.
    pub side_bet_odds: Rc<[SideBetOdds]>,
    pub purpose: Purpose,
    /// The number of the round that is being bet on or played, from 1, and of the cards on the table.
    pub round: u64,
    pub round_on_table: u64,
    pub dealer: HandView,
    pub hidden_cards: usize,
    pub seats: Vec<SeatView>,
    /// The seat that is called "You".
    pub you: Option<usize>,
    /// The hand whose turn it is.
    pub active: Option<Place>,
    /// How many of the opening cards are still to come.
    pub cards_to_deal: usize,
    /// Whether the latest event belongs to the opening deal.
    pub is_dealing: bool,
    pub cards_until_shuffle: Option<usize>,
    pub is_coached: bool,
    pub count: Option<Counted>,
}

/// What the table is being used for. A lesson and a drill say how far they have got.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Purpose {
    #[default]
    Play,
    Lesson(String),
    Drill(String),
}

/// The count as it is shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Counted {
    pub method: CountMethod,
    /// From the method's own start.
    pub running: f64,
    pub true_count: f64,
    pub pivot: f64,
}

impl Counted {
    pub fn new(count: &Count, method: CountMethod, deck: DeckPlan) -> Self {
        Self {
            method,
            running: rounded(method.start(deck) + count.running_in(&method.system), 2),
            true_count: count.true_count_in(&method.system),
            pivot: method.system.pivot(deck),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SeatView {
    pub name: String,
    pub is_bot: bool,
    /// The chips in front of the player, without those at stake.
    pub chips: Chips,
    pub tally: Tally,
    pub hands: Vec<HandView>,
    pub insurance: Option<Chips>,
    pub insurance_net: Option<Chips>,
    /// The stake that the player puts on each of the rule's side bets, round after round.
    pub side_stakes: Vec<Chips>,
    /// Those of them that couldn't be made in this round, by their places.
    pub side_bets_left_out: Vec<usize>,
    pub side_results: Vec<SideResult>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SideResult {
    /// Which of the rule's side bets.
    pub bet: usize,
    pub stake: Chips,
    pub prize: Option<Prize>,
    pub net: Chips,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct HandView {
    pub cards: Vec<Card>,
    /// None for a split hand that is waiting for its second card.
    pub score: Option<Score>,
    /// The whole stake, and the part of it that the house put up.
    pub stake: Chips,
    pub free: Chips,
    pub is_split: bool,
    pub is_doubled: bool,
    pub result: Option<(Verdict, Chips)>,
}

impl HandView {
    pub fn of(hand: &Hand) -> Self {
        let score = (hand.size() > 0).then(|| hand.score());
        Self {
            cards: hand.cards().to_vec(),
            score,
            is_split: hand.is_split(),
            is_doubled: hand.is_doubled(),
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
        (self.dealer, self.hidden_cards, self.cards_to_deal) =
            (HandView::default(), 0, cards_to_deal);
        self.round_on_table = self.round;
        for seat in &mut self.seats {
            (
                seat.hands,
                seat.insurance,
                seat.insurance_net,
                seat.side_results,
            ) = (Vec::new(), None, None, Vec::new());
        }
    }

    pub fn apply(&mut self, event: Event) {
        self.is_dealing = self.cards_to_deal > 0;
        if matches!(
            event,
            Event::PlayerCard { .. } | Event::DealerCard { .. } | Event::HoleCardDealt
        ) {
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
            Event::Acted {
                place,
                action,
                stake,
                free,
            } => self.seats[place.seat].act(place.hand, action, stake, free),
            Event::Settled {
                place,
                verdict,
                net,
            } => self.seats[place.seat].hands[place.hand].result = Some((verdict, net)),
            Event::InsuranceSettled { seat, net } => self.seats[seat].insurance_net = Some(net),
            Event::SideBetSettled {
                seat,
                bet,
                stake,
                prize,
                net,
            } => {
                self.seats[seat].chips += stake + net;
                self.seats[seat].side_results.push(SideResult {
                    bet,
                    stake,
                    prize,
                    net,
                });
            }
            Event::Shuffled | Event::DiscardsShuffled | Event::Peeked | Event::Void => {}
        }
    }
}

impl SeatView {
    /// What the round won or lost.
    pub fn net(&self) -> Chips {
        let hands = self.hands.iter().filter_map(|hand| Some(hand.result?.1));
        hands
            .chain(self.insurance_net)
            .chain(self.side_results.iter().map(|side| side.net))
            .sum()
    }

    /// What the player's side bets ask for each round, in all.
    pub fn on_the_side(&self) -> Chips {
        self.side_stakes.iter().copied().sum()
    }

    /// What this round has on each of the rule's side bets.
    pub fn side_stakes_down(&self) -> Vec<Chips> {
        let mut stakes = self.side_stakes.clone();
        for &index in &self.side_bets_left_out {
            stakes[index] = Chips::ZERO;
        }
        stakes
    }

    /// Moves chips from in front of the player to a side bet.
    pub fn put_aside(&mut self, stake: Chips) {
        self.chips = self.chips - stake;
    }

    fn bet(&mut self, stake: Chips) {
        self.chips = self.chips - stake;
        self.hands.push(HandView {
            stake,
            ..HandView::default()
        });
    }

    fn act(&mut self, index: usize, action: Action, own: Chips, free: Chips) {
        self.chips = self.chips - own;
        let hand = &mut self.hands[index];
        match action {
            Action::Double => {
                (hand.stake, hand.free, hand.is_doubled) =
                    (hand.stake + own + free, hand.free + free, true)
            }
            Action::Insure => self.insurance = Some(own),
            Action::Split => {
                let second = hand.cards.split_off(1);
                (hand.score, hand.is_split) = (None, true);
                self.hands.insert(
                    index + 1,
                    HandView {
                        cards: second,
                        stake: own + free,
                        free,
                        is_split: true,
                        ..HandView::default()
                    },
                );
            }
            _ => {}
        }
    }
}
