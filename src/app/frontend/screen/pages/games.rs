//! The choice of game.

use super::page::{Deed, Item, Page};
use crate::app::rulebook::ChosenRule;
use crate::app::session::frontend::Reply;
use crate::app::session::scene::Scene;
use crate::app::text::Locale;
use crate::game::check_seats;
use crate::language::{Text, say};
use crate::rule::Rule;

/// The first of `games` is the one in play.
pub(crate) fn games(games: &[ChosenRule], scene: &Scene, words: Locale) -> Page {
    let item = |(place, game): (usize, &ChosenRule)| {
        let deed = match check_seats(game.rule.limits(), scene.seats.len()) {
            _ if place == 0 => Deed::Close,
            Ok(()) => Deed::Reply(Reply::ChangeGame(Box::new(game.clone()))),
            Err(why) => Deed::Refuse(Text::of(&why)),
        };
        Item {
            name: crate::app::rulebook::game_name(words.language, &game.identity.label),
            about: game.rule.description(words.language),
            letter: None,
            deed,
        }
    };
    Page::choice(
        say!(words.language, "Choose a game", "게임 고르기"),
        games.iter().enumerate().map(item).collect(),
    )
}
