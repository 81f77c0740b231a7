//! Batches played from the [`Transitions`]: one lookup for each card, and a tally for each round.
//!
//! This file takes hands and the dealer through the cards. A round is put together from those in
//! [`alone`] for a lone player, and in [`seats`] for any other seating.

mod alone;
mod seats;

use arrayvec::ArrayVec;

use self::alone::{BegunRound, play_side_by_side};
use super::batch::{Batch, RoundTally};
use super::flat_shoe::FlatShoe;
use super::plain_rounds::PlainRounds;
use super::report::stake_of;
use super::running_counts::RunningCounts;
use super::transitions::{Offset, OpeningCards, Stop, Transitions};
use super::{Played, play_round, rich_player};
use crate::game::Game;
use crate::maths::OddsError;
use crate::maths::counting::Count;
use crate::rule::Limits;

/// How many batches take turns. Each lookup of a round has to wait for the one before, but a
/// processor can wait for those of several rounds at once.
pub(super) const SIDE_BY_SIDE: u64 = 8;

// The cards that are offered at a time: to the opening and the hand that follows it, to a hand
// that goes on after a stop, and to the dealer. They are enough for all but one hand in fifty.
const OPENING_STEPS: usize = 7;
const PLAYER_STEPS: usize = 3;
const DEALER_STEPS: usize = 3;

/// Every hand, and insurance.
const MAX_BETS: usize = Limits::MAX_HANDS + 1;

/// Plays the `batches`, which go from the longest to the shortest.
pub(super) fn play(
    transitions: &Transitions,
    batches: &[Batch<'_>],
) -> Result<RoundTally, OddsError> {
    let mut in_play = Vec::new();
    for &batch in batches {
        in_play.push(BatchInPlay::new(transitions, batch)?);
    }
    if batches[0].setup.seating.is_alone() {
        play_side_by_side(&mut in_play)?;
    } else {
        for batch in &mut in_play {
            batch.play_at_table()?;
        }
    }
    let mut tally = RoundTally::default();
    for batch in in_play {
        tally.merge(&batch.finish());
    }
    Ok(tally)
}

/// One batch on its way.
struct BatchInPlay<'a> {
    transitions: &'a Transitions,
    batch: Batch<'a>,
    /// Its next card stays the round's first until the round is over.
    shoe: FlatShoe,
    /// That of the round in play, which says where its hole cards are.
    opening: OpeningCards,
    round: BegunRound,
    /// The count that bets and results go by, if any.
    betting_counts: Option<RunningCounts>,
    /// The one that the strategy's moves go by, if that is another.
    other_playing_counts: Option<RunningCounts>,
    plain_rounds: PlainRounds,
    /// Those in which a player at a real table had no bet. For a lone one, the spread tells.
    plain_rounds_sat_out: PlainRounds,
    /// All of the other rounds.
    tally: RoundTally,
    /// For a round in which the deck runs out.
    game: Game<'a>,
}

impl<'a> BatchInPlay<'a> {
    fn new(transitions: &'a Transitions, batch: Batch<'a>) -> Result<Self, OddsError> {
        let setup = batch.setup;
        let seats = setup.seating.most_hands();
        let shoe = FlatShoe::new(transitions, setup.rule.deck(), seats, batch.seed);
        let counts_by = |method| RunningCounts::new(method, transitions, &shoe);
        let betting_counts = setup.method.map(counts_by);
        let other_playing_counts = match &transitions.counts {
            Some(playing) if Some(playing.method) != setup.method => {
                Some(counts_by(playing.method))
            }
            _ => None,
        };
        let furthest = match &betting_counts {
            Some(counts) => counts.formula.furthest(shoe.deck),
            None => 0,
        };
        Ok(Self {
            transitions,
            batch,
            shoe,
            opening: transitions.opening_for(seats),
            // This is replaced before it is read.
            round: BegunRound {
                count: 0,
                stop: Stop::Stand(transitions.first),
                at: 0,
            },
            betting_counts,
            other_playing_counts,
            plain_rounds: PlainRounds::new(furthest, transitions.payouts.len()),
            plain_rounds_sat_out: PlainRounds::new(furthest, transitions.payouts.len()),
            tally: RoundTally::default(),
            game: Game::new(setup.rule, vec![rich_player()], batch.seed)?,
        })
    }

    #[inline(never)]
    fn shuffle(&mut self) {
        self.shoe.shuffle();
        if let Some(counts) = &mut self.betting_counts {
            counts.recount(&self.shoe);
        }
        if let Some(counts) = &mut self.other_playing_counts {
            counts.recount(&self.shoe);
        }
    }

    /// Plays a hand with the cards from `at` on, up to a stop that the count doesn't settle.
    #[inline(always)]
    fn play_hand<const STEPS: usize>(&self, state: Offset, at: &mut usize) -> Stop {
        let transitions = self.transitions;
        let cards = &self.shoe.cards;
        let mut stop = transitions.follow::<STEPS>(state, cards, at);
        while let Stop::ByCount(first_choice) | Stop::OffersByCount(first_choice) = stop {
            let state = self.state_by_count(first_choice, *at);
            stop = transitions.follow::<PLAYER_STEPS>(state, cards, at);
        }
        stop
    }

    /// Goes on from a hand's first `stop` until every hand is done. For each bet that is then on the
    /// table, it gives the state from which the dealer goes on.
    fn play_all_hands(&self, mut stop: Stop, at: &mut usize) -> ArrayVec<Offset, MAX_BETS> {
        let transitions = self.transitions;
        let mut bets = ArrayVec::new();
        let mut hands = 1;
        // The last of these is played next.
        let mut waiting = ArrayVec::<Offset, { Limits::MAX_HANDS }>::new();
        loop {
            match stop {
                Stop::Stand(dealer) => bets.push(dealer),
                Stop::Insure { bet, then } => {
                    bets.push(bet);
                    waiting.push(then);
                }
                Stop::Split([first, second]) => {
                    hands += 1;
                    waiting.push(transitions.halves[second as usize]);
                    waiting.push(transitions.halves[first as usize]);
                }
                Stop::ByHands(first_choice) => {
                    waiting.push(transitions.choices[first_choice as usize + hands - 1])
                }
                _ => unreachable!("a hand comes to no other stop"),
            }
            let Some(state) = waiting.pop() else {
                return bets;
            };
            stop = self.play_hand::<PLAYER_STEPS>(state, at);
        }
    }

    /// Gives the payout of one of several bets. Each sees the same cards come to the dealer, from
    /// `at` on, and the round's `end` is where the last of them is settled.
    #[inline(always)]
    fn settle(&self, dealer: Offset, mut at: usize, end: &mut usize) -> usize {
        let payout = self.play_dealer(dealer, &mut at);
        *end = at.max(*end);
        payout
    }

    /// Turns the hole cards and draws from `at` on, until one bet is paid. Gives its payout.
    #[inline(always)]
    fn play_dealer(&self, mut state: Offset, at: &mut usize) -> usize {
        let transitions = self.transitions;
        for code in self.hole_cards() {
            state = transitions.after(state, code);
        }
        match transitions.follow::<DEALER_STEPS>(state, &self.shoe.cards, at) {
            Stop::Paid(payout) => payout as usize,
            _ => unreachable!("the dealer's cards lead only to payouts"),
        }
    }

    /// The count that bets and results go by, or 0 if none is kept.
    #[inline(always)]
    fn count_before_deal(&self) -> i32 {
        match &self.betting_counts {
            Some(counts) => counts.count(self.shoe.at, []),
            None => 0,
        }
    }

    fn playing_count(&self) -> Option<&RunningCounts> {
        let other = self.other_playing_counts.as_ref();
        other.or(self.betting_counts.as_ref())
    }

    fn hole_cards(&self) -> impl Iterator<Item = u8> {
        let holes = self.opening.holes.iter();
        holes.map(|hole| self.shoe.cards[self.shoe.at + hole])
    }

    /// Of the choices from `first_choice` on, the one for the count when the next card is `at`.
    #[inline(always)]
    fn state_by_count(&self, first_choice: u32, at: usize) -> Offset {
        self.transitions.choices[first_choice as usize + self.counts_above_lowest(at)]
    }

    /// How far the count is above the lowest that the strategy tells apart, when the next card is `at`.
    #[inline(always)]
    fn counts_above_lowest(&self, at: usize) -> usize {
        let (Some(playing), Some(range)) = (self.playing_count(), &self.transitions.counts) else {
            return 0;
        };
        let lowest = *range.counts.start();
        let highest = *range.counts.end();
        let count = playing.count(at, self.hole_cards());
        (count.clamp(lowest, highest) - lowest) as usize
    }

    /// The round has run past the last card. A real one goes on with the discards, so it is played
    /// again as a real one, from a real deck that has been dealt just as far.
    fn replay_with_real_cards(&mut self, count: i32, units: u32) -> Result<(), OddsError> {
        let mut seen = Count::new(self.shoe.deck);
        self.game.change_deck(self.shoe.real_deck(&mut seen));
        let played = play_round(&mut self.game, &self.batch.setup, units, &mut seen)?;
        self.tally.record(count, played, 1);
        self.shoe.go_on_from(self.game.deck());
        Ok(())
    }

    /// Adds to the tally this many rounds, which began at `count`, had `units` on each spot, and
    /// had these `payouts`.
    fn record(&mut self, count: i32, units: u32, payouts: &[usize], times: u64) {
        let mut played = Played {
            units: units * self.batch.setup.seating.spots as u32,
            ..Played::NOTHING
        };
        for &place in payouts {
            let payout = &self.transitions.payouts[place];
            played.net += payout.net(stake_of(units));
            played.has_blackjack |= payout.is_blackjack;
            played.has_bust |= payout.is_bust;
        }
        self.tally.record(count, played, times);
    }

    fn finish(mut self) -> RoundTally {
        for rounds in self.plain_rounds.all() {
            let units = self.batch.units(rounds.count);
            self.record(rounds.count, units, &[rounds.payout], rounds.times.into());
        }
        for rounds in self.plain_rounds_sat_out.all() {
            self.record(rounds.count, 0, &[rounds.payout], rounds.times.into());
        }
        self.tally
    }
}
