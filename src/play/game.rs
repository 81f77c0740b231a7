//! A table that lasts from round to round.

use super::{Event, GameError, Observer, Place, Round};
use crate::language::Language;
use crate::rule::{HandResult, Referee, Rule};
use crate::table::{Card, CardDeck, Chips, Dealer, Player, RankCounts};

/// A rule, a deck, a dealer and the players. It deals one [`Round`] at a time.
pub struct Game<'r, R: ?Sized = dyn Rule + 'r> {
    pub(crate) referee: Referee<'r, R>,
    pub(crate) deck: CardDeck,
    pub(super) dealer: Dealer,
    pub(super) players: Vec<Player>,
    /// The cards shown in this round.
    pub(super) face_up: RankCounts,
    /// Whether the deck has been shuffled since anyone was told so.
    freshly_shuffled: bool,
}

impl<'r, R: Rule + ?Sized> Game<'r, R> {
    /// Seats `players` and shuffles. The same seed and the same moves give the same game.
    pub fn new(rule: &'r R, players: Vec<Player>, seed: u64) -> Result<Self, GameError> {
        let referee = Referee::new(rule)?;
        referee.limits.check_seats(players.len())?;
        let deck = CardDeck::new(referee.deck, seed);
        let freshly_shuffled = referee.deck.decks().is_some();
        Ok(Self {
            referee,
            deck,
            dealer: Dealer::new(),
            players,
            face_up: RankCounts::default(),
            freshly_shuffled,
        })
    }

    /// Gathers all of the cards and shuffles, with `cards` on top in the order given.
    pub fn stack(&mut self, cards: &[Card]) -> Result<(), GameError> {
        self.deck.stack(cards).map_err(GameError::MissingCard)?;
        self.freshly_shuffled = self.referee.deck.decks().is_some();
        Ok(())
    }

    /// Shuffles if that is due. [`deal`](Self::deal) does so too; call this
    /// first to let the players see a shuffle before they bet.
    #[inline]
    pub fn prepare(&mut self, observer: &mut impl Observer) {
        if self.deck.cards_until_shuffle() == Some(0) {
            self.deck.shuffle();
            self.freshly_shuffled = true;
        }
        if std::mem::take(&mut self.freshly_shuffled) {
            observer.see(Event::Shuffled);
        }
    }

    /// Takes one bet for each player, or none in a game without chips, and opens a round.
    pub fn deal<O: Observer>(
        &mut self,
        bets: &[Chips],
        mut observer: O,
    ) -> Result<Round<'_, 'r, R, O>, GameError> {
        let expected = self.referee.limits.bets().map_or(0, |_| self.players.len());
        if bets.len() != expected {
            return Err(GameError::BetCount(expected));
        }
        self.players.iter().zip(bets).try_for_each(|(player, &bet)| self.check_bet(player, bet))?;
        self.prepare(&mut observer);
        let stakes = bets.iter().copied().chain(std::iter::repeat(Chips::whole(1)));
        Ok(Round::open(self, stakes, observer)?)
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

    /// The rule's own words for how a hand ended, once it has.
    pub fn announce(&self, place: Place, language: Language) -> Option<String> {
        let player = self.players.get(place.seat)?;
        let wager = player.wagers().get(place.hand)?;
        let result = HandResult {
            player: player.name(),
            hand: wager.hand(),
            dealer: self.dealer.hand(),
            verdict: wager.verdict()?,
            net: self.referee.limits.bets().and(wager.net()),
            language,
        };
        let mut words = String::new();
        // A string takes any text, so an error can only be the rule's way to stop writing.
        self.referee.rule.print_result(&result, &mut words).ok();
        Some(words.trim_end().to_owned())
    }

    /// Whether `player` may bet `bet` at this table.
    pub(crate) fn check_bet(&self, player: &Player, bet: Chips) -> Result<(), GameError> {
        self.referee.limits.check_bet(bet)?;
        (bet <= player.chips()).then_some(()).ok_or(GameError::CannotAfford(player.chips()))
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
}
