//! A game lasts from round to round. It seats the players and takes their bets.

use super::table::Table;
use super::{GameError, Observer, Place};
use crate::language::Language;
use crate::model::{Card, CardDeck, Chips, Dealer, Player};
use crate::rule::{HandResult, Limits, Referee, Rule};

/// A rule, a deck, a dealer and the players. It deals one [`Round`](crate::Round) at a time.
pub struct Game<'r, R: ?Sized = dyn Rule + 'r> {
    pub(super) table: Table<'r, R>,
    /// For the coming round: a seat, which of the rule's side bets, and the stake.
    pub(super) side_bets: Vec<(usize, usize, Chips)>,
}

impl<'r, R: Rule + ?Sized> Game<'r, R> {
    /// Seats `players` and shuffles. The same seed and the same moves give the same game.
    pub fn new(rule: &'r R, players: Vec<Player>, seed: u64) -> Result<Self, GameError> {
        let referee = Referee::new(rule)?;
        check_seats(referee.limits(), players.len())?;
        Ok(Self {
            table: Table::new(referee, players, seed),
            side_bets: Vec::new(),
        })
    }

    /// The players, in the order that they play.
    pub fn players(&self) -> &[Player] {
        self.table.players()
    }

    /// The dealer.
    pub fn dealer(&self) -> &Dealer {
        self.table.dealer()
    }

    /// How many more cards are dealt before a shuffle is due, or `None` for an infinite deck.
    pub fn cards_until_shuffle(&self) -> Option<usize> {
        self.table.deck().cards_until_shuffle()
    }

    /// Shuffles if that is due. [`deal`](Self::deal) does so too; call this
    /// first to let the players see a shuffle before they bet.
    pub fn prepare(&mut self, observer: &mut impl Observer) {
        self.table.shuffle_if_due(observer);
    }

    /// Gathers all of the cards and shuffles, with `cards` on top in the order given.
    pub fn stack(&mut self, cards: &[Card]) -> Result<(), GameError> {
        self.table.stack(cards).map_err(GameError::MissingCard)
    }

    /// Puts `stake` on the rule's side bet called `name`, for the next round. Zero takes it back.
    pub fn side_bet(&mut self, seat: usize, name: &str, stake: Chips) -> Result<(), GameError> {
        let bet = self
            .referee()
            .side_bets()
            .iter()
            .position(|bet| bet.name() == name);
        let bet = bet
            .filter(|_| seat < self.players().len())
            .ok_or(GameError::NoSuchSideBet)?;
        if stake != Chips::ZERO {
            check_bet(self.referee().limits().for_side_bets(), stake)?;
        }
        self.side_bets
            .retain(|&(other_seat, other_bet, _)| (other_seat, other_bet) != (seat, bet));
        self.side_bets
            .extend((stake != Chips::ZERO).then_some((seat, bet, stake)));
        Ok(())
    }

    /// The rule's own words for how a hand ended, once it has.
    pub fn announce(&self, place: Place, language: Language) -> Option<String> {
        Some(self.referee().words_for(&self.result(place, language)?))
    }

    /// Whether the table takes these bets, and the players have the chips.
    pub(super) fn check_bets(&self, bets: &[Chips]) -> Result<(), GameError> {
        let expected = if self.referee().limits().has_chips() {
            self.players().len()
        } else {
            0
        };
        if bets.len() != expected {
            return Err(GameError::BetCount(expected));
        }
        for (seat, (player, &bet)) in self.players().iter().zip(bets).enumerate() {
            check_bet(self.referee().limits(), bet)?;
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
}

// ---- Doors for the app and the simulator. ----
impl<'r, R: Rule + ?Sized> Game<'r, R> {
    /// How a hand ended, once it has.
    pub(crate) fn result(&self, place: Place, language: Language) -> Option<HandResult<'_>> {
        let player = self.players().get(place.seat)?;
        let wager = player.wagers().get(place.hand)?;
        Some(HandResult {
            player: player.name(),
            hand: wager.hand(),
            dealer: self.dealer().hand(),
            verdict: wager.verdict()?,
            net: wager.net().filter(|_| self.referee().limits().has_chips()),
            free_stake: wager.free_stake(),
            language,
            speaks_to_player: false,
        })
    }

    pub(crate) fn referee(&self) -> &Referee<'r, R> {
        self.table.referee()
    }

    /// Goes on with another deck.
    pub(crate) fn change_deck(&mut self, deck: CardDeck) {
        self.table.change_deck(deck);
    }

    /// Gives the player in `seat` more chips.
    #[cfg(feature = "cli")]
    pub(crate) fn give_chips(&mut self, seat: usize, chips: Chips) {
        self.table.player_mut(seat).collect(chips);
    }

    /// Lets the player in `seat` go. Those after them move up.
    #[cfg(feature = "cli")]
    pub(crate) fn leave(&mut self, seat: usize) {
        self.table.remove_player(seat);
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
