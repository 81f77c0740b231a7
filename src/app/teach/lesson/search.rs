//! Finds a round for each topic, by playing the game.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::story::Story;
use super::topic::Topic;
use crate::game::{Game, GameError};
use crate::maths::simulation::rich_player;
use crate::maths::strategy::Chart;
use crate::model::Card;
use crate::rule::Rule;

/// Enough for the rarest topic, a bonus, to come up in the built-in games.
const ROUNDS_TO_SEARCH: usize = 20_000;
/// Any seed would do. With a fixed one, a game's lesson is always the same.
const SEED: u64 = 21;

/// One round of the lesson.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub topic: Topic,
    pub cards: Vec<Card>,
}

/// A step for each topic that `rule` has, in the order to teach them.
pub(super) fn find_steps(rule: &dyn Rule, chart: &Chart) -> Result<Vec<Step>, GameError> {
    let mut game = Game::new(rule, vec![rich_player()], SEED)?;
    let mut found = BTreeMap::new();
    let mut first_round = Vec::new();
    for number in 0..ROUNDS_TO_SEARCH {
        let story = Story::play(&mut game, chart)?;
        let is_still_wanted = |topic: &Topic| !found.contains_key(topic) && story.shows(*topic);
        if let Some(topic) = Topic::iter().find(is_still_wanted) {
            found.insert(topic, story.cards());
        }
        if number == 0 {
            first_round = story.cards();
        }
    }
    // Any round shows the aim of a game that has no moves.
    found.entry(Topic::Aim).or_insert(first_round);

    let steps = found
        .into_iter()
        .map(|(topic, cards)| Step { topic, cards });
    Ok(steps.collect())
}
