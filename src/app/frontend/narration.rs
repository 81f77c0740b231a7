//! The news, told in sentences.

use super::words::{hands, news as words};
use crate::app::session::{News, Scene};
use crate::app::text::{Line, Locale, Tone, capitalised};
use crate::game::{Event, Place};
use crate::model::{Chips, Outcome};
use crate::rule::Action;
use crate::settings::side_bet_title;

/// The sentences for `news`. News that is only a change on the table has none.
pub(super) fn narrate(scene: &Scene, news: &News<'_>, locale: Locale) -> Vec<Line> {
    match *news {
        News::Event(event) => Vec::from_iter(tell_event(scene, event, locale)),
        News::Result(place, message) => tell_result(scene, place, message, locale),
        News::Notice(notice) => vec![Line::new(locale.sentence(notice), Tone::Bad)],
        News::Comment(comment) => comment.lines(locale),
        News::Praise(praise) => vec![Line::new(locale.say(&praise), Tone::Good)],
        News::Teaching(lines) => lines.to_vec(),
        News::Welcome
        | News::NewRound
        | News::SideBetsChanged
        | News::Dealt
        | News::Finished
        | News::Standings => Vec::new(),
    }
}

pub(super) fn outcome_tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Win => Tone::Good,
        Outcome::Lose => Tone::Bad,
        Outcome::Push => Tone::Strong,
    }
}

/// The rule's own `message`, with the hand's number before it if there has been a split.
fn tell_result(scene: &Scene, place: Place, message: &str, locale: Locale) -> Vec<Line> {
    let label = match hands::which_hand(locale, scene, place) {
        Some(hand) => format!("{}: ", capitalised(&hand)),
        None => String::new(),
    };
    let tone = match scene.hand(place).result {
        Some(result) => outcome_tone(result.verdict.outcome()),
        None => Tone::Plain,
    };
    message
        .lines()
        .map(|line| Line::plain(&label).then(line, tone))
        .collect()
}

fn tell_event(scene: &Scene, event: Event, locale: Locale) -> Option<Line> {
    let sentence = match event {
        // The opening cards are shown together, once they are all out.
        Event::PlayerCard { .. } | Event::DealerCard { .. } if scene.is_dealing => return None,
        Event::Acted {
            action: Action::Decline,
            ..
        } if !scene.vocabulary.has_an_offer() => return None,
        Event::Peeked if !scene.vocabulary.has_blackjack => return None,
        Event::Peeked if !scene.rule.rule_card.could_be_blackjack(&scene.dealer.cards) => {
            return None;
        }
        Event::Bet { .. } | Event::HoleCardDealt | Event::Settled { .. } => return None,

        Event::Shuffled => Line::new(locale.say(&words::SHUFFLES), Tone::Cool),
        Event::DiscardsShuffled => Line::new(locale.say(&words::SHUFFLES_THE_DISCARDS), Tone::Cool),
        Event::PlayerCard { place, card, .. } => words::player_gets(locale, scene, place, card),
        Event::DealerCard { card, .. } => words::dealer_draws(locale, scene, card),
        Event::HoleCardShown { card, .. } => words::dealer_turns_over(locale, scene, card),
        Event::Peeked => Line::plain(locale.say(&words::NO_BLACKJACK)),
        Event::Acted {
            place,
            action,
            stake,
            free,
        } => {
            if free > Chips::ZERO {
                Line::plain(words::moves_for_free(locale, scene, place, action))
            } else {
                Line::plain(words::moves(locale, scene, place, action, stake))
            }
        }
        Event::InsuranceSettled { seat, net } => {
            let insurance = locale.say(&hands::INSURANCE);
            Line::new(
                words::side_result(locale, scene, seat, &insurance, None, net),
                tone_of(net),
            )
        }
        Event::SideBetSettled {
            seat,
            bet,
            prize,
            net,
            ..
        } => {
            let name = side_bet_title(locale.language, scene.rule.side_bets.name(bet));
            Line::new(
                words::side_result(locale, scene, seat, name, prize, net),
                tone_of(net),
            )
        }
        Event::Void => Line::new(locale.say(&words::VOID), Tone::Bad),
    };
    Some(sentence)
}

fn tone_of(net: Chips) -> Tone {
    match net.hundredths() {
        1.. => Tone::Good,
        0 => Tone::Plain,
        ..0 => Tone::Bad,
    }
}
