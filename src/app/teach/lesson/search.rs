//! Finds a round for each topic, by playing the game.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::story::Story;
use super::topic::Topic;
use crate::game::Game;
use crate::maths::OddsError;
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
    /// Whether the house pays for one of its moves.
    pub has_free_stake: bool,
    /// Whether it asks something that hasn't been taught.
    runs_ahead: bool,
    is_unclear: bool,
}

impl Step {
    fn new(topic: Topic, story: &Story) -> Self {
        Self {
            topic,
            cards: story.cards(),
            has_free_stake: story.has_free_stake(),
            runs_ahead: story.runs_ahead_of(topic),
            is_unclear: story.is_unclear_on(topic),
        }
    }

    /// Whether it is to be used only if no better round is found.
    fn is_makeshift(&self) -> bool {
        self.runs_ahead || self.is_unclear
    }
}

/// A step for each topic that `rule` has, in the order to teach them.
pub(super) fn find_steps(rule: &dyn Rule) -> Result<Vec<Step>, OddsError> {
    let chart = Chart::rough(rule)?;
    let mut game = Game::new(rule, vec![rich_player()], SEED)?;
    let mut found: BTreeMap<Topic, Step> = BTreeMap::new();
    let first_round = Story::play(&mut game, &chart)?;
    for _ in 1..ROUNDS_TO_SEARCH {
        let story = Story::play(&mut game, &chart)?;
        let is_the_best_yet = |topic: &Topic| match found.get(topic) {
            None => story.shows(*topic),
            Some(step) => {
                step.is_makeshift()
                    && story.shows(*topic)
                    && !Step::new(*topic, &story).is_makeshift()
            }
        };
        if let Some(topic) = Topic::iter().find(is_the_best_yet) {
            found.insert(topic, Step::new(topic, &story));
        }
    }
    // Any round shows the aim of a game that has no moves.
    found
        .entry(Topic::Aim)
        .or_insert(Step::new(Topic::Aim, &first_round));

    let mut steps: Vec<Step> = found.into_values().collect();
    teach_an_early_surrender_before_insurance(&mut steps);
    Ok(steps)
}

/// An early surrender is offered before insurance is, so no round can show insurance without it.
fn teach_an_early_surrender_before_insurance(steps: &mut [Step]) {
    let place_of = |topic| steps.iter().position(|step| step.topic == topic);
    if let Some(insurance) = place_of(Topic::Insurance)
        && let Some(surrender) = place_of(Topic::Surrender)
        && steps[insurance].runs_ahead
    {
        steps.swap(insurance, surrender);
    }
}
