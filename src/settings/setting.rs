//! The settings: which there are, which games take each, and how each is read and written.

use strum::{Display, EnumIter};

use super::notation::{read, write};
use super::typed::{fold, parse_name, parse_whole};
use super::values::Values;
use crate::language::{Explain, Language};
use crate::model::Score;
use crate::rule::Limits;

/// One thing that a rule file can change, in the order of a written file. It displays as its key:
/// `MaxHands` is `max_hands`. What each means is in `words/meanings.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Setting {
    Name,
    Description,
    Decks,
    Penetration,
    Burn,
    RemovedRanks,
    Target,
    DealerStandsOn,
    #[strum(serialize = "dealer_hits_soft_17")]
    DealerHitsSoft17,
    HoleCard,
    BlackjackPays,
    BlackjackTies,
    DoubleOn,
    DoubleOnCards,
    DoubleAfterSplit,
    MaxDoubles,
    DoubleRescue,
    MaxHands,
    ResplitAces,
    HitSplitAces,
    Surrender,
    Insurance,
    Charlie,
    Ties,
    #[strum(serialize = "dealer_22_pushes")]
    Dealer22Pushes,
    MinBet,
    MaxBet,
    SideBets,
}

/// The games that take a setting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    EveryGame,
    GamesWithChips,
    /// The classic game, and any other [`BaseGame`](super::base_game::BaseGame) that lists the setting.
    Casino,
}

impl Setting {
    /// The games that take this setting.
    pub fn scope(self) -> Scope {
        match self {
            Self::Name | Self::Description => Scope::EveryGame,
            Self::Decks | Self::Penetration | Self::Burn | Self::RemovedRanks => Scope::EveryGame,
            Self::MinBet | Self::MaxBet | Self::SideBets => Scope::GamesWithChips,
            _ => Scope::Casino,
        }
    }

    /// `values` with this setting as it is `written`. `None` if that isn't an allowed value.
    pub fn read(self, written: &str, mut values: Values) -> Option<Values> {
        let text = &fold(written);
        match self {
            Self::Name => values.name = parse_name(written).ok()?,
            Self::Description => values.description = read::description(written)?,
            Self::Decks => values.deck = read::decks(text, values.deck)?,
            Self::Penetration => values.deck = read::penetration(text, values.deck)?,
            Self::Burn => values.deck = read::burn(text, values.deck)?,
            Self::RemovedRanks => values.deck = read::removed_ranks(text, values.deck)?,
            Self::Target => values.target = read::number(text, Score::TARGETS)?,
            Self::DealerStandsOn => values.dealer_stands_on = Some(read::total(text)?),
            Self::DealerHitsSoft17 => values.dealer_hits_soft_17 = read::switch(text)?,
            Self::HoleCard => values.hole_card = read::choice(text)?,
            Self::BlackjackPays => values.blackjack_pays = read::ratio(text)?,
            Self::BlackjackTies => values.blackjack_ties = read::choice(text)?,
            Self::DoubleOn => values.double_on = read::double_on(text)?,
            Self::DoubleOnCards if text == "any" => values.double_on_cards = None,
            Self::DoubleOnCards => values.double_on_cards = Some(read::number(text, 2..=31)?),
            Self::DoubleAfterSplit => values.double_after_split = read::switch(text)?,
            Self::MaxDoubles => values.max_doubles = read::number(text, 1..=3)?,
            Self::DoubleRescue => values.double_rescue = read::switch(text)?,
            Self::MaxHands => values.max_hands = read::number(text, 1..=Limits::MAX_HANDS)?,
            Self::ResplitAces => values.resplit_aces = read::switch(text)?,
            Self::HitSplitAces => values.hit_split_aces = read::switch(text)?,
            Self::Surrender => values.surrender = read::choice(text)?,
            Self::Insurance => values.insurance = read::switch(text)?,
            Self::Charlie if parse_whole(text) == Some(0) => values.charlie = None,
            Self::Charlie => values.charlie = Some(read::number(text, 3..=21)?),
            Self::Ties => values.ties = read::choice(text)?,
            Self::Dealer22Pushes => values.dealer_22_pushes = read::switch(text)?,
            Self::MinBet => values.min_bet = read::number(text, 1..=Limits::MAX_BET)?,
            Self::MaxBet => values.max_bet = read::number(text, 1..=Limits::MAX_BET)?,
            Self::SideBets => values.side_bets = read::side_bets(text, &values.side_bets)?,
        }
        Some(values)
    }

    /// This setting's value in `values`, as TOML. Only a description depends on the `language`.
    pub fn write(self, values: &Values, language: Language) -> String {
        match self {
            Self::Name => write::string(&values.name),
            Self::Description => write::string(values.description.explain(language)),
            Self::Decks => write::number_or("infinite", values.deck.decks()),
            Self::Penetration => values.deck.penetration().to_string(),
            Self::Burn => values.deck.burn().to_string(),
            Self::RemovedRanks => write::removed_ranks(values.deck),
            Self::Target => values.target.to_string(),
            Self::DealerStandsOn => values.standing_total().to_string(),
            Self::DealerHitsSoft17 => values.dealer_hits_soft_17.to_string(),
            Self::HoleCard => write::string(values.hole_card),
            Self::BlackjackPays => write::string(values.blackjack_pays),
            Self::BlackjackTies => write::string(values.blackjack_ties),
            Self::DoubleOn => write::double_on(&values.double_on),
            Self::DoubleOnCards => write::number_or("any", values.double_on_cards),
            Self::DoubleAfterSplit => values.double_after_split.to_string(),
            Self::MaxDoubles => values.max_doubles.to_string(),
            Self::DoubleRescue => values.double_rescue.to_string(),
            Self::MaxHands => values.max_hands.to_string(),
            Self::ResplitAces => values.resplit_aces.to_string(),
            Self::HitSplitAces => values.hit_split_aces.to_string(),
            Self::Surrender => write::string(values.surrender),
            Self::Insurance => values.insurance.to_string(),
            Self::Charlie => values.charlie.unwrap_or(0).to_string(),
            Self::Ties => write::string(values.ties),
            Self::Dealer22Pushes => values.dealer_22_pushes.to_string(),
            Self::MinBet => values.min_bet.to_string(),
            Self::MaxBet => values.max_bet.to_string(),
            Self::SideBets => write::side_bets(&values.side_bets),
        }
    }
}
