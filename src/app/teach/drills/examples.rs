//! Decisions to practise, collected from real rounds of a rule.

use std::collections::BTreeMap;

use crate::app::records::Situation;
use crate::app::session::Decision;
use crate::game::{Game, GameError, Turn};
use crate::maths::simulation::{UNIT, rich_player};
use crate::maths::{Choice, FreeShare};
use crate::model::{Hand, Shuffler};
use crate::rule::{Action, Actions, Offer, Referee, Rule};

const TIMID_ROUNDS: usize = 100_000;
const BOLD_ROUNDS: usize = 25_000;
const EXAMPLES_OF_EACH: usize = 6;
/// The collector hits while it is further than this below the target.
const SAFE_MARGIN: u8 = 6;

/// One decision.
#[derive(Clone)]
pub(in crate::app::teach) struct Example {
    pub situation: Situation,
    pub hand: Hand,
    pub dealer: Hand,
    pub actions: Actions,
    pub free: FreeShare,
}

/// Examples of every situation that comes up under a rule.
#[derive(Clone)]
pub(in crate::app::teach) struct Examples {
    by_situation: BTreeMap<Situation, Vec<Example>>,
    /// What picks among them.
    pub dice: Shuffler,
}

/// Gives the situation that an example is to be kept under, if any.
pub(super) type Filing<'a> = &'a dyn Fn(&Choice<'_>, &Referee<'_>) -> Option<Situation>;

/// How the collector plays a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    /// It only hits and stands.
    Timid,
    /// It splits and doubles whenever it may, and keeps just the doubled and free hands that this leads to.
    Bold,
}

impl Example {
    pub fn decision(&self) -> Decision<'_> {
        // Only the drill of the indices makes an example of that.
        let is_insurance = self.actions.contains(Action::Insure);
        Decision::for_practice(Choice {
            hand: &self.hand,
            dealer: &self.dealer,
            actions: self.actions,
            offer: is_insurance.then_some(Offer::Insurance),
            free: self.free,
            hands_held: if self.hand.is_split() { 2 } else { 1 },
        })
    }
}

impl Examples {
    pub fn collect(rule: &dyn Rule, seed: u64, filing: Filing<'_>) -> Result<Self, GameError> {
        let mut examples = Self {
            by_situation: BTreeMap::new(),
            dice: Shuffler::new(!seed),
        };
        let mut game = Game::new(rule, vec![rich_player()], seed)?;
        for _ in 0..TIMID_ROUNDS {
            examples.watch_round(&mut game, Manner::Timid, filing)?;
        }
        for _ in 0..BOLD_ROUNDS {
            examples.watch_round(&mut game, Manner::Bold, filing)?;
        }
        Ok(examples)
    }

    /// Every situation that has an example, in order.
    pub fn situations(&self) -> Vec<Situation> {
        self.by_situation.keys().cloned().collect()
    }

    pub fn all(&self) -> impl Iterator<Item = &Example> {
        self.by_situation.values().flatten()
    }

    pub fn of(&self, situation: &Situation) -> &[Example] {
        match self.by_situation.get(situation) {
            Some(examples) => examples,
            None => &[],
        }
    }

    /// One of the examples of `situation`, at random.
    pub fn pick(&mut self, situation: &Situation) -> Option<Example> {
        let examples = self.by_situation.get(situation)?;
        self.dice.choose(examples).cloned()
    }

    fn watch_round(
        &mut self,
        game: &mut Game<'_>,
        manner: Manner,
        filing: Filing<'_>,
    ) -> Result<(), GameError> {
        game.prepare(&mut ());
        let mut round = game.deal_unchecked(UNIT, ())?;
        while let Some(turn) = round.turn() {
            let is_a_real_choice = turn.offer.is_none() && turn.actions.iter().count() > 1;
            if is_a_real_choice
                && let Some(situation) = filing(&Choice::of(&turn), round.game().referee())
                && (manner == Manner::Timid || situation.stage.is_some())
            {
                self.keep(&turn, situation);
            }
            round.play(manner.choose(&turn))?;
        }
        Ok(())
    }

    fn keep(&mut self, turn: &Turn<'_>, situation: Situation) {
        let examples = self.by_situation.entry(situation.clone()).or_default();
        if examples.len() < EXAMPLES_OF_EACH {
            examples.push(Example {
                situation,
                hand: turn.hand.clone(),
                dealer: turn.dealer.clone(),
                actions: turn.actions,
                free: Choice::of(turn).free,
            });
        }
    }
}

impl Manner {
    fn choose(self, turn: &Turn<'_>) -> Action {
        let may = |action| turn.actions.contains(action);
        let score = turn.hand.score();
        if self == Self::Bold && may(Action::Split) {
            Action::Split
        } else if self == Self::Bold && may(Action::Double) {
            Action::Double
        } else if may(Action::Hit) && score.total() + SAFE_MARGIN < score.target() {
            Action::Hit
        } else {
            turn.actions.most_passive()
        }
    }
}
