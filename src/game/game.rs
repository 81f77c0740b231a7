//! A game lasts from round to round. It seats the players, takes their bets and opens each round.

use super::side_stake::SideStake;
use super::table::Table;
use super::{GameError, Observer, Place, Round};
use crate::language::Language;
use crate::model::{Card, CardDeck, Chips, Dealer, Player};
use crate::rule::{HandResult, Limits, Referee, Rule, RuleError};

/// A table of players under one rule. It deals one [`Round`] at a time.
///
/// The game borrows its rule for `'r`. `R` is the rule's type, which is there only so that
/// [`new`](Self::new) can take any reference to a rule as it is; you may read it as `dyn Rule`.
pub struct Game<'r, R: ?Sized = dyn Rule + 'r> {
    table: Table<'r, R>,
    /// The side bets that are down for the coming round.
    side_stakes: Vec<SideStake>,
}

impl<'r, R: Rule + ?Sized> Game<'r, R> {
    /// Seats `players` and shuffles. The same seed and the same moves give the same game.
    pub fn new(rule: &'r R, players: Vec<Player>, seed: u64) -> Result<Self, GameError> {
        let referee = Referee::new(rule)?;
        check_seats(referee.limits(), players.len())?;
        Ok(Self {
            table: Table::new(referee, players, seed),
            side_stakes: Vec::new(),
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
        self.table.cards_until_shuffle()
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
        let offered = self.referee().side_bets();
        let Some(bet) = offered.iter().position(|bet| bet.name() == name) else {
            return Err(GameError::NoSuchSideBet);
        };
        if seat >= self.players().len() {
            return Err(GameError::NoSuchSideBet);
        }
        if stake != Chips::ZERO {
            check_bet(self.limits().for_side_bets(), stake)?;
        }
        self.side_stakes
            .retain(|other| other.seat != seat || other.bet != bet);
        if stake != Chips::ZERO {
            self.side_stakes.push(SideStake { seat, bet, stake });
        }
        Ok(())
    }

    /// Takes one bet for each player, or none in a game without chips, and opens a round.
    pub fn deal<O: Observer>(
        &mut self,
        bets: &[Chips],
        mut observer: O,
    ) -> Result<Round<'_, 'r, R, O>, GameError> {
        self.check_bets(bets)?;
        self.prepare(&mut observer);
        let stakes = if self.limits().has_chips() {
            bets.to_vec()
        } else {
            // Each hand is played for one point of a tally.
            vec![Chips::whole(1); self.players().len()]
        };
        Ok(Round::open(self, &stakes, observer)?)
    }

    /// The rule's own words for how a hand ended, once it has.
    pub fn announce(&self, place: Place, language: Language) -> Option<String> {
        let result = self.result(place, language)?;
        Some(self.referee().words_for(&result))
    }

    /// How a hand ended, once it has.
    pub(crate) fn result(&self, place: Place, language: Language) -> Option<HandResult<'_>> {
        let player = self.players().get(place.seat)?;
        let wager = player.wagers().get(place.hand)?;
        let judgement = wager.judgement()?;
        let has_chips = self.limits().has_chips();
        Some(HandResult {
            player: player.name(),
            hand: wager.hand(),
            dealer: self.dealer().hand(),
            verdict: judgement.verdict,
            ratio: judgement.ratio,
            net: if has_chips { wager.net() } else { None },
            free_stake: wager.free_stake(),
            language,
            speaks_to_player: false,
        })
    }

    pub(crate) fn referee(&self) -> &Referee<'r, R> {
        self.table.referee()
    }

    pub(super) fn table(&self) -> &Table<'r, R> {
        &self.table
    }

    pub(super) fn table_mut(&mut self) -> &mut Table<'r, R> {
        &mut self.table
    }

    /// Hands the side bets over to the round that they were made for.
    pub(super) fn take_side_stakes(&mut self) -> Vec<SideStake> {
        std::mem::take(&mut self.side_stakes)
    }

    fn limits(&self) -> Limits {
        self.referee().limits()
    }

    /// Whether the table takes these bets, and the players have the chips.
    fn check_bets(&self, bets: &[Chips]) -> Result<(), GameError> {
        let expected = if self.limits().has_chips() {
            self.players().len()
        } else {
            0
        };
        if bets.len() != expected {
            return Err(GameError::BetCount(expected));
        }
        for (seat, &bet) in bets.iter().enumerate() {
            check_bet(self.limits(), bet)?;
            let chips = self.players()[seat].chips();
            if bet + SideStake::total(&self.side_stakes, seat) > chips {
                return Err(GameError::CannotAfford(chips));
            }
        }
        Ok(())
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

// ---- Doors for the app and the simulator. A round needs none of them. ----
impl<'r, R: Rule + ?Sized> Game<'r, R> {
    /// Opens a round with one `stake` for every player, with no shuffle and whatever the table's limits.
    pub(crate) fn deal_unchecked<O: Observer>(
        &mut self,
        stake: Chips,
        observer: O,
    ) -> Result<Round<'_, 'r, R, O>, RuleError> {
        let stakes = vec![stake; self.players().len()];
        Round::open(self, &stakes, observer)
    }

    /// Goes on with other players, and the same deck.
    pub(crate) fn change_players(&mut self, players: Vec<Player>) {
        self.table.change_players(players);
    }

    pub(crate) fn deck(&self) -> &CardDeck {
        self.table.deck()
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
