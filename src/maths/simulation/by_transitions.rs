//! A batch played from a [`Route`]: a few loads for each card, and a tally for each round.

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::Played;
use super::batch::{Batch, Tally};
use super::flat_shoe::FlatShoe;
use super::report::stake_of;
use super::transitions::{Answers, End, KINDS, Next, NodeId, Route};
use crate::model::{Chips, DeckPlan, Ratio};
use crate::rule::Limits;

/// The steps that a walk takes between looks. A wrong guess about where it ends costs more than a
/// few steps in place, and these see off all but about one hand in fifty.
const PLAYER_STEPS: usize = 3;
const DEALER_STEPS: usize = 3;

/// The tally of two batches, unless a deck runs out inside a round. They take turns, since each
/// load of a round waits for the one before, and the processor can wait for two rounds at once.
pub(super) fn play(route: &Route, deck: DeckPlan, batches: [Batch<'_>; 2]) -> Option<Tally> {
    let [mut first, mut second] = batches.map(|batch| Lane::new(route, deck, batch));
    for _ in 0..second.batch.rounds {
        first.round()?;
        second.round()?;
    }
    (second.batch.rounds..first.batch.rounds).try_for_each(|_| first.round())?;
    Some(first.finish().merged(&second.finish()))
}

/// One batch on its way.
struct Lane<'a> {
    route: &'a Route,
    batch: Batch<'a>,
    shoe: FlatShoe,
    at: usize,
    /// The strategy's system, among the shoe's, and the furthest true count of the batch's.
    system: usize,
    furthest: i32,
    /// Most rounds are one hand with no insurance, and are only counted: by true count, and by payout.
    histogram: Vec<u32>,
    tally: Tally,
}

impl<'a> Lane<'a> {
    fn new(route: &'a Route, deck: DeckPlan, batch: Batch<'a>) -> Self {
        let systems = batch
            .system
            .into_iter()
            .chain(route.counts.as_ref().map(|counts| counts.0))
            .dedup()
            .collect_vec();
        let (shoe, furthest) = (
            FlatShoe::new(route, deck, batch.seed, &systems),
            batch
                .system
                .map_or(0, |system| system.scale(deck).furthest()),
        );
        let (histogram, system) = (
            vec![0; (2 * furthest + 1) as usize * route.payouts.len()],
            systems.len().wrapping_sub(1),
        );
        Self {
            route,
            batch,
            at: shoe.cards.len(),
            shoe,
            system,
            furthest,
            histogram,
            tally: Tally::default(),
        }
    }

    #[inline(always)]
    fn round(&mut self) -> Option<()> {
        if self.at >= self.shoe.due {
            self.at = self.shoe.shuffle(self.at);
        }
        let Self {
            route, system, at, ..
        } = *self;
        let true_count = if self.batch.system.is_some() {
            self.shoe.true_count(0, at, [].into_iter())
        } else {
            0
        };
        let mut walk = Walk {
            route,
            shoe: &self.shoe,
            cards: &self.shoe.cards,
            system,
            start: at,
            at,
        };
        self.at = match walk.round() {
            Ending::Plain(payout) => {
                self.histogram
                    [(true_count + self.furthest) as usize * route.payouts.len() + payout] += 1;
                walk.at
            }
            Ending::Other(rest) => {
                // A copy, so that the usual round's walk can stay in registers.
                let mut walk = Walk { ..walk };
                self.tally.record(
                    true_count,
                    walk.finish(rest, self.batch.units(true_count)),
                    1,
                );
                walk.at
            }
        };
        (self.at <= self.shoe.size).then_some(())
    }

    fn finish(mut self) -> Tally {
        let payouts = &self.route.payouts;
        for (entry, &times) in self
            .histogram
            .iter()
            .enumerate()
            .filter(|&(_, &times)| times > 0)
        {
            let (true_count, payout) = (
                (entry / payouts.len()) as i32 - self.furthest,
                payouts[entry % payouts.len()],
            );
            let units = self.batch.units(true_count);
            let played = Played {
                units,
                net: payout.net(stake_of(units)),
                has_blackjack: payout.is_blackjack,
                has_bust: payout.is_bust,
            };
            self.tally.record(true_count, played, times.into());
        }
        self.tally
    }
}

enum Ending {
    /// The round is over, with this one of the route's payouts.
    Plain(usize),
    Other(Unfinished),
}

/// A round with a split or an insurance bet in it.
struct Unfinished {
    answers: Answers,
    dealer: NodeId,
}

/// One round on its way through the shoe.
struct Walk<'a> {
    route: &'a Route,
    shoe: &'a FlatShoe,
    cards: &'a [u8],
    /// The strategy's system, among the shoe's.
    system: usize,
    /// Where the round's first card is, and its next.
    start: usize,
    at: usize,
}

impl Walk<'_> {
    #[inline(always)]
    fn round(&mut self) -> Ending {
        let route = self.route;
        let deal = route.face_up.iter().fold(0, |node, place| {
            route.next[node as usize + self.card(self.start + place)]
        });
        let dealt = &route.deals[deal as usize];
        let dealer = route.holes.iter().fold(dealt.dealer, |node, place| {
            self.dealer_step(node, self.start + place)
        });
        self.at += route.face_up.len() + route.holes.len();
        let answers = dealt.by_count.map_or(dealt.usual, |first| {
            route.answers[first as usize + self.count_entry()]
        });
        if answers.is_insured {
            return Ending::Other(Unfinished { answers, dealer });
        }
        if route.dealer(dealer).ends_at_peek {
            return Ending::Plain(
                route.result(&route.ends[answers.at_peek as usize], route.dealer(dealer)),
            );
        }
        let node = self.play_on(answers.play);
        match route.node(node).next {
            Next::End(end) => Ending::Plain(self.play_dealer(&route.ends[end as usize], dealer)),
            _ => Ending::Other(Unfinished {
                answers: Answers {
                    play: node,
                    ..answers
                },
                dealer,
            }),
        }
    }

    /// Follows a hand until it ends or splits.
    #[inline(always)]
    fn play_on(&mut self, mut node: NodeId) -> NodeId {
        let route = self.route;
        loop {
            let before = route.node(node).size;
            for &card in &self.cards[self.at..][..PLAYER_STEPS] {
                node = route.next[node as usize + usize::from(card)];
            }
            self.at += usize::from(route.node(node).size - before);
            match route.node(node).next {
                Next::End(_) | Next::Split(_) => return node,
                Next::ByCount(first) => node = route.by_count[first as usize + self.count_entry()],
                Next::Card => {}
            }
        }
    }

    /// Draws for the dealer until one hand can be paid.
    #[inline(always)]
    fn play_dealer(&mut self, end: &End, dealer: NodeId) -> usize {
        let (route, mut size, mut node) = (
            self.route,
            self.route.dealer(dealer).size,
            dealer + end.stops,
        );
        loop {
            for &card in &self.cards[self.at..][..DEALER_STEPS] {
                node = route.dealer_next[node as usize + usize::from(card) % KINDS];
            }
            let dealer = route.dealer(node);
            (self.at, size) = (self.at + usize::from(dealer.size - size), dealer.size);
            if dealer.is_last {
                return route.result(end, dealer);
            }
        }
    }

    /// Plays the rest of a round as the real one does, a card at a time.
    #[inline(never)]
    fn finish(
        &mut self,
        Unfinished {
            answers,
            mut dealer,
        }: Unfinished,
        units: u32,
    ) -> Played {
        let (route, bet, at_peek) = (
            self.route,
            stake_of(units),
            self.route.dealer(dealer).ends_at_peek,
        );
        let mut open = if at_peek {
            [answers.at_peek].into_iter().collect()
        } else {
            self.play_hands(answers.play)
        };
        let mut played = Played {
            units,
            net: Chips::ZERO,
            has_blackjack: false,
            has_bust: false,
        };
        loop {
            open.retain(|&mut end| {
                let end = &route.ends[end as usize];
                let is_judged = at_peek || route.dealer(dealer + end.stops).is_last;
                if is_judged {
                    let payout = route.payouts[route.result(end, route.dealer(dealer))];
                    played.net += payout.net(bet);
                    played.has_blackjack |= payout.is_blackjack;
                    played.has_bust |= payout.is_bust;
                }
                !is_judged
            });
            if open.is_empty() && !(answers.is_insured && route.dealer(dealer).size == 1) {
                break;
            }
            (dealer, self.at) = (self.dealer_step(dealer, self.at), self.at + 1);
        }
        let insurance = route
            .insurance_pays
            .filter(|_| route.dealer(dealer).is_blackjack)
            .unwrap_or(Ratio::LOSS);
        played.net += bet
            .half()
            .times(insurance)
            .filter(|_| answers.is_insured)
            .unwrap_or_default();
        played
    }

    /// Plays a hand and all that are split from it, and gives their ends.
    fn play_hands(&mut self, first: NodeId) -> ArrayVec<u32, { Limits::MAX_HANDS }> {
        let (mut waiting, mut ends) = (
            ArrayVec::<_, { Limits::MAX_HANDS }>::from_iter([first]),
            ArrayVec::new(),
        );
        while let Some(node) = waiting.pop() {
            match self.route.node(self.play_on(node)).next {
                Next::Split(split) if ends.len() + waiting.len() + 1 < self.route.max_hands => {
                    waiting.extend(self.route.splits[split as usize].halves.into_iter().rev());
                }
                Next::Split(split) => waiting.push(self.route.splits[split as usize].otherwise),
                Next::End(end) => ends.push(end),
                Next::Card | Next::ByCount(_) => {}
            }
        }
        ends
    }

    /// Which entry of a list by count holds now.
    fn count_entry(&self) -> usize {
        let Some((_, counts)) = &self.route.counts else {
            return 0;
        };
        let count = self.shoe.true_count(
            self.system,
            self.at,
            self.route.holes.iter().map(|place| self.start + place),
        );
        (count.clamp(*counts.start(), *counts.end()) - counts.start()) as usize
    }

    fn dealer_step(&self, node: NodeId, place: usize) -> NodeId {
        self.route.dealer_next[node as usize + self.card(place) % KINDS]
    }

    fn card(&self, place: usize) -> usize {
        self.cards[place].into()
    }
}
