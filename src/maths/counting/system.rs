//! A counting system: what each rank adds to the running count.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use strum::{EnumCount, IntoEnumIterator, VariantArray};

use super::Scale;
use crate::language::{Explain, Language, explained_error, say};
use crate::model::{DeckPlan, Rank};
use crate::settings::typed::{fold, items, quoted};

/// Tags are kept in hundredths, so that a count is a whole number however it is added up.
pub(super) const ONE: i64 = 100;
const LARGEST_TAG: f64 = 10.0;

/// The published systems, with their tags for A, 2 to 9, and the tens, in halves.
const NAMED: [(&str, [i64; 10]); 7] = [
    ("hi-lo", [-2, 2, 2, 2, 2, 2, 0, 0, 0, -2]),
    ("ko", [-2, 2, 2, 2, 2, 2, 2, 0, 0, -2]),
    ("hi-opt-1", [0, 0, 2, 2, 2, 2, 0, 0, 0, -2]),
    ("hi-opt-2", [0, 2, 2, 4, 4, 2, 2, 0, 0, -4]),
    ("zen", [-2, 2, 2, 4, 4, 4, 2, 0, 0, -4]),
    ("omega-2", [0, 2, 2, 4, 4, 4, 2, 0, -2, -4]),
    ("halves", [-2, 1, 2, 2, 3, 2, 1, 0, -1, -2]),
];

/// A tag for each rank. It parses from a name such as `zen`, from ten tags for A, 2 to 9 and the
/// tens, or from one for each rank, and displays as its name or its tags. The default is Hi-Lo.
///
/// ```
/// use blackjack::{Rank, System};
///
/// assert_eq!("halves".parse::<System>()?.tag(Rank::Five), 1.5);
/// assert_eq!("-1,1,1,1,1,1,0,0,0,-1".parse::<System>()?, System::default());
/// # Ok::<(), blackjack::SystemError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct System([i64; Rank::COUNT]);

impl System {
    /// What a card of this rank adds to the running count.
    pub fn tag(&self, rank: Rank) -> f64 {
        self.0[rank as usize] as f64 / ONE as f64
    }

    /// The published systems.
    pub(crate) fn named() -> impl Iterator<Item = Self> {
        NAMED.iter().map(|&(_, halves)| Self::from_halves(halves))
    }

    pub(crate) fn from_whole(tag: impl Fn(Rank) -> i64) -> Self {
        Self(std::array::from_fn(|rank| ONE * tag(Rank::VARIANTS[rank])))
    }

    /// Whether the tags of `deck` sum to 0.
    #[cfg(feature = "cli")]
    pub(crate) fn is_balanced(&self, deck: DeckPlan) -> bool {
        self.hundredths_in_one(deck) == 0
    }

    /// The sum of the tags over one of the decks. A running count that stands here means the same
    /// true count however many cards are left.
    pub(crate) fn pivot(&self, deck: DeckPlan) -> f64 {
        self.hundredths_in_one(deck) as f64 / ONE as f64
    }

    /// The largest part of 1 that every tag is a multiple of.
    pub(super) fn finest_step(&self) -> f64 {
        let divides_all = |step: &i64| ONE % step == 0 && self.0.iter().all(|tag| tag % step == 0);
        (1..=ONE).rfind(divides_all).unwrap_or(1) as f64 / ONE as f64
    }

    /// The name that it is published under, unless it is only tags.
    pub(crate) fn name(&self) -> Option<&'static str> {
        let place = Self::named().position(|named| named == *self)?;
        Some(NAMED[place].0)
    }

    pub(super) fn hundredths(&self) -> [i64; Rank::COUNT] {
        self.0
    }

    /// The pivot, in hundredths.
    pub(super) fn hundredths_in_one(&self, deck: DeckPlan) -> i64 {
        let one_deck = deck.with_decks(1);
        let cards = one_deck.cards();
        cards.map(|card| self.0[card.rank() as usize]).sum()
    }

    pub(crate) fn scale(&self, deck: DeckPlan) -> Scale {
        let ranks = deck.ranks().count() as i64;
        let sum: i64 = deck.ranks().map(|rank| self.0[rank as usize]).sum();
        // Each tag less the mean, which is `sum / ranks`, all times `ranks` to keep it whole.
        Scale {
            weights: self.0.map(|tag| tag * ranks - sum),
            unit: ONE * ranks.max(1),
        }
    }

    fn from_halves(halves: [i64; 10]) -> Self {
        Self::from_ten(halves.map(|half| half * ONE / 2))
    }

    /// The courts get the tag of the tens.
    fn from_ten(tags: [i64; 10]) -> Self {
        Self(std::array::from_fn(|rank| tags[rank.min(9)]))
    }
}

impl Default for System {
    fn default() -> Self {
        Self::from_halves(NAMED[0].1)
    }
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            return f.pad(name);
        }
        let tens_are_alike = self.0[Rank::Ten as usize..].iter().all_equal();
        let shown = if tens_are_alike { 10 } else { Rank::COUNT };
        let mut tags = Rank::iter().take(shown).map(|rank| self.tag(rank));
        f.pad(&tags.join(","))
    }
}

/// Text that is no [`System`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SystemError(String);

impl FromStr for System {
    type Err = SystemError;

    fn from_str(typed: &str) -> Result<Self, SystemError> {
        let text = fold(typed).replace('−', "-");
        // "Omega II" and "Hi-Opt I" are often written with Roman numerals.
        let plain = |name: &str| {
            name.replace(['-', '_', ' '], "")
                .replace("ii", "2")
                .replace("opti", "opt1")
        };
        if let Some(place) = NAMED
            .iter()
            .position(|(name, _)| plain(name) == plain(&text))
        {
            return Ok(Self::from_halves(NAMED[place].1));
        }
        let unknown = || SystemError(typed.to_owned());
        let tags: Option<Vec<i64>> = items(&text).map(read_tag).collect();
        let tags = tags.ok_or_else(unknown)?;
        if let Ok(ten_tags) = tags[..].try_into() {
            return Ok(Self::from_ten(ten_tags));
        }
        let one_for_each_rank = tags[..].try_into().map_err(|_| unknown())?;
        Ok(Self(one_for_each_rank))
    }
}

/// In hundredths, if it is a number within the limit that has no more than two decimals.
fn read_tag(text: &str) -> Option<i64> {
    let tag: f64 = text.parse().ok()?;
    let hundredths = tag * ONE as f64;
    let is_whole = (hundredths - hundredths.round()).abs() < 1e-9;
    (is_whole && tag.abs() <= LARGEST_TAG).then_some(hundredths.round() as i64)
}

impl Explain for SystemError {
    fn explain(&self, language: Language) -> String {
        let typed = quoted(&self.0);
        let names = System::named().join(", ");
        say!(
            language,
            "unknown system {typed}: name one of {names}, or give ten tags for A, 2 to 9 and the tens, each from -{LARGEST_TAG} to {LARGEST_TAG} with at most two decimals",
            "알 수 없는 카운팅 시스템입니다({typed}). {names} 중에서 고르거나, A, 2~9, 10의 태그 열 개를 -{LARGEST_TAG}~{LARGEST_TAG} 범위(소수 둘째 자리까지)로 쓰세요",
        )
    }
}

explained_error!(SystemError);
