//! A bet beside the hand, on the opening cards alone.

use crate::language::Language;
use crate::model::{Card, Ratio};

/// A bet on the player's first two cards and the dealer's up card, paid as soon as they are dealt.
/// A rule offers it by listing it in [`Rule::side_bets`](crate::Rule::side_bets).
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
///         (first.suit().is_red() && second.suit().is_red()).then_some(Prize::new(Ratio::wins(3, 1), "two reds"))
///     }
/// }
/// ```
pub trait SideBet: Sync {
    /// What players call it, as in `--side-bet NAME=5`.
    fn name(&self) -> &str;

    /// The best prize that these cards win, if any. `up` is `None` where the dealer shows no card.
    fn prize(&self, cards: [Card; 2], up: Option<Card>) -> Option<Prize>;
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
