//! Batches played from the [`Transitions`]: one lookup for each card, and a tally for each round.

use arrayvec::ArrayVec;

use super::batch::{Batch, Tally};
use super::flat_shoe::{FlatShoe, RunningCounts};
use super::report::stake_of;
use super::transitions::{Offset, Payout, Stop, Transitions};
use super::{Played, play_round, rich_player};
use crate::game::Game;
use crate::maths::OddsError;
use crate::maths::counting::Count;
use crate::model::Chips;
use crate::rule::Limits;

/// How many batches take turns. Each lookup of a round has to wait for the one before, but a
/// processor can wait for those of several rounds at once.
pub(super) const SIDE_BY_SIDE: u64 = 4;

/// The cards that are offered at a time: to the opening and the hand that follows it, to a hand
/// that goes on, and to the dealer. They see off all but about one hand in fifty.
const OPENING_STEPS: usize = 7;
const PLAYER_STEPS: usize = 3;
const DEALER_STEPS: usize = 3;

/// Plays the `batches` side by side, a round of each in turn.
pub(super) fn play(transitions: &Transitions, batches: &[Batch<'_>]) -> Result<Tally, OddsError> {
    let mut runs = Vec::new();
    for &batch in batches {
        runs.push(Run::new(transitions, batch)?);
    }
    let most_rounds = batches.iter().map(|batch| batch.rounds).max();
    for round in 0..most_rounds.unwrap_or(0) {
        for run in &mut runs {
            if round < run.batch.rounds {
                run.play_round()?;
            }
        }
    }
    let mut tally = Tally::default();
    for run in runs {
        tally.merge(&run.finish());
    }
    Ok(tally)
}

/// One batch on its way.
struct Run<'a> {
    transitions: &'a Transitions,
    batch: Batch<'a>,
    shoe: FlatShoe,
    /// The count that bets and results go by, and the one that the strategy's moves go by.
    betting: Option<RunningCounts>,
    playing: Option<RunningCounts>,
    /// Most rounds have one payout, and are only counted.
    plain_rounds: PlainRounds,
    tally: Tally,
    /// For a round in which the deck runs out.
    game: Game<'a>,
}

impl<'a> Run<'a> {
    fn new(transitions: &'a Transitions, batch: Batch<'a>) -> Result<Self, OddsError> {
        let shoe = FlatShoe::new(transitions, batch.rule.deck(), batch.seed);
        let counts_in = |system| RunningCounts::new(system, transitions, &shoe);
        let betting = batch.system.map(counts_in);
        let playing = transitions
            .counts
            .as_ref()
            .map(|range| counts_in(range.system));
        let furthest = betting.as_ref().map_or(0, |counts| counts.scale.furthest());
        Ok(Self {
            transitions,
            batch,
            shoe,
            betting,
            playing,
            plain_rounds: PlainRounds::new(furthest, transitions.payouts.len()),
            tally: Tally::default(),
            game: Game::new(batch.rule, vec![rich_player()], batch.seed)?,
        })
    }

    #[inline(always)]
    fn play_round(&mut self) -> Result<(), OddsError> {
        if self.shoe.is_shuffle_due() {
            self.shuffle();
        }
        let transitions = self.transitions;
        let mut at = self.shoe.at;
        let true_count = match &self.betting {
            Some(counts) => counts.true_count(at, &[]),
            None => 0,
        };
        let state =
            transitions.follow::<OPENING_STEPS>(transitions.first, &self.shoe.cards, &mut at);
        if let Some(Stop::Stand(dealer)) = transitions.stop(state) {
            let mut end = at;
            let payout = self.play_dealer(dealer, &mut end);
            if !self.shoe.is_overrun_at(end) {
                self.plain_rounds.add(true_count, payout);
                self.shoe.at = end;
                return Ok(());
            }
        }
        self.finish_round(state, at, true_count)
    }

    #[inline(never)]
    fn shuffle(&mut self) {
        self.shoe.shuffle();
        for counts in [&mut self.betting, &mut self.playing].into_iter().flatten() {
            counts.recount(&self.shoe);
        }
    }

    /// Finishes any round from the first stop that it came to, with its next card `at`.
    #[inline(never)]
    fn finish_round(
        &mut self,
        state: Offset,
        mut at: usize,
        true_count: i32,
    ) -> Result<(), OddsError> {
        let bets = self.play_hands(state, &mut at);
        // Every bet sees the same cards come to the dealer, who draws until the last is settled.
        let mut end = at;
        let mut payouts = ArrayVec::<usize, MAX_BETS>::new();
        for dealer in bets {
            let mut own_end = at;
            payouts.push(self.play_dealer(dealer, &mut own_end));
            end = end.max(own_end);
        }
        if self.shoe.is_overrun_at(end) {
            return self.replay_with_real_cards(true_count);
        }
        self.shoe.at = end;
        if let [payout] = payouts[..] {
            self.plain_rounds.add(true_count, payout);
        } else {
            self.record(true_count, &payouts, 1);
        }
        Ok(())
    }

    /// Plays a hand and all that are split from it. For each bet that they leave, it gives the
    /// state from which the dealer goes on.
    fn play_hands(&self, first: Offset, at: &mut usize) -> ArrayVec<Offset, MAX_BETS> {
        let transitions = self.transitions;
        let mut bets = ArrayVec::new();
        let mut hands = 1;
        // The last of these is played next.
        let mut waiting = ArrayVec::<Offset, { Limits::MAX_HANDS }>::new();
        waiting.push(first);
        while let Some(state) = waiting.pop() {
            match transitions.stop(state) {
                None => {
                    waiting.push(transitions.follow::<PLAYER_STEPS>(state, &self.shoe.cards, at))
                }
                Some(Stop::Stand(dealer)) => bets.push(dealer),
                Some(Stop::Insure { bet, then }) => {
                    bets.push(bet);
                    waiting.push(then);
                }
                Some(Stop::Split([first, second])) => {
                    hands += 1;
                    waiting.push(transitions.halves[second as usize]);
                    waiting.push(transitions.halves[first as usize]);
                }
                Some(Stop::ByCount(lowest)) => {
                    waiting
                        .push(transitions.choices[lowest as usize + self.counts_above_lowest(*at)]);
                }
                Some(Stop::ByHands(one)) => {
                    waiting.push(transitions.choices[one as usize + hands - 1])
                }
                Some(Stop::Paid(_)) => unreachable!("only the dealer's cards lead to a payout"),
            }
        }
        bets
    }

    /// Turns the hole cards and draws from `at` on, until one bet is paid. Gives its payout.
    #[inline(always)]
    fn play_dealer(&self, mut state: Offset, at: &mut usize) -> usize {
        let transitions = self.transitions;
        for &hole in &transitions.holes {
            state = transitions.after(state, self.shoe.cards[self.shoe.at + hole]);
        }
        state = transitions.follow::<DEALER_STEPS>(state, &self.shoe.cards, at);
        match transitions.stop(state) {
            Some(Stop::Paid(payout)) => payout as usize,
            _ => unreachable!("the dealer's cards lead only to payouts"),
        }
    }

    /// How far the true count is above the lowest that the strategy tells apart, when the next card is `at`.
    fn counts_above_lowest(&self, at: usize) -> usize {
        let (Some(counts), Some(range)) = (&self.playing, &self.transitions.counts) else {
            return 0;
        };
        let mut hidden = ArrayVec::<u8, 2>::new();
        for &hole in &self.transitions.holes {
            hidden.push(self.shoe.cards[self.shoe.at + hole]);
        }
        let lowest = *range.counts.start();
        let count = counts
            .true_count(at, &hidden)
            .clamp(lowest, *range.counts.end());
        (count - lowest) as usize
    }

    /// The round has run past the last card. A real one goes on with the discards, so it is played
    /// again as a real one, from a real deck that has been dealt just as far.
    fn replay_with_real_cards(&mut self, true_count: i32) -> Result<(), OddsError> {
        let (mut deck, dealt) = self.shoe.real_deck();
        let mut count = Count::new(self.batch.rule.deck());
        for card in std::iter::from_fn(|| deck.draw()).take(dealt) {
            count.add(card);
        }
        self.game.change_deck(deck);
        let units = self.batch.units(true_count);
        let played = play_round(&mut self.game, units, &mut count, self.batch.strategy)?;
        self.tally.record(true_count, played, 1);
        self.shoe.go_on_from(self.game.deck());
        Ok(())
    }

    /// Adds to the tally this many rounds, which began at `true_count` and had these `payouts`.
    fn record(&mut self, true_count: i32, payouts: &[usize], times: u64) {
        let units = self.batch.units(true_count);
        let mut played = Played {
            units,
            net: Chips::ZERO,
            has_blackjack: false,
            has_bust: false,
        };
        for &payout in payouts {
            let payout: Payout = self.transitions.payouts[payout];
            played.net += payout.net(stake_of(units));
            played.has_blackjack |= payout.is_blackjack;
            played.has_bust |= payout.is_bust;
        }
        self.tally.record(true_count, played, times);
    }

    fn finish(mut self) -> Tally {
        let furthest = self.plain_rounds.furthest;
        for true_count in -furthest..=furthest {
            for payout in 0..self.transitions.payouts.len() {
                let times = self.plain_rounds.get(true_count, payout);
                if times > 0 {
                    self.record(true_count, &[payout], times.into());
                }
            }
        }
        self.tally
    }
}

/// Every hand, and insurance.
const MAX_BETS: usize = Limits::MAX_HANDS + 1;

/// How many rounds began at each true count and had just one payout.
struct PlainRounds {
    /// No true count is further from 0 than this.
    furthest: i32,
    payouts: usize,
    rounds: Vec<u32>,
}

impl PlainRounds {
    fn new(furthest: i32, payouts: usize) -> Self {
        Self {
            furthest,
            payouts,
            rounds: vec![0; (2 * furthest + 1) as usize * payouts],
        }
    }

    #[inline(always)]
    fn add(&mut self, true_count: i32, payout: usize) {
        let place = self.place(true_count, payout);
        self.rounds[place] += 1;
    }

    fn get(&self, true_count: i32, payout: usize) -> u32 {
        self.rounds[self.place(true_count, payout)]
    }

    fn place(&self, true_count: i32, payout: usize) -> usize {
        (true_count + self.furthest) as usize * self.payouts + payout
    }
}
