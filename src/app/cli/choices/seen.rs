//! From `--seen` to the cards that have left the deck.

use strum::IntoEnumIterator;

use super::words;
use crate::app::cli::Failure;
use crate::model::{Card, Suit};
use crate::rule::Rule;
use crate::settings::typed::parse_cards_in;

/// The cards in `text`. Those with no suit get the four in turn.
pub(crate) fn seen_cards(text: &str, rule: &dyn Rule) -> Result<Vec<Card>, Failure> {
    let suit_at = |place| Suit::iter().cycle().nth(place);
    let seen = parse_cards_in(text, rule.deck(), suit_at)?;
    check_can_leave_the_deck(&seen, rule)?;
    Ok(seen)
}

pub(super) fn check_can_leave_the_deck(seen: &[Card], rule: &dyn Rule) -> Result<(), Failure> {
    if !seen.is_empty() && rule.deck().is_infinite() {
        return Err(Failure::about("--seen", &words::NO_CARD_LEAVES));
    }
    Ok(())
}
