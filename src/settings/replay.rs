//! One round from cards and moves that are written out, for a rule maker's tests.

use std::fmt;

use itertools::Itertools;

use super::typed::{fold, items, parse_cards};
use super::words;
use crate::game::{Event, Game, GameError, Observer, Round, Turn};
use crate::language::Language;
use crate::model::{Chips, Hand, Player, Verdict};
use crate::rule::{Action, Rule};

/// More than any round can cost.
const STARTING_CHIPS: Chips = Chips::whole(u32::MAX);

const USUAL_BET: Chips = Chips::whole(10);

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
/// [`parse_cards`] reads them, and the `moves` are names of [`Action`]s.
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
    let ann = Player::new("Ann").with_chips(STARTING_CHIPS);
    let mut game = Game::new(rule, vec![ann], 0)?;
    let cards = parse_cards(cards, rule.deck()).map_err(|error| ReplayError(error.to_string()))?;
    game.stack(&cards)?;
    let bets = place_bets(&mut game)?;

    let mut events = Vec::new();
    let round = game.deal(&bets, &mut events)?;
    let moves_fit = make_moves(round, moves);
    // Too few cards is reported first: the round goes on with random ones, and no move need fit those.
    check_enough_cards(&events, cards.len())?;
    moves_fit?;
    Ok(Replay::of(&game, &events))
}

/// Puts down the side bets, and gives the bets to deal with.
fn place_bets(game: &mut Game<'_>) -> Result<Vec<Chips>, GameError> {
    let limits = game.referee().limits();
    let Some(allowed) = limits.bets() else {
        return Ok(Vec::new());
    };
    let stake = USUAL_BET.clamp(*allowed.start(), *allowed.end());
    for bet in game.referee().side_bets() {
        game.side_bet(0, bet.name(), stake)?;
    }
    Ok(vec![stake])
}

fn make_moves(
    mut round: Round<'_, '_, dyn Rule + '_, impl Observer>,
    moves: &str,
) -> Result<(), ReplayError> {
    let moves = fold(moves);
    let mut moves = items(&moves);
    while let Some(turn) = round.turn() {
        let action = read_move(moves.next(), &turn)?;
        round.play(action)?;
    }
    match moves.next() {
        Some(unused) => Err(ReplayError(words::too_many_moves(unused))),
        None => Ok(()),
    }
}

/// The legal move that `word` names. There is no word once the moves have run out.
fn read_move(word: Option<&str>, turn: &Turn<'_>) -> Result<Action, ReplayError> {
    let hand = ranks(turn.hand);
    let Some(word) = word else {
        return Err(ReplayError(words::too_few_moves(&hand, turn.actions)));
    };
    for action in turn.actions.iter() {
        if action.to_string() == word {
            return Ok(action);
        }
    }
    Err(ReplayError(words::no_such_move(word, &hand, turn.actions)))
}

fn check_enough_cards(events: &[Event], given: usize) -> Result<(), ReplayError> {
    let first_extra_card = events.iter().filter(|event| deals_a_card(event)).nth(given);
    match first_extra_card {
        None => Ok(()),
        Some(Event::PlayerCard { .. }) => Err(ReplayError(words::too_few_cards_for_player(given))),
        Some(_) => Err(ReplayError(words::too_few_cards_for_dealer(given))),
    }
}

fn deals_a_card(event: &Event) -> bool {
    matches!(
        event,
        Event::PlayerCard { .. } | Event::DealerCard { .. } | Event::HoleCardDealt
    )
}

impl Replay {
    fn of(game: &Game<'_>, events: &[Event]) -> Self {
        let ann = &game.players()[0];
        let hands = ann.wagers().iter().map(|wager| ranks(wager.hand()));
        let mut replay = Self {
            hands: hands.collect(),
            dealer: ranks(game.dealer().hand()),
            verdicts: Vec::new(),
            words: Vec::new(),
            net: ann.chips() - STARTING_CHIPS,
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
