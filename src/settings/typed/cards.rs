//! Cards as people write them: `AS`, `10h`, `Td`, `Q♠`, or just `K`.

use strum::IntoEnumIterator;

use super::{fold, items, quoted};
use crate::language::{Explain, Language, explained_error, say};
use crate::model::{Card, DeckPlan, Rank, Suit};

/// Why some text doesn't name cards of a deck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CardsError {
    /// This word isn't a card.
    Unknown(String),
    /// The deck holds this card or rank only this many times.
    TooMany(String, usize),
}

impl Explain for CardsError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Unknown(word) => {
                let word = quoted(word);
                say!(
                    language,
                    "unknown card {word}: write a rank (A, 2-10, J, Q, K) and, if you like, a suit (S, H, D, C), as in AS or 10h",
                    "알 수 없는 카드 {word}: AS, 10h처럼 랭크(A, 2-10, J, Q, K)를 쓰고, 필요하면 무늬(S, H, D, C)를 붙이세요",
                )
            }
            Self::TooMany(card, 0) => {
                say!(
                    language,
                    "the deck holds no {card}",
                    "덱에 {card} 카드가 없습니다"
                )
            }
            Self::TooMany(card, held) => say!(
                language,
                "too many of {card}: the deck holds only {held}",
                "{card} 카드가 너무 많습니다. 덱에는 {held}장뿐입니다",
            ),
        }
    }
}

explained_error!(CardsError);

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

/// Whether any card of `text` is written without its suit.
#[cfg(feature = "cli")]
pub(crate) fn has_bare_rank(text: &str) -> bool {
    parse_words(text).is_ok_and(|words| words.iter().any(|(_, suit)| suit.is_none()))
}

/// Like [`parse_cards`], but the bare rank at each place takes the suit that `wish` names, if it can.
pub(crate) fn parse_cards_in(
    text: &str,
    deck: DeckPlan,
    wish: impl Fn(usize) -> Option<Suit>,
) -> Result<Vec<Card>, CardsError> {
    let wanted = parse_words(text)?;
    let mut supply = Supply {
        deck,
        taken: Default::default(),
    };
    // Named suits are set aside first, so that a bare rank never takes one that is needed later.
    let named = wanted.iter().map(|&(rank, suit)| {
        suit.map(|suit| supply.take(Card::new(rank, suit)))
            .transpose()
    });
    let named = named.collect::<Result<Vec<_>, _>>()?;
    let card = |(place, (&(rank, _), named)): (usize, (_, Option<Card>))| {
        let wished = || supply.take(Card::new(rank, wish(place)?)).ok();
        named
            .or_else(wished)
            .map_or_else(|| supply.take_any(rank), Ok)
    };
    wanted.iter().zip(named).enumerate().map(card).collect()
}

fn parse_words(text: &str) -> Result<Vec<(Rank, Option<Suit>)>, CardsError> {
    items(
        &fold(text)
            .replace(['\u{fe0e}', '\u{fe0f}'], "")
            .to_uppercase(),
    )
    .map(parse_word)
    .collect()
}

fn parse_word(word: &str) -> Result<(Rank, Option<Suit>), CardsError> {
    let with_suit = |(at, _)| Some((word[..at].parse().ok()?, Some(word[at..].parse().ok()?)));
    let bare = word.parse().ok().map(|rank| (rank, None));
    bare.or_else(|| word.char_indices().take(3).find_map(with_suit))
        .ok_or_else(|| CardsError::Unknown(word.to_owned()))
}

/// What is left of a deck as cards are named.
struct Supply {
    deck: DeckPlan,
    taken: rustc_hash::FxHashMap<Card, usize>,
}

impl Supply {
    fn copies(&self, rank: Rank) -> usize {
        if self.deck.holds(rank) {
            self.deck.decks().map_or(usize::MAX, usize::from)
        } else {
            0
        }
    }

    fn take(&mut self, card: Card) -> Result<Card, CardsError> {
        let copies = self.copies(card.rank());
        let taken = self.taken.entry(card).or_default();
        if *taken == copies {
            return Err(CardsError::TooMany(card.code(), copies));
        }
        *taken += 1;
        Ok(card)
    }

    fn take_any(&mut self, rank: Rank) -> Result<Card, CardsError> {
        let cards = Suit::iter().map(|suit| Card::new(rank, suit));
        let least_used = cards.min_by_key(|card| self.taken.get(card).copied().unwrap_or(0));
        let card = least_used.and_then(|card| self.take(card).ok());
        card.ok_or_else(|| {
            CardsError::TooMany(rank.to_string(), self.copies(rank) * Suit::iter().len())
        })
    }
}
