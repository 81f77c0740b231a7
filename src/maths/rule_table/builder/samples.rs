//! One side's hands while they are being found, each with the watched copy that the rule is shown.

use crate::maths::rule_table::hands::Hands;
use crate::maths::rule_table::watch::Watcher;
use crate::maths::rule_table::{CardClass, Change, Composition, HandId, Kinds, Side};
use crate::model::{Card, Hand, Watch};
use crate::rule::{Referee, RuleError};

pub(super) struct Samples {
    pub hands: Hands,
    kinds: Kinds,
    watch: Watch,
    watched: Vec<Hand>,
}

impl Samples {
    /// With just the empty hand.
    pub fn new(side: Side, referee: &Referee<'_>, kinds: &Kinds, watcher: &Watcher) -> Self {
        let mut samples = Self {
            hands: Hands::new(side, kinds.clone()),
            kinds: kinds.clone(),
            watch: watcher.watch(side).clone(),
            watched: Vec::new(),
        };
        samples.add(referee.empty_hand());
        samples
    }

    /// The sample to show to a rule.
    pub fn watched(&self, hand: HandId) -> &Hand {
        &self.watched[hand.index()]
    }

    pub fn add(&mut self, hand: Hand) -> HandId {
        let id = self.hands.add(hand);
        self.watch_if_new(id)
    }

    pub fn add_change(&mut self, hand: HandId, change: Change) -> HandId {
        let changed = self.hands.add_change(hand, change);
        self.watch_if_new(changed)
    }

    /// Has the rule score each card on `hand`, when the other side's sought cards are `beside` it.
    pub fn add_draws(
        &mut self,
        referee: &Referee<'_>,
        hand: HandId,
        beside: Composition,
    ) -> Result<(), RuleError> {
        let shown = self.cards_shown(hand, beside);
        let classes = self.hands.next_cards(hand);
        let mut next = Vec::with_capacity(classes.len());
        for class in classes {
            let card = self.kinds.card(class, self.hands[hand].size());
            let scored = referee.score(self.watched(hand), card, &shown)?;
            let longer = self.hands.add_card(hand, scored);
            next.push(self.watch_if_new(longer));
        }
        self.hands.add_draws(hand, beside, next);
        Ok(())
    }

    /// The cards on the table, so far as the rule looks for them.
    pub fn cards_shown(&self, hand: HandId, beside: Composition) -> Vec<Card> {
        let mut shown = self.hands[hand].cards().to_vec();
        for kind in self.kinds.iter() {
            if beside.count(kind) > 0 {
                shown.push(self.kinds.card(CardClass::new(kind, None), 0));
            }
        }
        shown
    }

    fn watch_if_new(&mut self, hand: HandId) -> HandId {
        if hand.index() == self.watched.len() {
            let copy = self.hands[hand].clone();
            self.watched.push(copy.watched_by(self.watch.clone()));
        }
        hand
    }
}
