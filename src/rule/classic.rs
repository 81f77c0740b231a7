//! The casino game: the one rule that answers every question itself.

use std::fmt;

use super::announce::announce;
use super::{Action, Actions, Draw, HandResult, Limits, Offer, Rule, SideBet, Step};
use crate::language::{Language, say};
use crate::model::{DeckPlan, Hand, Outcome, Points, Rank, Ratio, Reason, Score, Verdict};

/// The casino game on one deck. Every chain of bases ends here.
#[derive(Clone, Copy, Debug)]
pub struct Classic;

// A method missing here would ask its base, which is this rule again, for ever.
#[deny(clippy::missing_trait_methods)]
impl Rule for Classic {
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

    fn actions(&self, hand: &Hand, _dealer: &Hand) -> Actions {
        if hand.score().is_on_target() || hand.is_split_from(Rank::Ace) {
            return Actions::STAND;
        }
        Actions::of(&[Action::Hit, Action::Stand])
            .with_if(Action::Double, hand.size() == 2)
            .with_if(Action::Split, hand.is_pair())
    }

    /// The dealer draws to 17, which is four below the target.
    fn dealer_hits(&self, dealer: &Hand) -> bool {
        dealer.size() < 2 || dealer.score().total() < dealer.score().target() - 4
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        if hand.is_surrendered_early() || (hand.is_surrendered() && !dealer.is_blackjack()) {
            Verdict::lose(Reason::Surrender)
        } else if hand.is_bust() {
            Verdict::lose(Reason::Bust)
        } else if hand.is_blackjack() && dealer.is_blackjack() {
            Verdict::push(Reason::Blackjack)
        } else if hand.is_blackjack() {
            Verdict::win(Reason::Blackjack)
        } else if dealer.is_blackjack() {
            Verdict::lose(Reason::Blackjack)
        } else if dealer.is_bust() {
            Verdict::win(Reason::Bust)
        } else {
            Verdict::by_totals(hand.score().total(), dealer.score().total())
        }
    }

    fn payout(&self, verdict: Verdict, _hand: &Hand, _dealer: &Hand) -> Ratio {
        match (verdict.outcome(), verdict.reason()) {
            (Outcome::Win, Reason::Blackjack) => Ratio::wins(3, 2),
            (Outcome::Win, _) => Ratio::EVEN,
            (Outcome::Push, _) => Ratio::PUSH,
            (Outcome::Lose, Reason::Surrender) => Ratio::loses(1, 2),
            (Outcome::Lose, _) => Ratio::LOSS,
        }
    }

    fn print_result(&self, result: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result {
        announce(result, out)
    }

    fn target(&self) -> u8 {
        21
    }

    fn deck(&self) -> DeckPlan {
        DeckPlan::SINGLE.with_penetration(0.65)
    }

    fn limits(&self) -> Limits {
        Limits::WIDEST.with_bets(1, 500)
    }

    fn opening(&self) -> Vec<Step> {
        use Step::{HoleCard, Peek, PlayerCard, UpCard};
        vec![
            PlayerCard,
            UpCard,
            PlayerCard,
            HoleCard,
            Step::Offer(Offer::Insurance),
            Peek,
        ]
    }

    fn score(&self, hand: &Hand, draw: &Draw<'_>) -> Score {
        hand.score().plus(draw.points())
    }

    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        hand.is_bust() || hand.is_surrendered() || hand.is_blackjack() || dealer.is_blackjack()
    }

    fn offers(&self, offer: Offer, _hand: &Hand, dealer: &Hand) -> bool {
        match offer {
            Offer::Insurance => dealer.count(Rank::Ace) == 1,
            Offer::Surrender => true,
        }
    }

    fn insurance_payout(&self) -> Ratio {
        Ratio::wins(2, 1)
    }

    fn actions_after_double(&self, _hand: &Hand, _dealer: &Hand) -> Actions {
        Actions::STAND
    }

    fn is_free(&self, _action: Action, _hand: &Hand, _dealer: &Hand) -> bool {
        false
    }

    fn dealer_replies(&self, _hand: &Hand, _dealer: &Hand) -> bool {
        false
    }

    fn side_bets(&self) -> Vec<&dyn SideBet> {
        Vec::new()
    }

    fn name(&self) -> &str {
        "classic"
    }

    fn description(&self, language: Language) -> String {
        say!(
            language,
            "The casino game, with chips",
            "칩을 걸고 하는 카지노 블랙잭"
        )
    }

    fn facts(&self, _language: Language) -> Vec<String> {
        Vec::new()
    }

    fn base(&self) -> &dyn Rule {
        self
    }

    fn ends_the_chain(&self) -> bool {
        true
    }
}
