//! One round from cards and moves that are written out, for a rule maker's tests.

use std::fmt;

use itertools::Itertools;

use super::typed::{fold, items, parse_cards, quoted};
use crate::game::{Event, Game, GameError, Round};
use crate::language::Language;
use crate::model::{Chips, Hand, Player, Verdict};
use crate::rule::Rule;

/// How a [`replay`] went. A hand is written as its ranks, such as `A 10`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Replay {
    /// The player's hands: one, or more after a split.
    pub hands: Vec<String>,
    /// The dealer's hand.
    pub dealer: String,
    /// How each of the player's hands ended.
    pub verdicts: Vec<Verdict>,
    /// The rule's words for each hand, in English.
    pub words: Vec<String>,
    /// What the player won or lost in all, with any insurance and side bets.
    pub net: Chips,
}

/// Why some cards and moves don't make one whole round. Its message says what to change.
#[derive(Clone, PartialEq, Eq)]
pub struct ReplayError(String);

/// Plays one round of `rule`, to test it by. The `cards` are in the order dealt, as
/// [`parse_cards`] reads them, and the `moves` are names of [`Action`](crate::Action)s.
///
/// The player is Ann, and has chips enough for anything. She bets 10, or the nearest that the table
/// takes, and as much again on each of the rule's side bets. Without chips, she plays for 1.
///
/// ```
/// use blackjack::{Chips, Classic, replay};
///
/// let round = replay(&Classic, "6 9 5 K 9", "double")?;
/// assert_eq!(round.hands, ["6 5 9"]);
/// assert_eq!(round.words, ["Ann wins 20: 20 against the dealer's 19."]);
/// assert_eq!(round.net, Chips::whole(20));
/// # Ok::<(), blackjack::ReplayError>(())
/// ```
pub fn replay(rule: &dyn Rule, cards: &str, moves: &str) -> Result<Replay, ReplayError> {
    let chips = Chips::whole(u32::MAX);
    let ann = Player::new("Ann").with_chips(chips);
    let mut game = Game::new(rule, vec![ann], 0)?;
    let cards = parse_cards(cards, rule.deck()).map_err(|error| ReplayError(error.to_string()))?;
    game.stack(&cards)?;
    let bets = place_bets(&mut game)?;

    let mut events = Vec::new();
    let moves_fit = make_moves(game.deal(&bets, &mut events)?, moves);
    // Too few cards is reported first: the round goes on with random ones, and no move need fit those.
    check_enough_cards(&events, cards.len())?;
    moves_fit?;
    Ok(Replay::of(&game, &events, chips))
}

/// Puts down the side bets, and gives the bets to deal with.
fn place_bets(game: &mut Game<'_>) -> Result<Vec<Chips>, GameError> {
    let Some(limits) = game.referee().limits().bets() else {
        return Ok(Vec::new());
    };
    let stake = Chips::whole(10).clamp(*limits.start(), *limits.end());
    for bet in game.referee().side_bets() {
        game.side_bet(0, bet.name(), stake)?;
    }
    Ok(vec![stake])
}

fn make_moves(
    mut round: Round<'_, '_, dyn Rule + '_, &mut Vec<Event>>,
    moves: &str,
) -> Result<(), ReplayError> {
    let moves = fold(moves);
    let mut words = items(&moves);
    while let Some(turn) = round.turn() {
        let hand = ranks(turn.hand);
        let choices = turn.actions.iter().join(", ");
        let Some(word) = words.next() else {
            return Err(ReplayError(format!(
                "too few moves: {hand} has yet to choose from {choices}"
            )));
        };
        let Some(action) = turn
            .actions
            .iter()
            .find(|action| action.to_string() == word)
        else {
            let word = quoted(word);
            return Err(ReplayError(format!(
                "{word} is no move for {hand}, which chooses from {choices}"
            )));
        };
        round.play(action)?;
    }
    match words.next() {
        Some(word) => Err(ReplayError(format!(
            "too many moves: the round ends before {}",
            quoted(word)
        ))),
        None => Ok(()),
    }
}

fn check_enough_cards(events: &[Event], given: usize) -> Result<(), ReplayError> {
    let mut dealt_to = Vec::new();
    for event in events {
        match event {
            Event::PlayerCard { .. } => dealt_to.push("the player"),
            Event::DealerCard { .. } | Event::HoleCardDealt => dealt_to.push("the dealer"),
            _ => {}
        }
    }
    match dealt_to.get(given) {
        Some(taker) => Err(ReplayError(format!(
            "too few cards: {taker} needs another after the {given} given"
        ))),
        None => Ok(()),
    }
}

impl Replay {
    fn of(game: &Game<'_>, events: &[Event], chips_before: Chips) -> Self {
        let player = &game.players()[0];
        let mut replay = Self {
            hands: player
                .wagers()
                .iter()
                .map(|wager| ranks(wager.hand()))
                .collect(),
            dealer: ranks(game.dealer().hand()),
            verdicts: Vec::new(),
            words: Vec::new(),
            net: player.chips() - chips_before,
        };
        for event in events {
            if let Event::Settled { place, verdict, .. } = *event {
                replay.verdicts.push(verdict);
                replay.words.extend(game.announce(place, Language::English));
            }
        }
        replay
    }
}

fn ranks(hand: &Hand) -> String {
    hand.cards().iter().map(|card| card.rank()).join(" ")
}

impl From<GameError> for ReplayError {
    fn from(error: GameError) -> Self {
        Self(error.to_string())
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A failed test shows this, so it is the message too.
impl fmt::Debug for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ReplayError {}
