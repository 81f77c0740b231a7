//! Getting a bet from each player, and fresh chips to those who have none.

use std::ops::RangeInclusive;

use super::room::Room;
use crate::app::rulebook::ChosenRule;
use crate::app::session::frontend::{News, Question, Reply};
use crate::game::{Game, GameError, check_bet};
use crate::language::{Text, text};
use crate::model::{Chips, Player};

/// What Enter bets before a player has bet anything.
const FIRST_BET: Chips = Chips::whole(10);

/// Why the players get up.
pub(super) enum Leave {
    Home,
    ToGame(Box<ChosenRule>),
    ToLesson,
}

impl From<Reply> for Leave {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::ChangeGame(rule) => Self::ToGame(rule),
            Reply::Learn => Self::ToLesson,
            _ => Self::Home,
        }
    }
}

/// One bet for each player who stays, or none in a game without chips.
pub(super) fn take_bets(game: &mut Game<'_>, room: &mut Room<'_, '_>) -> Result<Vec<Chips>, Leave> {
    let Some(limits) = game.referee().limits().bets() else {
        return Ok(Vec::new());
    };
    for seat in &mut room.scene.seats {
        seat.side_bets_left_out.clear();
    }
    let mut bets = Vec::new();
    while let Some(player) = game.players().get(bets.len()) {
        if player.chips() < *limits.start() {
            offer_refill(game, room, bets.len(), *limits.start())?;
        } else {
            bets.push(take_bet(game, room, bets.len(), &limits)?);
        }
    }
    if room.scene.seats.iter().all(|seat| seat.is_bot) {
        return Err(Leave::Home);
    }
    bets.iter()
        .enumerate()
        .for_each(|(seat, &bet)| place_side_bets(game, room, seat, bet));
    Ok(bets)
}

/// Whether anyone will be asked for a bet.
pub(super) fn will_ask(game: &Game<'_>, room: &Room<'_, '_>) -> bool {
    let is_asked = |seat: usize| {
        !room.scene.seats[seat].is_bot && !matches!(fixed_bet(game, room, seat), Some(Ok(_)))
    };
    game.referee().limits().has_chips() && (0..game.players().len()).any(is_asked)
}

pub(super) fn usual_bet(last: Option<u32>, bets: &RangeInclusive<Chips>) -> Chips {
    last.map_or(FIRST_BET, Chips::whole)
        .clamp(*bets.start(), *bets.end())
}

/// The bets that the player in `seat` can make, with enough left over for any side bets.
fn affordable(game: &Game<'_>, room: &Room<'_, '_>, seat: usize) -> Option<RangeInclusive<Chips>> {
    let limits = game.referee().limits().bets()?;
    let on_the_side = room.scene.seats[seat].on_the_side();
    let whole = Chips::from_hundredths(
        (game.players()[seat].chips() - on_the_side).hundredths() / 100 * 100,
    );
    Some(*limits.start()..=whole.clamp(*limits.start(), *limits.end()))
}

fn fixed_bet(
    game: &Game<'_>,
    room: &Room<'_, '_>,
    seat: usize,
) -> Option<Result<Chips, GameError>> {
    let (bets, chips) = (affordable(game, room, seat)?, game.players()[seat].chips());
    let bet = room.visit.options.bet?.chips(*bets.start(), *bets.end());
    Some(
        check_bet(game.referee().limits(), bet).and(
            (bet <= chips)
                .then_some(bet)
                .ok_or(GameError::CannotAfford(chips)),
        ),
    )
}

fn take_bet(
    game: &Game<'_>,
    room: &mut Room<'_, '_>,
    seat: usize,
    limits: &RangeInclusive<Chips>,
) -> Result<Chips, Leave> {
    match fixed_bet(game, room, seat) {
        _ if room.scene.seats[seat].is_bot => return Ok(*limits.start()),
        Some(Ok(bet)) => return Ok(bet),
        Some(Err(error)) => room.tell(&News::Notice(Text::of(&error))),
        None => {}
    }
    let usual = usual_bet(room.last_bet(seat), limits);
    explain_low_limit(game, room, seat, usual);
    let bets = affordable(game, room, seat).unwrap_or_else(|| limits.clone());
    let question = Question::Bet {
        seat,
        usual: usual_bet(room.last_bet(seat), &bets),
        min: *bets.start(),
        max: *bets.end(),
    };
    match room.ask(&question, None) {
        Reply::Bet(bet) => {
            room.note_bet(seat, bet);
            Ok(bet)
        }
        other => Err(other.into()),
    }
}

/// Says why the player in `seat` can't make the usual bet, if the side bets are the cause.
fn explain_low_limit(game: &Game<'_>, room: &mut Room<'_, '_>, seat: usize, usual: Chips) {
    let chips = game.players()[seat].chips();
    let on_the_side = room.scene.seats[seat].on_the_side();
    if on_the_side > Chips::ZERO && chips - on_the_side < usual {
        room.tell(&News::Notice(text!(
            "your side bets come first, and ask for {on_the_side} of your {chips} chips",
            "보유한 {chips}칩에서 사이드 베팅에 필요한 {on_the_side}칩을 먼저 남겨 둡니다"
        )));
    }
}

/// A side bet that the table or the player's chips won't allow beside `bet` is left out, with a word.
fn place_side_bets(game: &mut Game<'_>, room: &mut Room<'_, '_>, seat: usize, bet: Chips) {
    let rule_card = room.scene.rule.clone();
    let stakes = room.scene.seats[seat].side_stakes.clone();
    let mut spare = game.players()[seat].chips() - bet;
    for (index, (name, stake)) in rule_card.side_bet_names.iter().zip(stakes).enumerate() {
        let why_not = if stake > spare {
            text!(
                "there aren't chips enough for {stake} on {name}, so it is left out of this round",
                "칩이 모자라 {name}에 {stake}칩을 걸 수 없습니다. 이번 판에는 걸지 않습니다"
            )
        } else if game.side_bet(seat, name, stake).is_err() {
            text!(
                "the table doesn't take {stake} on {name}, so it is left out of this round",
                "이 테이블에서는 {name}에 {stake}칩을 걸 수 없습니다. 이번 판에는 걸지 않습니다"
            )
        } else {
            spare = spare - stake;
            room.scene.seats[seat].put_aside(stake);
            continue;
        };
        room.scene.seats[seat].side_bets_left_out.push(index);
        room.tell(&News::Notice(why_not));
    }
}

/// The player in `seat` takes fresh chips or leaves the table.
fn offer_refill(
    game: &mut Game<'_>,
    room: &mut Room<'_, '_>,
    seat: usize,
    min_bet: Chips,
) -> Result<(), Leave> {
    let fresh = Player::STARTING_CHIPS.max(min_bet);
    match if room.scene.seats[seat].is_bot {
        Reply::Yes
    } else {
        room.ask(&Question::Refill { seat, chips: fresh }, None)
    } {
        Reply::Yes => {
            game.give_chips(seat, fresh - game.players()[seat].chips());
            room.guest(seat).profile.record.chips = fresh;
            room.save(seat);
        }
        Reply::No => {
            game.leave(seat);
            room.leave(seat);
        }
        other => return Err(other.into()),
    }
    room.look_at(game);
    Ok(())
}
