//! Cards as people write them: `AS`, `10h`, `Td`, `Q♠`, or just `K`.

use rustc_hash::FxHashMap;
use strum::IntoEnumIterator;

use super::{fold, items};
use crate::model::{Card, DeckPlan, Rank, Suit};

/// Unseen marks that may follow a pasted `♠`, to say whether it is drawn as text or as an emoji.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

/// Why some text doesn't name cards of a deck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CardsError {
    /// This word isn't a card.
    Unknown(String),
    /// The deck holds this card or rank only this many times.
    TooMany(String, usize),
}

/// Reads cards split by spaces or commas. A bare rank takes a suit that `deck` has left.
///
/// ```
/// use blackjack::{DeckPlan, parse_cards};
///
/// let cards = parse_cards("A, as td Q♣", DeckPlan::SINGLE)?;
/// assert_eq!(cards.iter().map(|card| card.code()).collect::<Vec<_>>(), ["AH", "AS", "10D", "QC"]);
/// assert!(parse_cards("A A A A A", DeckPlan::SINGLE).is_err());
/// # Ok::<(), blackjack::CardsError>(())
/// ```
pub fn parse_cards(text: &str, deck: DeckPlan) -> Result<Vec<Card>, CardsError> {
    parse_cards_in(text, deck, |_| None)
}

/// Like [`parse_cards`], but the bare rank at each place takes the suit that `wish` names, if it can.
pub(crate) fn parse_cards_in(
    text: &str,
    deck: DeckPlan,
    wish: impl Fn(usize) -> Option<Suit>,
) -> Result<Vec<Card>, CardsError> {
    let written = written_cards(text)?;
    let mut supply = Supply::new(deck);

    // Cards with a suit are set aside first, so that a bare rank never takes one that is needed later.
    for card in &written {
        if let Written::WithSuit(card) = *card {
            supply.take(card)?;
        }
    }

    let mut cards = Vec::new();
    for (place, card) in written.into_iter().enumerate() {
        match card {
            Written::WithSuit(card) => cards.push(card),
            Written::BareRank(rank) => cards.push(supply.take_rank(rank, wish(place))?),
        }
    }
    Ok(cards)
}

/// Whether any card of `text` is written without its suit.
#[cfg(feature = "cli")]
pub(crate) fn has_bare_rank(text: &str) -> bool {
    let Ok(cards) = written_cards(text) else {
        return false;
    };
    cards
        .iter()
        .any(|card| matches!(card, Written::BareRank(_)))
}

/// A card as it was written.
enum Written {
    WithSuit(Card),
    BareRank(Rank),
}

fn written_cards(text: &str) -> Result<Vec<Written>, CardsError> {
    let text = fold(text).replace(VARIATION_SELECTORS, "").to_uppercase();
    items(&text).map(written_card).collect()
}

fn written_card(word: &str) -> Result<Written, CardsError> {
    if let Ok(rank) = word.parse() {
        return Ok(Written::BareRank(rank));
    }
    // A rank is one character long, but for the 10.
    for rank_length in [1, 2] {
        if let Some((rank, suit)) = word.split_at_checked(rank_length)
            && let Ok(rank) = rank.parse()
            && let Ok(suit) = suit.parse()
        {
            return Ok(Written::WithSuit(Card::new(rank, suit)));
        }
    }
    Err(CardsError::Unknown(word.to_owned()))
}

/// What is left of a deck as cards are named.
struct Supply {
    deck: DeckPlan,
    taken: FxHashMap<Card, usize>,
}

impl Supply {
    fn new(deck: DeckPlan) -> Self {
        Self {
            deck,
            taken: FxHashMap::default(),
        }
    }

    fn take(&mut self, card: Card) -> Result<(), CardsError> {
        let copies = self.copies_per_suit(card.rank());
        if self.times_taken(card) == copies {
            return Err(CardsError::TooMany(card.code(), copies));
        }
        *self.taken.entry(card).or_default() += 1;
        Ok(())
    }

    /// Takes a card of `rank`: in the `wished` suit if one is left, or else in the least used.
    fn take_rank(&mut self, rank: Rank, wished: Option<Suit>) -> Result<Card, CardsError> {
        let mut suits: Vec<Suit> = Suit::iter().collect();
        suits.sort_by_key(|&suit| self.times_taken(Card::new(rank, suit)));
        if let Some(wished) = wished {
            suits.insert(0, wished);
        }
        for suit in suits {
            let card = Card::new(rank, suit);
            if self.take(card).is_ok() {
                return Ok(card);
            }
        }
        let copies = self.copies_per_suit(rank) * Suit::iter().len();
        Err(CardsError::TooMany(rank.to_string(), copies))
    }

    fn times_taken(&self, card: Card) -> usize {
        self.taken.get(&card).copied().unwrap_or(0)
    }

    fn copies_per_suit(&self, rank: Rank) -> usize {
        if !self.deck.holds(rank) {
            return 0;
        }
        match self.deck.decks() {
            Some(decks) => usize::from(decks),
            None => usize::MAX,
        }
    }
}
