//! A counting system: what each rank adds to the running count.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use strum::{EnumCount, IntoEnumIterator, VariantArray};

use crate::language::{Explain, Language, explained_error, say};
use crate::model::{DeckPlan, Rank};
use crate::settings::typed::{fold, items, quoted};

/// Tags are kept in hundredths, so that a count is a whole number however it is added up.
const ONE: i64 = 100;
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

/// A tag for each rank. It parses from a name such as `zen`, or from ten tags for A, 2 to 9 and the
/// tens, and displays as its name or its tags. The default is Hi-Lo.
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
        NAMED
            .iter()
            .map(|(_, halves)| Self::from_ten(halves.map(|half| half * ONE / 2)))
    }

    pub(crate) fn from_whole(tag: impl Fn(Rank) -> i64) -> Self {
        Self(std::array::from_fn(|rank| ONE * tag(Rank::VARIANTS[rank])))
    }

    /// Whether the tags of `deck` sum to 0.
    #[cfg(feature = "cli")]
    pub(crate) fn is_balanced(&self, deck: DeckPlan) -> bool {
        deck.ranks().map(|rank| self.0[rank as usize]).sum::<i64>() == 0
    }

    pub(crate) fn scale(&self, deck: DeckPlan) -> Scale {
        let (ranks, sum) = deck.ranks().fold((0, 0), |(ranks, sum), rank| {
            (ranks + 1, sum + self.0[rank as usize])
        });
        Scale {
            weights: self.0.map(|tag| tag * ranks - sum),
            unit: ONE * ranks.max(1),
        }
    }

    fn from_ten(tags: [i64; 10]) -> Self {
        Self(std::array::from_fn(|rank| tags[rank.min(9)]))
    }
}

impl Default for System {
    fn default() -> Self {
        Self::from_ten(NAMED[0].1.map(|half| half * ONE / 2))
    }
}

/// A system's tags about their mean over a deck, so that an average deck counts 0 even if the system
/// isn't balanced for it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Scale {
    weights: [i64; Rank::COUNT],
    /// The weight of a tag of 1.
    unit: i64,
}

impl Scale {
    pub fn weight(&self, rank: Rank) -> i64 {
        self.weights[rank as usize]
    }

    pub fn tag(&self, rank: Rank) -> f64 {
        self.weight(rank) as f64 / self.unit as f64
    }

    /// The true count once cards of this total `weight` have been seen.
    pub fn true_count(&self, weight: i64, unseen: usize) -> f64 {
        (52 * weight) as f64 / (self.unit * unseen.max(1) as i64) as f64
    }

    /// The same, rounded down.
    pub fn whole_true_count(&self, weight: i64, unseen: usize) -> i32 {
        (52 * weight).div_euclid(self.unit * unseen.max(1) as i64) as i32
    }

    /// No true count is further from 0 than this.
    pub fn furthest(&self) -> i32 {
        self.weights
            .iter()
            .map(|weight| self.whole_true_count(weight.abs(), 1) + 1)
            .max()
            .unwrap_or(0)
    }

    /// The root mean square of the tags over `deck`.
    pub fn size(&self, deck: DeckPlan) -> f64 {
        (deck.ranks().map(|rank| self.tag(rank).powi(2)).sum::<f64>() / deck.ranks().count() as f64)
            .sqrt()
    }
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = if self.0[9..].iter().all_equal() {
            10
        } else {
            Rank::COUNT
        };
        match Self::named().position(|named| named == *self) {
            Some(index) => f.pad(NAMED[index].0),
            None => f.pad(
                &Rank::iter()
                    .take(shown)
                    .map(|rank| self.tag(rank))
                    .join(","),
            ),
        }
    }
}

/// Text that is no [`System`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SystemError(String);

impl FromStr for System {
    type Err = SystemError;

    fn from_str(typed: &str) -> Result<Self, SystemError> {
        let text = fold(typed).replace('−', "-");
        let plain = |name: &str| {
            name.replace(['-', '_', ' '], "")
                .replace("ii", "2")
                .replace("opti", "opt1")
        };
        let named = Self::named()
            .zip(NAMED)
            .find(|(_, (name, _))| plain(name) == plain(&text));
        let tags: Option<Vec<i64>> = items(&text).map(read_tag).collect();
        let own = tags.and_then(|tags| {
            tags[..]
                .try_into()
                .map(Self::from_ten)
                .or(tags[..].try_into().map(Self))
                .ok()
        });
        named
            .map(|(system, _)| system)
            .or(own)
            .ok_or_else(|| SystemError(typed.to_owned()))
    }
}

fn read_tag(text: &str) -> Option<i64> {
    let tag = text
        .parse::<f64>()
        .ok()
        .filter(|tag| tag.abs() <= LARGEST_TAG)?
        * ONE as f64;
    ((tag - tag.round()).abs() < 1e-9).then_some(tag.round() as i64)
}

impl Explain for SystemError {
    fn explain(&self, language: Language) -> String {
        let (typed, names) = (quoted(&self.0), System::named().join(", "));
        say!(
            language,
            "unknown system {typed}: name one of {names}, or give ten tags for A, 2 to 9 and the tens, each from -{LARGEST_TAG} to {LARGEST_TAG} with at most two decimals",
            "알 수 없는 카운팅 시스템 {typed}. {names} 중에서 고르거나, A, 2~9, 10의 태그 열 개를 -{LARGEST_TAG}~{LARGEST_TAG} 범위(소수 둘째 자리까지)로 쓰세요",
        )
    }
}

explained_error!(SystemError);
