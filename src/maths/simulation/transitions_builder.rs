//! Writes a [`Route`]: walks every hand that a plan can reach, and reads the tables on the way.

use std::rc::Rc;

use arrayvec::ArrayVec;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::dealer_route::DealerRoute;
use super::transitions::{Answers, Dealt, KINDS, MAX_ENTRIES, Next, Node, NodeId, Route, Split};
use crate::maths::counting::System;
use crate::maths::strategy::{Choice, FixedStrategy, Needs};
use crate::maths::tables::{
    CardClass, Composition, FreeShare, HandId, RuleReads, Spot, Stop, Tables, study,
};
use crate::model::{Chips, DeckPlan, Hand, Payer, ScoredCard, Stake};
use crate::rule::{Action, Actions, Deal, Offer, Referee};

/// The route for `plan`, unless the rule reads real cards, its hands affect each other, or it has too many.
/// A rule that is broken has none either, so that the real round can say how.
pub(super) fn route(
    referee: &Referee<'_>,
    plan: &dyn FixedStrategy,
    betting: Option<System>,
) -> Option<Route> {
    let needs = plan.needs();
    let mut reads = needs
        .kinds
        .as_ref()
        .map_or_else(RuleReads::usual, |kinds| kinds.reads.clone());
    let systems = [betting, needs.counts.as_ref().map(|counts| counts.0)];
    let label = |rank| {
        (
            needs.kinds.as_ref().map(|kinds| kinds.of(rank)),
            systems.map(|system| system.map(|system| system.tag(rank))),
        )
    };
    reads.tell_apart(referee, label);
    let route = study(referee, &mut reads, |tables| {
        let route = Router::new(tables, plan, &needs).write()?;
        tables.go_through_looks()?;
        Ok(
            (!tables.reads_cards && !tables.met_replies && !tables.kinds.reads.reads_other_hands())
                .then_some(route),
        )
    });
    route.ok().flatten()
}

/// A hand on the walk, with real cards for the plan to see.
#[derive(Clone)]
struct Held {
    spot: Spot,
    hand: Hand,
    dealer: Rc<Hand>,
    stake: Stake,
}

/// Hands with the same key are played alike from there on.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    spot: Spot,
    stake: Stake,
    composition: Composition,
    /// The cards of both sides in order, while a split could still part them.
    faces: ArrayVec<CardClass, 4>,
}

struct Router<'a, 'r> {
    tables: &'a mut Tables<'r>,
    plan: &'a dyn FixedStrategy,
    needs: &'a Needs,
    route: Route,
    /// The opening's face-up cards, and every face that one can have.
    opening: Vec<Deal>,
    faces: Vec<CardClass>,
    openings: FxHashMap<(usize, Key), NodeId>,
    deals: FxHashMap<Dealt, NodeId>,
    turns: FxHashMap<Key, NodeId>,
    /// Each hand that can end, with its node.
    ends: Vec<(HandId, Stake, NodeId)>,
    end_ids: FxHashMap<(HandId, Stake), u32>,
    dealer: DealerRoute,
    /// The halves still to be walked: which split, which half, and its hand.
    waiting: Vec<(usize, usize, Held)>,
}

impl<'a, 'r> Router<'a, 'r> {
    fn new(tables: &'a mut Tables<'r>, plan: &'a dyn FixedStrategy, needs: &'a Needs) -> Self {
        let (referee, cards) = (tables.referee, &tables.referee.opening().cards);
        let mut route = Route {
            row_bits: (KINDS
                * tables
                    .kinds
                    .classes_of(0)
                    .iter()
                    .map(|class| class.suit)
                    .collect::<Vec<_>>()
                    .len())
            .ilog2(),
            face_up: cards.iter().positions(|&deal| deal != Deal::Hole).collect(),
            holes: cards.iter().positions(|&deal| deal == Deal::Hole).collect(),
            max_hands: referee.limits().hands(),
            insurance_pays: Some(referee.insurance_payout())
                .filter(|ratio| ratio.value().is_some()),
            counts: needs.counts.clone(),
            ..Route::default()
        };
        for card in DeckPlan::SINGLE.cards() {
            route.codes[card.rank() as usize][card.suit() as usize] =
                code(tables.kinds.class_of(card)) as u8;
        }
        Self {
            opening: cards
                .iter()
                .copied()
                .filter(|&deal| deal != Deal::Hole)
                .collect(),
            faces: tables.kinds.classes(),
            tables,
            plan,
            needs,
            route,
            openings: FxHashMap::default(),
            deals: FxHashMap::default(),
            turns: FxHashMap::default(),
            ends: Vec::new(),
            end_ids: FxHashMap::default(),
            dealer: DealerRoute::default(),
            waiting: Vec::new(),
        }
    }

    fn write(mut self) -> Result<Route, Stop> {
        let (empty, stake) = (
            self.tables.referee.empty_hand(),
            Stake::new(Chips::from_hundredths(1), Payer::Player),
        );
        let nothing = self.held(empty.clone(), Rc::new(empty), stake);
        self.open(&nothing, 0)?;
        while let Some((split, half, held)) = self.waiting.pop() {
            self.route.splits[split].halves[half] = self.turn(&held)?;
        }
        let ends = self
            .ends
            .iter()
            .map(|&(hand, stake, _)| (hand, stake))
            .collect_vec();
        self.dealer.write(self.tables, &mut self.route, &ends)?;
        Ok(self.route)
    }

    /// The node at which `dealt` of the opening's face-up cards are out.
    fn open(&mut self, held: &Held, dealt: usize) -> Result<NodeId, Stop> {
        let to = self.opening.get(dealt).copied();
        let keeps_faces = to.is_some()
            || self
                .tables
                .moves(held.spot)?
                .actions
                .contains(Action::Split);
        let key = (dealt, self.key(held, keeps_faces));
        if let Some(&known) = self.openings.get(&key) {
            return Ok(known);
        }
        let node = match to {
            None => self.dealt(held)?,
            Some(to) => self.card(held, true, |router, face| {
                let Held {
                    hand,
                    dealer,
                    stake,
                    ..
                } = if to == Deal::Up {
                    router.with_up_card(held, face)?
                } else {
                    router.with_card(held, face)?
                };
                let next = router.held(hand, dealer, stake);
                router.open(&next, dealt + 1)
            })?,
        };
        self.openings.insert(key, node);
        Ok(node)
    }

    /// Which of the route's `deals` this is.
    fn dealt(&mut self, held: &Held) -> Result<NodeId, Stop> {
        let answers: Vec<Answers> = self
            .counts()
            .map(|count| self.answer_offers(held.clone(), count))
            .try_collect()?;
        let by_count = (!answers.iter().all_equal()).then_some(self.route.answers.len() as u32);
        self.route
            .answers
            .extend(answers.iter().filter(|_| by_count.is_some()));
        let dealt = Dealt {
            dealer: self.dealer.node(held.spot.dealer),
            usual: answers[0],
            by_count,
        };
        Ok(*self.deals.entry(dealt).or_insert_with(|| {
            self.route.deals.push(dealt);
            self.route.deals.len() as NodeId - 1
        }))
    }

    fn answer_offers(&mut self, mut held: Held, count: i32) -> Result<Answers, Stop> {
        let mut is_insured = false;
        for &offer in &self.tables.referee.opening().offers {
            match self
                .tables
                .offers(offer, held.spot)
                .then(|| self.pick(&held, offer.answers(), Some(offer), count))
                .transpose()?
            {
                Some(Action::Insure) => {
                    is_insured = self
                        .route
                        .insurance_pays
                        .map(|_| true)
                        .ok_or(Stop::TooLarge)?
                }
                Some(Action::Surrender) => held = self.surrendered(&held),
                _ => {}
            }
        }
        Ok(Answers {
            is_insured,
            at_peek: self.end(&held)?,
            play: self.turn(&held)?,
        })
    }

    fn turn(&mut self, held: &Held) -> Result<NodeId, Stop> {
        let needs_card = held.hand.is_split() && held.hand.size() == 1;
        let actions = if needs_card {
            Actions::STAND
        } else {
            self.tables.moves(held.spot)?.actions
        };
        if !needs_card && !actions.needs_asking() {
            return self.stand(held);
        }
        let key = self.key(
            held,
            held.hand.size() < 2 || actions.contains(Action::Split),
        );
        if let Some(&known) = self.turns.get(&key) {
            return Ok(known);
        }
        let node = if needs_card {
            self.draw(held, false)?
        } else {
            self.decide(held, actions)?
        };
        self.turns.insert(key, node);
        Ok(node)
    }

    fn decide(&mut self, held: &Held, actions: Actions) -> Result<NodeId, Stop> {
        if !actions.needs_asking() {
            return self.stand(held);
        }
        let picks: Vec<Action> = self
            .counts()
            .map(|count| self.pick(held, actions, None, count))
            .try_collect()?;
        let made = picks
            .iter()
            .unique()
            .map(|&action| Ok((action, self.make(held, action, actions)?)));
        let made: FxHashMap<Action, NodeId> = made.collect::<Result<_, Stop>>()?;
        if made.len() == 1 {
            return Ok(made[&picks[0]]);
        }
        let first = self.route.by_count.len() as u32;
        self.route
            .by_count
            .extend(picks.iter().map(|action| made[action]));
        self.add(held, Next::ByCount(first))
    }

    fn make(&mut self, held: &Held, action: Action, actions: Actions) -> Result<NodeId, Stop> {
        match action {
            Action::Hit => self.draw(held, true),
            Action::Double => {
                let (payer, mut hand) =
                    (self.tables.moves(held.spot)?.pays_double, held.hand.clone());
                hand.double();
                let doubled = self.held(
                    hand,
                    held.dealer.clone(),
                    held.stake.plus(Stake::new(held.stake.whole(), payer)),
                );
                self.draw(&doubled, false)
            }
            Action::Split => self.split(held, actions),
            Action::Surrender => {
                let surrendered = self.surrendered(held);
                self.stand(&surrendered)
            }
            _ => self.stand(held),
        }
    }

    /// A resplit leads back to the halves that it came from, so their nodes are filled in afterwards.
    fn split(&mut self, held: &Held, actions: Actions) -> Result<NodeId, Stop> {
        let otherwise = self.decide(held, actions.without(Action::Split))?;
        let index = self.route.splits.len();
        self.route.splits.push(Split {
            halves: [0; 2],
            otherwise,
        });
        let new_stake = Stake::new(held.stake.whole(), self.tables.moves(held.spot)?.pays_split);
        for (half, (empty, stake)) in held
            .hand
            .halves()
            .into_iter()
            .zip([held.stake, new_stake])
            .enumerate()
        {
            let empty = self.held(empty, held.dealer.clone(), stake);
            let one_card =
                self.with_card(&empty, self.tables.kinds.class_of(held.hand.cards()[half]))?;
            self.waiting.push((index, half, one_card));
        }
        self.add(held, Next::Split(index as u32))
    }

    fn draw(&mut self, held: &Held, is_hit: bool) -> Result<NodeId, Stop> {
        let suit_matters =
            held.hand.size() < 2 || self.tables.live_suit(held.spot.player).is_some();
        self.card(held, suit_matters, |router, face| {
            let next = router.with_card(held, face)?;
            if is_hit && router.tables.dealer_replies(next.spot) {
                Err(Stop::TooLarge)
            } else {
                router.turn(&next)
            }
        })
    }

    /// A node that takes a card, and goes on as `then` says for each face.
    fn card(
        &mut self,
        held: &Held,
        suit_matters: bool,
        then: impl Fn(&mut Self, CardClass) -> Result<NodeId, Stop>,
    ) -> Result<NodeId, Stop> {
        let (node, mut last) = (self.add(held, Next::Card)?, None);
        for face in self.faces.clone() {
            let seen_as = if suit_matters {
                face
            } else {
                CardClass::new(face.kind(), None)
            };
            let next = match last {
                Some((same, next)) if same == seen_as => next,
                _ => then(self, seen_as)?,
            };
            (self.route.next[node as usize + code(face)], last) = (next, Some((seen_as, next)));
        }
        Ok(node)
    }

    fn stand(&mut self, held: &Held) -> Result<NodeId, Stop> {
        let end = self.end(held)?;
        Ok(self.ends[end as usize].2)
    }

    fn end(&mut self, held: &Held) -> Result<u32, Stop> {
        let (key, end) = ((held.spot.player, held.stake), self.ends.len() as u32);
        if !self.end_ids.contains_key(&key) {
            let node = self.add(held, Next::End(end))?;
            self.ends.push((key.0, key.1, node));
        }
        Ok(*self.end_ids.entry(key).or_insert(end))
    }

    /// A new node, whose row leads back to itself.
    fn add(&mut self, held: &Held, next: Next) -> Result<NodeId, Stop> {
        self.tables.spend(0)?;
        let (id, route) = (self.route.next.len(), &mut self.route);
        route.nodes.push(Node {
            size: held.hand.size() as u8,
            next,
        });
        route.next.resize(id + (1 << route.row_bits), id as NodeId);
        (id < MAX_ENTRIES)
            .then_some(id as NodeId)
            .ok_or(Stop::TooLarge)
    }

    /// An illegal move leaves no route, so that the real round can refuse it.
    fn pick(
        &self,
        held: &Held,
        actions: Actions,
        offer: Option<Offer>,
        count: i32,
    ) -> Result<Action, Stop> {
        let hand = if self.needs.kinds.is_some() {
            &held.hand
        } else {
            self.tables.players.watched(held.spot.player)
        };
        let action = self.plan.pick(
            &Choice {
                hand,
                dealer: &held.dealer,
                actions,
                offer,
                free: held.spot.free,
            },
            count,
        );
        actions
            .contains(action)
            .then_some(action)
            .ok_or(Stop::TooLarge)
    }

    fn counts(&self) -> std::ops::RangeInclusive<i32> {
        self.needs
            .counts
            .as_ref()
            .map_or(0..=0, |(_, counts)| counts.clone())
    }

    fn key(&self, held: &Held, keeps_faces: bool) -> Key {
        let (kinds, cards) = (&self.tables.kinds, held.hand.cards());
        let faces = cards
            .iter()
            .filter(|_| cards.len() <= 2)
            .chain(held.dealer.cards())
            .filter(|_| keeps_faces);
        Key {
            spot: held.spot,
            stake: held.stake,
            composition: if self.needs.composition {
                kinds.composition(cards)
            } else {
                Composition::EMPTY
            },
            faces: faces.map(|&card| kinds.class_of(card)).collect(),
        }
    }

    fn held(&mut self, hand: Hand, dealer: Rc<Hand>, stake: Stake) -> Held {
        Held {
            spot: self
                .tables
                .spot(&hand, &dealer, FreeShare::of(stake.free, stake.whole())),
            hand,
            dealer,
            stake,
        }
    }

    fn with_card(&mut self, held: &Held, face: CardClass) -> Result<Held, Stop> {
        let spot = self.tables.player_draws(held.spot, face)?;
        let hand = self.extended(&held.hand, face, &self.tables.players[spot.player]);
        Ok(Held {
            spot,
            hand,
            dealer: held.dealer.clone(),
            stake: held.stake,
        })
    }

    fn with_up_card(&mut self, held: &Held, face: CardClass) -> Result<Held, Stop> {
        let dealer = self
            .tables
            .dealer_draws(held.spot.dealer, face.kind(), Composition::EMPTY)?;
        Ok(Held {
            dealer: Rc::new(self.extended(&held.dealer, face, &self.tables.dealers[dealer])),
            ..held.clone()
        })
    }

    /// `hand` with a card, and with the score of the `sample` that the tables say it becomes.
    fn extended(&self, hand: &Hand, face: CardClass, sample: &Hand) -> Hand {
        let (mut hand, card) = (hand.clone(), self.tables.kinds.card(face, hand.size()));
        hand.take(ScoredCard {
            card,
            points: self.tables.referee.points(card.rank()),
            score: sample.score(),
        });
        hand
    }

    /// No plan is asked about a hand that is given up, so only its spot has to know.
    fn surrendered(&mut self, held: &Held) -> Held {
        Held {
            spot: self.tables.surrendered(held.spot),
            ..held.clone()
        }
    }
}

fn code(face: CardClass) -> usize {
    face.kind() + KINDS * face.suit.map_or(0, |suit| suit as usize)
}
