//! The value of every setting, and the choices that some of them have.

use std::ops::RangeInclusive;

use strum::{Display, EnumCount, EnumString, VariantArray};

use crate::language::Text;
use crate::model::{Chips, DeckPlan, Points, Rank, Ratio, Reason, Verdict};
use crate::rule::{Rule, SideBet};

/// A field for each [`Setting`](super::setting::Setting), except that `deck` holds all four of the deck's.
#[derive(Clone)]
pub(crate) struct Values {
    pub name: String,
    pub description: Text,
    pub deck: DeckPlan,
    /// In the order of the ranks.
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
    pub blackjack_ties: TieRule,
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
    /// `None` if no number of cards wins.
    pub charlie: Option<usize>,
    pub ties: TieRule,
    pub dealer_22_pushes: bool,
}

impl Values {
    /// The values that leave `game` as it is.
    pub fn of(game: &'static dyn Rule) -> Self {
        let limits = game.limits();
        // A game without chips is played for one point.
        let bets = limits.bets().unwrap_or(Chips::whole(1)..=Chips::whole(1));
        Self {
            name: game.name().to_owned(),
            description: Text::new(|language| game.description(language)),
            deck: game.deck(),
            points: std::array::from_fn(|rank| game.convert_score(Rank::VARIANTS[rank])),
            target: game.target(),
            max_hands: limits.hands(),
            min_bet: whole_chips(*bets.start()),
            max_bet: whole_chips(*bets.end()),
            side_bets: game.side_bets(),
            dealer_stands_on: None,
            dealer_hits_soft_17: false,
            hole_card: HoleCard::Peek,
            blackjack_pays: Ratio::wins(3, 2),
            blackjack_ties: TieRule::Push,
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
            ties: TieRule::Push,
            dealer_22_pushes: false,
        }
    }

    /// What `rank` is worth.
    pub fn points_of(&self, rank: Rank) -> Points {
        self.points[rank as usize]
    }

    /// The total that the dealer stands on, whether it was set or follows the target.
    pub fn standing_total(&self) -> u8 {
        match self.dealer_stands_on {
            Some(total) => total,
            None => usual_standing_total(self.target),
        }
    }
}

/// The total that the classic dealer stands on: 17 in a game to 21, and four below any other target.
pub(super) fn usual_standing_total(target: u8) -> u8 {
    target - 4
}

fn whole_chips(chips: Chips) -> u32 {
    (chips.hundredths() / 100) as u32
}

// `strum` gives each variant the word that a rule file has for it: `Peek` parses from "peek", and displays so.

/// How the dealer gets a second card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum HoleCard {
    /// Face down, and looked at for a blackjack before anyone plays.
    Peek,
    /// Only after the players have played.
    None,
    /// The same, but a dealer's blackjack takes only the opening bet.
    #[strum(serialize = "obo")]
    OriginalBetsOnly,
    /// Face up.
    Exposed,
}

/// When a hand may be given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum SurrenderRule {
    None,
    /// After the peek.
    Late,
    /// Before the peek too.
    Early,
    /// Early, but not at all against an ace.
    #[strum(serialize = "early-10")]
    EarlyExceptAce,
}

impl SurrenderRule {
    /// Whether it is offered before the peek.
    pub fn is_early(self) -> bool {
        matches!(self, Self::Early | Self::EarlyExceptAce)
    }
}

/// Who wins a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum TieRule {
    Push,
    Dealer,
    Player,
}

impl TieRule {
    /// The verdict on a hand that ties for this `reason`.
    pub fn verdict(self, reason: Reason) -> Verdict {
        match self {
            Self::Push => Verdict::push(reason),
            Self::Dealer => Verdict::lose(reason),
            Self::Player => Verdict::win(reason),
        }
    }
}

/// The totals that may double.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DoubleOn {
    Any,
    Never,
    Totals(RangeInclusive<u8>),
}

impl DoubleOn {
    /// Whether a hand of this total may double.
    pub fn allows(&self, total: u8) -> bool {
        match self {
            Self::Any => true,
            Self::Never => false,
            Self::Totals(totals) => totals.contains(&total),
        }
    }
}
