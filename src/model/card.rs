//! A card is a rank and a suit. It doesn't know what it is worth.

use std::fmt;

use strum::{Display, EnumCount, EnumIter, EnumString, VariantArray};

/// One of the four suits. It displays as `♠`, and parses from `♠`, `S` or `SPADE`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumIter, EnumString,
)]
#[strum(ascii_case_insensitive)]
pub enum Suit {
    /// ♠
    #[strum(to_string = "♠", serialize = "♤", serialize = "S", serialize = "SPADE")]
    Spade,
    /// ♥
    #[strum(to_string = "♥", serialize = "♡", serialize = "H", serialize = "HEART")]
    Heart,
    /// ♦
    #[strum(
        to_string = "♦",
        serialize = "♢",
        serialize = "D",
        serialize = "DIAMOND"
    )]
    Diamond,
    /// ♣
    #[strum(to_string = "♣", serialize = "♧", serialize = "C", serialize = "CLUB")]
    Club,
}

impl Suit {
    /// The suit in plain letters: `S`, `H`, `D` or `C`.
    pub fn letter(self) -> char {
        match self {
            Self::Spade => 'S',
            Self::Heart => 'H',
            Self::Diamond => 'D',
            Self::Club => 'C',
        }
    }

    /// Whether the suit is printed in red.
    pub fn is_red(self) -> bool {
        matches!(self, Self::Heart | Self::Diamond)
    }
}

/// What is printed in a card's corner. Its worth is up to [`Rule::convert_score`](crate::Rule::convert_score).
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumCount,
    EnumIter,
    EnumString,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Rank {
    /// A
    #[strum(to_string = "A")]
    Ace,
    /// 2
    #[strum(to_string = "2")]
    Two,
    /// 3
    #[strum(to_string = "3")]
    Three,
    /// 4
    #[strum(to_string = "4")]
    Four,
    /// 5
    #[strum(to_string = "5")]
    Five,
    /// 6
    #[strum(to_string = "6")]
    Six,
    /// 7
    #[strum(to_string = "7")]
    Seven,
    /// 8
    #[strum(to_string = "8")]
    Eight,
    /// 9
    #[strum(to_string = "9")]
    Nine,
    /// 10
    #[strum(to_string = "10", serialize = "T")]
    Ten,
    /// J
    #[strum(to_string = "J")]
    Jack,
    /// Q
    #[strum(to_string = "Q")]
    Queen,
    /// K
    #[strum(to_string = "K")]
    King,
}

/// A playing card.
///
/// ```
/// use blackjack::{Card, Rank, Suit};
///
/// let card = Card::new(Rank::Queen, Suit::Spade);
/// assert_eq!(card.to_string(), "Q♠");
/// assert_eq!(card.code(), "QS");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    rank: Rank,
    suit: Suit,
}

impl Card {
    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self { rank, suit }
    }

    /// The card's rank.
    pub fn rank(self) -> Rank {
        self.rank
    }

    /// The card's suit.
    pub fn suit(self) -> Suit {
        self.suit
    }

    /// The card in plain letters, such as `AS` or `10H`.
    pub fn code(self) -> String {
        format!("{}{}", self.rank, self.suit.letter())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.rank, self.suit))
    }
}
