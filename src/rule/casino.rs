//! The casino game: the root rule, which answers every question itself.

use std::fmt;
use std::ops::RangeInclusive;

use super::announce::announce;
use super::{Action, Actions, Draw, HandResult, Limits, Offer, Rule, Step};
use crate::language::{Language, say};
use crate::table::{DeckPlan, Hand, Outcome, Points, Rank, Ratio, Reason, Score, Verdict};

/// The casino game on one deck, and the base of any rule that names no other.
#[derive(Clone, Copy, Debug)]
pub struct Classic;

impl Rule for Classic {
    fn name(&self) -> &str {
        "classic"
    }

    fn description(&self, language: Language) -> String {
        say!(language, "The casino game, with chips", "칩을 걸고 하는 카지노 블랙잭")
    }
}

/// The house rules of a casino table. A rule file changes these fields.
#[derive(Clone, Debug)]
pub(crate) struct Casino {
    pub dealer_stands_on: u8,
    pub dealer_hits_soft_17: bool,
    pub hole_card: HoleCard,
    pub blackjack_pays: Ratio,
    pub double_on: Option<RangeInclusive<u8>>,
    pub double_after_split: bool,
    pub max_hands: usize,
    pub resplit_aces: bool,
    pub hit_split_aces: bool,
    pub surrender: Surrender,
    pub insurance: bool,
    pub charlie: Option<usize>,
    pub ties: Outcome,
    pub dealer_22_pushes: bool,
    pub min_bet: u32,
    pub max_bet: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HoleCard {
    Peek,
    None,
    Exposed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surrender {
    None,
    Late,
    Early,
}

/// Where every chain of bases ends.
pub(super) static CLASSIC: Casino = Casino::CLASSIC;

impl Casino {
    pub const ANY_SCORE: RangeInclusive<u8> = 0..=Score::BEST;

    pub const CLASSIC: Self = Self {
        dealer_stands_on: 17,
        dealer_hits_soft_17: false,
        hole_card: HoleCard::Peek,
        blackjack_pays: Ratio::wins(3, 2),
        double_on: Some(Self::ANY_SCORE),
        double_after_split: true,
        max_hands: 4,
        resplit_aces: false,
        hit_split_aces: false,
        surrender: Surrender::None,
        insurance: true,
        charlie: None,
        ties: Outcome::Push,
        dealer_22_pushes: false,
        min_bet: 1,
        max_bet: 500,
    };

    #[inline]
    fn may_double(&self, hand: &Hand) -> bool {
        hand.size() == 2
            && (self.double_after_split || !hand.is_split())
            && self.double_on.as_ref().is_some_and(|scores| scores.contains(&hand.score().total()))
    }

    fn may_surrender(&self, hand: &Hand) -> bool {
        self.surrender != Surrender::None && hand.size() == 2 && !hand.is_split()
    }

    fn is_charlie(&self, hand: &Hand) -> bool {
        self.charlie.is_some_and(|cards| hand.size() >= cards)
    }

    fn compare(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        let verdict = Verdict::by_totals(hand.score().total(), dealer.score().total());
        match (self.ties, verdict.reason()) {
            (Outcome::Win, Reason::Tie) => Verdict::win(Reason::Tie),
            (Outcome::Lose, Reason::Tie) => Verdict::lose(Reason::Tie),
            _ => verdict,
        }
    }
}

// A method missing here would ask its base, which is this rule again, for ever.
#[deny(clippy::missing_trait_methods)]
impl Rule for Casino {
    fn base(&self) -> &dyn Rule {
        &CLASSIC
    }

    fn name(&self) -> &str {
        Classic.name()
    }

    fn description(&self, language: Language) -> String {
        Classic.description(language)
    }

    fn deck(&self) -> DeckPlan {
        DeckPlan::SINGLE.with_penetration(0.65)
    }

    fn limits(&self) -> Limits {
        let bets = Some((self.min_bet, self.max_bet));
        Limits { players: Limits::MAX_PLAYERS, hands: self.max_hands, bets }
    }

    fn opening(&self) -> Vec<Step> {
        let insurance = self.insurance && self.hole_card != HoleCard::Exposed;
        let mut steps = vec![Step::PlayerCard, Step::UpCard, Step::PlayerCard];
        steps.extend(match self.hole_card {
            HoleCard::Peek => Some(Step::HoleCard),
            HoleCard::Exposed => Some(Step::UpCard),
            HoleCard::None => None,
        });
        steps.extend((self.surrender == Surrender::Early).then_some(Step::Offer(Offer::Surrender)));
        steps.extend(insurance.then_some(Step::Offer(Offer::Insurance)));
        steps.extend((self.hole_card == HoleCard::Peek).then_some(Step::Peek));
        steps
    }

    fn convert_score(&self, rank: Rank) -> Points {
        match rank {
            Rank::Ace => Points::either(1, 11),
            Rank::Two => Points::fixed(2),
            Rank::Three => Points::fixed(3),
            Rank::Four => Points::fixed(4),
            Rank::Five => Points::fixed(5),
            Rank::Six => Points::fixed(6),
            Rank::Seven => Points::fixed(7),
            Rank::Eight => Points::fixed(8),
            Rank::Nine => Points::fixed(9),
            Rank::Ten | Rank::Jack | Rank::Queen | Rank::King => Points::fixed(10),
        }
    }

    #[inline]
    fn score(&self, hand: &Hand, draw: &Draw<'_>) -> Score {
        hand.score().plus(draw.points())
    }

    #[inline(always)]
    fn actions(&self, hand: &Hand, _dealer: &Hand) -> Actions {
        if hand.score().is_21() {
            return Actions::STAND;
        }
        let split_ace = hand.is_split_from(Rank::Ace);
        let may_draw = !split_ace || self.hit_split_aces;
        Actions::STAND
            .with_if(Action::Hit, may_draw)
            .with_if(Action::Double, may_draw && self.may_double(hand))
            .with_if(Action::Split, hand.is_pair() && (!split_ace || self.resplit_aces))
            .with_if(Action::Surrender, self.may_surrender(hand))
    }

    fn dealer_replies(&self, _hand: &Hand, _dealer: &Hand) -> bool {
        false
    }

    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        hand.is_bust()
            || hand.is_surrendered()
            || hand.is_blackjack()
            || dealer.is_blackjack()
            || self.is_charlie(hand)
    }

    fn dealer_hits(&self, dealer: &Hand) -> bool {
        let score = dealer.score();
        let soft_17 = score.total() == 17 && score.is_soft();
        score.total() < self.dealer_stands_on || dealer.size() < 2 || (self.dealer_hits_soft_17 && soft_17)
    }

    #[inline(always)]
    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        match (hand.is_blackjack(), dealer.is_blackjack()) {
            _ if hand.is_surrendered() => Verdict::lose(Reason::Surrender),
            _ if hand.is_bust() => Verdict::lose(Reason::Bust),
            (true, true) => Verdict::push(Reason::Blackjack),
            (true, false) => Verdict::win(Reason::Blackjack),
            (false, true) => Verdict::lose(Reason::Blackjack),
            _ if self.is_charlie(hand) => Verdict::win(Reason::Charlie),
            _ if self.dealer_22_pushes && dealer.score().total() == 22 => Verdict::push(Reason::Dealer22),
            _ if dealer.is_bust() => Verdict::win(Reason::Bust),
            _ => self.compare(hand, dealer),
        }
    }

    fn payout(&self, verdict: Verdict, _hand: &Hand, _dealer: &Hand) -> Ratio {
        match (verdict.outcome(), verdict.reason()) {
            (Outcome::Win, Reason::Blackjack) => self.blackjack_pays,
            (Outcome::Win, _) => Ratio::EVEN,
            (Outcome::Push, _) => Ratio::PUSH,
            (Outcome::Lose, Reason::Surrender) => Ratio::loses(1, 2),
            (Outcome::Lose, _) => Ratio::LOSS,
        }
    }

    fn insurance_payout(&self) -> Ratio {
        Ratio::wins(2, 1)
    }

    fn print_result(&self, result: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result {
        announce(result, out)
    }
}
