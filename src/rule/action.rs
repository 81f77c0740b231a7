//! The moves that a player can make.

use std::fmt;

use strum::{Display, EnumCount, EnumIter, IntoEnumIterator};

/// A move on a hand, or an answer to an offer. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumCount, EnumIter)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    /// Take a card.
    Hit,
    /// Take no more.
    Stand,
    /// Double the stake and take one card.
    Double,
    /// Make two hands of two cards, for a second stake.
    Split,
    /// Give the hand up.
    Surrender,
    /// Accept an offer of insurance.
    Insure,
    /// Turn an offer down.
    Decline,
}

/// A set of actions.
///
/// ```
/// use blackjack::{Action, Actions};
///
/// let actions = Actions::of(&[Action::Hit, Action::Stand]).with_if(Action::Double, 2 + 2 == 5);
/// assert!(actions.contains(Action::Hit) && !actions.contains(Action::Double));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Actions([bool; Action::COUNT]);

impl Actions {
    /// Standing, and nothing else.
    pub const STAND: Self = Self::NONE.with(Action::Stand);

    const NONE: Self = Self([false; Action::COUNT]);

    /// The set of these actions.
    pub fn of(actions: &[Action]) -> Self {
        actions
            .iter()
            .fold(Self::NONE, |set, &action| set.with(action))
    }

    /// This set with `action` added.
    #[must_use]
    pub const fn with(mut self, action: Action) -> Self {
        self.0[action as usize] = true;
        self
    }

    /// This set with `action` added if `allowed`.
    #[must_use]
    pub fn with_if(self, action: Action, allowed: bool) -> Self {
        if allowed { self.with(action) } else { self }
    }

    /// This set less `action`.
    #[must_use]
    pub fn without(mut self, action: Action) -> Self {
        self.0[action as usize] = false;
        self
    }

    /// Whether `action` is in the set.
    pub fn contains(self, action: Action) -> bool {
        self.0[action as usize]
    }

    /// The actions in the set.
    pub fn iter(self) -> impl Iterator<Item = Action> + Clone {
        Action::iter().filter(move |&action| self.contains(action))
    }

    /// The actions of this set that pass `test`.
    pub(crate) fn only(self, test: impl Fn(Action) -> bool) -> Self {
        self.iter()
            .filter(|&action| test(action))
            .fold(Self::NONE, Self::with)
    }

    /// Whether there is anything to do but stand.
    pub(crate) fn needs_asking(self) -> bool {
        self.without(Action::Stand) != Self::NONE
    }

    /// The move of a player who wants no more: decline or stand, or else the first that is allowed.
    pub(crate) fn most_passive(self) -> Action {
        let mut by_preference = [Action::Decline, Action::Stand]
            .into_iter()
            .chain(Action::iter());
        by_preference
            .find(|&action| self.contains(action))
            .unwrap_or(Action::Stand)
    }
}

impl fmt::Debug for Actions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
