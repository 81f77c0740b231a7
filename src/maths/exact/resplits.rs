//! A split, written as a weighted sum of single hands.
//!
//! Each split hand is played on its own cards alone, so the order of play doesn't matter, and a
//! split is worth its two hands. A resplit trades a pair, played as it is, for two new hands. The
//! sum adds that gain for every sequence of second cards that leads to one.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::Analysis;
use super::shoe::Shoe;
use super::spots::{SpotId, Spots};
use crate::maths::tables::{CardClass, Composition, FreeShare, Kind, Spot, Stop};
use crate::model::{Rank, Suit};
use crate::rule::{Action, Deal};

/// One hand of the sum.
pub(super) struct Term {
    /// The hand with its first card, or with a second that it isn't resplit with.
    pub spot: SpotId,
    /// The hand's own cards.
    pub gone: Composition,
    pub others: Others,
    pub weight: f64,
    /// Whether it is one of the two hands that the split starts with.
    pub is_first: bool,
}

/// The other cards that are known to be gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Others {
    pub all: Composition,
    /// Those whose suits are known, if suits matter to the hand. That is the first pair.
    pub known: Composition,
    /// Those of `known` that are in the hand's suit.
    pub in_suit: Composition,
}

/// A hand that a split starts: an empty spot with its stake, and the card for it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Half {
    empty: Spot,
    /// Only the cards of the first pair have their suits. Any other's is summed over at the end.
    face: CardClass,
}

/// The terms for splitting the two cards at `spot`, for a player with this many `hands`.
/// Unless they are `in_order`, either card may have come first.
pub(super) fn terms(
    spots: &mut Spots<'_, '_, '_>,
    spot: SpotId,
    gone: Composition,
    hands: usize,
    in_order: bool,
) -> Result<Vec<Term>, Stop> {
    let (tables, shoe, hand) = (spots.tables(), spots.side.shoe.clone(), spots.hand(spot));
    let pair = [0, 1].map(|index| tables.kinds.class_of(hand.cards()[index]));
    // Only a pair that is dealt together has both of its suits kept.
    let keeps_suits = hand.is_pair() && tables.referee.opening().count(Deal::Player) == 2;
    // Where the rule asks which rank came first, each order has a spot of its own.
    let ranks = pair.map(|face| tables.kinds.sample(face.kind()));
    let is_asked_for = |rank: Rank| {
        tables
            .kinds
            .reads
            .of(crate::maths::rule_table::Side::Player)
            .starts_with[rank as usize]
    };
    let in_order = in_order || (ranks[0] != ranks[1] && ranks.into_iter().any(is_asked_for));
    let (max_hands, reads_suits) = (
        tables.referee.limits().hands(),
        tables.kinds.reads.reads_suits(),
    );
    spots.analysis.met_splits = true;
    spots.analysis.lost_suits |= reads_suits && !keeps_suits;

    let pair_spot = spots.get(spot);
    let [first, second] = empty_halves(spots.analysis, pair_spot)?;
    let orders = if in_order || first == second {
        vec![pair]
    } else {
        vec![pair, [pair[1], pair[0]]]
    };
    let mut sum = Sum {
        shoe: &shoe,
        max_hands,
        partners: BTreeMap::new(),
        weights: BTreeMap::new(),
    };
    let (mut terms, share) = (Vec::new(), 1.0 / orders.len() as f64);
    for [one, other] in orders {
        let halves = [
            Half {
                empty: first,
                face: one,
            },
            Half {
                empty: second,
                face: other,
            },
        ];
        for half in halves {
            sum.find_partners(spots.analysis, half)?;
            terms.extend(
                spread(spots, (half, None, gone), pair, share)?
                    .into_iter()
                    .map(|term| Term {
                        is_first: true,
                        ..term
                    }),
            );
        }
        sum.add_resplits(&halves, hands + 1, gone, share);
    }
    for (hand, weight) in sum.weights {
        terms.extend(spread(spots, hand, pair, weight)?);
    }
    Ok(terms)
}

/// A half, its second card if that is known, and all of the cards gone at the time.
type Begun = (Half, Option<Kind>, Composition);

struct Sum<'a> {
    shoe: &'a Shoe,
    max_hands: usize,
    /// For each half, the new halves that a second card can start.
    partners: BTreeMap<Half, Vec<Half>>,
    weights: BTreeMap<Begun, f64>,
}

impl Sum<'_> {
    fn add(&mut self, hand: Begun, weight: f64) {
        *self.weights.entry(hand).or_default() += weight;
    }

    /// Adds the gains of resplitting the `waiting` hands, which have one card each.
    fn add_resplits(&mut self, waiting: &[Half], hands: usize, gone: Composition, weight: f64) {
        let Some((&first, later)) = waiting.split_first().filter(|_| hands < self.max_hands) else {
            return;
        };
        // "Any card but a partner" is any card, less each partner.
        self.add_resplits(later, hands, gone, weight);
        for partner in self.partners[&first].clone() {
            let kind = partner.face.kind();
            let (weight, gone) = (
                weight * self.shoe.chance(gone, kind),
                self.shoe.deal(gone, kind),
            );
            if weight != 0.0 {
                self.add_resplits(later, hands, gone, -weight);
                self.add((first, Some(kind), gone), -weight);
                self.add((first, None, gone), weight);
                self.add((partner, None, gone), weight);
                self.add_resplits(
                    &[&[first, partner], later].concat(),
                    hands + 1,
                    gone,
                    weight,
                );
            }
        }
    }

    /// Finds the partners of `half`, and theirs in turn.
    fn find_partners(&mut self, analysis: &mut Analysis<'_, '_>, half: Half) -> Result<(), Stop> {
        if self.partners.contains_key(&half) {
            return Ok(());
        }
        let (kinds, referee) = (&analysis.tables.kinds, analysis.tables.referee);
        let points = |kind| referee.points(kinds.sample(kind));
        let alike = kinds
            .iter()
            .filter(|&kind| points(kind) == points(half.face.kind()))
            .collect_vec();
        let partners: Vec<_> = alike
            .into_iter()
            .filter_map(|kind| partner(analysis, half, kind).transpose())
            .try_collect()?;
        self.partners.insert(half, partners.clone());
        partners
            .into_iter()
            .try_for_each(|partner| self.find_partners(analysis, partner))
    }
}

/// The half that a second card of `kind` starts, if `half` may be resplit with it.
fn partner(analysis: &mut Analysis<'_, '_>, half: Half, kind: Kind) -> Result<Option<Half>, Stop> {
    let suits = analysis
        .tables
        .kinds
        .classes_of(0)
        .iter()
        .map(|class| class.suit)
        .collect::<Vec<_>>();
    let own_suits = if half.face.suit.is_some() {
        vec![half.face.suit]
    } else {
        suits.clone()
    };
    let mut answers = Vec::new();
    for (own, suit) in iproduct!(own_suits, suits) {
        let one_card = analysis
            .tables
            .player_draws(half.empty, CardClass::new(half.face.kind(), own))?;
        let pair = analysis
            .tables
            .player_draws(one_card, CardClass::new(kind, suit))?;
        let may_split = analysis.tables.moves(pair)?.actions.contains(Action::Split);
        let halves = may_split
            .then(|| {
                empty_halves(
                    analysis,
                    Spot {
                        up_cards: half.empty.up_cards,
                        ..pair
                    },
                )
            })
            .transpose()?;
        answers.push(halves.map(|[_, empty]| Half {
            empty,
            face: CardClass::new(kind, None),
        }));
    }
    analysis.lost_suits |= !answers.iter().all_equal();
    Ok(answers[0])
}

/// The two spots that a split of `pair` starts with, before their cards.
fn empty_halves(analysis: &mut Analysis<'_, '_>, pair: Spot) -> Result<[Spot; 2], Stop> {
    let tables = &mut *analysis.tables;
    let new_stake = FreeShare::paid_by(tables.moves(pair)?.pays_split);
    let [first, second] = tables.players[pair.player]
        .halves()
        .map(|half| tables.players.id(&half));
    Ok([
        Spot {
            player: first,
            ..pair
        },
        Spot {
            player: second,
            free: new_stake,
            ..pair
        },
    ])
}

/// The terms for a hand in each suit that its cards could have, when the split began with `pair`.
fn spread(
    spots: &mut Spots<'_, '_, '_>,
    (half, second, all_gone): Begun,
    pair: [CardClass; 2],
    weight: f64,
) -> Result<Vec<Term>, Stop> {
    let (shoe, kind, mut known) = (spots.side.shoe.clone(), half.face.kind(), pair.to_vec());
    // The hand's own card, if it is one of the pair, is not among the others.
    known
        .iter()
        .position(|&face| face == half.face)
        .map(|own| known.remove(own));
    let in_suit = |suit: Suit| -> Composition {
        known
            .iter()
            .filter(|face| face.suit == Some(suit))
            .map(|face| face.kind())
            .collect()
    };
    let known_pile: Composition = known.iter().map(|face| face.kind()).collect();
    let share = |kind, suit, own: Composition| {
        shoe.share_in_suit(
            kind,
            suit,
            own + in_suit(suit) + half.empty.up_cards.in_suit(suit),
            own + known_pile,
        )
    };
    let suits = if half.face.suit.is_some() {
        vec![half.face.suit]
    } else {
        spots
            .tables()
            .kinds
            .classes_of(0)
            .iter()
            .map(|class| class.suit)
            .collect::<Vec<_>>()
    };
    let mut terms = Vec::new();
    for suit in suits {
        let weight = weight
            * suit
                .filter(|_| half.face.suit.is_none())
                .map_or(1.0, |suit| share(kind, suit, Composition::EMPTY));
        let one_card = spots
            .analysis
            .tables
            .player_draws(half.empty, CardClass::new(kind, suit))?;
        let (one_card, own) = (spots.id(one_card), Composition::EMPTY.with(kind));
        let follows = second
            .zip(suit)
            .map_or(0.0, |(second, suit)| share(second, suit, own));
        for (follows_suit, chance) in [(false, 1.0 - follows), (true, follows)]
            .into_iter()
            .filter(|&(_, chance)| chance > 0.0)
        {
            let spot = second.map_or(Ok(one_card), |second| {
                spots.player_draws(one_card, second, follows_suit)
            })?;
            let gone = shoe.gone(second.map_or(own, |second| own.with(second)));
            let (known, in_suit) = spots
                .live_suit(spot)
                .map(|suit| (known_pile, in_suit(suit)))
                .unwrap_or_default();
            let others = Others {
                all: all_gone - gone,
                known,
                in_suit,
            };
            terms.push(Term {
                spot,
                gone,
                others,
                weight: weight * chance,
                is_first: false,
            });
        }
    }
    Ok(terms)
}
