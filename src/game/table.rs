//! The table holds the deck, the dealer and the players, and moves the cards between them.

use super::error::Halt;
use super::{Event, Observer, Place};
use crate::model::{Card, CardDeck, Chips, Dealer, Hand, Player, Score, Stake, Wager};
use crate::rule::{Deal, Referee, Rule, RuleError};

/// Where the cards lie. It has the referee score each card as it lands, and doesn't know whose
/// turn it is.
pub(super) struct Table<'r, R: ?Sized> {
    referee: Referee<'r, R>,
    deck: CardDeck,
    /// Whether the deck has been shuffled since anyone was told so.
    is_freshly_shuffled: bool,
    dealer: Dealer,
    players: Vec<Player>,
    /// The cards turned face up in this round.
    shown: Vec<Card>,
}

impl<'r, R: Rule + ?Sized> Table<'r, R> {
    pub fn new(referee: Referee<'r, R>, players: Vec<Player>, seed: u64) -> Self {
        Self {
            deck: CardDeck::new(referee.deck(), seed),
            is_freshly_shuffled: true,
            dealer: Dealer::new(referee.empty_hand()),
            players,
            shown: Vec::new(),
            referee,
        }
    }

    pub fn referee(&self) -> &Referee<'r, R> {
        &self.referee
    }

    pub fn dealer(&self) -> &Dealer {
        &self.dealer
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player_mut(&mut self, seat: usize) -> &mut Player {
        &mut self.players[seat]
    }

    pub fn shown(&self) -> &[Card] {
        &self.shown
    }

    /// Where every hand lies, in playing order.
    pub fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for (seat, player) in self.players.iter().enumerate() {
            for hand in 0..player.wagers().len() {
                places.push(Place { seat, hand });
            }
        }
        places
    }

    /// The hand that is played after the one at `place`, unless that is the last.
    pub fn place_after(&self, place: Place) -> Option<Place> {
        if place.hand + 1 < self.players[place.seat].wagers().len() {
            Some(place.next_hand())
        } else if place.seat + 1 < self.players.len() {
            Some(Place::first_of(place.seat + 1))
        } else {
            None
        }
    }

    pub fn wager(&self, place: Place) -> &Wager {
        &self.players[place.seat].wagers()[place.hand]
    }

    pub fn hand(&self, place: Place) -> &Hand {
        self.wager(place).hand()
    }

    /// What the dealer sees by peeking under the face-down cards.
    pub fn dealer_has_blackjack(&self) -> Result<bool, RuleError> {
        let face_up = self.dealer.hand();
        let whole = self
            .referee
            .with_cards(face_up, self.dealer.peek(), &self.shown)?;
        Ok(whole.is_blackjack())
    }

    // ---- Between rounds. ----

    pub fn cards_until_shuffle(&self) -> Option<usize> {
        self.deck.cards_until_shuffle()
    }

    pub fn shuffle_if_due(&mut self, observer: &mut impl Observer) {
        if self.cards_until_shuffle() == Some(0) {
            self.deck.shuffle();
            self.is_freshly_shuffled = true;
        }
        if self.is_freshly_shuffled && !self.referee.deck().is_infinite() {
            observer.see(Event::Shuffled);
        }
        self.is_freshly_shuffled = false;
    }

    /// Shuffles, with `cards` on top. Fails with a card that the deck doesn't hold that often.
    pub fn stack(&mut self, cards: &[Card]) -> Result<(), Card> {
        self.deck.stack(cards)?;
        self.is_freshly_shuffled = true;
        Ok(())
    }

    /// Takes the last round's cards away, and gives each player an empty hand with a stake on it.
    pub fn start_hands(&mut self, stakes: &[Chips], observer: &mut impl Observer) {
        self.shown.clear();
        self.dealer = Dealer::new(self.referee.empty_hand());
        for (seat, &stake) in stakes.iter().enumerate() {
            self.players[seat].bet(stake, self.referee.empty_hand());
            observer.see(Event::Bet { seat, stake });
        }
    }

    // ---- Moving the cards. ----

    pub fn deal_opening(&mut self, observer: &mut impl Observer) -> Result<(), Halt> {
        for deal in self.referee.opening().cards.clone() {
            match deal {
                Deal::Player => self.deal_around(observer)?,
                Deal::Up => self.deal_to_dealer(observer)?,
                Deal::Hole => self.deal_hole_card(observer)?,
            }
        }
        Ok(())
    }

    fn deal_around(&mut self, observer: &mut impl Observer) -> Result<(), Halt> {
        for seat in 0..self.players.len() {
            self.deal_to_player(Place::first_of(seat), observer)?;
        }
        Ok(())
    }

    pub fn deal_to_player(
        &mut self,
        place: Place,
        observer: &mut impl Observer,
    ) -> Result<(), Halt> {
        let card = self.draw(observer)?;
        let score = self.give_player(place, card)?;
        observer.see(Event::PlayerCard { place, card, score });
        Ok(())
    }

    pub fn deal_to_dealer(&mut self, observer: &mut impl Observer) -> Result<(), Halt> {
        let card = self.draw(observer)?;
        let score = self.give_dealer(card)?;
        observer.see(Event::DealerCard { card, score });
        Ok(())
    }

    fn deal_hole_card(&mut self, observer: &mut impl Observer) -> Result<(), Halt> {
        let card = self.draw(observer)?;
        self.dealer.take_face_down(card);
        observer.see(Event::HoleCardDealt);
        Ok(())
    }

    pub fn turn_hole_cards(&mut self, observer: &mut impl Observer) -> Result<(), Halt> {
        while let Some(card) = self.dealer.turn_over() {
            let score = self.give_dealer(card)?;
            observer.see(Event::HoleCardShown { card, score });
        }
        Ok(())
    }

    /// Picks up a pair, and puts each card down again as the start of a hand.
    pub fn split(&mut self, place: Place, second_stake: Stake) -> Result<(), Halt> {
        let pair = self.hand(place).cards().to_vec();
        // Each card is scored afresh, and must not find itself among the cards already shown.
        for card in &pair {
            if let Some(index) = self.shown.iter().position(|shown| shown == card) {
                self.shown.remove(index);
            }
        }
        self.players[place.seat].split(place.hand, second_stake);
        self.give_player(place, pair[0])?;
        self.give_player(place.next_hand(), pair[1])?;
        Ok(())
    }

    pub fn surrender(&mut self, place: Place) {
        let hand = self.hand(place);
        let when = self.referee.kind_of_surrender(hand, self.dealer.hand());
        self.players[place.seat].surrender(place.hand, when);
    }

    fn give_player(&mut self, place: Place, card: Card) -> Result<Score, Halt> {
        let scored = self.referee.score(self.hand(place), card, &self.shown)?;
        self.players[place.seat].take(place.hand, scored);
        self.shown.push(card);
        Ok(scored.score)
    }

    fn give_dealer(&mut self, card: Card) -> Result<Score, Halt> {
        let scored = self.referee.score(self.dealer.hand(), card, &self.shown)?;
        self.dealer.take(scored);
        self.shown.push(card);
        Ok(scored.score)
    }

    /// The next card. If the deck has run out, it comes from the discards.
    fn draw(&mut self, observer: &mut impl Observer) -> Result<Card, Halt> {
        if let Some(card) = self.deck.draw() {
            return Ok(card);
        }
        let on_table = self.cards_on_table();
        self.deck.shuffle_discards(&on_table);
        let card = self.deck.draw().ok_or(Halt::OutOfCards)?;
        observer.see(Event::DiscardsShuffled);
        Ok(card)
    }

    fn cards_on_table(&self) -> Vec<Card> {
        let mut cards = Vec::new();
        for place in self.places() {
            cards.extend(self.hand(place).cards());
        }
        cards.extend(self.dealer.hand().cards());
        // Any order would do for the game, but another would change what each seed deals.
        cards.extend(self.dealer.peek().rev());
        cards
    }
}

// ---- Doors for the app and the simulator. A round needs none of them. ----
impl<R: ?Sized> Table<'_, R> {
    pub fn deck(&self) -> &CardDeck {
        &self.deck
    }

    pub fn change_deck(&mut self, deck: CardDeck) {
        self.deck = deck;
    }

    pub fn change_players(&mut self, players: Vec<Player>) {
        self.players = players;
    }

    #[cfg(feature = "cli")]
    pub fn remove_player(&mut self, seat: usize) {
        self.players.remove(seat);
    }
}
