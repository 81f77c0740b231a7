//! The names of the settings, and what each one takes.

use std::fmt;

use itertools::Itertools;
use strum::{Display, EnumIter, IntoEnumIterator};

use super::error::did_you_mean;
use crate::language::{Language, Text, say};
use crate::notation::{MAX_NAME, fold, nearest, quoted};
use crate::rule::Limits;
use crate::table::{DeckPlan, Points, Rank, with_commas};

/// The longest description, in characters.
pub(super) const MAX_DESCRIPTION: usize = 500;

/// A setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Base,
    Name,
    Description,
    Decks,
    Penetration,
    RemovedRanks,
    Points(Rank),
    Casino(CasinoKey),
}

/// A setting that only the casino game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub(super) enum CasinoKey {
    DealerStandsOn,
    #[strum(to_string = "dealer_hits_soft_17")]
    DealerHitsSoft17,
    HoleCard,
    BlackjackPays,
    DoubleOn,
    DoubleAfterSplit,
    MaxHands,
    ResplitAces,
    HitSplitAces,
    Surrender,
    Insurance,
    Charlie,
    Ties,
    #[strum(to_string = "dealer_22_pushes")]
    Dealer22Pushes,
    MinBet,
    MaxBet,
}

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        let plain =
            [Self::Base, Self::Name, Self::Description, Self::Decks, Self::Penetration, Self::RemovedRanks];
        plain.into_iter().chain(Rank::iter().map(Self::Points)).chain(CasinoKey::iter().map(Self::Casino))
    }

    pub fn read(typed: &str) -> Result<Self, Text> {
        let name = fold(typed).replace(['-', ' '], "_");
        let key = match name.strip_prefix("points.") {
            Some(rank) => rank.parse().ok().map(Self::Points),
            None => Self::all().find(|key| key.to_string() == name),
        };
        key.ok_or_else(|| Self::unknown(typed))
    }

    fn unknown(typed: &str) -> Text {
        let others = Self::all().filter(|key| !matches!(key, Self::Points(_))).map(|key| key.to_string());
        let names = others.chain(["points.RANK".to_owned()]).collect_vec();
        let last_part = typed.rsplit('.').next().unwrap_or(typed);
        let guess = nearest(typed, &names).or_else(|| nearest(last_part, &names));
        let (typed, names) = (quoted(typed), names.iter().join(", "));
        Text::new(|language| match guess {
            Some(guess) if guess == "points.RANK" => say!(
                language,
                "unknown key {typed}. Did you mean points.RANK, where RANK is A, 2 to 10, J, Q or K?",
                "알 수 없는 키 {typed}. 혹시 points.RANK인가요? RANK는 A, 2~10, J, Q, K 중 하나입니다",
            ),
            Some(_) => {
                let guess = did_you_mean(guess, language);
                say!(language, "unknown key {typed}.{guess}", "알 수 없는 키 {typed}.{guess}")
            }
            None => say!(
                language,
                "unknown key {typed}. The keys are {names}",
                "알 수 없는 키 {typed}. 키 목록: {names}"
            ),
        })
    }

    /// The values that the setting takes.
    pub fn allowed(self, language: Language) -> String {
        let (decks, penetration, points) = (DeckPlan::MAX_DECKS, DeckPlan::MAX_PENETRATION, Points::MAX);
        match self {
            Self::Base => say!(language, "a built-in rule's name", "내장 규칙의 이름"),
            Self::Name => say!(
                language,
                "1 to {MAX_NAME} characters, without control codes",
                "제어 문자 없이 1~{MAX_NAME}자"
            ),
            Self::Description => say!(
                language,
                "up to {MAX_DESCRIPTION} characters, without control codes",
                "제어 문자 없이 {MAX_DESCRIPTION}자 이하",
            ),
            Self::Decks => say!(language, "1 to {decks}, or \"infinite\"", "1~{decks} 또는 \"infinite\""),
            Self::Penetration => say!(language, "0 to {penetration}", "0~{penetration}"),
            Self::RemovedRanks => say!(
                language,
                "a list of ranks (A, 2 to 10, J, Q, K), such as [\"10\"]",
                "[\"10\"]처럼 쓴 랭크(A, 2~10, J, Q, K) 목록",
            ),
            Self::Points(_) => say!(
                language,
                "1 to {points}, or a low and a high number, such as [1, 11]",
                "1~{points} 또는 [1, 11]처럼 쓴 낮은 점수와 높은 점수",
            ),
            Self::Casino(key) => key.allowed(language),
        }
    }
}

impl CasinoKey {
    fn allowed(self, language: Language) -> String {
        let (hands, bet) = (Limits::MAX_HANDS, with_commas(Limits::MAX_BET.into()));
        match self {
            Self::DealerStandsOn => say!(language, "2 to 21", "2~21"),
            Self::HoleCard => {
                say!(language, "\"peek\", \"none\" or \"exposed\"", "\"peek\", \"none\", \"exposed\" 중 하나")
            }
            Self::BlackjackPays => {
                say!(language, "a ratio, such as \"3:2\", \"6/5\" or 1.5", "\"3:2\", \"6/5\", 1.5 같은 비율")
            }
            Self::DoubleOn => say!(
                language,
                "\"any\", \"never\", or a range of scores within 2 to 21, such as \"9-11\"",
                "\"any\", \"never\" 또는 \"9-11\" 같은 2~21 사이의 점수 범위",
            ),
            Self::MaxHands => say!(language, "1 to {hands}", "1~{hands}"),
            Self::Surrender => {
                say!(language, "\"none\", \"late\" or \"early\"", "\"none\", \"late\", \"early\" 중 하나")
            }
            Self::Charlie => say!(language, "3 to 21 cards, or 0 for off", "3~21장, 끄려면 0"),
            Self::Ties => say!(
                language,
                "\"push\", \"dealer\" or \"player\"",
                "\"push\", \"dealer\", \"player\" 중 하나"
            ),
            Self::MinBet | Self::MaxBet => say!(language, "1 to {bet} whole chips", "1~{bet} 사이의 정수"),
            Self::DealerHitsSoft17
            | Self::DoubleAfterSplit
            | Self::ResplitAces
            | Self::HitSplitAces
            | Self::Insurance
            | Self::Dealer22Pushes => say!(language, "true or false", "true 또는 false"),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Base => f.write_str("base"),
            Self::Name => f.write_str("name"),
            Self::Description => f.write_str("description"),
            Self::Decks => f.write_str("decks"),
            Self::Penetration => f.write_str("penetration"),
            Self::RemovedRanks => f.write_str("removed_ranks"),
            Self::Points(rank) => write!(f, "points.{rank}"),
            Self::Casino(key) => key.fmt(f),
        }
    }
}
