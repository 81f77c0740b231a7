//! The discard tray, from which a counter judges the decks that are left.
//!
//! ```text
//! Discards |████████|█████···|········|········|········|········|
//! ```

use super::words::headings;
use crate::app::session::Scene;
use crate::app::text::{Line, Locale, Tone};
use crate::maths::counting::CARDS_IN_A_DECK;

const CARDS_TO_A_MARK: usize = CARDS_IN_A_DECK as usize;
/// The columns that a deck may take. The fewer the decks, the finer they are drawn.
const WIDEST_DECK: usize = 24;
const NARROWEST_DECK: usize = 2;

/// Nothing, unless the scene has the tray in view. Its label is left out if the `width` is short.
pub(super) fn tray(scene: &Scene, locale: Locale, width: usize) -> Option<Line> {
    if !scene.shows_tray {
        return None;
    }
    let cards = scene.rule.deck().size();
    let gone = cards - scene.count.cards_unseen();
    let decks = cards.div_ceil(CARDS_TO_A_MARK);
    let deck_width_in = |room: usize| (room.saturating_sub(1) / decks).saturating_sub(1);

    let mut label = Line::plain(format!("{} ", locale.say(&headings::DISCARDS)));
    if deck_width_in(width - label.width()) < 2 * NARROWEST_DECK {
        label = Line::default();
    }
    let deck_width = deck_width_in(width - label.width()).clamp(NARROWEST_DECK, WIDEST_DECK);
    Some(label.join(picture(gone, cards, deck_width, locale)))
}

fn picture(gone: usize, cards: usize, deck_width: usize, locale: Locale) -> Line {
    let columns_for = |cards: usize| (cards * deck_width + CARDS_TO_A_MARK / 2) / CARDS_TO_A_MARK;
    let mut line = Line::default();
    for column in 0..columns_for(cards) {
        if column % deck_width == 0 {
            line = line.then("|", Tone::Plain);
        }
        line = if column < columns_for(gone) {
            line.then(locale.symbol("█", "#"), Tone::Cool)
        } else {
            line.then(locale.symbol("·", "."), Tone::Plain)
        };
    }
    line.then("|", Tone::Plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tray_fills_in_proportion_and_has_a_mark_for_each_52_cards() {
        let drawn = |gone, cards| picture(gone, cards, 4, Locale::ENGLISH).to_string();
        assert_eq!(drawn(0, 52), "|····|");
        assert_eq!(drawn(78, 156), "|████|██··|····|");
        assert_eq!(drawn(13, 96), "|█···|···|");
    }
}
