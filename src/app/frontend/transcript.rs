//! The news for a reader who can't see the table: the narration, with the hands written out.

use super::narration::narrate;
use super::words::{hands, news as words};
use crate::app::session::{News, Scene};
use crate::app::text::{Line, Locale, Tone, width_of};

pub(super) fn transcribe(scene: &Scene, news: &News<'_>, locale: Locale) -> Vec<Line> {
    let mut lines = Vec::new();
    match news {
        News::Dealt => {
            lines.push(Line::default());
            lines.extend(all_hands(scene, locale));
            lines.push(Line::default());
        }
        News::Finished => {
            lines.push(Line::default());
            lines.push(Line::new(locale.say(&words::FINAL_HANDS), Tone::Strong));
            lines.extend(all_hands(scene, locale));
        }
        News::Standings => {
            for seat in 0..scene.seats.len() {
                lines.push(Line::plain(words::standing(locale, scene, seat)));
            }
        }
        _ => lines = narrate(scene, news, locale),
    }
    lines
}

/// The dealer's hand and every player's, one to a line.
fn all_hands(scene: &Scene, locale: Locale) -> Vec<Line> {
    let mut owners = vec![Line::plain(locale.say(&hands::DEALER))];
    let mut holdings = vec![hands::with_hidden_cards(
        locale,
        &scene.dealer,
        scene.hidden_cards,
    )];
    for place in scene.places() {
        let hand = scene.hand(place);
        let mut holding = hands::cards_and_score(locale, hand);
        if scene.has_chips() {
            holding = holding.then(format!(", {}", hands::stake(locale, hand)), Tone::Plain);
        }
        owners.push(Line::plain(hands::owner(locale, scene, place)));
        holdings.push(holding);
    }

    let width = width_of(&owners) + 2;
    let mut lines = Vec::new();
    for (owner, holding) in owners.into_iter().zip(holdings) {
        lines.push(Line::plain("  ").join(owner.padded(width)).join(holding));
    }
    lines
}
