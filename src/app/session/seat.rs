//! One seat of a [`Scene`](super::Scene): who sits there, and what is in front of them.

use std::collections::BTreeMap;

use super::{Tally, words};
use crate::app::text::Locale;
use crate::model::{Card, Chips, Hand, Score, Stake, Verdict};
use crate::rule::{Action, Prize};

#[derive(Clone, Debug)]
pub(crate) struct Seat {
    pub name: String,
    pub occupant: Occupant,
    /// The chips in front of the player, without those at stake.
    pub chips: Chips,
    pub tally: Tally,
    /// The last bet that the player was asked for.
    pub last_bet: Option<Chips>,
    /// By name, the stake for each side bet, in any game that can take it.
    pub side_stakes: BTreeMap<String, Chips>,

    // The rest belongs to the round on the table.
    pub hands: Vec<HandView>,
    pub insurance: Option<Chips>,
    pub insurance_net: Option<Chips>,
    /// The names of the side bets that couldn't be made.
    pub side_bets_left_out: Vec<String>,
    pub side_results: Vec<SideResult>,
}

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Occupant {
    /// People are numbered as they sit down. The number stays, though others leave and seats move up.
    Person(usize),
    /// The session plays this seat, by the chart and at the smallest bet.
    Bot,
}

/// What can be seen of a hand.
#[derive(Clone, Debug, Default)]
pub(crate) struct HandView {
    pub cards: Vec<Card>,
    /// `None` before the first card, and for a split hand that is waiting for its second.
    pub score: Option<Score>,
    pub stake: Stake,
    pub is_split: bool,
    pub is_doubled: bool,
    /// Whether the rule judges it one.
    pub is_blackjack: bool,
    /// Whether its total goes without "hard" or "soft", which the player has yet to be taught.
    pub has_bare_total: bool,
    pub result: Option<Settlement>,
}

/// How a hand ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settlement {
    pub verdict: Verdict,
    pub net: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SideStake {
    pub name: String,
    pub stake: Chips,
}

/// How a side bet ended.
#[derive(Clone, Debug)]
pub(crate) struct SideResult {
    pub name: String,
    pub stake: Chips,
    pub prize: Option<Prize>,
    pub net: Chips,
}

impl Seat {
    /// The bots are numbered from 1.
    pub fn bot(number: u64, chips: Chips, locale: Locale) -> Self {
        Self::new(words::bot(locale.language, number), Occupant::Bot, chips)
    }

    pub fn new(name: String, occupant: Occupant, chips: Chips) -> Self {
        Self {
            name,
            occupant,
            chips,
            tally: Tally::default(),
            last_bet: None,
            side_stakes: BTreeMap::new(),
            hands: Vec::new(),
            insurance: None,
            insurance_net: None,
            side_bets_left_out: Vec::new(),
            side_results: Vec::new(),
        }
    }

    pub fn is_bot(&self) -> bool {
        self.occupant == Occupant::Bot
    }

    pub fn stake_on(&self, side_bet: &str) -> Chips {
        self.side_stakes.get(side_bet).copied().unwrap_or_default()
    }

    pub fn set_side_stake(&mut self, side_bet: String, stake: Chips) {
        if stake == Chips::ZERO {
            self.side_stakes.remove(&side_bet);
        } else {
            self.side_stakes.insert(side_bet, stake);
        }
    }

    /// Whether it has hands, and all of them have their results.
    pub fn is_settled(&self) -> bool {
        !self.hands.is_empty() && self.hands.iter().all(|hand| hand.result.is_some())
    }

    /// What the round has won or lost so far.
    pub fn net(&self) -> Chips {
        let on_hands: Chips = self.hands.iter().map(HandView::net).sum();
        let on_the_side: Chips = self.side_results.iter().map(|side| side.net).sum();
        on_hands + on_the_side + self.insurance_net.unwrap_or_default()
    }

    pub(super) fn begin_betting(&mut self) {
        self.side_bets_left_out.clear();
    }

    pub(super) fn leave_out(&mut self, side_bet: String) {
        self.side_bets_left_out.push(side_bet);
    }

    /// Returns the chips that it took to make up these.
    pub(super) fn refill_to(&mut self, chips: Chips) -> Chips {
        let given = chips - self.chips;
        self.chips = chips;
        given
    }

    pub(super) fn clear(&mut self) {
        self.hands.clear();
        self.insurance = None;
        self.insurance_net = None;
        self.side_results.clear();
    }

    /// Takes chips from in front of the player, for a bet of any kind.
    pub(super) fn put_down(&mut self, chips: Chips) {
        self.chips = self.chips - chips;
    }

    pub(super) fn bet(&mut self, own: Chips) {
        self.put_down(own);
        self.hands.push(HandView {
            stake: Stake {
                own,
                free: Chips::ZERO,
            },
            ..HandView::default()
        });
    }

    /// The hand of this `number` makes a move, which has this `price`.
    pub(super) fn act(&mut self, number: usize, action: Action, price: Stake) {
        self.put_down(price.own);
        match action {
            Action::Double => self.hands[number].double(price),
            Action::Split => {
                let second_hand = self.hands[number].split(price);
                self.hands.insert(number + 1, second_hand);
            }
            Action::Insure => self.insurance = Some(price.own),
            Action::Hit | Action::Stand | Action::Surrender | Action::Decline => {}
        }
    }

    pub(super) fn settle_side_bet(&mut self, result: SideResult) {
        self.chips += result.stake + result.net;
        self.side_results.push(result);
    }
}

impl HandView {
    /// A hand that has yet to move, with nothing on it.
    pub fn of(hand: &Hand) -> Self {
        Self {
            cards: hand.cards().to_vec(),
            score: (hand.size() > 0).then_some(hand.score()),
            is_split: hand.is_split(),
            is_doubled: hand.is_doubled(),
            ..Self::default()
        }
    }

    /// What it has won or lost, which is nothing until it has its result.
    pub fn net(&self) -> Chips {
        match self.result {
            Some(result) => result.net,
            None => Chips::ZERO,
        }
    }

    pub(super) fn take(&mut self, card: Card, score: Score) {
        self.cards.push(card);
        self.score = Some(score);
    }

    pub(super) fn has_target_in_two(&self) -> bool {
        self.cards.len() == 2 && self.score.is_some_and(|score| score.is_on_target())
    }

    fn double(&mut self, price: Stake) {
        self.stake = self.stake.plus(price);
        self.is_doubled = true;
    }

    /// Gives up its second card to a new hand, which has this `stake`.
    fn split(&mut self, stake: Stake) -> Self {
        self.score = None;
        self.is_split = true;
        Self {
            cards: self.cards.split_off(1),
            stake,
            is_split: true,
            ..Self::default()
        }
    }
}
