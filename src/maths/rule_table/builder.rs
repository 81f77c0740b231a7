//! The builder, which asks a rule about every hand that it can lead to.
//!
//! It deals the opening in every way, and then works through a list of the states that it has come
//! to. For each it asks what the hand may do, and adds the states that those moves lead to. That is
//! [`play`]. It also asks how the hand would be settled if it stood there, which is [`settlement`].

mod play;
mod samples;
mod settlement;

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use self::samples::Samples;
use super::hand_key::Outline;
use super::showdowns::Draft;
use super::table::{Answers, Setup};
use super::watch::{LookedCloser, Watcher};
use super::{Composition, HandId, Kinds, RuleQuestion, RuleReads, RuleTable, Side, State};
use crate::maths::OddsError;
use crate::model::{Hand, Judgement};
use crate::rule::{Prize, Referee, RuleError};

/// The most hands of one side. An ordinary game has under a thousand.
const MAX_HANDS: usize = 100_000;
/// The most states. An ordinary game has under ten thousand.
const MAX_STATES: usize = 2_000_000;

/// A strategy's own look at the player's and the dealer's samples at each turn, so that whatever it
/// reads is kept apart too.
pub(crate) type StrategyReads<'a> = &'a dyn Fn(&Hand, &Hand);

impl RuleTable {
    /// The table for a whole game.
    pub fn new(referee: &Referee<'_>) -> Result<Self, OddsError> {
        build(referee, Coverage::Game, RuleReads::usual(), &|_, _| {})
    }

    /// The table for a whole game, which keeps apart what a strategy needs as well: all that it is
    /// known to read, and whatever its `strategy_reads` is seen to.
    pub fn for_strategy(
        referee: &Referee<'_>,
        reads: RuleReads,
        strategy_reads: StrategyReads<'_>,
    ) -> Result<Self, OddsError> {
        build(referee, Coverage::Game, reads, strategy_reads)
    }

    /// The table for all that can follow from one hand, against the dealer's face-up cards.
    pub fn for_hand(referee: &Referee<'_>, hand: &Hand, dealer: &Hand) -> Result<Self, OddsError> {
        let coverage = Coverage::Hand { hand, dealer };
        build(referee, coverage, RuleReads::usual(), &|_, _| {})
    }

    /// The table for the rule's side bet at `index`, which waits for the dealer. It has no
    /// showdowns for the player's hands.
    pub fn for_side_bet(referee: &Referee<'_>, index: usize) -> Result<Self, OddsError> {
        let coverage = Coverage::SideBet(index);
        build(referee, coverage, RuleReads::usual(), &|_, _| {})
    }
}

/// What a table is to cover.
#[derive(Clone, Copy)]
enum Coverage<'a> {
    Game,
    Hand { hand: &'a Hand, dealer: &'a Hand },
    SideBet(usize),
}

/// Why an attempt was given up.
enum Setback {
    /// The rule has read something that the attempt had merged away.
    LookedCloser,
    TooManyHands,
    Broken(RuleError),
}

impl From<LookedCloser> for Setback {
    fn from(_: LookedCloser) -> Self {
        Self::LookedCloser
    }
}

impl From<RuleError> for Setback {
    fn from(error: RuleError) -> Self {
        Self::Broken(error)
    }
}

/// Makes attempts until the rule reads nothing new. There is only so much to read, so that ends.
fn build(
    referee: &Referee<'_>,
    coverage: Coverage<'_>,
    mut reads: RuleReads,
    strategy_reads: StrategyReads<'_>,
) -> Result<RuleTable, OddsError> {
    loop {
        let mut builder = Builder::new(referee, coverage, reads, strategy_reads);
        match builder.explore() {
            Ok(()) => return Ok(builder.freeze()),
            Err(Setback::LookedCloser) => reads = builder.watcher.learned(),
            Err(Setback::TooManyHands) => return Err(OddsError::TooComplex),
            Err(Setback::Broken(error)) => return Err(error.into()),
        }
    }
}

/// One attempt at a table.
struct Builder<'a> {
    referee: &'a Referee<'a>,
    coverage: Coverage<'a>,
    strategy_reads: StrategyReads<'a>,
    watcher: Watcher,
    kinds: Kinds,
    players: Samples,
    dealers: Samples,
    answers: Answers,
    showdowns: Draft<Judgement>,
    side_bet: Draft<Option<Prize>>,
    /// The row of each of the player's hands among the `showdowns`, and of each outline.
    showdown_rows: FxHashMap<HandId, usize>,
    outline_rows: FxHashMap<Outline, usize>,
    /// Each of those rows, with each hand of the dealer's that it has been filled in from.
    settled: FxHashSet<(usize, HandId)>,
    /// The states whose moves are known, but have yet to be followed. The shortest hands come
    /// first, since that is where a rule mostly looks closer, and an attempt is best given up early.
    work_list: VecDeque<State>,
    /// The arguments that `follow_dealer` has had, so that it goes nowhere twice.
    dealers_followed: FxHashSet<(HandId, usize, Composition)>,
}

impl<'a> Builder<'a> {
    fn new(
        referee: &'a Referee<'a>,
        coverage: Coverage<'a>,
        reads: RuleReads,
        strategy_reads: StrategyReads<'a>,
    ) -> Self {
        let watcher = Watcher::new(reads.clone());
        let kinds = Kinds::new(referee, reads);
        Self {
            referee,
            coverage,
            strategy_reads,
            players: Samples::new(Side::Player, referee, &kinds, &watcher),
            dealers: Samples::new(Side::Dealer, referee, &kinds, &watcher),
            watcher,
            kinds,
            answers: Answers::default(),
            showdowns: Draft::new(),
            side_bet: Draft::new(),
            showdown_rows: FxHashMap::default(),
            outline_rows: FxHashMap::default(),
            settled: FxHashSet::default(),
            work_list: VecDeque::new(),
            dealers_followed: FxHashSet::default(),
        }
    }

    fn explore(&mut self) -> Result<(), Setback> {
        match self.coverage {
            Coverage::Game => self.deal_every_opening()?,
            Coverage::Hand { hand, dealer } => self.start_from(hand, dealer)?,
            Coverage::SideBet(index) => {
                self.deal_every_opening()?;
                self.settle_side_bet(index)?;
            }
        }
        while let Some(state) = self.work_list.pop_front() {
            if !matches!(self.coverage, Coverage::SideBet(_)) {
                self.settle_hand(state)?;
            }
            self.follow_moves(state)?;
            self.check_size()?;
        }
        Ok(())
    }

    /// Takes the rule's `answer` to a question, once the watch has nothing against it. An error
    /// counts only then too, since it may come of a sample that stands for too many hands.
    fn accept<T>(
        &mut self,
        question: RuleQuestion,
        answer: Result<T, RuleError>,
    ) -> Result<T, Setback> {
        self.watcher.review(question)?;
        Ok(answer?)
    }

    fn check_size(&self) -> Result<(), Setback> {
        let is_too_large = self.players.hands.len() > MAX_HANDS
            || self.dealers.hands.len() > MAX_HANDS
            || self.answers.moves.len() > MAX_STATES
            || self.showdowns.is_too_large()
            || self.side_bet.is_too_large();
        if is_too_large {
            Err(Setback::TooManyHands)
        } else {
            Ok(())
        }
    }

    fn freeze(self) -> RuleTable {
        let referee = self.referee;
        RuleTable {
            setup: Setup {
                target: referee.target(),
                deck: referee.deck(),
                limits: referee.limits(),
                opening: referee.opening().clone(),
                insurance_payout: referee.insurance_payout(),
            },
            kinds: self.kinds,
            players: self.players.hands,
            dealers: self.dealers.hands,
            answers: self.answers,
            showdowns: self.showdowns.freeze(),
            showdown_rows: self.showdown_rows,
            side_bet: self.side_bet.freeze(),
            guessed: self.watcher.guessed(),
        }
    }
}
