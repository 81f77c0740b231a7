//! The value of every setting.

use std::ops::RangeInclusive;

use strum::{EnumCount, VariantArray};

use crate::language::Text;
use crate::model::{DeckPlan, Outcome, Points, Rank, Ratio};
use crate::rule::{Rule, SideBet};

#[derive(Clone)]
pub(super) struct Values {
    pub name: String,
    pub description: Text,
    pub deck: DeckPlan,
    pub points: [Points; Rank::COUNT],
    pub target: u8,
    pub max_hands: usize,
    pub min_bet: u32,
    pub max_bet: u32,
    pub side_bets: Vec<&'static dyn SideBet>,
    // The rest can't be read off a rule. They start as they are in `classic`, where they change nothing.
    /// `None` follows the target.
    pub dealer_stands_on: Option<u8>,
    pub dealer_hits_soft_17: bool,
    pub hole_card: HoleCard,
    pub blackjack_pays: Ratio,
    pub blackjack_ties: Outcome,
    pub double_on: DoubleOn,
    /// `None` for any number.
    pub double_on_cards: Option<usize>,
    pub double_after_split: bool,
    pub max_doubles: u8,
    pub double_rescue: bool,
    pub resplit_aces: bool,
    pub hit_split_aces: bool,
    pub surrender: SurrenderRule,
    pub insurance: bool,
    pub charlie: Option<usize>,
    pub ties: Outcome,
    pub dealer_22_pushes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HoleCard {
    Peek,
    None,
    /// None, and a dealer's blackjack takes only the opening bet.
    OriginalBetsOnly,
    Exposed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SurrenderRule {
    None,
    Late,
    Early,
    /// Early, but not at all against an ace.
    EarlyExceptAce,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum DoubleOn {
    Any,
    Never,
    Totals(RangeInclusive<u8>),
}

impl Values {
    /// The values that leave `game` as it is.
    pub fn of(game: &'static dyn Rule) -> Self {
        let whole = |chips: &crate::model::Chips| (chips.hundredths() / 100) as u32;
        let (min_bet, max_bet) = game
            .limits()
            .bets()
            .map_or((1, 1), |bets| (whole(bets.start()), whole(bets.end())));
        Self {
            name: game.name().to_owned(),
            description: Text::new(|language| game.description(language)),
            deck: game.deck(),
            points: std::array::from_fn(|rank| game.convert_score(Rank::VARIANTS[rank])),
            target: game.target(),
            max_hands: game.limits().hands(),
            min_bet,
            max_bet,
            side_bets: game.side_bets(),
            dealer_stands_on: None,
            dealer_hits_soft_17: false,
            hole_card: HoleCard::Peek,
            blackjack_pays: Ratio::wins(3, 2),
            blackjack_ties: Outcome::Push,
            double_on: DoubleOn::Any,
            double_on_cards: Some(2),
            double_after_split: true,
            max_doubles: 1,
            double_rescue: false,
            resplit_aces: false,
            hit_split_aces: false,
            surrender: SurrenderRule::None,
            insurance: true,
            charlie: None,
            ties: Outcome::Push,
            dealer_22_pushes: false,
        }
    }
}
