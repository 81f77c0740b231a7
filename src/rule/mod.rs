//! Every judgement in the game, behind one trait.

mod action;
mod announce;
mod casino;
mod draw;
mod error;
mod home;
mod limits;
mod opening;
mod playable;
mod referee;

use std::fmt;

pub use action::{Action, Actions};
pub use announce::HandResult;
pub use casino::Classic;
pub(crate) use casino::{Casino, HoleCard, Surrender};
pub use draw::Draw;
pub use error::RuleError;
pub use home::{Race, Showdown, Simple};
pub use limits::Limits;
pub(crate) use opening::{Deal, Opening};
pub use opening::{Offer, Step};
pub(crate) use referee::Referee;

use crate::language::Language;
use crate::table::{DeckPlan, Hand, Points, Rank, Ratio, Score, Verdict};

/// A game of blackjack, as the answers to the questions that a round asks.
///
/// Every question has a default answer: whatever [`base`](Self::base) says. Override the ones that
/// your game answers differently.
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
/// Any other runaway ends in a [`RuleError`]. Where a method is shown the dealer's hand, that is
/// the face-up cards only.
pub trait Rule: Sync {
    /// The rule that answers whatever this one doesn't: the classic game, unless overridden.
    /// Bases that run in a circle are [`RuleError::CircularBase`].
    fn base(&self) -> &dyn Rule {
        &casino::CLASSIC
    }

    /// The name shown at the table and kept in players' records: the type's own, unless overridden.
    fn name(&self) -> &str {
        let path = std::any::type_name::<Self>();
        let path = path.split('<').next().unwrap_or(path);
        path.rsplit("::").next().unwrap_or(path)
    }

    /// A line about the game. Like the name it isn't inherited, since it may no longer be true.
    fn description(&self, _language: Language) -> String {
        String::new()
    }

    /// Which cards, how many decks, and when to shuffle? Asked once a game.
    fn deck(&self) -> DeckPlan {
        self.base().deck()
    }

    /// How many players and split hands, and what bets? Asked once a game.
    fn limits(&self) -> Limits {
        self.base().limits()
    }

    /// Which steps open a round? Cards come first, then offers, then the peek. Asked once a game.
    fn opening(&self) -> Vec<Step> {
        self.base().opening()
    }

    /// What is this rank worth? From 1 to 50 points. Asked once a game.
    fn convert_score(&self, rank: Rank) -> Points {
        self.base().convert_score(rank)
    }

    /// What does `hand` score with one more card?
    fn score(&self, hand: &Hand, draw: &Draw<'_>) -> Score {
        self.base().score(hand, draw)
    }

    /// What may this hand do? It isn't asked about a hand that is bust, doubled, surrendered or
    /// decided. The round withholds what the player can't afford, and any split past
    /// [`limits`](Self::limits) or of other than two cards. With no move but standing, a hand stands.
    #[inline(always)]
    fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
        self.base().actions(hand, dealer)
    }

    /// Does the dealer take a card too, now that `hand` has hit?
    fn dealer_replies(&self, hand: &Hand, dealer: &Hand) -> bool {
        self.base().dealer_replies(hand, dealer)
    }

    /// Is this hand's result already known? It is then judged before the dealer draws, unless the
    /// dealer has one card and a blackjack would change the verdict.
    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        self.base().is_decided(hand, dealer)
    }

    /// Does the dealer draw? Say no to a bust hand: a dealer who never stops is
    /// [`RuleError::EndlessHand`].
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

    /// What does insurance pay on a dealer's blackjack?
    fn insurance_payout(&self) -> Ratio {
        self.base().insurance_payout()
    }

    /// How is a hand's result announced? Every front end shows these words.
    fn print_result(&self, result: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result {
        self.base().print_result(result, out)
    }
}
