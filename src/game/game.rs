//! A game lasts from round to round. It seats the players, takes their bets and moves the cards.

use super::error::Halt;
use super::{Event, GameError, Observer, Place};
use crate::language::Language;
use crate::model::{Card, CardDeck, Chips, Dealer, Hand, Payer, Player, Score, Wager};
use crate::rule::{HandResult, Limits, Referee, Rule};

/// A rule, a deck, a dealer and the players. It deals one [`Round`](crate::Round) at a time.
pub struct Game<'r, R: ?Sized = dyn Rule + 'r> {
    pub(super) referee: Referee<'r, R>,
    pub(super) dealer: Dealer,
    pub(super) players: Vec<Player>,
    /// The cards turned face up in this round.
    pub(super) shown: Vec<Card>,
    /// For the coming round: a seat, which of the rule's side bets, and the stake.
    pub(super) side_bets: Vec<(usize, usize, Chips)>,
    deck: CardDeck,
    /// Whether the deck has been shuffled since anyone was told so.
    is_freshly_shuffled: bool,
}

impl<'r, R: Rule + ?Sized> Game<'r, R> {
    /// Seats `players` and shuffles. The same seed and the same moves give the same game.
    pub fn new(rule: &'r R, players: Vec<Player>, seed: u64) -> Result<Self, GameError> {
        let referee = Referee::new(rule)?;
        check_seats(referee.limits(), players.len())?;
        Ok(Self {
            dealer: Dealer::new(referee.empty_hand()),
            players,
            shown: Vec::new(),
            side_bets: Vec::new(),
            deck: CardDeck::new(referee.deck(), seed),
            is_freshly_shuffled: true,
            referee,
        })
    }

    /// The players, in the order that they play.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The dealer.
    pub fn dealer(&self) -> &Dealer {
        &self.dealer
    }

    /// How many more cards are dealt before a shuffle is due, or `None` for an infinite deck.
    pub fn cards_until_shuffle(&self) -> Option<usize> {
        self.deck.cards_until_shuffle()
    }

    /// Shuffles if that is due. [`deal`](Self::deal) does so too; call this
    /// first to let the players see a shuffle before they bet.
    pub fn prepare(&mut self, observer: &mut impl Observer) {
        if self.deck.cards_until_shuffle() == Some(0) {
            self.deck.shuffle();
            self.is_freshly_shuffled = true;
        }
        if self.is_freshly_shuffled && !self.referee.deck().is_infinite() {
            observer.see(Event::Shuffled);
        }
        self.is_freshly_shuffled = false;
    }

    /// Gathers all of the cards and shuffles, with `cards` on top in the order given.
    pub fn stack(&mut self, cards: &[Card]) -> Result<(), GameError> {
        self.deck.stack(cards).map_err(GameError::MissingCard)?;
        self.is_freshly_shuffled = true;
        Ok(())
    }

    /// Puts `stake` on the rule's side bet called `name`, for the next round. Zero takes it back.
    pub fn side_bet(&mut self, seat: usize, name: &str, stake: Chips) -> Result<(), GameError> {
        let bet = self
            .referee
            .side_bets()
            .iter()
            .position(|bet| bet.name() == name);
        let bet = bet
            .filter(|_| seat < self.players.len())
            .ok_or(GameError::NoSuchSideBet)?;
        if stake != Chips::ZERO {
            check_bet(self.referee.limits().for_side_bets(), stake)?;
        }
        self.side_bets
            .retain(|&(other_seat, other_bet, _)| (other_seat, other_bet) != (seat, bet));
        self.side_bets
            .extend((stake != Chips::ZERO).then_some((seat, bet, stake)));
        Ok(())
    }

    /// The rule's own words for how a hand ended, once it has.
    pub fn announce(&self, place: Place, language: Language) -> Option<String> {
        Some(self.referee.words_for(&self.result(place, language)?))
    }

    /// How a hand ended, once it has.
    pub(crate) fn result(&self, place: Place, language: Language) -> Option<HandResult<'_>> {
        let player = self.players.get(place.seat)?;
        let wager = player.wagers().get(place.hand)?;
        Some(HandResult {
            player: player.name(),
            hand: wager.hand(),
            dealer: self.dealer.hand(),
            verdict: wager.verdict()?,
            net: wager.net().filter(|_| self.referee.limits().has_chips()),
            free_stake: wager.free_stake(),
            language,
            speaks_to_player: false,
        })
    }

    #[cfg(feature = "cli")]
    pub(crate) fn referee(&self) -> &Referee<'r, R> {
        &self.referee
    }

    /// Goes on with another deck.
    pub(crate) fn change_deck(&mut self, deck: CardDeck) {
        self.deck = deck;
    }

    /// Gives the player in `seat` more chips.
    #[cfg(feature = "cli")]
    pub(crate) fn give_chips(&mut self, seat: usize, chips: Chips) {
        self.players[seat].collect(chips);
    }

    /// Lets the player in `seat` go. Those after them move up.
    #[cfg(feature = "cli")]
    pub(crate) fn leave(&mut self, seat: usize) {
        self.players.remove(seat);
    }

    /// Whether the table takes these bets, and the players have the chips.
    pub(super) fn check_bets(&self, bets: &[Chips]) -> Result<(), GameError> {
        let expected = if self.referee.limits().has_chips() {
            self.players.len()
        } else {
            0
        };
        if bets.len() != expected {
            return Err(GameError::BetCount(expected));
        }
        for (seat, (player, &bet)) in self.players.iter().zip(bets).enumerate() {
            check_bet(self.referee.limits(), bet)?;
            let on_the_side = self
                .side_bets
                .iter()
                .filter(|side| side.0 == seat)
                .map(|&(.., stake)| stake);
            if bet + on_the_side.sum() > player.chips() {
                return Err(GameError::CannotAfford(player.chips()));
            }
        }
        Ok(())
    }

    /// Takes the last round's cards away, and gives each player an empty hand with a stake on it.
    pub(super) fn take_bets(&mut self, stakes: &[Chips], observer: &mut impl Observer) {
        self.shown.clear();
        self.dealer = Dealer::new(self.referee.empty_hand());
        for (seat, (player, &stake)) in self.players.iter_mut().zip(stakes).enumerate() {
            player.bet(stake, self.referee.empty_hand());
            observer.see(Event::Bet { seat, stake });
        }
    }

    pub(super) fn wager(&self, place: Place) -> &Wager {
        &self.players[place.seat].wagers()[place.hand]
    }

    pub(super) fn hand(&self, place: Place) -> &Hand {
        self.wager(place).hand()
    }

    pub(super) fn deal_to_player(
        &mut self,
        place: Place,
        observer: &mut impl Observer,
    ) -> Result<(), Halt> {
        let card = self.draw(observer)?;
        let score = self.give_player(place, card)?;
        observer.see(Event::PlayerCard { place, card, score });
        Ok(())
    }

    pub(super) fn deal_to_dealer(&mut self, observer: &mut impl Observer) -> Result<(), Halt> {
        let card = self.draw(observer)?;
        let score = self.give_dealer(card)?;
        observer.see(Event::DealerCard { card, score });
        Ok(())
    }

    pub(super) fn deal_hole_card(&mut self, observer: &mut impl Observer) -> Result<(), Halt> {
        let card = self.draw(observer)?;
        self.dealer.take_face_down(card);
        observer.see(Event::HoleCardDealt);
        Ok(())
    }

    pub(super) fn turn_hole_cards(&mut self, observer: &mut impl Observer) -> Result<(), Halt> {
        while let Some(card) = self.dealer.turn_over() {
            let score = self.give_dealer(card)?;
            observer.see(Event::HoleCardShown { card, score });
        }
        Ok(())
    }

    /// Picks up a pair, and puts each card down again as the start of a hand.
    pub(super) fn split(&mut self, place: Place, payer: Payer) -> Result<(), Halt> {
        let pair = self.hand(place).cards().to_vec();
        for card in &pair {
            self.shown
                .iter()
                .position(|shown| shown == card)
                .map(|index| self.shown.remove(index));
        }
        self.players[place.seat].split(place.hand, payer);
        self.give_player(place, pair[0])?;
        self.give_player(place.next_hand(), pair[1])?;
        Ok(())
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
        let hands = self
            .players
            .iter()
            .flat_map(Player::wagers)
            .map(Wager::hand)
            .chain([self.dealer.hand()]);
        let mut on_table: Vec<Card> = hands.flat_map(Hand::cards).copied().collect();
        on_table.extend(self.dealer.peek().rev());
        self.deck.shuffle_discards(&on_table);
        let card = self.deck.draw().ok_or(Halt::OutOfCards)?;
        observer.see(Event::DiscardsShuffled);
        Ok(card)
    }
}

/// Whether a table with `limits` seats this many players.
pub(crate) fn check_seats(limits: Limits, players: usize) -> Result<(), GameError> {
    if (1..=limits.players()).contains(&players) {
        Ok(())
    } else {
        Err(GameError::Players(limits.players()))
    }
}

/// Whether a table with `limits` takes `bet`, from someone who has the chips.
pub(crate) fn check_bet(limits: Limits, bet: Chips) -> Result<(), GameError> {
    let bets = limits.bets().ok_or(GameError::BetCount(0))?;
    if bets.contains(&bet) && bet.is_whole() {
        Ok(())
    } else {
        Err(GameError::BetLimits(*bets.start(), *bets.end()))
    }
}
