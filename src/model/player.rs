//! A player holds chips and hands. A player neither scores nor prints.

use super::{Chips, Hand, Judgement, Payer, ScoredCard, Stake, Surrender, Wager};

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
        Self {
            name: name.into(),
            chips: Self::STARTING_CHIPS,
            wagers: Vec::new(),
            insurance: None,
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

    /// All of the player's chips, those at stake included. They change only when a bet is paid.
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

    /// Whether the chips not yet at stake cover `price`.
    pub(crate) fn can_afford(&self, price: Chips) -> bool {
        let at_stake: Chips = self
            .wagers
            .iter()
            .map(|wager| wager.stake.own)
            .chain(self.insurance)
            .sum();
        at_stake + price <= self.chips
    }

    /// Starts a round with `chips` on one empty hand.
    pub(crate) fn bet(&mut self, chips: Chips, empty: Hand) {
        self.wagers = vec![Wager::new(empty, Stake::new(chips, Payer::Player))];
        self.insurance = None;
    }

    pub(crate) fn take(&mut self, hand: usize, card: ScoredCard) {
        self.wagers[hand].hand.take(card);
    }

    pub(crate) fn insure(&mut self, chips: Chips) {
        self.insurance = Some(chips);
    }

    pub(crate) fn double(&mut self, hand: usize, added: Stake) {
        let wager = &mut self.wagers[hand];
        wager.stake = wager.stake.plus(added);
        wager.hand.double();
    }

    /// Replaces a hand with two empty ones, of which the first keeps its stake.
    pub(crate) fn split(&mut self, hand: usize, second_stake: Stake) {
        let [first, second] = self.wagers[hand].hand.halves();
        self.wagers[hand].hand = first;
        self.wagers
            .insert(hand + 1, Wager::new(second, second_stake));
    }

    pub(crate) fn surrender(&mut self, hand: usize, when: Surrender) {
        self.wagers[hand].hand.surrender(when);
    }

    pub(crate) fn hear_judgement(&mut self, hand: usize, judgement: Judgement) {
        self.wagers[hand].judgement = Some(judgement);
    }

    /// Notes what a hand has won or lost.
    pub(crate) fn note_net(&mut self, hand: usize, net: Chips) {
        self.wagers[hand].net = Some(net);
    }

    /// Forgets the judgements of a round that was called off.
    pub(crate) fn forget_judgements(&mut self) {
        for wager in &mut self.wagers {
            wager.judgement = None;
        }
    }

    /// Takes a gain, or pays a loss.
    pub(crate) fn collect(&mut self, net: Chips) {
        self.chips += net;
    }
}
