//! The terms of a split's sum: which hands it has, and with what weights.
//!
//! For 8,8 with room for three hands, in the notation of [the module](super), where p is the chance of
//! a third 8 and q that of a fourth:
//!
//! | Case | Weight | Terms |
//! |---|---|---|
//! | No resplit | 1 | `2 × H(8 \| 8)` |
//! | The first hand draws an 8 | p | `2 × H(8 \| 8,8) − H(8,8 \| 8)` |
//! | The second does, whatever the first drew | p | The same |
//! | Both do, and so the second has no room | −p × q | The same, with one more 8 gone |
//!
//! The last two rows together are the case in which the second hand draws an 8 and the first didn't.
//!
//! A [`Half`] is a hand that a split starts. With the other cards that are known, it makes an
//! [`UnsuitedHand`], and that makes a [`SingleHand`] for each suit that it could have.

use arrayvec::ArrayVec;
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use super::single_hand::{Half, KnownCards, SingleHand, UnsuitedHand};
use crate::maths::FreeShare;
use crate::maths::exact::player::{Chooser, choice_at};
use crate::maths::exact::{Position, Start};
use crate::maths::rule_table::{CardClass, Change, Kind, Side, State};
use crate::rule::{Action, Actions, Limits};

/// Whether the sample of a pair has its cards in the order that they came.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::maths::exact) enum CardOrder {
    AsDealt,
    Unknown,
}

/// What a split is the sum of.
pub(in crate::maths::exact) struct SingleHands {
    pub hands: Vec<SingleHand>,
    /// Whether the player has no choice of how far to resplit.
    pub must_resplit: bool,
}

/// The hands whose sum is the split of `pair`, by a player who holds this many hands before it.
pub(in crate::maths::exact) fn single_hands(
    start: &Start<'_>,
    chooser: Chooser<'_>,
    pair: Position,
    hands_held: usize,
    order: CardOrder,
) -> SingleHands {
    let mut sum = SplitSum {
        start,
        chooser,
        pair,
        follows_suits: false,
        has_met_suits: false,
        must_resplit: matches!(chooser, Chooser::Fixed(_)),
        partners: FxHashMap::default(),
        weights: FxHashMap::default(),
    };
    sum.add_split(hands_held, order);
    // Following each card's suit makes a hundred times the terms, so it is done only where it must be.
    if sum.has_met_suits {
        sum.follows_suits = true;
        sum.partners.clear();
        sum.weights.clear();
        sum.add_split(hands_held, order);
    }
    let mut single_hands = Vec::new();
    for (hand, &weight) in &sum.weights {
        hand.add_in_each_suit(start, pair, weight, &mut single_hands);
    }
    SingleHands {
        hands: single_hands,
        must_resplit: sum.must_resplit,
    }
}

/// A second card that makes a hand do something else than it would with no resplit to be had.
#[derive(Clone, Copy)]
struct Partner {
    card: CardClass,
    answer: PartnerMove,
}

#[derive(Clone, Copy, PartialEq)]
enum PartnerMove {
    /// It is split again. The second card starts a hand from this empty one, with this stake.
    Resplit(State, FreeShare),
    /// It makes another move. A chart plays 5,5 by its row for pairs while it could be split, and as
    /// a hard 10 otherwise, and the two may differ.
    OtherMove(Action),
}

/// One way that the second cards can have come so far.
#[derive(Clone)]
struct Branch {
    cards: KnownCards,
    /// How many hands the player holds.
    hands_held: usize,
    /// Its chance, which is negative where it is taken away from a wider branch.
    weight: f64,
}

struct SplitSum<'a> {
    start: &'a Start<'a>,
    chooser: Chooser<'a>,
    pair: Position,
    /// Whether partners are told apart by their suits.
    follows_suits: bool,
    /// Whether a suit has been found to decide a resplit.
    has_met_suits: bool,
    must_resplit: bool,
    partners: FxHashMap<Half, Vec<Partner>>,
    weights: FxHashMap<UnsuitedHand, f64>,
}

impl SplitSum<'_> {
    fn add_split(&mut self, hands_before: usize, order: CardOrder) {
        let table = self.start.table;
        let orders = self.orders(order);
        let (second_empty, second_free) = self.second_hand_of(self.pair.state);
        for &[first_card, second_card] in &orders {
            let first = Half {
                empty: table.after_change(self.pair.state, Change::Half(0)),
                free: self.pair.free,
                card: first_card,
            };
            let second = Half {
                empty: second_empty,
                free: second_free,
                card: second_card,
            };
            let branch = Branch {
                cards: KnownCards::default().with(first_card).with(second_card),
                hands_held: hands_before + 1,
                weight: 1.0 / orders.len() as f64,
            };
            self.add_hand(first, &branch);
            self.add_hand(second, &branch);
            self.add_resplits(&[first, second], &branch);
        }
    }

    /// The orders that the pair's cards may have come in, which are as likely as each other. The
    /// first hand keeps the opening bet, and is the first to have a chance of a resplit.
    fn orders(&self, order: CardOrder) -> Vec<[CardClass; 2]> {
        let kinds = self.start.table.kinds();
        let cards = self.start.table.hand(self.pair.state).cards();
        let [first, second] = [cards[0], cards[1]].map(|card| kinds.class_of(card));
        // Where the rule asks which rank came first, each order is a hand of its own.
        let starts_with = kinds.reads.of(Side::Player).starts_with;
        let is_asked_for = cards.iter().any(|card| starts_with[card.rank() as usize]);
        let is_known =
            order == CardOrder::AsDealt || (is_asked_for && first.kind() != second.kind());
        if is_known || first == second {
            vec![[first, second]]
        } else {
            vec![[first, second], [second, first]]
        }
    }

    /// Adds the gains of resplitting the `waiting` hands, which have one card each and are played in turn.
    fn add_resplits(&mut self, waiting: &[Half], branch: &Branch) {
        let Some((&next, later)) = waiting.split_first() else {
            return;
        };
        if branch.hands_held >= self.start.table.max_hands() {
            return;
        }
        // The later hands get their turn if this one isn't resplit. That is taken as "whatever its
        // second card is", which leaves that card unknown, less each card that does resplit it.
        self.add_resplits(later, branch);
        for Partner { card, answer } in self.partners_of(next) {
            let drawn = Branch {
                cards: branch.cards.with(card),
                hands_held: branch.hands_held,
                weight: branch.weight * branch.cards.chance_of_next(card, self.start, self.pair),
            };
            if drawn.weight == 0.0 {
                continue;
            }
            // The sum so far has this pair played as if it could not be split.
            self.add_pair(next, card, None, &drawn.taken_away());
            match answer {
                // No hand is added, so the later ones have the room that they were given above.
                PartnerMove::OtherMove(action) => self.add_pair(next, card, Some(action), &drawn),
                PartnerMove::Resplit(empty, free) => {
                    // Their resplits were counted above with room for one hand too many.
                    self.add_resplits(later, &drawn.taken_away());
                    self.add_resplit([next, Half { empty, free, card }], later, drawn);
                }
            }
        }
    }

    /// Adds the two hands of a resplit, and the gains of any more.
    fn add_resplit(&mut self, halves: [Half; 2], later: &[Half], mut branch: Branch) {
        branch.hands_held += 1;
        for half in halves {
            self.add_hand(half, &branch);
        }
        let waiting: ArrayVec<Half, { Limits::MAX_HANDS }> =
            halves.iter().chain(later).copied().collect();
        self.add_resplits(&waiting, &branch);
    }

    fn add_hand(&mut self, half: Half, branch: &Branch) {
        let hand = UnsuitedHand {
            half,
            second_card: None,
            action: None,
            others: branch.cards.without(half.card),
            hands_needed: branch.hands_held,
        };
        *self.weights.entry(hand).or_default() += branch.weight;
    }

    /// Adds a pair that could have made one more hand, played as it is.
    fn add_pair(&mut self, half: Half, card: CardClass, action: Option<Action>, branch: &Branch) {
        let hand = UnsuitedHand {
            half,
            second_card: Some(card),
            action,
            others: branch.cards.without(half.card).without(card),
            hands_needed: branch.hands_held + 1,
        };
        *self.weights.entry(hand).or_default() += branch.weight;
    }

    fn partners_of(&mut self, half: Half) -> Vec<Partner> {
        if let Some(known) = self.partners.get(&half) {
            return known.clone();
        }
        let kinds = self.start.table.kinds();
        let points = kinds.points(half.card.kind());
        let mut partners = Vec::new();
        for kind in kinds.iter().filter(|&kind| kinds.points(kind) == points) {
            if self.follows_suits {
                for card in kinds.classes_of(kind) {
                    partners.extend(
                        self.answer(half, card)
                            .map(|answer| Partner { card, answer }),
                    );
                }
            } else {
                let card = CardClass::new(kind, None);
                partners.extend(
                    self.answer_in_any_suit(half, kind)
                        .map(|answer| Partner { card, answer }),
                );
            }
        }
        self.partners.insert(half, partners.clone());
        partners
    }

    /// The answer to a second card of `kind`, if that is the same whatever the two suits are.
    fn answer_in_any_suit(&mut self, half: Half, kind: Kind) -> Option<PartnerMove> {
        let kinds = self.start.table.kinds();
        let both_cards = iproduct!(kinds.classes_of(half.card.kind()), kinds.classes_of(kind));
        let mut answers =
            both_cards.map(|(card, second)| self.answer(Half { card, ..half }, second));
        let agreed = answers.all_equal_value();
        self.has_met_suits |= agreed.is_err();
        agreed.ok().flatten()
    }

    /// What the player does with `half` and a second `card` while there is room for another hand,
    /// unless it is what they would do with none.
    fn answer(&mut self, half: Half, card: CardClass) -> Option<PartnerMove> {
        let table = self.start.table;
        let position = self
            .start
            .after_card(half.position(self.start, self.pair), card);
        let actions = table.moves(position.state).actions;
        if !actions.contains(Action::Split) {
            return None;
        }
        self.must_resplit |= actions == Actions::of(&[Action::Split]);
        let (empty, free) = self.second_hand_of(position.state);
        let Chooser::Fixed(pick) = self.chooser else {
            return Some(PartnerMove::Resplit(empty, free));
        };
        let fewest_after_a_split = 2;
        let with_room = pick(&choice_at(table, position, actions, fewest_after_a_split));
        let no_split = actions.without(Action::Split);
        if with_room == Action::Split {
            Some(PartnerMove::Resplit(empty, free))
        } else if with_room == pick(&choice_at(table, position, no_split, table.max_hands())) {
            None
        } else {
            Some(PartnerMove::OtherMove(with_room))
        }
    }

    /// The empty hand that the second card of `pair` starts, and the house's share of its stake.
    fn second_hand_of(&self, pair: State) -> (State, FreeShare) {
        let table = self.start.table;
        let free = FreeShare::paid_by(table.moves(pair).pays_split);
        (table.after_change(pair, Change::Half(1)), free)
    }
}

impl Branch {
    fn taken_away(&self) -> Self {
        Self {
            weight: -self.weight,
            ..self.clone()
        }
    }
}
