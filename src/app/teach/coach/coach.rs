//! The coach at the table, who listens to the session and grades each move.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::ledger::{Expectation, Ledgers, PricedMove};
use super::praise::{Past, Praise};
use super::{Analyst, Coaching, Ledger, Review, RoundOdds, words};
use crate::app::records::{Accounts, Grade, RecordKey, Situation};
use crate::app::session::{Decision, Frontend, Listener, News, Occupant, PlayedRound, Scene};
use crate::app::system::{Interrupted, Stop, Waiter};
use crate::app::text::as_number;
use crate::language::Text;
use crate::maths::OddsError;
use crate::rule::{Action, Offer};

/// Speaks of each mistake while it is switched on, and in a lesson.
///
/// A round's moves count only once it is finished, so that a void round leaves no trace.
pub(crate) struct Coach {
    coaching: Rc<Coaching>,
    /// Where the grades go, even while the coach is silent. `None` if nobody will read them.
    accounts: Option<Accounts>,
    moves_this_round: Vec<GradedMove>,
    ledgers: BTreeMap<Occupant, Ledgers>,
    /// The last one that was started. It serves again if the deck is the same.
    round_odds: Option<RoundOdds>,
    /// Whether this round goes in the ledgers: the coach was on when it began, and has kept up.
    is_accounting: bool,
    praise: Praise,
    notices: Vec<Text>,
}

struct GradedMove {
    occupant: Occupant,
    priced: PricedMove,
    grade: Grade,
    for_drills: Option<DrillGrade>,
}

/// How the move would have been graded in a drill.
struct DrillGrade {
    situation: Situation,
    grade: Grade,
}

impl Coach {
    pub fn new(coaching: Rc<Coaching>, accounts: Option<Accounts>) -> Self {
        Self {
            coaching,
            accounts,
            moves_this_round: Vec::new(),
            ledgers: BTreeMap::new(),
            round_odds: None,
            is_accounting: false,
            praise: Praise::default(),
            notices: Vec::new(),
        }
    }

    /// The coach's account of a player's rounds for chips, if it has watched any.
    pub fn ledger_for_chips(&self, occupant: Occupant) -> Option<Ledger> {
        self.ledgers.get(&occupant)?.for_chips
    }

    /// The same for the games without chips, in which each hand is played for a point.
    pub fn ledger_for_points(&self, occupant: Occupant) -> Option<Ledger> {
        self.ledgers.get(&occupant)?.for_points
    }

    fn speaks(&self, scene: &Scene) -> bool {
        self.coaching.is_coach_on.get() || scene.is_lesson()
    }

    /// A coach who can't say what a round is worth stops, rather than guess.
    fn give_up(&mut self, why: OddsError) {
        self.is_accounting = false;
        self.coaching.is_coach_on.set(false);
        self.notices.push(words::coach_has_stopped(why));
    }

    fn grade_move(
        &mut self,
        scene: &Scene,
        decision: &Decision<'_>,
        made: Action,
        frontend: &mut dyn Frontend,
    ) -> Result<(), Stop> {
        // In a lesson, a move can't be wrong for want of one that hasn't been taught.
        let known = scene.vocabulary.offered(decision.actions()).with(made);
        let decision = &decision.among(known);
        let analyst = self.coaching.analyst(scene);
        let review = analyst.review(decision, made, frontend)?;
        let for_drills = self.grade_for_drills(scene, decision, made, &review, frontend)?;
        let occupant = scene.seats[decision.place.seat].occupant;
        let past = self.past_of(scene, occupant, for_drills.as_ref());
        self.moves_this_round.push(GradedMove {
            occupant,
            priced: price(scene, decision, &review),
            grade: review.grade(),
            for_drills,
        });
        if !self.speaks(scene) {
            return Ok(());
        }

        if let Some(correction) = analyst.correction(decision, &review, frontend)? {
            let correction = correction.at_table(scene, decision.place);
            frontend.show(scene, &News::Comment(&correction));
        }
        if scene.is_play()
            && let Some(praise) = self.praise.for_move(&review, past)
        {
            frontend.show(scene, &News::Praise(praise));
        }
        Ok(())
    }

    fn past_of(&self, scene: &Scene, occupant: Occupant, graded: Option<&DrillGrade>) -> Past {
        if let Some(graded) = graded
            && let Some(accounts) = &self.accounts
            && let Some(account) = accounts.of(occupant)
            && let Some(record) = account.record().find(&RecordKey::of(&scene.rule.chosen))
            && record.still_missed().contains(&&graded.situation)
        {
            return Past::StillMissed;
        }
        Past::Clean
    }

    /// The drills have no offers and no count. So they can learn nothing from a move that
    /// is right or wrong only because of the count.
    fn grade_for_drills(
        &self,
        scene: &Scene,
        decision: &Decision<'_>,
        made: Action,
        review: &Review,
        waiter: &mut dyn Waiter,
    ) -> Result<Option<DrillGrade>, Stop> {
        if decision.choice.offer.is_some() || self.accounts.is_none() {
            return Ok(None);
        }
        let uncounted = match self.coaching.count(scene) {
            Some(_) => Analyst::new(&scene.rule, None).review(decision, made, waiter)?,
            None => *review,
        };
        if uncounted.is_mistake() != review.is_mistake() {
            return Ok(None);
        }
        Ok(Some(DrillGrade {
            situation: Situation::for_record(&decision.choice, &scene.rule, waiter)?,
            grade: uncounted.grade(),
        }))
    }

    fn enter_grades(&self, scene: &Scene, occupant: Occupant, moves: &[GradedMove]) {
        let Some(accounts) = &self.accounts else {
            return;
        };
        let Some(mut account) = accounts.of(occupant) else {
            return;
        };
        let record = account.record_for(&RecordKey::of(&scene.rule.chosen));
        for graded in moves {
            record.note_decision(graded.grade);
            if let Some(DrillGrade { situation, grade }) = &graded.for_drills {
                record.learn(situation.clone(), *grade);
            }
        }
    }

    fn enter_in_ledger(
        &mut self,
        scene: &Scene,
        round: &PlayedRound,
        moves: &[GradedMove],
        waiter: &mut dyn Waiter,
    ) -> Result<(), Stop> {
        let Some(round_odds) = &self.round_odds else {
            return Ok(());
        };
        let expectation = Expectation::of(round, round_odds.player_ev(waiter)?, scene);
        let ledger = self
            .ledgers
            .entry(round.occupant)
            .or_default()
            .for_game_of(scene);
        ledger.enter_round(round.net(), expectation);
        for graded in moves {
            ledger.enter_move(graded.priced);
        }
        Ok(())
    }
}

impl Listener for Coach {
    fn round_begins(&mut self, scene: &Scene) {
        self.moves_this_round.clear();
        self.is_accounting = self.coaching.is_coach_on.get();
        if self.is_accounting {
            let last = self.round_odds.take();
            self.round_odds = Some(RoundOdds::start(
                &scene.rule,
                self.coaching.count(scene),
                last,
            ));
        }
    }

    fn move_chosen(
        &mut self,
        scene: &Scene,
        decision: &Decision<'_>,
        action: Action,
        frontend: &mut dyn Frontend,
    ) -> Result<(), Interrupted> {
        if !self.speaks(scene) && self.accounts.is_none() {
            return Ok(());
        }
        let outcome = self.grade_move(scene, decision, action, frontend);
        if outcome.is_err() {
            // The move may have gone unpriced, and the ledger would then call its cost luck.
            self.is_accounting = false;
        }
        match outcome {
            Ok(()) => Ok(()),
            Err(Stop::Left) => Err(Interrupted),
            Err(Stop::Failed(why)) => {
                if self.coaching.is_coach_on.get() {
                    frontend.show(scene, &News::Notice(&Text::of(&why)));
                }
                Ok(())
            }
        }
    }

    fn round_played(
        &mut self,
        scene: &Scene,
        round: &PlayedRound,
        waiter: &mut dyn Waiter,
    ) -> Result<(), Interrupted> {
        if round.occupant == Occupant::Bot || round.is_void() {
            return Ok(());
        }
        let is_theirs = |graded: &mut GradedMove| graded.occupant == round.occupant;
        let moves: Vec<GradedMove> = self.moves_this_round.extract_if(.., is_theirs).collect();
        self.enter_grades(scene, round.occupant, &moves);
        if !self.is_accounting {
            return Ok(());
        }

        match self.enter_in_ledger(scene, round, &moves, waiter) {
            Ok(()) => Ok(()),
            Err(Stop::Left) => {
                self.is_accounting = false;
                Err(Interrupted)
            }
            Err(Stop::Failed(why)) => {
                self.give_up(why);
                Ok(())
            }
        }
    }

    fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }
}

/// The `review` in chips.
fn price(scene: &Scene, decision: &Decision<'_>, review: &Review) -> PricedMove {
    let stake = as_number(scene.hand(decision.place).stake.whole());
    let is_insurance = decision.choice.offer == Some(Offer::Insurance);
    PricedMove {
        cost: review
            .shortfall()
            .map_or(0.0, |shortfall| shortfall.cost * stake),
        is_mistake: review.is_mistake(),
        insurance_gain: if is_insurance {
            review.best_value * stake
        } else {
            0.0
        },
    }
}
