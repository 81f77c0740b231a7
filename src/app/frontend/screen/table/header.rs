//! The lines above the felt.

use super::words;
use crate::app::frontend::tray::tray;
use crate::app::frontend::words::headings;
use crate::app::session::Scene;
use crate::app::teach::Coaching;
use crate::app::text::{Line, Locale, Tone};

/// The fewest columns between the game and the state of play.
const GAP: usize = 2;

/// The game on the left and the state of play on the right, and under them the count or the tray, if there is one.
pub(super) fn header(
    scene: &Scene,
    coaching: &Coaching,
    locale: Locale,
    width: usize,
) -> Vec<Line> {
    let mut lines =
        top_line(scene, state_of_play(scene, coaching, locale), locale, width).wrapped(width);
    if let Some(count) = coaching.shown_count(scene) {
        lines.extend(Line::new(locale.say(&count), Tone::Cool).wrapped(width));
    }
    lines.extend(tray(scene, locale, width));
    lines
}

/// The title, with as much of the `state` as fits beside it.
fn top_line(scene: &Scene, mut state: Vec<String>, locale: Locale, width: usize) -> Line {
    let dot = locale.symbol(" · ", " - ");
    let game = format!("{dot}{}", scene.rule.rule_card.title());
    let title = Line::new(locale.say(&words::BLACKJACK), Tone::Strong).then(game, Tone::Plain);
    while !state.is_empty() {
        let on_the_right = Line::plain(state.join(dot));
        if title.width() + GAP + on_the_right.width() <= width {
            return title
                .padded(width - on_the_right.width())
                .join(on_the_right);
        }
        state.pop();
    }
    match scene.purpose.title() {
        None => title,
        Some(step) => Line::new(step, Tone::Strong),
    }
}

/// What matters most comes first.
fn state_of_play(scene: &Scene, coaching: &Coaching, locale: Locale) -> Vec<String> {
    if let Some(step) = scene.purpose.title() {
        return vec![step.to_owned()];
    }
    let mut state = vec![headings::round(locale, scene.round_on_table.max(1))];
    if coaching.is_coach_on.get() {
        state.push(locale.say(&words::COACH_ON));
    }
    if let Some(cards) = scene.cards_until_shuffle
        && scene.rule.rule_card.has_memory
    {
        state.push(words::cards_to_the_shuffle(locale, cards));
    }
    state
}
