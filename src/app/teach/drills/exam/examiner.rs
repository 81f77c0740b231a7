//! Marks each bet and move of an exam, and says nothing.

use super::answer_key::AnswerKey;
use super::{Answer, Cause, LostCount, Slip};
use crate::app::records::{ExamScore, Marks};
use crate::app::session::{Decision, Frontend, Listener, Occupant, PlayedRound, Scene};
use crate::app::system::{Interrupted, Stop, Waiter};
use crate::app::teach::coach::{Analyst, RoundOdds};
use crate::app::teach::drills::reckoning::Reckoning;
use crate::game::Event;
use crate::maths::OddsError;
use crate::maths::counting::Count;
use crate::maths::strategy::{FixedStrategy, Row};
use crate::rule::Action;

/// How far to either side of the count to look, for those at which an error would have been right.
const COUNTS_AROUND: i32 = 40;

pub(super) struct Examiner<'a> {
    key: &'a AnswerKey,
    rounds: u32,
    bets: Marks,
    moves: Marks,
    counts: Marks,
    pub slips: Vec<Slip>,
    pub lost_counts: Vec<LostCount>,
    pub is_estimate: bool,
    /// Whether the cards ran out inside a round, so that the discards were shuffled.
    pub has_run_out: bool,
    /// Why an error couldn't be priced. A listener has no way to say so, so the exam asks after each round.
    pub failure: Option<OddsError>,
    /// The cards that had been seen when the bet was made.
    before_the_deal: Option<Count>,
    /// The last round after which the pupil was told the count.
    last_told: u64,
}

impl<'a> Examiner<'a> {
    pub fn new(key: &'a AnswerKey) -> Self {
        Self {
            key,
            rounds: 0,
            bets: Marks::default(),
            moves: Marks::default(),
            counts: Marks::default(),
            has_run_out: false,
            slips: Vec::new(),
            lost_counts: Vec::new(),
            is_estimate: false,
            failure: None,
            before_the_deal: None,
            last_told: 0,
        }
    }

    pub fn score(&self) -> ExamScore {
        ExamScore {
            rounds: self.rounds,
            bets: self.bets,
            moves: self.moves,
            counts: self.counts,
            cost: self.cost_of(&self.slips),
        }
    }

    pub fn slips_due_to(&self, cause: Cause) -> Vec<Slip> {
        let slips = self.slips.iter().filter(|slip| slip.cause == cause);
        slips.cloned().collect()
    }

    /// In units for each 100 rounds.
    pub fn cost_of(&self, slips: &[Slip]) -> f64 {
        let mut units = 0.0;
        for slip in slips {
            units += slip.cost;
        }
        100.0 * units / f64::from(self.rounds.max(1))
    }

    pub fn running_count(&self, scene: &Scene) -> f64 {
        self.reckoning(&scene.count, scene).running
    }

    /// Marks the running count that the pupil gave, if any, and says whether it was right.
    pub fn mark_count(&mut self, given: Option<f64>, scene: &Scene) -> bool {
        let running = self.running_count(scene);
        let is_right = given == Some(running);
        self.counts.note(is_right);
        if !is_right {
            self.lost_counts.push(LostCount {
                round: scene.round,
                running,
                given,
            });
        }
        if let Some(given) = given {
            self.blame_recent_slips_on(given - running);
        }
        self.last_told = scene.round;
        is_right
    }

    /// A slip since the count was last told may have been the right answer to a count with this `error`.
    fn blame_recent_slips_on(&mut self, error: f64) {
        for slip in &mut self.slips {
            if slip.round > self.last_told {
                slip.blame_on_count(error);
            }
        }
    }

    fn reckoning(&self, cards_seen: &Count, scene: &Scene) -> Reckoning {
        Reckoning::of(cards_seen, self.key.method, scene.rule.deck())
    }

    fn mark_bet(
        &mut self,
        scene: &Scene,
        round: &PlayedRound,
        waiter: &mut dyn Waiter,
    ) -> Result<(), Stop> {
        let Some(seen) = self.before_the_deal.take() else {
            return Ok(());
        };
        let made = round.bet();
        let reckoning = self.reckoning(&seen, scene);
        let count = seen.whole(self.key.method);
        let right_at = counts_where(count, |nearby| self.key.bet_at(nearby) == made);
        let is_right = reckoning.allows_any(&right_at);
        self.bets.note(is_right);
        if is_right {
            return Ok(());
        }

        let wanted = self.key.bet_at(count);
        let edge = RoundOdds::start(&scene.rule, Some(&seen), None).player_ev(waiter)?;
        self.is_estimate |= edge.caveat.is_some();
        let slip = Slip {
            round: scene.round,
            answer: Answer::Bet { made, wanted },
            cause: if made < wanted {
                Cause::BetTooLow
            } else {
                Cause::BetTooHigh
            },
            cost: (self.key.in_units(wanted - made) * edge.value).max(0.0),
            count,
            reckoning,
            right_at,
        };
        // The bet came before the moves of its round.
        let place = self
            .slips
            .partition_point(|earlier| earlier.round < scene.round);
        self.slips.insert(place, slip);
        Ok(())
    }

    fn mark_move(
        &mut self,
        scene: &Scene,
        decision: &Decision<'_>,
        made: Action,
        waiter: &mut dyn Waiter,
    ) -> Result<(), Stop> {
        let choice = &decision.choice;
        let indexed = &self.key.indices.on_chart;
        let reckoning = self.reckoning(&scene.count, scene);
        let count = scene.count.whole(self.key.method);
        let right_at = counts_where(count, |nearby| indexed.pick(choice, nearby) == made);
        let is_right = reckoning.allows_any(&right_at);
        self.moves.note(is_right);
        if is_right {
            return Ok(());
        }

        let wanted = indexed.pick(choice, count);
        let analyst = Analyst::new(&scene.rule, Some(&scene.count));
        let difference = analyst.difference(decision, wanted, made, waiter)?;
        self.is_estimate |= difference.is_estimate;
        let stake = self.key.in_units(scene.hand(decision.place).stake.whole());
        let cell = indexed.chart.cell_for(choice);
        self.slips.push(Slip {
            round: scene.round,
            answer: Answer::Move {
                made,
                wanted,
                cards: choice.hand.cards().to_vec(),
                row: cell.map_or(Row::by_total(choice.hand), |(_, cell)| cell.row()),
                column: indexed.chart.layout.column(choice.dealer),
            },
            cause: if right_at.is_empty() {
                Cause::Chart
            } else {
                Cause::Index
            },
            cost: (stake * difference.cost).max(0.0),
            count,
            reckoning,
            right_at,
        });
        Ok(())
    }

    fn keep_any_failure(&mut self, outcome: Result<(), Stop>) -> Result<(), Interrupted> {
        match outcome {
            Ok(()) => Ok(()),
            Err(Stop::Left) => Err(Interrupted),
            Err(Stop::Failed(why)) => {
                self.failure = Some(why);
                Ok(())
            }
        }
    }
}

impl Listener for Examiner<'_> {
    fn round_begins(&mut self, scene: &Scene) {
        self.rounds += 1;
        self.before_the_deal = Some(scene.count.clone());
    }

    fn move_chosen(
        &mut self,
        scene: &Scene,
        decision: &Decision<'_>,
        action: Action,
        frontend: &mut dyn Frontend,
    ) -> Result<(), Interrupted> {
        let outcome = self.mark_move(scene, decision, action, frontend);
        self.keep_any_failure(outcome)
    }

    fn round_played(
        &mut self,
        scene: &Scene,
        round: &PlayedRound,
        waiter: &mut dyn Waiter,
    ) -> Result<(), Interrupted> {
        if round.occupant == Occupant::Bot {
            return Ok(());
        }
        self.has_run_out = round.events.contains(&Event::DiscardsShuffled);
        let outcome = self.mark_bet(scene, round, waiter);
        self.keep_any_failure(outcome)
    }
}

/// The counts around the `centre` at which an answer `is_right`.
fn counts_where(centre: i32, is_right: impl Fn(i32) -> bool) -> Vec<i32> {
    let around = centre - COUNTS_AROUND..=centre + COUNTS_AROUND;
    around.filter(|&count| is_right(count)).collect()
}
