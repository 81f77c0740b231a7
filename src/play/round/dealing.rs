//! Getting cards from the deck into hands.

use super::{Halt, Round};
use crate::play::{Event, Observer, Place};
use crate::rule::Rule;
use crate::table::{Card, Score};

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    #[inline]
    pub(super) fn deal_to_player(&mut self, place: Place) -> Result<(), Halt> {
        let card = self.draw()?;
        let hand = &mut self.game.players[place.seat].wagers_mut()[place.hand].hand;
        self.game.referee.give(hand, card, &self.face_up)?;
        self.face_up[card.rank()] += 1;
        self.observer.see(Event::PlayerCard { place, card, score: hand.score() });
        Ok(())
    }

    #[inline]
    pub(super) fn deal_to_dealer(&mut self) -> Result<(), Halt> {
        let card = self.draw()?;
        let score = self.show_dealer_card(card)?;
        self.observer.see(Event::DealerCard { card, score });
        Ok(())
    }

    #[inline]
    pub(super) fn deal_hole_card(&mut self) -> Result<(), Halt> {
        let card = self.draw()?;
        self.game.dealer.hole.push(card);
        self.observer.see(Event::HoleCardDealt);
        Ok(())
    }

    #[inline]
    pub(super) fn turn_hole_cards(&mut self) -> Result<(), Halt> {
        for index in 0..self.game.dealer.hole.len() {
            let card = self.game.dealer.hole[index];
            let score = self.show_dealer_card(card)?;
            self.observer.see(Event::HoleCardShown { card, score });
        }
        self.game.dealer.hole.clear();
        Ok(())
    }

    #[inline]
    fn show_dealer_card(&mut self, card: Card) -> Result<Score, Halt> {
        self.game.referee.give(&mut self.game.dealer.hand, card, &self.face_up)?;
        self.face_up[card.rank()] += 1;
        Ok(self.game.dealer.hand.score())
    }

    #[inline]
    fn draw(&mut self) -> Result<Card, Halt> {
        self.game.deck.draw().or_else(|| self.draw_from_discards()).ok_or(Halt::OutOfCards)
    }

    #[cold]
    fn draw_from_discards(&mut self) -> Option<Card> {
        self.game.deck.shuffle_discards();
        self.game.deck.draw().inspect(|_| self.observer.see(Event::DiscardsShuffled))
    }
}
