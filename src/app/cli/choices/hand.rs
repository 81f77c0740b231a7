//! From a typed hand, `--vs` and `--seen` to the cards that advice is asked about.

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::seen::check_can_leave_the_deck;
use super::words;
use crate::app::cli::{Failure, args};
use crate::app::reports::AskedHand;
use crate::app::text::typed::hand::{TypedHand, spaced};
use crate::maths::strategy::Row;
use crate::model::{Card, DeckPlan, Suit};
use crate::rule::Rule;
use crate::settings::typed::{CardsError, has_bare_rank, parse_cards, parse_cards_in};

/// A hand, and the other cards that are out of the deck.
pub(crate) struct HandChoice {
    pub hand: AskedHand,
    pub dealer: Vec<Card>,
    pub seen: Vec<Card>,
    /// Whether any card of the hand was typed without its suit.
    pub lacks_suits: bool,
}

impl HandChoice {
    pub fn read(args: &args::Advise, rule: &dyn Rule) -> Result<Self, Failure> {
        let dealer = spaced(&args.vs);
        let seen = &args.seen;
        let deck = rule.deck();
        let choice = match TypedHand::read(&args.hand.join(" "), rule.target()) {
            TypedHand::Cards(hand) => Self::of_cards(&hand, &dealer, seen, deck)?,
            TypedHand::Hard(total) => Self::of_total(Row::Hard(total), &dealer, seen, deck)?,
            TypedHand::Soft(total) => Self::of_total(Row::Soft(total), &dealer, seen, deck)?,
        };
        check_can_leave_the_deck(&choice.seen, rule)?;
        Ok(choice)
    }

    /// A total takes no card from the deck.
    fn of_total(row: Row, dealer: &str, seen: &str, deck: DeckPlan) -> Result<Self, Failure> {
        let mut choice = Self::of_cards("", dealer, seen, deck)?;
        choice.hand = AskedHand::Total(row);
        Ok(choice)
    }

    /// The three lists share one deck, so they are read as one and then cut apart.
    fn of_cards(hand: &str, dealer: &str, seen: &str, deck: DeckPlan) -> Result<Self, Failure> {
        let hand_size = count_cards(hand)?;
        let dealer_size = count_cards(dealer)?;
        let all = [hand, dealer, seen].join(" ");
        let mut cards = with_suits_in_turn(&all, deck, 0)?;
        // A hand such as `5H 5` must not come out suited by chance. Starting from the next suit
        // changes only the suits that were left out.
        let mut suits_in_hand = cards[..hand_size].iter().map(|card| card.suit());
        if suits_in_hand.all_equal() {
            cards = with_suits_in_turn(&all, deck, 1)?;
        }

        let seen = cards.split_off(hand_size + dealer_size);
        let dealer = cards.split_off(hand_size);
        Ok(Self {
            hand: AskedHand::Cards(cards),
            dealer,
            seen,
            lacks_suits: has_bare_rank(hand),
        })
    }
}

/// How many cards `text` names, whether or not the game's deck has them.
fn count_cards(text: &str) -> Result<usize, Failure> {
    Ok(parse_cards(text, DeckPlan::SINGLE.infinite())?.len())
}

/// The cards in `text`. Those with no suit get the four in turn, after `skipped` of them.
fn with_suits_in_turn(text: &str, deck: DeckPlan, skipped: usize) -> Result<Vec<Card>, Failure> {
    let suit_at = |place| Suit::iter().cycle().nth(skipped + place);
    match parse_cards_in(text, deck, suit_at) {
        Ok(cards) => Ok(cards),
        // A chart's "10" is any ten-point card, so people type it even where the deck has none.
        Err(none_in_deck @ CardsError::TooMany(_, 0)) => {
            Err(Failure::usage(&words::with_ranks_of(deck, &none_in_deck)))
        }
        Err(error) => Err(error.into()),
    }
}
