//! The questions that a round asks.

use std::fmt;

use super::{Action, Actions, Classic, Draw, HandResult, Limits, Offer, SideBet, Step};
use crate::language::Language;
use crate::model::{DeckPlan, Hand, Points, Rank, Ratio, Score, Verdict};

/// A game of blackjack, as the answers to the questions that a round asks.
///
/// Every question has a default answer: whatever [`base`](Self::base) says. Override the ones that
/// your game answers differently. The first seven are the ones that matter most.
///
/// ```
/// use blackjack::{Hand, Rule};
///
/// struct CautiousDealer;
///
/// impl Rule for CautiousDealer {
///     fn dealer_hits(&self, dealer: &Hand) -> bool {
///         dealer.score().total() < 15
///     }
/// }
///
/// assert!(blackjack::odds(&CautiousDealer)?.player_ev() > 0.0);
/// # Ok::<(), blackjack::OddsError>(())
/// ```
///
/// Keep to two conventions:
///
/// - Ask `self.base()`, never `self`. The round asks each question and passes the results on, which
///   is why an override reaches every part of the game. A method that calls itself overflows the
///   stack, and one that panics or never returns is beyond the engine's help too.
/// - Answer from the arguments alone. The odds assume that one question always gets one answer.
///
/// Any other runaway ends in a [`RuleError`](crate::RuleError). Where a method is shown the dealer's
/// hand, that is the face-up cards only. Just [`score`](Self::score) sees a face-down card, at the peek.
pub trait Rule: Sync {
    /// The rule that answers whatever this one doesn't: the classic game, unless overridden.
    fn base(&self) -> &dyn Rule {
        &Classic
    }

    /// What is this rank worth? From 1 to 50 points.
    fn convert_score(&self, rank: Rank) -> Points {
        self.base().convert_score(rank)
    }

    /// What may this hand do? It isn't asked about a hand that is bust, doubled, surrendered or
    /// decided. The round withholds what the player can't afford, and any split past
    /// [`limits`](Self::limits) or of other than two cards. With no move but standing, a hand stands.
    fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
        self.base().actions(hand, dealer)
    }

    /// Does the dealer draw? Say no to a bust hand, or the dealer never stops.
    fn dealer_hits(&self, dealer: &Hand) -> bool {
        self.base().dealer_hits(dealer)
    }

    /// Who won, and why?
    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        self.base().judge(hand, dealer)
    }

    /// What does the hand's stake win or lose?
    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        self.base().payout(verdict, hand, dealer)
    }

    /// How is a hand's result announced? Every front end shows these words.
    fn print_result(&self, result: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result {
        self.base().print_result(result, out)
    }

    // ---- Setting the table. These are asked once a game. ----

    /// What is the highest total that isn't a bust? From 12 to 31. Every [`Score`] carries it, so
    /// the base's other answers follow.
    fn target(&self) -> u8 {
        self.base().target()
    }

    /// Which cards, how many decks, and when to shuffle?
    fn deck(&self) -> DeckPlan {
        self.base().deck()
    }

    /// How many players and split hands, and what bets?
    fn limits(&self) -> Limits {
        self.base().limits()
    }

    /// Which steps open a round? Cards come first, then offers, then the peek.
    fn opening(&self) -> Vec<Step> {
        self.base().opening()
    }

    // ---- Finer points, for games that stray further from the classic one. ----

    /// What does `hand` score with one more card? Build on the hand's own score, which has the target.
    fn score(&self, hand: &Hand, draw: &Draw<'_>) -> Score {
        self.base().score(hand, draw)
    }

    /// Is this hand's result already known? It is then judged before the dealer draws, unless the
    /// dealer has one card and a blackjack would change the result.
    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        self.base().is_decided(hand, dealer)
    }

    /// Does this hand get `offer`, which is one of the [`opening`](Self::opening)'s? The round
    /// withholds an insurance that can't win, and a surrender from a hand with no move to make.
    fn offers(&self, offer: Offer, hand: &Hand, dealer: &Hand) -> bool {
        self.base().offers(offer, hand, dealer)
    }

    /// What does insurance pay on a dealer's blackjack?
    fn insurance_payout(&self) -> Ratio {
        self.base().insurance_payout()
    }

    /// What may a doubled hand do, once it has its card? The round withholds a split, and an
    /// eighth double.
    fn actions_after_double(&self, hand: &Hand, dealer: &Hand) -> Actions {
        self.base().actions_after_double(hand, dealer)
    }

    /// Does the house put up the stake for this double or split? A free stake wins like a real
    /// one, and costs nothing if it loses.
    fn is_free(&self, action: Action, hand: &Hand, dealer: &Hand) -> bool {
        self.base().is_free(action, hand, dealer)
    }

    /// Does the dealer take a card too, now that `hand` has hit?
    fn dealer_replies(&self, hand: &Hand, dealer: &Hand) -> bool {
        self.base().dealer_replies(hand, dealer)
    }

    /// Which side bets does the table take? Up to eight.
    fn side_bets(&self) -> Vec<&dyn SideBet> {
        self.base().side_bets()
    }

    // ---- Words about the game. They aren't inherited, since a base's may no longer be true. ----

    /// The name shown at the table and kept in players' records: the type's own, unless overridden.
    fn name(&self) -> &str {
        let path = std::any::type_name::<Self>();
        let path = path.split('<').next().unwrap_or(path);
        path.rsplit("::").next().unwrap_or(path)
    }

    /// A line about the game.
    fn description(&self, _language: Language) -> String {
        String::new()
    }

    /// Your own lines for the rule card, such as a bonus, beside those that are found by asking.
    /// Start from `self.base().facts(language)` if those still hold.
    fn facts(&self, _language: Language) -> Vec<String> {
        Vec::new()
    }

    /// Marks the end of a chain of bases, so that one that runs in a circle can be refused.
    #[doc(hidden)]
    fn ends_the_chain(&self) -> bool {
        false
    }
}
