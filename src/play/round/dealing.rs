//! Getting cards from the deck into hands.

use super::{Halt, Round};
use crate::play::{Event, Observer, Place};
use crate::rule::Rule;
use crate::table::{Card, Score};

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    #[inline(always)]
    pub(super) fn deal_to_player(&mut self, place: Place) -> Result<(), Halt> {
        let Some(card) = self.draw() else { return Err(Halt::OutOfCards) };
        let hand = &mut self.game.players[place.seat].wagers_mut()[place.hand].hand;
        self.game.referee.give(hand, card, &self.game.face_up)?;
        self.game.face_up[card.rank()] += 1;
        self.observer.see(Event::PlayerCard { place, card, score: hand.score() });
        Ok(())
    }

    #[inline(always)]
    pub(super) fn deal_to_dealer(&mut self) -> Result<(), Halt> {
        let Some(card) = self.draw() else { return Err(Halt::OutOfCards) };
        let score = self.show_dealer_card(card)?;
        self.observer.see(Event::DealerCard { card, score });
        Ok(())
    }

    #[inline(always)]
    pub(super) fn deal_hole_card(&mut self) -> Result<(), Halt> {
        let Some(card) = self.draw() else { return Err(Halt::OutOfCards) };
        self.game.dealer.hole.push(card);
        self.observer.see(Event::HoleCardDealt);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn turn_hole_cards(&mut self) -> Result<(), Halt> {
        while let Some(card) = self.game.dealer.hole.pop() {
            let score = self.show_dealer_card(card)?;
            self.observer.see(Event::HoleCardShown { card, score });
        }
        Ok(())
    }

    #[inline(always)]
    fn show_dealer_card(&mut self, card: Card) -> Result<Score, Halt> {
        self.game.referee.give(&mut self.game.dealer.hand, card, &self.game.face_up)?;
        self.game.face_up[card.rank()] += 1;
        Ok(self.game.dealer.hand.score())
    }

    #[inline(always)]
    fn draw(&mut self) -> Option<Card> {
        if self.game.deck.has_run_out() {
            self.shuffle_discards();
        }
        self.game.deck.draw()
    }

    #[cold]
    fn shuffle_discards(&mut self) {
        let hands = self.game.players.iter().flat_map(|player| player.wagers()).map(|wager| wager.hand());
        let face_up = hands.chain([self.game.dealer.hand()]).flat_map(|hand| hand.cards());
        let on_table: Vec<Card> = face_up.chain(&self.game.dealer.hole).copied().collect();
        self.game.deck.shuffle_discards(&on_table);
        if !self.game.deck.has_run_out() {
            self.observer.see(Event::DiscardsShuffled);
        }
    }
}
