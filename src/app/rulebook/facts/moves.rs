//! The facts of what a hand may do.

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::{Fact, SurrenderKind, agreed};
use crate::maths::rule_table::{Moves, RuleQuestion, RuleTable, State};
use crate::model::{Hand, Rank};
use crate::rule::{Action, Deal, Offer};

/// The most doubles of one hand that a rule card speaks of.
const MOST_DOUBLES_STATED: u8 = 4;

/// One hand against the dealer's face-up cards, with its moves.
#[derive(Clone, Copy)]
struct HandToPlay<'t> {
    state: State,
    hand: &'t Hand,
    total: u8,
    moves: Moves,
}

impl HandToPlay<'_> {
    fn allows(&self, action: Action) -> bool {
        self.moves.actions.contains(action)
    }
}

/// Every hand that isn't decided already, sorted by the moves that came before it.
pub(super) struct HandsToPlay<'t> {
    table: &'t RuleTable,
    /// Hands that have only hit, and have a choice.
    plain: Vec<HandToPlay<'t>>,
    /// Split hands with their second cards.
    split: Vec<HandToPlay<'t>>,
    doubled: Vec<HandToPlay<'t>>,
}

impl<'t> HandsToPlay<'t> {
    pub fn new(table: &'t RuleTable) -> Self {
        let mut hands = Self {
            table,
            plain: Vec::new(),
            split: Vec::new(),
            doubled: Vec::new(),
        };
        for (state, moves) in table.turns() {
            let hand = table.hand(state);
            if moves.is_decided || hand.is_bust() || hand.is_surrendered() {
                continue;
            }
            let to_play = HandToPlay {
                state,
                hand,
                total: hand.score().total(),
                moves,
            };
            let is_split = table.players().is_split(state.player);
            if hand.is_doubled() {
                hands.doubled.push(to_play);
            } else if is_split && hand.size() == 2 {
                hands.split.push(to_play);
            } else if !is_split && moves.actions.needs_asking() {
                hands.plain.push(to_play);
            }
        }
        hands
    }

    pub fn moves_that_come_up(&self) -> Vec<Action> {
        let hands = || self.plain.iter().chain(&self.split).chain(&self.doubled);
        let offers = [Offer::Insurance, Offer::Surrender];
        let mut moves = Vec::new();
        for action in Action::iter() {
            let is_a_move = hands()
                .any(|to_play| to_play.allows(action) && to_play.moves.actions.needs_asking());
            let answers =
                |offer: Offer| offer.answers().contains(action) && self.is_ever_offered(offer);
            if is_a_move || offers.into_iter().any(answers) {
                moves.push(action);
            }
        }
        moves
    }

    /// The lowest total that may stand, if there are lower ones and so they may not.
    pub fn least_to_stand(&self) -> Option<u8> {
        let hands = || self.plain.iter().chain(&self.split);
        let may_stand = hands().filter(|to_play| to_play.allows(Action::Stand));
        let least = may_stand.map(|to_play| to_play.total).min()?;
        let is_a_limit = hands().any(|to_play| to_play.total < least);
        (is_a_limit && !self.table.has_guessed(RuleQuestion::Moves)).then_some(least)
    }

    pub fn facts(&self) -> Vec<Fact> {
        let knows_moves = !self.table.has_guessed(RuleQuestion::Moves);
        let knows_offers = !self.table.has_guessed(RuleQuestion::Offer);
        let mut facts = Vec::new();
        if knows_moves {
            facts.extend(self.doubling());
            facts.extend(self.after_a_double());
            facts.extend(self.splitting());
        }
        if knows_moves && knows_offers {
            facts.extend(self.surrender());
        }
        if knows_offers {
            facts.push(self.insurance());
        }
        facts
    }

    fn doubling(&self) -> Vec<Fact> {
        let doubles = self
            .plain
            .iter()
            .filter(|to_play| to_play.allows(Action::Double));
        let Some(most_cards) = doubles.clone().map(|to_play| to_play.hand.size()).max() else {
            return vec![Fact::NoDoubling];
        };
        let totals = doubles
            .map(|to_play| to_play.total)
            .sorted_unstable()
            .dedup()
            .collect_vec();
        let mut facts = Vec::from_iter(self.what_doubles(&totals, most_cards));
        if self.can_split() {
            let may_hit = self
                .split
                .iter()
                .filter(|to_play| to_play.allows(Action::Hit));
            let of_those_totals = may_hit.filter(|to_play| totals.contains(&to_play.total));
            let after_split = agreed(of_those_totals.map(|to_play| to_play.allows(Action::Double)));
            facts.extend(after_split.map(Fact::DoubleAfterSplit));
        }
        facts
    }

    /// That hands of these `totals` and up to `most_cards` may double, if all of them may. A limit
    /// that keeps no hand from doubling is left out.
    fn what_doubles(&self, totals: &[u8], most_cards: usize) -> Option<Fact> {
        let mut is_limited_by_total = false;
        let mut is_limited_by_size = most_cards == 2;
        for to_play in self.plain.iter().filter(|to_play| to_play.hand.size() >= 2) {
            let has_total = totals.contains(&to_play.total);
            let has_size = to_play.hand.size() <= most_cards;
            if has_total && has_size && !to_play.allows(Action::Double) {
                return None;
            }
            is_limited_by_total |= has_size && !has_total;
            is_limited_by_size |= has_total && !has_size;
        }
        Some(Fact::Doubles {
            totals: is_limited_by_total.then(|| totals.to_vec()),
            cards: is_limited_by_size.then_some(most_cards),
        })
    }

    fn after_a_double(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for doubles in 1..=MOST_DOUBLES_STATED {
            let may_redouble = self.may_after(doubles, Action::Double);
            if may_redouble == Some(false) && doubles > 1 {
                facts.push(Fact::Redoubles(doubles));
            }
            if may_redouble != Some(true) {
                break;
            }
        }
        if self.may_after(1, Action::Surrender) == Some(true) {
            facts.push(Fact::Rescue);
        }
        if self.may_after(1, Action::Hit) == Some(true) {
            facts.push(Fact::HitAfterDouble);
        }
        facts
    }

    /// Whether two cards that have doubled this often, and are short of the target, may make `action`.
    fn may_after(&self, doubles: u8, action: Action) -> Option<bool> {
        let is_meant = |to_play: &&HandToPlay<'_>| {
            to_play.hand.doubles() == doubles
                && to_play.hand.size() == 2 + usize::from(doubles)
                && to_play.total < self.table.target()
        };
        agreed(
            self.doubled
                .iter()
                .filter(is_meant)
                .map(|to_play| to_play.allows(action)),
        )
    }

    fn can_split(&self) -> bool {
        self.plain
            .iter()
            .any(|to_play| to_play.allows(Action::Split))
    }

    fn splitting(&self) -> Vec<Fact> {
        if !self.can_split() {
            return vec![Fact::NoSplitting];
        }
        let open = self
            .split
            .iter()
            .filter(|to_play| to_play.total < self.table.target());
        let mut aces = Vec::new();
        let mut others = Vec::new();
        for to_play in open {
            if to_play.hand.is_split_from(Rank::Ace) {
                aces.push(to_play);
            } else {
                others.push(to_play);
            }
        }

        let mut facts = Vec::new();
        let mut two_cards = self.plain.iter().filter(|to_play| to_play.hand.size() == 2);
        if two_cards.all(|to_play| to_play.allows(Action::Split) == to_play.hand.is_pair()) {
            match may_resplit(&others) {
                Some(true) => facts.push(Fact::SplitsTo(self.table.max_hands())),
                Some(false) => facts.push(Fact::SplitsTo(2)),
                None => {}
            }
        }
        let aces_hit = agreed(aces.iter().map(|to_play| to_play.allows(Action::Hit)));
        facts.extend(aces_hit.map(Fact::SplitAcesHit));
        if may_resplit(&aces) == Some(true) {
            facts.push(Fact::AcesResplit);
        }
        facts
    }

    fn surrender(&self) -> Option<Fact> {
        let dealt = self.table.opening().count(Deal::Player);
        let as_dealt = self
            .plain
            .iter()
            .filter(|to_play| to_play.hand.size() == dealt);
        if let Some(kind) = agreed(as_dealt.clone().map(|to_play| self.surrender_at(to_play))) {
            return Some(Fact::Surrender(kind));
        }
        let is_early_except_against_an_ace = as_dealt.into_iter().all(|to_play| {
            let shows_ace = self.table.dealer(to_play.state).count(Rank::Ace) > 0;
            let expected = if shows_ace {
                None
            } else {
                Some(SurrenderKind::Early)
            };
            self.surrender_at(to_play) == expected
        });
        let has_choices = !self.plain.is_empty();
        (has_choices && is_early_except_against_an_ace)
            .then_some(Fact::Surrender(Some(SurrenderKind::EarlyExceptAce)))
    }

    fn surrender_at(&self, to_play: &HandToPlay<'_>) -> Option<SurrenderKind> {
        if self.table.offers(Offer::Surrender, to_play.state) {
            Some(SurrenderKind::Early)
        } else if to_play.allows(Action::Surrender) {
            Some(SurrenderKind::Late)
        } else {
            None
        }
    }

    fn insurance(&self) -> Fact {
        let is_offered = self.is_ever_offered(Offer::Insurance);
        Fact::Insurance(is_offered.then_some(self.table.insurance_payout()))
    }

    fn is_ever_offered(&self, offer: Offer) -> bool {
        self.table.opening().offers.contains(&offer)
            && self
                .table
                .turns()
                .any(|(state, _)| self.table.offers(offer, state))
    }
}

/// Whether the pairs among these split hands may split again.
fn may_resplit(hands: &[&HandToPlay<'_>]) -> Option<bool> {
    let pairs = hands.iter().filter(|to_play| to_play.hand.is_pair());
    agreed(pairs.map(|to_play| to_play.allows(Action::Split)))
}
