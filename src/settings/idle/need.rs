//! What each setting needs of the rest of the game, if it is to do anything.

use itertools::Itertools;

use super::reach::Reach;
use crate::model::{Hand, Rank, Score};
use crate::rule::{Action, Rule};
use crate::settings::house_rule::HouseRule;
use crate::settings::setting::Setting;
use crate::settings::values::{DoubleOn, HoleCard, Values};

/// Something that must be able to happen in a round.
#[derive(Clone, Copy)]
pub(crate) enum Need {
    Blackjack,
    /// A dealer's blackjack with an ace in it, to insure against.
    AceForBlackjack,
    Soft17,
    /// That the dealer wouldn't draw to any 17 anyway.
    StandingOn17,
    Dealer22,
    Double,
    /// A double of three cards or more.
    DoubleOnMoreCards,
    DoubleAfterSplit,
    MoveAfterDouble,
    /// A double or a split.
    SecondStake,
    Split,
    ResplitAces,
    HitSplitAces,
    /// A hand of this many cards that isn't bust.
    Charlie(usize),
    /// A hand that reaches this total.
    Total(u8),
}

impl Need {
    /// What the value of `setting` needs. A value that only forbids something needs nothing.
    pub(super) fn all_of(setting: Setting, values: &Values, usual: &Values) -> Vec<Self> {
        match setting {
            Setting::BlackjackPays | Setting::BlackjackTies => vec![Self::Blackjack],
            Setting::HoleCard if values.hole_card == HoleCard::OriginalBetsOnly => {
                vec![Self::Blackjack, Self::SecondStake]
            }
            Setting::Insurance if values.insurance => vec![Self::AceForBlackjack],
            Setting::DealerHitsSoft17 if values.dealer_hits_soft_17 => {
                vec![Self::Soft17, Self::StandingOn17]
            }
            // Turned off, it asks the dealer to stand on a soft 17. Under another target it must be off.
            Setting::DealerHitsSoft17 if values.target == Score::BEST => vec![Self::StandingOn17],
            Setting::Dealer22Pushes if values.dealer_22_pushes => vec![Self::Dealer22],
            Setting::DoubleOn if values.double_on != DoubleOn::Never => vec![Self::Double],
            Setting::DoubleOnCards if values.double_on_cards != Some(2) => {
                vec![Self::DoubleOnMoreCards]
            }
            Setting::DoubleAfterSplit if values.double_after_split => vec![Self::DoubleAfterSplit],
            Setting::MaxDoubles if values.max_doubles > 1 => vec![Self::MoveAfterDouble],
            Setting::DoubleRescue if values.double_rescue => vec![Self::MoveAfterDouble],
            Setting::MaxHands if values.max_hands > 1 => vec![Self::Split],
            Setting::ResplitAces if values.resplit_aces => vec![Self::ResplitAces],
            Setting::HitSplitAces if values.hit_split_aces => vec![Self::HitSplitAces],
            Setting::Charlie => match values.charlie {
                Some(cards) => vec![Self::Charlie(cards)],
                None => Vec::new(),
            },
            // Two targets play alike for a hand that stays below both.
            Setting::Target if values.target != usual.target => {
                vec![Self::Total(values.target.min(usual.target))]
            }
            _ => Vec::new(),
        }
    }

    /// Whether this can happen under `rule`. Nothing can, under a rule that can't be played.
    pub(super) fn is_met_by(self, rule: &HouseRule) -> bool {
        let Some(reach) = Reach::of(rule) else {
            return false;
        };
        match self {
            Self::Blackjack => reach.player_can_hold(Hand::is_blackjack),
            Self::AceForBlackjack => reach.dealer_can_hold(is_blackjack_with_ace),
            Self::Soft17 => reach.dealer_can_hold(is_soft_17),
            Self::StandingOn17 => rule.values.dealer_stands_on.is_none_or(|total| total <= 17),
            Self::Dealer22 => reach.dealer_can_hold(|hand| hand.score().total() == 22),
            Self::Double => reach.allows(Action::Double),
            Self::DoubleOnMoreCards => reach.allows_on(Action::Double, has_hit),
            Self::DoubleAfterSplit => reach.allows_on(Action::Double, Hand::is_split),
            Self::MoveAfterDouble => {
                reach.allows_on(Action::Double, Hand::is_doubled)
                    || reach.allows_on(Action::Surrender, Hand::is_doubled)
            }
            Self::SecondStake => reach.player_can_hold(|hand| hand.is_doubled() || hand.is_split()),
            Self::Split => reach.allows(Action::Split),
            Self::ResplitAces => reach.allows_on(Action::Split, is_split_ace),
            Self::HitSplitAces => reach.allows_on(Action::Hit, is_split_ace),
            Self::Charlie(cards) => {
                let is_charlie = |hand: &Hand| hand.size() >= cards && !hand.is_bust();
                has_enough_low_cards(rule, cards) && reach.player_can_hold(is_charlie)
            }
            Self::Total(total) => {
                let reaches_it = |hand: &Hand| hand.score().total() >= total;
                reach.player_can_hold(reaches_it) || reach.dealer_can_hold(reaches_it)
            }
        }
    }
}

fn is_blackjack_with_ace(hand: &Hand) -> bool {
    hand.is_blackjack() && hand.count(Rank::Ace) > 0
}

fn is_soft_17(hand: &Hand) -> bool {
    hand.score().is_soft() && hand.score().total() == 17
}

fn has_hit(hand: &Hand) -> bool {
    hand.size() > 2 && !hand.is_doubled()
}

fn is_split_ace(hand: &Hand) -> bool {
    hand.is_split_from(Rank::Ace)
}

/// Whether the deck's lowest `cards` stay within the target. A [`Reach`] never runs out of a rank.
fn has_enough_low_cards(rule: &dyn Rule, cards: usize) -> bool {
    let deck = rule.deck();
    if deck.is_infinite() {
        return true;
    }
    let lowest_total: usize = deck
        .cards()
        .map(|card| usize::from(rule.convert_score(card.rank()).low()))
        .sorted()
        .take(cards)
        .sum();
    deck.size() >= cards && lowest_total <= usize::from(rule.target())
}
