//! A key as it is offered to the player: `[h] hit`.

use crate::app::text::typed::answer::key_for;
use crate::app::text::{Line, Locale, Tone};
use crate::language::Explain;
use crate::rule::Actions;

pub(super) fn offer(key: impl ToString, meaning: &impl Explain, locale: Locale) -> Line {
    let key = Line::new(format!("[{}]", key.to_string()), Tone::Strong);
    key.then(format!(" {}", locale.say(meaning)), Tone::Plain)
}

pub(super) fn for_moves(actions: Actions, locale: Locale) -> Vec<Line> {
    actions
        .iter()
        .map(|action| offer(key_for(action), &action, locale))
        .collect()
}
