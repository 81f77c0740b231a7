//! A player holds chips and hands. A player neither scores nor prints.

use super::{CardDeck, Chips, Hand, Verdict};

/// Someone at the table.
#[derive(Clone, Debug)]
pub struct Player {
    name: String,
    chips: Chips,
    wagers: Vec<Wager>,
    insurance: Option<Chips>,
}

impl Player {
    /// What a new player has to play with.
    pub const STARTING_CHIPS: Chips = Chips::whole(1_000);

    /// A player with 1,000 chips.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), chips: Self::STARTING_CHIPS, wagers: Vec::new(), insurance: None }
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
    pub(crate) fn can_afford(&self, stake: Chips) -> bool {
        let staked: Chips = self.wagers.iter().map(Wager::stake).chain(self.insurance).sum();
        staked + stake <= self.chips
    }

    pub(crate) fn bet(&mut self, stake: Chips) {
        self.wagers.push(Wager::new(Hand::new(), stake));
    }

    pub(crate) fn insure(&mut self, stake: Chips) {
        self.insurance = Some(stake);
    }

    /// Replaces one hand with two, side by side, each for the same stake.
    pub(crate) fn split(&mut self, hand: usize, halves: [Hand; 2]) {
        let stake = self.wagers[hand].stake;
        self.wagers.splice(hand..=hand, halves.map(|half| Wager::new(half, stake)));
    }

    pub(crate) fn wagers_mut(&mut self) -> &mut [Wager] {
        &mut self.wagers
    }

    /// Takes a gain, or pays a loss.
    pub(crate) fn collect(&mut self, net: Chips) {
        self.chips += net;
    }

    pub(crate) fn return_cards(&mut self, deck: &mut CardDeck) {
        self.wagers.iter().for_each(|wager| deck.discard(wager.hand.cards()));
        self.wagers.clear();
        self.insurance = None;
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

    pub(crate) fn double(&mut self) {
        self.stake += self.stake;
        self.hand.double();
    }
}
