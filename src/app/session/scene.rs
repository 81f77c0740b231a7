//! The table as the players see it. In a game it is built from events, so it can't hold a hidden card.

use std::rc::Rc;

use super::{HandView, PlayedRound, Purpose, Seat, Settlement, SideResult, SideStake, Vocabulary};
use crate::app::rulebook::RuleInPlay;
use crate::game::{Event, Game, GameError, Observer, Place};
use crate::maths::counting::Count;
use crate::maths::odds::SideBetOdds;
use crate::model::{Card, Chips, Player, Score, Stake};
use crate::rule::{Deal, Rule};

/// All that a front end may show, and all that the coach may know.
#[derive(Clone)]
pub(crate) struct Scene {
    pub rule: Rc<RuleInPlay>,
    /// The odds of the side bets that are on the rule's card, or that someone has a stake on. They can
    /// take seconds to work out, so in a lesson, a drill or a replay this is empty.
    pub side_bet_odds: Rc<[SideBetOdds]>,
    pub purpose: Purpose,
    pub address: Address,
    pub vocabulary: Vocabulary,
    /// The number of the round that is being bet on or played, from 1.
    pub round: u64,
    /// The number of the round whose cards are on the table. They stay while the next is bet on.
    pub round_on_table: u64,
    /// The dealer's face-up cards, and how many more are face down.
    pub dealer: HandView,
    pub hidden_cards: usize,
    pub seats: Vec<Seat>,
    /// The hand that is being asked for its move.
    pub active: Option<Place>,
    /// Whether the latest event belongs to the opening deal.
    pub is_dealing: bool,
    /// `None` for an infinite deck.
    pub cards_until_shuffle: Option<usize>,
    /// The cards that have been seen since the shuffle, whether or not anyone counts them.
    pub count: Count,
    /// Whether the discards are in view, for a counter to judge the decks that are left by.
    pub shows_tray: bool,
    opening_cards_to_come: usize,
}

/// How the table speaks of a person who is the only one there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Address {
    ByName,
    AsYou,
}

impl Scene {
    /// A table with no cards on it yet.
    pub fn new(rule: Rc<RuleInPlay>, seats: Vec<Seat>, address: Address) -> Self {
        Self {
            count: Count::new(rule.deck()),
            rule,
            side_bet_odds: Rc::default(),
            purpose: Purpose::Play,
            address,
            vocabulary: Vocabulary::whole(),
            shows_tray: false,
            round: 0,
            round_on_table: 0,
            dealer: HandView::default(),
            hidden_cards: 0,
            seats,
            active: None,
            is_dealing: false,
            cards_until_shuffle: None,
            opening_cards_to_come: 0,
        }
    }

    /// A game for these players. The `rule` is the scene's own, which the caller must hold while the game lasts.
    pub fn new_game<'r>(&self, rule: &'r RuleInPlay, seed: u64) -> Result<Game<'r>, GameError> {
        let mut players = Vec::new();
        for seat in &self.seats {
            players.push(Player::new(&seat.name).with_chips(seat.chips));
        }
        let rule: &dyn Rule = rule.side_bets.rule_with_all();
        Game::new(rule, players, seed)
    }

    pub fn hand(&self, place: Place) -> &HandView {
        &self.seats[place.seat].hands[place.hand]
    }

    /// The place of every hand on the table, in the order of play.
    pub fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for (seat, Seat { hands, .. }) in self.seats.iter().enumerate() {
            places.extend((0..hands.len()).map(|hand| Place { seat, hand }));
        }
        places
    }

    pub fn is_play(&self) -> bool {
        self.purpose == Purpose::Play
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.purpose, Purpose::Lesson(_))
    }

    pub fn is_drill(&self) -> bool {
        matches!(self.purpose, Purpose::Drill(_))
    }

    pub fn is_exam(&self) -> bool {
        matches!(self.purpose, Purpose::Exam(_))
    }

    pub fn has_chips(&self) -> bool {
        self.rule.rule_card.has_chips
    }

    pub fn has_bots(&self) -> bool {
        self.seats.iter().any(Seat::is_bot)
    }

    /// The first seat that isn't a bot's.
    pub fn first_person(&self) -> Option<usize> {
        self.seats.iter().position(|seat| !seat.is_bot())
    }

    /// The seat that is called "You", if any is.
    pub fn you(&self) -> Option<usize> {
        let people = self.seats.iter().filter(|seat| !seat.is_bot());
        if self.address == Address::AsYou && people.count() == 1 {
            self.first_person()
        } else {
            None
        }
    }

    pub fn is_you(&self, seat: usize) -> bool {
        self.you() == Some(seat)
    }

    /// What the player in `seat` puts on the side bets that this game can take, round after round.
    pub fn side_stakes(&self, seat: usize) -> Vec<SideStake> {
        let mut stakes = Vec::new();
        for name in self.rule.side_bets.names() {
            let stake = self.seats[seat].stake_on(name);
            if stake > Chips::ZERO {
                let name = name.to_owned();
                stakes.push(SideStake { name, stake });
            }
        }
        stakes
    }

    /// The sum of those.
    pub(super) fn on_the_side(&self, seat: usize) -> Chips {
        self.side_stakes(seat).iter().map(|side| side.stake).sum()
    }

    /// The same players at a table of another `rule`.
    pub(super) fn moved_to(&self, rule: Rc<RuleInPlay>) -> Self {
        let mut scene = Self::new(rule, self.seats.clone(), self.address);
        scene.take_cards_away();
        scene
    }

    /// Makes ready for a round of `game`.
    pub(super) fn clear_for(&mut self, game: &Game<'_>) {
        let opening = game.referee().opening();
        let for_the_players = self.seats.len() * opening.count(Deal::Player);
        self.opening_cards_to_come = for_the_players + opening.dealer_cards();
        self.round_on_table = self.round;
        self.take_cards_away();
    }

    /// Whether the latest event was the last card of the opening deal.
    pub(super) fn has_just_been_dealt(&self) -> bool {
        self.is_dealing && self.opening_cards_to_come == 0
    }

    pub(super) fn apply(&mut self, event: Event) {
        self.count.see(event);
        self.follow_the_deal(event);
        match event {
            Event::Bet { seat, stake } => self.seats[seat].bet(stake),
            Event::PlayerCard { place, card, score } => self.give_to_player(place, card, score),
            Event::DealerCard { card, score } => self.give_to_dealer(card, score),
            Event::HoleCardDealt => self.hidden_cards += 1,
            Event::HoleCardShown { card, score } => {
                self.hidden_cards -= 1;
                self.give_to_dealer(card, score);
            }
            Event::Acted {
                place,
                action,
                stake,
                free,
            } => {
                self.seats[place.seat].act(place.hand, action, Stake { own: stake, free });
            }
            Event::Settled {
                place,
                verdict,
                net,
            } => {
                self.hand_mut(place).result = Some(Settlement { verdict, net });
            }
            Event::InsuranceSettled { seat, net } => self.seats[seat].insurance_net = Some(net),
            Event::SideBetSettled {
                seat,
                bet,
                stake,
                prize,
                net,
            } => {
                let name = self.rule.side_bets.name(bet).to_owned();
                self.seats[seat].settle_side_bet(SideResult {
                    name,
                    stake,
                    prize,
                    net,
                });
            }
            Event::Shuffled | Event::DiscardsShuffled | Event::Peeked | Event::Void => {}
        }
    }

    /// Brings the chips and the tallies up to date. `played` has each seat's part in the round.
    pub(super) fn settle(&mut self, played: &[PlayedRound]) {
        let has_chips = self.has_chips();
        for (seat, round) in self.seats.iter_mut().zip(played) {
            // A game without chips plays each hand for a point, which mustn't touch them.
            seat.chips = if has_chips {
                round.chips_after
            } else {
                round.chips_before
            };
            if !round.is_void() {
                seat.tally.add(round.net());
            }
        }
    }

    fn take_cards_away(&mut self) {
        self.dealer = HandView::default();
        self.hidden_cards = 0;
        for seat in &mut self.seats {
            seat.clear();
        }
    }

    fn follow_the_deal(&mut self, event: Event) {
        self.is_dealing = self.opening_cards_to_come > 0;
        let is_a_card = matches!(
            event,
            Event::PlayerCard { .. } | Event::DealerCard { .. } | Event::HoleCardDealt
        );
        if self.is_dealing && is_a_card {
            self.opening_cards_to_come -= 1;
        }
    }

    fn give_to_player(&mut self, place: Place, card: Card, score: Score) {
        let blackjacks = self.rule.blackjacks();
        let vocabulary = self.vocabulary;
        let hand = self.hand_mut(place);
        hand.has_bare_total = !vocabulary.has_hard_and_soft;
        let can_be_blackjack = if hand.is_split {
            blackjacks.after_a_split
        } else {
            blackjacks.as_dealt
        };
        hand.take(card, score);
        hand.is_blackjack = can_be_blackjack && hand.has_target_in_two();
    }

    fn give_to_dealer(&mut self, card: Card, score: Score) {
        let blackjacks = self.rule.blackjacks();
        self.dealer.has_bare_total = !self.vocabulary.has_hard_and_soft;
        self.dealer.take(card, score);
        self.dealer.is_blackjack = blackjacks.of_the_dealer && self.dealer.has_target_in_two();
    }

    fn hand_mut(&mut self, place: Place) -> &mut HandView {
        &mut self.seats[place.seat].hands[place.hand]
    }
}
