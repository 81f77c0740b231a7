//! The choice of game.

use super::{Deed, Item, Menu, words};
use crate::app::records::{RecordKey, record_title};
use crate::app::rulebook::ChosenRule;
use crate::app::session::{Leave, Scene};
use crate::app::text::Locale;
use crate::game::check_seats;
use crate::language::Text;
use crate::rule::Rule;

/// The first of `games` is the one in play.
pub(in crate::app::frontend::screen) fn games(
    games: &[ChosenRule],
    scene: &Scene,
    locale: Locale,
) -> Menu {
    let mut items = Vec::new();
    for game in games {
        let is_in_play = items.is_empty();
        items.push(Item {
            name: record_title(locale, RecordKey::of(game).label()),
            about: game.rule.description(locale.language),
            letter: None,
            deed: if is_in_play {
                None
            } else {
                Some(change_to(game, scene))
            },
        });
    }
    Menu::new(locale.say(&words::CHOOSE_A_GAME), items)
}

fn change_to(game: &ChosenRule, scene: &Scene) -> Deed {
    match check_seats(game.rule.limits(), scene.seats.len()) {
        Ok(()) => Deed::Leave(Leave::ForGame(Box::new(game.clone()))),
        Err(why) => Deed::Refuse(Text::of(&why)),
    }
}
