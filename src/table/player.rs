//! A player holds chips and hands. A player neither scores nor prints.

use arrayvec::ArrayVec;

use super::{Chips, Hand, Verdict};

/// Someone at the table.
#[derive(Clone, Debug)]
pub struct Player {
    name: String,
    chips: Chips,
    wagers: ArrayVec<Wager, { Player::MAX_HANDS }>,
    insurance: Option<Chips>,
    /// The chips that are not at stake.
    spare: Chips,
}

impl Player {
    /// What a new player has to play with.
    pub const STARTING_CHIPS: Chips = Chips::whole(1_000);

    /// The most hands that anyone can split into.
    pub(crate) const MAX_HANDS: usize = 4;

    /// A player with 1,000 chips.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            chips: Self::STARTING_CHIPS,
            wagers: ArrayVec::new(),
            insurance: None,
            spare: Chips::ZERO,
        }
    }

    /// The same player with other chips.
    #[must_use]
    pub fn with_chips(self, chips: Chips) -> Self {
        Self { chips, ..self }
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// All of the player's chips, those at stake included. They change only when a round is paid.
    pub fn chips(&self) -> Chips {
        self.chips
    }

    /// The hands of the latest round in playing order, each with its stake.
    pub fn wagers(&self) -> &[Wager] {
        &self.wagers
    }

    /// The insurance bet of the latest round.
    pub fn insurance(&self) -> Option<Chips> {
        self.insurance
    }

    /// Whether the chips not yet at stake cover `stake`.
    #[inline]
    pub(crate) fn can_afford(&self, stake: Chips) -> bool {
        stake <= self.spare
    }

    /// Starts a round with one empty hand.
    #[inline]
    pub(crate) fn bet(&mut self, stake: Chips) {
        (self.spare, self.insurance) = (self.chips - stake, None);
        match &mut self.wagers[..] {
            [only] => only.start_over(stake),
            _ => self.wagers = ArrayVec::from_iter([Wager::new(Hand::new(), stake)]),
        }
    }

    pub(crate) fn insure(&mut self, stake: Chips) {
        self.spare = self.spare - stake;
        self.insurance = Some(stake);
    }

    pub(crate) fn double(&mut self, hand: usize) {
        let wager = &mut self.wagers[hand];
        self.spare = self.spare - wager.stake;
        wager.stake += wager.stake;
        wager.hand.double();
    }

    /// Replaces one hand with two, side by side, each for the same stake.
    pub(crate) fn split(&mut self, hand: usize, halves: [Hand; 2]) {
        let stake = self.wagers[hand].stake;
        self.spare = self.spare - stake;
        let [first, second] = halves.map(|half| Wager::new(half, stake));
        self.wagers[hand] = first;
        self.wagers.insert(hand + 1, second);
    }

    pub(crate) fn wagers_mut(&mut self) -> &mut [Wager] {
        &mut self.wagers
    }

    /// Takes a gain, or pays a loss.
    pub(crate) fn collect(&mut self, net: Chips) {
        self.chips += net;
    }
}

/// A hand and the chips that ride on it.
#[derive(Clone, Debug)]
pub struct Wager {
    pub(crate) hand: Hand,
    stake: Chips,
    pub(crate) result: Option<(Verdict, Chips)>,
}

impl Wager {
    fn new(hand: Hand, stake: Chips) -> Self {
        Self { hand, stake, result: None }
    }

    /// The cards.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// The chips at stake.
    pub fn stake(&self) -> Chips {
        self.stake
    }

    /// How the hand ended, once it has been judged.
    pub fn verdict(&self) -> Option<Verdict> {
        self.result.map(|(verdict, _)| verdict)
    }

    /// What the hand won or lost, once it has been judged.
    pub fn net(&self) -> Option<Chips> {
        self.result.map(|(_, net)| net)
    }

    #[inline]
    fn start_over(&mut self, stake: Chips) {
        self.hand.clear();
        (self.stake, self.result) = (stake, None);
    }
}
