//! Decisions to practise, collected from real rounds of a rule.

use std::collections::BTreeMap;

use crate::app::records::{Shape, Situation};
use crate::game::{Game, GameError, Turn};
use crate::maths::simulation::{UNIT, rich_player};
use crate::maths::{Choice, FreeShare};
use crate::model::{Hand, Score, Shuffler};
use crate::rule::{Action, Actions, Offer, Rule};

const ROUNDS_TO_COLLECT: usize = 100_000;
const EXAMPLES_EACH: usize = 6;
/// What all other situations weigh against the weak spots, in bets lost.
const VARIETY: f64 = 0.1;
/// Weak spots take at most three drills in four.
const MOST_WEAKNESS: f64 = 3.0 * VARIETY;

/// One decision.
#[derive(Clone)]
pub(super) struct Drill {
    pub situation: Situation,
    pub hand: Hand,
    pub dealer: Hand,
    pub actions: Actions,
    pub free: FreeShare,
}

impl Drill {
    pub fn choice(&self) -> Choice<'_> {
        let offer = self
            .actions
            .contains(Action::Insure)
            .then_some(Offer::Insurance);
        Choice {
            hand: &self.hand,
            dealer: &self.dealer,
            actions: self.actions,
            offer,
            free: self.free,
            hands_held: 1 + usize::from(self.hand.is_split()),
        }
    }
}

/// Examples of every situation that comes up under a rule.
#[derive(Clone)]
pub(super) struct Drills {
    pub examples: BTreeMap<Situation, Vec<Drill>>,
    shuffler: Shuffler,
    last: Option<Situation>,
}

impl Drills {
    pub fn new(rule: &dyn Rule, seed: u64) -> Result<Self, GameError> {
        let mut drills = Self {
            examples: BTreeMap::new(),
            shuffler: Shuffler::new(!seed),
            last: None,
        };
        let mut game = Game::new(rule, vec![rich_player()], seed)?;
        // The last rounds double and split whenever they may, to reach the hands that only those lead to.
        for is_bold in (0..ROUNDS_TO_COLLECT * 5 / 4).map(|round| round >= ROUNDS_TO_COLLECT) {
            game.prepare(&mut ());
            let mut round = game.deal_unchecked(UNIT, ())?;
            while let Some(turn) = round.turn() {
                drills.collect(&turn, is_bold);
                let (score, bold) = (
                    turn.hand.score(),
                    [Action::Split, Action::Double]
                        .into_iter()
                        .filter(|_| is_bold),
                );
                let mut moves =
                    bold.chain((score.total() + 6 < score.target()).then_some(Action::Hit));
                round.play(
                    moves
                        .find(|&action| turn.actions.contains(action))
                        .unwrap_or(turn.actions.most_passive()),
                )?;
            }
        }
        Ok(drills)
    }

    pub fn example(&mut self, situation: &Situation) -> Option<Drill> {
        self.shuffler.choose(self.examples.get(situation)?).cloned()
    }

    /// The next drill in the order that a seed deals to a pipe in every release: never the last one
    /// again, and one of the `weak_spots` as often as they weigh.
    pub fn next_in_order<'a>(
        &mut self,
        weak_spots: impl Iterator<Item = (&'a Situation, f64)>,
    ) -> Option<Drill> {
        let is_fresh = |situation: &Situation| {
            self.last.as_ref() != Some(situation) || self.examples.len() == 1
        };
        let weak = weak_spots.filter(|(situation, _)| is_fresh(situation));
        let weak: Vec<_> = weak
            .filter_map(|(situation, weight)| Some((self.examples.get(situation)?, weight)))
            .collect();
        let all = self
            .examples
            .iter()
            .filter(|(situation, _)| is_fresh(situation));
        let all: Vec<_> = all
            .map(|(situation, drills)| (drills, interest(situation, Score::BEST)))
            .collect();
        let weakness: f64 = weak.iter().map(|(_, weight)| weight).sum();
        let pool = by_weight(
            &mut self.shuffler,
            &[(&weak, weakness.min(MOST_WEAKNESS)), (&all, VARIETY)],
        )?;
        let examples =
            by_weight(&mut self.shuffler, pool).or_else(|| by_weight(&mut self.shuffler, &all))?;
        let drill = self.shuffler.choose(examples)?.clone();
        self.last = Some(drill.situation.clone());
        Some(drill)
    }

    fn collect(&mut self, turn: &Turn<'_>, only_staged: bool) {
        let choice = Choice::of(turn);
        let situation = Situation::of(&choice);
        if turn.offer.is_some()
            || turn.actions.iter().count() < 2
            || (only_staged && situation.stage.is_none())
        {
            return;
        }
        let examples = self.examples.entry(situation.clone()).or_default();
        if examples.len() < EXAMPLES_EACH {
            examples.push(Drill {
                situation,
                hand: turn.hand.clone(),
                dealer: turn.dealer.clone(),
                actions: turn.actions,
                free: choice.free,
            });
        }
    }
}

/// Very low and very high hard totals rarely need thought, so they come up less.
pub(super) fn interest(situation: &Situation, target: u8) -> f64 {
    let is_obvious = situation.shape == Shape::Hard
        && situation
            .hand
            .parse()
            .is_ok_and(|total: u8| !(target.saturating_sub(13)..=target - 4).contains(&total));
    if is_obvious { 0.1 } else { 1.0 }
}

pub(super) fn by_weight<T: Copy>(shuffler: &mut Shuffler, choices: &[(T, f64)]) -> Option<T> {
    const STEPS: usize = 1 << 30;
    let total: f64 = choices.iter().map(|(_, weight)| weight).sum();
    let mut left = total * shuffler.below(STEPS) as f64 / STEPS as f64;
    let chosen = choices.iter().find(|(_, weight)| {
        left -= weight;
        left < 0.0
    });
    chosen.or(choices.last()).map(|&(choice, _)| choice)
}
