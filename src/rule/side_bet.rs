//! A bet beside the hand.

use crate::language::Language;
use crate::model::{Card, Hand, Ratio};

/// A bet on the player's first two cards and the dealer's. A rule offers it by listing it in
/// [`Rule::side_bets`](crate::Rule::side_bets).
///
/// Most see only the up card, and are paid as soon as it is dealt. They answer [`prize`](Self::prize):
///
/// ```
/// use blackjack::{Card, Prize, Ratio, SideBet};
///
/// struct TwoReds;
///
/// impl SideBet for TwoReds {
///     fn name(&self) -> &str {
///         "two-reds"
///     }
///
///     fn prize(&self, [first, second]: [Card; 2], _up: Option<Card>) -> Option<Prize> {
///         if first.suit().is_red() && second.suit().is_red() {
///             Some(Prize::new(Ratio::wins(3, 1), "two reds"))
///         } else {
///             None
///         }
///     }
/// }
/// ```
///
/// One that [waits for the dealer](Self::waits_for_dealer) answers [`late_prize`](Self::late_prize)
/// instead, as [`Buster`](crate::Buster) does.
pub trait SideBet: Sync {
    /// What players call it, as in `--side-bet NAME=5`.
    fn name(&self) -> &str;

    /// The best prize that these cards win, if any. `up` is `None` where the dealer shows no card.
    fn prize(&self, _cards: [Card; 2], _up: Option<Card>) -> Option<Prize> {
        None
    }

    /// Is the bet paid with the round, by [`late_prize`](Self::late_prize) in place of
    /// [`prize`](Self::prize)? The dealer then plays on for it, even when no hand is left to beat.
    fn waits_for_dealer(&self) -> bool {
        false
    }

    /// The best prize that these cards win against the dealer's hand, if any. That hand is finished,
    /// unless [`is_decided`](Self::is_decided) has said that it needn't be.
    fn late_prize(&self, _cards: [Card; 2], _dealer: &Hand) -> Option<Prize> {
        None
    }

    /// Does a bet that waits know its prize already, though the dealer would draw to this hand?
    /// It is then judged on this hand, and no card is drawn for its sake. Any hole card is in the hand.
    fn is_decided(&self, _cards: [Card; 2], _dealer: &Hand) -> bool {
        false
    }
}

/// One line of a side bet's pay table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prize {
    pays: Ratio,
    english: &'static str,
    korean: &'static str,
}

impl Prize {
    /// A prize that pays at this ratio, and is called `name` in every language.
    pub const fn new(pays: Ratio, name: &'static str) -> Self {
        Self {
            pays,
            english: name,
            korean: name,
        }
    }

    /// The same prize, with a Korean name of its own.
    #[must_use]
    pub const fn in_korean(self, korean: &'static str) -> Self {
        Self { korean, ..self }
    }

    /// What the stake wins.
    pub fn pays(self) -> Ratio {
        self.pays
    }

    /// What it is called.
    pub fn name(self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Korean => self.korean,
        }
    }
}
